//! One attempt: a depth-first search that picks its cells as it goes, and looks one cell ahead.

use std::ops::Range;

use crate::edges::ids::{CellId, FaceId, Spot};
use crate::edges::sides::MOST_SIDES;
use crate::edges::solver::lookup::{Lookup, Wanted};
use crate::edges::solver::space::Space;
use crate::random::Random;

/// A face's cost is raised by up to this many thousandths, at random.
const NOISE: usize = 400;

/// How an attempt picks the next cell.
#[derive(Clone, Copy, Debug)]
pub(super) enum Rule<'a> {
    InOrder(&'a [CellId]),
    /// The cell with the fewest faces that fit.
    Fewest,
    /// The same, divided by how often the cell was a dead end (Boussemart and others, 2004).
    FewestByFailures,
}

#[derive(Clone, Default)]
struct Cell {
    wanted: Wanted,
    candidates: Range<usize>,
    failures: u32,
    /// Its index in the frontier, while it is there.
    slot: usize,
}

/// A cell in hand.
struct Choice {
    cell: CellId,
    /// Where its untried faces start in [`Attempt::untried`].
    start: usize,
    /// The candidates that its neighbours had before.
    saved: [Range<usize>; MOST_SIDES],
}

pub(super) struct Attempt {
    lookup: Lookup,
    random: Random,
    cells: Vec<Cell>,
    picture: Vec<FaceId>,
    /// For each group, the pieces that are not on the board.
    left: Vec<u16>,
    /// For each label, the sides of those pieces that show it.
    spare: Vec<u16>,
    /// The faces that the choices have yet to try, each after its cost.
    untried: Vec<(f32, FaceId)>,
    /// The empty cells that are next to a filled one.
    frontier: Vec<CellId>,
    stack: Vec<Choice>,
    pub work: u64,
    pub placements: u64,
}

impl Attempt {
    pub fn new(space: &Space) -> Self {
        let (picture, left, untried, frontier, stack) = Default::default();
        let cells = vec![Cell::default(); space.board.cells()];
        let (lookup, random, spare) = (Lookup::new(space), Random::new(0), Vec::new());
        Self { lookup, random, cells, picture, left, spare, untried, frontier, stack, work: 0, placements: 0 }
    }

    /// Clears the board, and starts an attempt at `first`.
    pub fn restart(&mut self, space: &Space, first: CellId, seed: u64) {
        self.random = Random::new(seed);
        self.cells.iter_mut().for_each(|cell| cell.wanted = Wanted::default());
        self.picture.clear();
        self.picture.resize(self.cells.len(), FaceId::EMPTY);
        self.left.clear();
        self.left.extend(space.stock.sizes());
        self.spare = space.board.label_counts().into_iter().map(|count| count as u16).collect();
        self.untried.clear();
        self.frontier.clear();
        self.stack.clear();
        self.cells[first].candidates = self.lookup.candidates(space, first, Wanted::default());
        self.enter_frontier(first);
        self.choose(space, first);
    }

    /// Searches on until the work reaches `until`, and returns the picture if it finds one.
    /// Each cell of an order must be next to an earlier one.
    pub fn run(&mut self, space: &Space, rule: Rule, until: u64) -> Option<&[FaceId]> {
        while self.work < until {
            self.work += 2 + std::mem::take(&mut self.lookup.work);
            let Some(choice) = self.stack.last_mut() else {
                self.work = until;
                break;
            };
            let cell = choice.cell;
            if self.picture[cell] != FaceId::EMPTY {
                self.take_back(space);
            }
            let Some(face) = self.next_face() else {
                self.stack.pop();
                self.enter_frontier(cell);
                continue;
            };
            self.placements += 1;
            if !self.place(space, face) {
                continue;
            }
            if self.stack.len() == self.cells.len() {
                return Some(&self.picture);
            }
            let next = match rule {
                Rule::InOrder(order) => Some(order[self.stack.len()]),
                Rule::Fewest => self.tightest(space, false),
                Rule::FewestByFailures => self.tightest(space, true),
            };
            if let Some(next) = next {
                self.choose(space, next);
            }
        }
        None
    }

    fn enter_frontier(&mut self, cell: CellId) {
        self.cells[cell].slot = self.frontier.len();
        self.frontier.push(cell);
    }

    fn leave_frontier(&mut self, cell: CellId) {
        let slot = self.cells[cell].slot;
        self.frontier.swap_remove(slot);
        if let Some(&moved) = self.frontier.get(slot) {
            self.cells[moved].slot = slot;
        }
    }

