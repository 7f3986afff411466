//! What one edge of the rim must show, where pieces can neither turn nor flip.
//!
//! A top side can only meet a bottom side. So if the pieces have three more tops with some label than
//! bottoms to mate them, the top edge of the board shows that label at least three times. Think of the
//! edge as having a ticket for each of its cells: three are for that label, and so on, and the rest are
//! for any. Each piece on the edge takes a ticket, one for its own label if it can.

use super::level::{BATCH, Level};
use crate::edges::Side;
use crate::edges::solver::space::Space;

/// A set of tickets. No edge has more than 32 cells.
type Tickets = u32;

pub(super) struct Edge {
    side: Side,
    /// For each label, the tickets that it can take. Those for any label are the highest.
    valid: Vec<Tickets>,
    /// The edge's cells: the depth of each, and the tickets that each board of its level has left.
    cells: Vec<(usize, [Tickets; BATCH])>,
}

impl Edge {
    pub fn all(space: &Space, order: &[usize]) -> Vec<Self> {
        let board = &space.board;
        let edge = |side: Side| {
            let depths = (0..order.len()).filter(|&depth| board.neighbour(order[depth], side).is_none());
            let cells: Vec<_> = depths.map(|depth| (depth, [Tickets::MAX; BATCH])).collect();
            let first = |count: usize| ((1_u64 << count.min(cells.len())) - 1) as Tickets;
            let owed = board.unmatched_on(side);
            let (for_any, mut issued) = (first(cells.len()) & !first(owed.iter().sum()), 0);
            let issue = |count: &usize| {
                issued += count;
                first(issued) & !first(issued - count) | for_any
            };
            Self { side, valid: owed.iter().map(issue).collect(), cells }
        };
        let applies = !board.rotate && !board.flip && board.border.is_none();
        Side::ALL.into_iter().filter(|_| applies).map(edge).collect()
    }

    /// Leaves the new batch of the last level only faces that there is a ticket for, and returns the work that this took.
    pub fn narrow(&mut self, space: &Space, levels: &mut [Level]) -> usize {
        let depth = levels.len() - 1;
        let Some(nth) = self.cells.iter().position(|&(own, _)| own == depth) else { return 0 };
        let valid = |face| self.valid[usize::from(space.label(face, self.side))];
        let (earlier, [(_, left), ..]) = self.cells.split_at_mut(nth) else { return 0 };
        let mut work = 0;
        if let Some((from, left_then)) = earlier.last() {
            for board in levels[depth].boards() {
                let ancestor = levels[from + 2..].iter().rev().fold(board, |board, level| level.parent(board));
                let (ancestor, face) = levels[*from].origin(&levels[from + 1], ancestor);
                let choice = left_then[ancestor] & valid(face);
                left[board] = left_then[ancestor] ^ (choice & choice.wrapping_neg());
                work += 2;
            }
        }
        levels[depth].retain(|board, face| left[board] & valid(face) != 0);
        work
    }
}
