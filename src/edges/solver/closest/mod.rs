//! The closest board: every cell filled, with as few broken seams as can be.
//!
//! The search for solutions runs as ever, and while it has none, a [`beam`] search takes turns with it. Each
//! pass of that ends with a full board or a proof that none beats the best, and is twice as wide as the last.
//! Fixed pieces stay as they are, and one side that misses the border or the frame is worse than any number of seams.

mod beam;
mod layout;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use super::EdgeSearch;
use crate::edges::board::Board;
use crate::edges::ids::FaceId;
use crate::edges::model::{Placed, Solution};
use crate::edges::seams::{Seam, failing, laid};
use crate::error::Result;
use crate::json;
use crate::search::{Findings, Goal, Outcome, Progress, Search};
use beam::Beam;
use layout::{Cost, Layout};

/// A search of more placements will not end, so the closest board is all that can be hoped for.
const ENDLESS: f64 = 1e13;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Closest {
    pub cells: Vec<Placed>,
    pub failing: Vec<Seam>,
    /// No board is closer.
    pub proved: bool,
}

/// What is known so far.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Standing {
    /// No board costs less.
    bound: Cost,
    /// The cost of `picture`, which is empty until there is one.
    best: Cost,
    picture: Vec<FaceId>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Part {
    exact: Option<super::Part>,
    /// For the beam, if that is still wanted.
    seed: Option<u32>,
}

pub(crate) struct ClosestSearch {
    exact: EdgeSearch,
    /// Whether the closest board is wanted for its own sake, and not only to show while the exact search runs.
    is_wanted: bool,
    standing: Standing,
    parts: usize,
    /// Those of the beams, as far as they have been reported.
    placements: u64,

    part: Part,
    /// They are made when first needed, and go on from part to part.
    beam: Option<(Layout, Beam)>,
    /// The work that the beam is owed.
    beam_due: i64,
}

impl ClosestSearch {
    pub const TIME_LIMIT_MS: u32 = 2000;

    pub fn new(board: Board, goal: Goal, is_wanted: bool) -> Self {
        let standing = Standing { bound: 0, best: Cost::MAX, picture: Vec::new() };
        let (exact, part) = (EdgeSearch::new(board, goal), Part { exact: None, seed: None });
        Self { exact, is_wanted, standing, parts: 0, placements: 0, part, beam: None, beam_due: 0 }
    }

    fn has_solution(&self) -> bool {
        self.exact.counter.count() > 0
    }

    fn is_settled(&self) -> bool {
        self.standing.best <= self.standing.bound.max(self.exact.is_over().into())
    }

    /// The work that the beam gets for eight units of the exact search.
    fn share(&self) -> i64 {
        match (self.exact.plans[0].estimate.placements > ENDLESS, self.is_wanted) {
            (true, true) => 120,
            (false, _) if !self.standing.picture.is_empty() => 1,
            _ => 8,
        }
    }

    fn step_beam(&mut self, seed: u32, budget: i64) {
        let (layout, beam) = self.beam.get_or_insert_with(|| {
            let layout = Layout::new(self.exact.space.board.clone());
            // Threads take different widths, so that one of them is near the end of a pass when time is up.
            let beam = Beam::new(&layout, 2 + seed as usize % 2, seed);
            (layout, beam)
        });
        let standing = &mut self.standing;
        let Some(pass) = beam.step(layout, budget, standing.best) else { return };
        if let Some(best) = pass.best {
            (standing.best, standing.picture) = best;
        }
        standing.bound = standing.bound.max(pass.bound.min(standing.best));
        if standing.best == 0 {
            self.exact.findings.offer(self.exact.space.key(&standing.picture));
        }
    }

    fn closest(&self) -> Option<Closest> {
        let (space, picture) = (&self.exact.space, &self.standing.picture);
        (!picture.is_empty() && !self.has_solution()).then(|| {
            let cells = space.symmetries.plainest(&space.board, &space.stock, picture);
            Closest { failing: failing(&space.board, &laid(&cells)), cells, proved: self.is_settled() }
        })
    }
}

impl Search for ClosestSearch {
    type Part = Part;
    type Report = (Findings, Standing, u64);
    type Output = Outcome<Solution>;

    fn next_part(&mut self) -> Option<Part> {
        self.parts += 1;
        let seed = (!self.has_solution() && !self.is_settled()).then(|| self.exact.goal.seed_of(self.parts));
        let exact = self.exact.next_part();
        (exact.is_some() || (seed.is_some() && self.is_wanted)).then_some(Part { exact, seed })
    }

    fn begin(&mut self, part: Part) {
        if let Some(exact) = &part.exact {
            self.exact.begin(exact.clone());
        }
        self.part = part;
    }

    fn step(&mut self, budget: u64) -> bool {
        let seed = self.part.seed.filter(|_| self.standing.best > self.standing.bound);
        match seed {
            Some(seed) if self.part.exact.is_none() || self.beam_due > 0 => {
                self.beam_due -= budget as i64;
                self.step_beam(seed, budget as i64);
                false
            }
            _ if self.part.exact.is_none() => true,
            _ => {
                self.beam_due += self.share() * budget as i64 / 8;
                let has_ended = self.exact.step(budget);
                self.part.seed = seed.filter(|_| !self.exact.has_news());
                has_ended
            }
        }
    }

    fn has_news(&self) -> bool {
        self.exact.has_news()
    }

    fn report(&mut self) -> Self::Report {
        let placements = self.beam.as_mut().map_or(0, |(_, beam)| std::mem::take(&mut beam.placements));
        (self.exact.report(), self.standing.clone(), placements)
    }

    fn merge(&mut self, (findings, standing, placements): Self::Report) {
        self.placements += placements;
        self.exact.merge(findings);
        self.standing.bound = self.standing.bound.max(standing.bound);
        if standing.best < self.standing.best {
            (self.standing.best, self.standing.picture) = (standing.best, standing.picture);
        }
    }

    fn is_over(&self) -> bool {
        self.exact.is_over() && (self.has_solution() || !self.is_wanted || self.is_settled())
    }

    fn can_stop(&self) -> bool {
        self.has_solution() || !self.is_wanted || !self.standing.picture.is_empty()
    }

    fn progress(&self) -> Progress {
        let best = (self.standing.best < Cost::MAX && !self.has_solution()).then(|| layout::broken(self.standing.best));
        let exact = self.exact.progress();
        Progress { best, placements: exact.placements.map(|exact| exact + self.placements), ..exact }
    }

    fn near_miss(&self) -> Option<String> {
        self.closest().map(|closest| json::write(&closest))
    }

    fn output(&mut self) -> Result<Self::Output> {
        let placements = self.progress().placements;
        Ok(Outcome { placements, ..self.exact.output()? })
    }
}