    /// Takes `cell` in hand. A face is cheap if its new seams have scarce labels: using those up leaves
    /// the last pieces with few labels among them, so that they are likely to fit.
    fn choose(&mut self, space: &Space, cell: CellId) {
        self.leave_frontier(cell);
        self.stack.push(Choice { cell, start: self.untried.len(), saved: Default::default() });
        let Cell { wanted, ref candidates, .. } = self.cells[cell];
        self.work += candidates.len() as u64 / 2;
        for face in candidates.clone().map(|index| self.lookup.face(index)) {
            if self.left[space.stock.group_of(face)] > 0 {
                let new_seams = space.neighbours(cell).filter(|&(side, _)| !wanted.has(side));
                let spare: f32 =
                    new_seams.map(|(side, _)| f32::from(self.spare[usize::from(space.label(face, side))])).product();
                self.untried.push((spare * (1000 + self.random.below(NOISE)) as f32, face));
            }
        }
    }

    fn next_face(&mut self) -> Option<FaceId> {
        let start = self.stack.last()?.start;
        let cheapest = (start..self.untried.len()).min_by(|&a, &b| self.untried[a].0.total_cmp(&self.untried[b].0))?;
        Some(self.untried.swap_remove(cheapest).1)
    }

    /// Places `face` in the cell in hand, and tells whether something still fits each neighbour.
    fn place(&mut self, space: &Space, face: FaceId) -> bool {
        let depth = self.stack.len() - 1;
        let cell = self.stack[depth].cell;
        self.picture[cell] = face;
        self.left[space.stock.group_of(face)] -= 1;
        space.stock.face(face).sides.iter().for_each(|&label| self.spare[usize::from(label)] -= 1);
        let mut is_alive = true;
        for (side, Spot { cell: other, side: met }) in space.neighbours(cell) {
            if self.picture[other] != FaceId::EMPTY {
                continue;
            }
            if self.cells[other].wanted.is_empty() {
                self.enter_frontier(other);
            }
            self.stack[depth].saved[side.index()] = self.cells[other].candidates.clone();
            self.cells[other].wanted.set(met, space.wanted_beside(face, side));
            if is_alive {
                self.cells[other].candidates = self.lookup.candidates(space, other, self.cells[other].wanted);
                is_alive = self.count_fitting(space, other, 1) > 0;
            }
        }
        is_alive
    }

    fn take_back(&mut self, space: &Space) {
        let depth = self.stack.len() - 1;
        let cell = self.stack[depth].cell;
        let face = std::mem::replace(&mut self.picture[cell], FaceId::EMPTY);
        self.left[space.stock.group_of(face)] += 1;
        space.stock.face(face).sides.iter().for_each(|&label| self.spare[usize::from(label)] += 1);
        for (side, Spot { cell: other, side: met }) in space.neighbours(cell) {
            if self.picture[other] == FaceId::EMPTY {
                self.cells[other].candidates = self.stack[depth].saved[side.index()].clone();
                self.cells[other].wanted.clear(met);
                if self.cells[other].wanted.is_empty() {
                    self.leave_frontier(other);
                }
            }
        }
    }

    /// How many faces fit `cell` and have a piece left, counting no further than `most`.
    fn count_fitting(&mut self, space: &Space, cell: CellId, most: usize) -> usize {
        let (mut count, mut looked) = (0, 0);
        for index in self.cells[cell].candidates.clone() {
            count += usize::from(self.left[space.stock.group_of(self.lookup.face(index))] > 0);
            looked += 1;
            if count >= most {
                break;
            }
        }
        self.work += 1 + looked / 6;
        self.cells[cell].failures += u32::from(count == 0);
        count
    }

    /// The frontier's cell with the fewest faces for its weight, or `None` if one has no face.
    fn tightest(&mut self, space: &Space, by_failures: bool) -> Option<CellId> {
        let (mut best, mut least) = (None, f32::MAX);
        for slot in (0..self.frontier.len()).rev() {
            let cell = self.frontier[slot];
            let weight = if by_failures { 1.0 + self.cells[cell].failures as f32 } else { 1.0 };
            let count = self.count_fitting(space, cell, ((least * weight) as usize).saturating_add(by_failures.into()));
            if count == 0 {
                return None;
            }
            if (count as f32) < least * weight {
                (best, least) = (Some(cell), count as f32 / weight);
            }
        }
        best
    }
}
