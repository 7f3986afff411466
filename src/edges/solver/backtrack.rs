//! The plain depth-first search: fill the cells in a set order, and take a piece back when stuck.
//!
//! It tries every face that fits, so it meets every picture once. It is the reference that the faster
//! strategies are tested against, what "Watch the search" shows, and the measure of difficulty.

use std::ops::Range;

use super::lookup::{Lookup, Wanted};
use super::space::Space;
use super::{Sink, Strategy};
use crate::edges::ids::{CellId, FaceId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Placed { cell: CellId, face: FaceId },
    TookBack { cell: CellId },
    Ended,
}

pub(crate) struct Backtrack {
    order: Vec<CellId>,
    lookup: Lookup,
    picture: Vec<FaceId>,
    /// For each group, the pieces that are not on the board.
    left: Vec<u16>,
    /// How many cells the root fills. They are never taken back.
    floor: usize,
    /// For each depth from the floor on, its candidates and the next to try.
    stack: Vec<(Range<usize>, usize)>,
    /// In the units of a search's budget.
    pub work: u64,
    placements: u64,
}

impl Backtrack {
    pub fn row_by_row(space: &Space) -> Self {
        Self::new(space, space.board.grid.row_by_row())
    }

    pub fn new(space: &Space, order: Vec<CellId>) -> Self {
        let (picture, left, stack) = Default::default();
        let mut search =
            Self { order, lookup: Lookup::new(space), picture, left, floor: 0, stack, work: 0, placements: 0 };
        search.restart(space, &[]);
        search
    }

    /// Starts again, with `root` in the first cells of the order.
    pub fn restart(&mut self, space: &Space, root: &[FaceId]) {
        self.picture.clear();
        self.picture.resize(self.order.len(), FaceId::EMPTY);
        self.left.clear();
        self.left.extend(space.stock.sizes());
        for (&cell, &face) in self.order.iter().zip(root) {
            self.picture[cell] = face;
            self.left[space.stock.group_of(face)] -= 1;
        }
        self.floor = root.len();
        self.work += (root.len() + self.order.len() / 8) as u64;
        self.stack.clear();
        self.descend(space);
    }

    /// Looks up the candidates for the next empty cell. A full board has none.
    fn descend(&mut self, space: &Space) {
        let Some(&cell) = self.order.get(self.floor + self.stack.len()) else { return self.stack.push((0..0, 0)) };
        let candidates = self.lookup.candidates(space, cell, Wanted::of(space, &self.picture, cell));
        self.work += std::mem::take(&mut self.lookup.work);
        self.stack.push((candidates.clone(), candidates.start));
    }

    /// Places one piece, or takes one back.
    pub fn advance(&mut self, space: &Space) -> Event {
        let depth = (self.floor + self.stack.len()).saturating_sub(1);
        let Some((candidates, next)) = self.stack.last_mut() else { return Event::Ended };
        while *next < candidates.end {
            let face = self.lookup.face(*next);
            *next += 1;
            self.work += 1;
            let left = &mut self.left[space.stock.group_of(face)];
            if *left > 0 {
                *left -= 1;
                self.placements += 1;
                let cell = self.order[depth];
                self.picture[cell] = face;
                self.descend(space);
                return Event::Placed { cell, face };
            }
        }
        self.give_up(space)
    }

    /// Takes back the last piece, whatever could still follow it.
    pub fn give_up(&mut self, space: &Space) -> Event {
        self.stack.pop();
        if self.stack.is_empty() {
            return Event::Ended;
        }
        let cell = self.order[self.floor + self.stack.len() - 1];
        self.left[space.stock.group_of(self.picture[cell])] += 1;
        self.picture[cell] = FaceId::EMPTY;
        Event::TookBack { cell }
    }

    /// The face in each cell, or [`FaceId::EMPTY`].
    pub fn picture(&self) -> &[FaceId] {
        &self.picture
    }

    pub fn is_full(&self) -> bool {
        self.floor + self.stack.len() > self.order.len()
    }
}

impl Strategy for Backtrack {
    fn begin(&mut self, space: &Space, root: &[FaceId]) {
        self.restart(space, root);
    }

    fn step(&mut self, space: &Space, budget: &mut i64, found: Sink) -> bool {
        while *budget > 0 {
            if self.is_full() {
                *budget -= found(&self.picture);
            }
            let before = self.work;
            if self.advance(space) == Event::Ended {
                return true;
            }
            *budget -= (self.work - before) as i64;
        }
        false
    }

    fn fraction(&self) -> f64 {
        let nest = |inner: f64, (candidates, next): &(Range<usize>, usize)| match next - candidates.start {
            0 => 0.0,
            tried => ((tried - 1) as f64 + inner) / candidates.len() as f64,
        };
        self.stack.iter().rev().fold(0.0, nest)
    }

    fn take_placements(&mut self) -> u64 {
        std::mem::take(&mut self.placements)
    }
}
