//! A depth-first search over batches of partial boards. It is what counts.
//!
//! A plain search is bound by branches that the processor cannot predict: does this face fit, is there
//! another? A sweep keeps up to 256 partial boards for each cell of the order, and extends them one
//! placement after another with no such branch. When the next cell's batch is full, or this one is
//! spent, it goes deeper; when a batch is spent it comes back. So it meets the same boards as the plain
//! scan, in memory that does not grow.
//!
//! A board is a few words ([`layout`]), a placement is an `xor`, and the faces that fit the next cell
//! are an `and` of three masks ([`tables`]). A board on which nothing fits is never looked at again.

mod layout;
mod level;
mod rim;
mod tables;

use super::space::Space;
use super::{Sink, Strategy};
use crate::edges::stock::FaceId;
use layout::Layout;
use level::Level;
use rim::Edge;

/// The work of making a level, besides that for its faces.
const LEVEL_WORK: i64 = 100;

pub(super) struct Sweep {
    order: Vec<usize>,
    layout: Layout,
    /// One for each cell of the order and one for full boards, each made when the search first gets there.
    levels: Vec<Level>,
    /// The level in hand.
    depth: usize,
    root: Vec<FaceId>,
    /// The depths of the cells that a symmetry moves onto the first, each with the least group that it admits.
    rivals: Vec<(usize, usize)>,
    edges: Vec<Edge>,
    picture: Vec<FaceId>,
}

impl Sweep {
    /// `None` if the puzzle is too large for a sweep.
    pub fn new(space: &Space, order: &[usize]) -> Option<Self> {
        let layout = Layout::new(space, order)?;
        let is_rival = |&depth: &usize| space.symmetries.joins(order[0], order[depth]);
        let rivals = (1..order.len()).filter(is_rival).map(|depth| (depth, 0)).collect();
        let (levels, picture) = (Vec::with_capacity(order.len() + 1), vec![0; order.len()]);
        let edges = Edge::all(space, order);
        Some(Self { order: order.to_vec(), layout, levels, depth: 0, root: Vec::new(), rivals, edges, picture })
    }

    /// Makes the level for `depth` ready for this root, and returns the work that this took.
    fn prepare(&mut self, space: &Space, depth: usize) -> i64 {
        let cell = self.order.get(depth).copied();
        let mut work = 0;
        if depth == self.levels.len() {
            self.levels.push(Level::new(space, &self.layout, cell, depth + 1 == self.order.len()));
            work += LEVEL_WORK + 3 * cell.map_or(0, |cell| space.domain(cell).len()) as i64;
        }
        // A leader has no earlier group in a rival of the first cell than in the first cell itself.
        if let Some((_, admitted)) = self.rivals.iter_mut().find(|(rival, _)| *rival == depth) {
            let least_group = self.root.first().map_or(0, |&face| space.stock.group_of(face));
            if std::mem::replace(admitted, least_group) != least_group {
                self.levels[depth].admit(space, &self.layout, least_group);
                work += LEVEL_WORK;
            }
        }
        work
    }

    /// Takes from a new batch the faces that the root or the rim forbids, and returns the work that this took.
    fn narrow(&mut self, space: &Space) -> i64 {
        let levels = &mut self.levels[..=self.depth];
        if let Some(&wanted) = self.root.get(self.depth) {
            levels[self.depth].retain(|_, face| face == wanted);
        }
        self.edges.iter_mut().map(|edge| edge.narrow(space, levels) as i64).sum()
    }

    /// Takes a board off the last level, and follows its parents to find what lies in each cell.
    fn pop_picture(&mut self) -> &[FaceId] {
        let mut board = self.levels[self.depth].pop();
        for (depth, &cell) in self.order.iter().enumerate().rev() {
            (board, self.picture[cell]) = self.levels[depth].origin(&self.levels[depth + 1], board);
        }
        &self.picture
    }
}

impl Strategy for Sweep {
    fn begin(&mut self, space: &Space, root: &[FaceId]) {
        root.clone_into(&mut self.root);
        self.depth = 0;
        self.prepare(space, 0);
        self.levels[0].start(&self.layout);
        self.narrow(space);
    }

    fn step(&mut self, space: &Space, budget: &mut i64, found: Sink) -> bool {
        while *budget > 0 {
            if self.levels[self.depth].is_spent() {
                let Some(depth) = self.depth.checked_sub(1) else { return true };
                self.depth = depth;
            } else if self.depth == self.order.len() {
                *budget -= found(self.pop_picture());
            } else {
                self.depth += 1;
                *budget -= self.prepare(space, self.depth);
                let (above, below) = self.levels.split_at_mut(self.depth);
                *budget -= 3 + above[self.depth - 1].fill(&mut below[0]) as i64 / 2;
                *budget -= self.narrow(space);
            }
        }
        false
    }

    fn fraction(&self) -> f64 {
        self.levels[..self.depth].iter().rev().fold(0.0, |inner, level| level.fraction(inner))
    }
}
