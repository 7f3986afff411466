//! A beam search: it fills the cells in order, and keeps only the most hopeful partial boards at each.
//!
//! No schedule says where seams may break: a board with one more is kept when too few without are left. A cost never
//! falls as a board grows, so no full board costs less than the least of those that were dropped.

use super::layout::{Cost, Layout, RIM};
use crate::edges::ids::{FaceId, SideId};
use crate::edges::solver::lookup::{Lookup, Wanted};
use crate::random::Random;

/// The strain that a broken seam is worth. On boards like Eternity II, anything from 250 to 500 does as well.
const SEAM: i32 = 320;
/// The seams that a wrong outer side is worth.
const OUTER: Cost = 64;
/// Up to this much strain is added at random, so that no two passes are alike.
const NOISE: usize = 6;
/// For the boards at two cells. It limits the width.
const MOST_BYTES: usize = 32 << 20;
/// After so many cells, the steps that lead to no kept board are forgotten.
const FORGET_EVERY: usize = 16;

#[derive(Clone, Copy)]
struct Step {
    /// Among the steps at the cell before.
    parent: u32,
    face: FaceId,
}

#[derive(Clone, Copy)]
struct Node {
    /// Its strain, with the worth of its cost. The least are kept.
    rank: i32,
    cost: Cost,
    step: Step,
}

/// What a pass came to.
pub(super) struct Pass {
    /// A board that beats the best so far.
    pub best: Option<(Cost, Vec<FaceId>)>,
    /// No other board costs less than both this and the best.
    pub bound: Cost,
}

pub(super) struct Beam {
    width: usize,
    lookup: Lookup,
    random: Random,
    /// The boards that are kept, and their rows end to end.
    nodes: Vec<Node>,
    rows: Vec<u16>,
    spare_rows: Vec<u16>,
    /// For each cell that is filled, how its boards came about.
    steps: Vec<Vec<Step>>,
    least_dropped: Cost,

    /// The sets of sides that a face may miss in the next cell. The last is being tried, on the board `next`.
    ways: Vec<u8>,
    next: usize,
    children: Vec<Node>,
    /// Enough children rank below this.
    limit: i32,
    /// The least strain that a face has added in this cell.
    least_strain: i32,
    pub placements: u64,
}

#[inline(always)]
fn worth(cost: Cost) -> i32 {
    SEAM * (cost % RIM + cost / RIM * OUTER) as i32
}

impl Beam {
    pub fn new(layout: &Layout, width: usize, seed: u32) -> Self {
        let (nodes, rows, spare_rows, steps, ways, children) = Default::default();
        let (lookup, random) = (Lookup::new(&layout.space), Random::new(seed.into()));
        let (least_dropped, next, limit, least_strain) = Default::default();
        let mut beam = Self {
            width,
            lookup,
            random,
            nodes,
            rows,
            spare_rows,
            steps,
            least_dropped,
            ways,
            next,
            children,
            limit,
            least_strain,
            placements: 0,
        };
        beam.begin_pass(layout);
        beam
    }

    fn begin_pass(&mut self, layout: &Layout) {
        self.nodes = vec![Node { rank: 0, cost: layout.empty_cost, step: Step { parent: 0, face: FaceId::EMPTY } }];
        self.rows.clone_from(&layout.empty);
        self.steps.clear();
        self.least_dropped = Cost::MAX;
        self.begin_cell(layout);
    }

    fn begin_cell(&mut self, layout: &Layout) {
        self.ways = layout.levels.get(self.steps.len()).map_or_else(Vec::new, |level| level.ways_to_miss());
        self.ways.reverse();
        (self.next, self.limit, self.least_strain) = (0, i32::MAX, i32::MAX);
    }

    /// Works for about `budget`, or to the end of a pass. Boards that cost `to_beat` or more are of no use.
    pub fn step(&mut self, layout: &Layout, mut budget: i64, to_beat: Cost) -> Option<Pass> {
        while budget > 0 {
            if self.nodes.is_empty() || self.steps.len() == layout.levels.len() {
                let pass =
                    Pass { best: self.best(layout).filter(|(cost, _)| *cost < to_beat), bound: self.least_dropped };
                self.width = (2 * self.width).min(MOST_BYTES / (4 * layout.empty.len() + 6 * size_of::<Node>()));
                self.begin_pass(layout);
                return Some(pass);
            }
            let Some(&missed) = self.ways.last() else {
                budget -= self.advance(layout);
                continue;
            };
            budget -= self.extend(layout, missed, to_beat);
            self.next += 1;
            if self.next == self.nodes.len() {
                (self.next, _) = (0, self.ways.pop());
                self.trim();
            } else if self.children.len() >= 2 * self.width {
                self.trim();
            }
        }
        None
    }

