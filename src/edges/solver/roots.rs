//! Cuts the search tree into subtrees that threads can share, and drops those that hold no leader.

use super::backtrack::{Backtrack, Event};
use super::plan::Plan;
use super::space::Space;
use crate::edges::ids::FaceId;
use crate::random::Random;
use crate::search::Goal;

/// The placements that a root should lead to: enough to fill the batches many times over.
const ROOT_SIZE: f64 = 500_000.0;
const MOST_WANTED: usize = 1024;
/// The work that cutting may take. It is done on the calling thread, and again on each worker.
const MOST_WORK: u64 = 100_000;
/// A search that is spread over machines gets this many roots for each share, and so much more work to cut them.
const ROOTS_PER_SHARE: usize = 256;
const WORK_PER_SHARE: u64 = 50_000;
const MOST_WORK_FOR_SHARES: u64 = 20_000_000;

/// Partial boards that all fill the same first cells of the order.
#[derive(Default)]
pub(super) struct Roots {
    depth: usize,
    faces: Vec<FaceId>,
}

impl Roots {
    /// Goes deeper a cell at a time, until there are enough roots or it costs too much.
    pub fn new(space: &Space, plan: &Plan, goal: Goal) -> Self {
        let Plan { order, estimate, .. } = plan;
        let mut roots = Self { depth: 1, faces: plan.first_faces(space) };
        let wanted = ((estimate.placements / ROOT_SIZE) as usize).min(MOST_WANTED);
        let wanted = wanted.max(ROOTS_PER_SHARE * (goal.shares() - 1));
        let most_work = MOST_WORK + MOST_WORK_FOR_SHARES.min(WORK_PER_SHARE * (goal.shares() as u64 - 1));
        let is_shallow = |roots: &Self| roots.count() < wanted || roots.depth < plan.anchor_depth();
        if is_shallow(&roots) {
            let mut search = Backtrack::new(space, order.clone());
            while roots.depth < order.len() && roots.count() > 0 && is_shallow(&roots) {
                let Some(deeper) = roots.deeper(space, plan, &mut search, most_work) else { break };
                roots = deeper;
            }
            roots.shuffle();
        }
        if goal.shares() > 1 {
            roots.faces = goal.own(roots.faces.chunks(roots.depth)).flatten().copied().collect();
        }
        roots
    }

    fn deeper(&self, space: &Space, plan: &Plan, search: &mut Backtrack, most_work: u64) -> Option<Self> {
        let mut faces = Vec::new();
        for root in self.faces.chunks(self.depth) {
            search.restart(space, root);
            while let Event::Placed { face, .. } = search.advance(space) {
                if plan.led_by(space, search.picture()).is_some() {
                    faces.extend(root.iter().chain([&face]));
                }
                search.give_up(space);
            }
            if search.work > most_work {
                return None;
            }
        }
        Some(Self { depth: self.depth + 1, faces })
    }

    /// Neighbouring roots are alike. Once they are mixed, those done are a fair sample, and so the
    /// fraction done tells the time left.
    fn shuffle(&mut self) {
        let mut roots: Vec<&[FaceId]> = self.faces.chunks(self.depth).collect();
        Random::new(0).shuffle(&mut roots);
        self.faces = roots.concat();
    }

    pub fn count(&self) -> usize {
        self.faces.len() / self.depth.max(1)
    }

    pub fn get(&self, index: usize) -> &[FaceId] {
        &self.faces[index * self.depth..][..self.depth]
    }
}
