//! One round of iterative deepening A* (Korf, 1985), as a walk that can be paused and split.

use crate::sliding::grid::{Move, Spot};
use crate::sliding::position::Position;

/// A number of moves that the position needs at least, kept up as tiles slide. It is 0 only at the goal.
pub(crate) trait Estimate {
    /// The units of work for each position that is entered.
    fn node_work(&self) -> u64;

    fn value(&self) -> u32;

    /// Follows the move `way` of the tile at `from` into the gap at `to`, unless the value would then be
    /// over `most`. Tells whether it did. `homes` is the board before the move.
    fn try_slide(&mut self, homes: &[Spot], from: usize, to: usize, way: Move, most: u32) -> bool;

    /// Takes back the last slide that was followed.
    fn undo(&mut self);
}

#[derive(Debug, PartialEq)]
pub(crate) enum Event {
    /// The budget is spent.
    Paused,
    /// Nothing under the root reaches the goal within the bound.
    Exhausted,
    Solved,
}

/// Looks for a solution of just `bound` moves, where it is known that there is no shorter one.
pub(crate) struct Descent<E> {
    homes: Vec<Spot>,
    gap: usize,
    /// By index: the moves that a gap there allows, a bit for each.
    ways: Vec<u8>,
    /// By [`Move`]: from the gap's index to the tile's, wrapping.
    offsets: [usize; 4],
    estimate: E,
    bound: usize,
    /// The moves made, each with those that are still to be tried in its place.
    path: Vec<(Move, u8)>,
    /// The moves that are still to be tried from here.
    untried: u8,
}

/// [`Descent`] with any estimate.
pub(crate) trait Walk {
    /// Goes to the position after `root`, to search what is under it.
    fn enter(&mut self, root: &[Move]);

    /// Goes on until `budget` is spent, and takes what it used off that.
    fn run(&mut self, budget: &mut u64) -> Event;

    fn moves(&self) -> Vec<Move>;

    /// The roots of all that has not been searched, the next in order first.
    fn unsearched(&self) -> Vec<Vec<Move>>;
}

impl<E: Estimate> Descent<E> {
    pub fn new(start: &Position, estimate: E, bound: u32) -> Self {
        let grid = start.grid;
        let middle = grid.stride();
        Self {
            homes: start.homes.clone(),
            gap: grid.index(start.gap),
            ways: grid.walled().map(|spot| grid.moves_into(spot)).collect(),
            offsets: Move::ALL.map(|way| grid.next(middle, way.back()).wrapping_sub(middle)),
            estimate,
            bound: bound as usize,
            path: Vec::new(),
            untried: 0,
        }
    }

    #[inline(always)]
    fn try_move(&mut self, way: Move) -> bool {
        let from = self.gap.wrapping_add(self.offsets[way as usize]);
        let most = (self.bound - self.path.len() - 1) as u32;
        let followed = self.estimate.try_slide(&self.homes, from, self.gap, way, most);
        if followed {
            self.homes.swap(from, self.gap);
            self.gap = from;
            self.path.push((way, self.untried));
            self.untried = self.ways[from] & !(1 << way.back() as u8);
        }
        followed
    }

    #[inline(always)]
    fn back_up(&mut self) -> bool {
        let Some((way, untried)) = self.path.pop() else { return false };
        let from = self.gap.wrapping_sub(self.offsets[way as usize]);
        self.homes.swap(from, self.gap);
        (self.gap, self.untried) = (from, untried);
        self.estimate.undo();
        true
    }
}

impl<E: Estimate> Walk for Descent<E> {
    fn enter(&mut self, root: &[Move]) {
        while self.back_up() {}
        self.untried = self.ways[self.gap];
        for &way in root {
            // The root's own moves have no alternatives, so backing up through them ends the walk.
            self.untried = 0;
            if !self.try_move(way) {
                return;
            }
        }
    }

    fn run(&mut self, budget: &mut u64) -> Event {
        let mut nodes = budget.div_ceil(self.estimate.node_work()) as u32;
        let event = loop {
            if self.path.len() == self.bound {
                break Event::Solved;
            } else if nodes == 0 {
                break Event::Paused;
            } else if self.untried != 0 {
                let way = Move::from_bits(self.untried.trailing_zeros());
                self.untried &= self.untried - 1;
                nodes -= u32::from(self.try_move(way));
            } else if !self.back_up() {
                break Event::Exhausted;
            }
        };
        *budget = (u64::from(nodes) * self.estimate.node_work()).min(*budget);
        event
    }

    fn moves(&self) -> Vec<Move> {
        self.path.iter().map(|&(way, _)| way).collect()
    }

    fn unsearched(&self) -> Vec<Vec<Move>> {
        let (moves, mut roots) = (self.moves(), Vec::new());
        for depth in (0..=moves.len()).rev() {
            let untried = self.path.get(depth).map_or(self.untried, |&(_, untried)| untried);
            for way in Move::ALL.into_iter().filter(|&way| untried & 1 << way as u8 != 0) {
                roots.push([&moves[..depth], &[way]].concat());
            }
        }
        roots
    }
}