    /// Tries on the board `next` the faces that miss just the sides in `missed`. Returns the work that this took.
    #[inline(never)]
    fn extend(&mut self, layout: &Layout, missed: u8, to_beat: Cost) -> i64 {
        let (level, Node { rank, cost, .. }) = (&layout.levels[self.steps.len()], self.nodes[self.next]);
        let least = layout.least_cost(level, cost, missed);
        if cost + least >= to_beat {
            return 1;
        } else if self.limit < i32::MAX && rank + worth(least) + self.least_strain >= self.limit {
            self.least_dropped = self.least_dropped.min(cost + least);
            return 1;
        }
        let row = &self.rows[self.next * layout.empty.len()..][..layout.empty.len()];
        let (sides, mut wanted) = (layout.space.board.grid.sides(), Wanted::default());
        for side in (0..sides).filter(|side| missed >> side & 1 == 0).map(SideId::new) {
            if let Some(label) = level.wanted(row, side) {
                wanted.set(side, label);
            }
        }
        let candidates = self.lookup.candidates(&layout.space, level.cell, wanted);
        let work = 4 + 2 * candidates.len() as u64 + std::mem::take(&mut self.lookup.work);
        for index in candidates {
            let face = self.lookup.face(index);
            let meets = |side| level.wanted(row, side) == Some(layout.space.label(face, side));
            if !layout.has_piece(row, face)
                || (missed != 0 && (0..sides).any(|side| missed >> side & 1 == 1 && meets(SideId::new(side))))
            {
                continue;
            }
            let (added, strain) = (layout.cost(level, row, face, missed), layout.strain(level, row, face));
            self.placements += 1;
            self.least_strain = self.least_strain.min(strain);
            let (rank, cost) = (rank + worth(added) + strain, cost + added);
            if rank >= self.limit {
                self.least_dropped = self.least_dropped.min(cost);
            } else if cost < to_beat {
                let step = Step { parent: self.next as u32, face };
                self.children.push(Node { rank: rank + self.random.below(NOISE) as i32, cost, step });
            }
        }
        work as i64
    }

    fn trim(&mut self) {
        if self.children.len() > self.width {
            self.limit = self.children.select_nth_unstable_by_key(self.width, |child| child.rank).1.rank;
            let dropped = self.children.drain(self.width..);
            self.least_dropped = dropped.fold(self.least_dropped, |least, child| least.min(child.cost));
        }
    }

    /// Keeps the children in place of their parents. Returns the work that this took.
    fn advance(&mut self, layout: &Layout) -> i64 {
        let (level, length) = (&layout.levels[self.steps.len()], layout.empty.len());
        self.spare_rows.clear();
        for (index, Node { step, .. }) in self.children.iter().enumerate() {
            self.spare_rows.extend_from_slice(&self.rows[step.parent as usize * length..][..length]);
            layout.lay(level, &mut self.spare_rows[index * length..], step.face);
        }
        std::mem::swap(&mut self.rows, &mut self.spare_rows);
        std::mem::swap(&mut self.nodes, &mut self.children);
        self.children.clear();
        self.steps.push(self.nodes.iter().map(|node| node.step).collect());
        if self.steps.len().is_multiple_of(FORGET_EVERY) {
            self.forget();
        }
        self.begin_cell(layout);
        (20 + self.nodes.len() * (6 + length / 64)) as i64
    }

    fn forget(&mut self) {
        for depth in (1..self.steps.len()).rev() {
            let [earlier, later, ..] = &mut self.steps[depth - 1..] else { unreachable!() };
            let (mut places, mut kept) = (vec![u32::MAX; earlier.len()], Vec::new());
            for step in later {
                let place = &mut places[step.parent as usize];
                if *place == u32::MAX {
                    *place = kept.len() as u32;
                    kept.push(earlier[step.parent as usize]);
                }
                step.parent = *place;
            }
            *earlier = kept;
        }
    }

    fn best(&self, layout: &Layout) -> Option<(Cost, Vec<FaceId>)> {
        let (mut index, node) = self.nodes.iter().enumerate().min_by_key(|(_, node)| node.cost)?;
        let mut picture = vec![FaceId::EMPTY; layout.space.board.cells()];
        for group in &layout.space.stock.groups {
            group.fixed_at.into_iter().for_each(|cell| picture[cell] = group.first_face());
        }
        for (level, steps) in layout.levels.iter().zip(&self.steps).rev() {
            (picture[level.cell], index) = (steps[index].face, steps[index].parent as usize);
        }
        Some((node.cost, picture))
    }
}
