//! Finds, lists and counts the solutions of an edge-matching puzzle.
//!
//! 1. [`reasons`] looks for a cheap proof that there is none.
//! 2. [`plan`] chooses an order of the cells, and [`roots`] cuts the search into parts.
//! 3. An exhaustive [`Strategy`] searches each root: the [`batched`] search, the [`one_word`] search for a puzzle
//!    too small for that, or plain [`backtrack`]ing for one too large. It counts the leaders among the pictures that it meets.
//! 4. While a solution is still wanted, random [`restarts`] take turns with it.
//!
//! [`closest`] adds the best board that falls short of a solution.

pub(super) mod backtrack;
mod batched;
pub(crate) mod closest;
mod estimate;
mod lookup;
mod one_word;
mod plan;
mod reasons;
mod restarts;
mod roots;
mod sample;
pub(super) mod space;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use super::board::Board;
use super::ids::FaceId;
use super::model::Solution;
use super::symmetry::Orbit;
use super::{combinations, say};
use crate::error::Result;
use crate::message::Message;
use crate::search::{Counter, Findings, Goal, Outcome, Progress, Search, Span};
use backtrack::Backtrack;
use batched::Batched;
use one_word::OneWord;
use plan::Plan;
use restarts::Restarts;
use roots::Roots;
use space::Space;

/// Most puzzles are done within this much work, and never turn to restarts.
const HEAD_START: i64 = 20_000;
/// With fewer pictures than this by the estimate, restarts are a long shot, and get a sixteenth of the work.
const MANY_PICTURES: f64 = 1e8;
/// With more than this, a batched search repays the building of its tables.
const FEW_PLACEMENTS: f64 = 5000.0;

/// Takes a full picture, and returns the work that this cost.
type Sink<'a> = &'a mut dyn FnMut(&[FaceId]) -> i64;

/// A way to meet the pictures that start with a given root: every leader, and none twice.
trait Strategy {
    fn begin(&mut self, space: &Space, root: &[FaceId]);

    /// Takes its work off `budget` until that is spent, and tells whether the root is exhausted.
    fn step(&mut self, space: &Space, budget: &mut i64, found: Sink) -> bool;

    /// About how much of the root is done.
    fn fraction(&self) -> f64;

    /// About how many pieces it has laid since it was last asked.
    fn take_placements(&mut self) -> u64;
}

fn strategy_for(space: &Space, plan: &Plan) -> Box<dyn Strategy> {
    if let Some(one_word) = (plan.estimate.placements < FEW_PLACEMENTS).then(|| OneWord::new(space, plan)).flatten() {
        Box::new(one_word)
    } else if let Some(batched) = Batched::new(space, plan) {
        Box::new(batched)
    } else {
        Box::new(Backtrack::new(space, plan.order.clone()))
    }
}

/// Counts all that a leader stands for, and returns the work that this took.
fn add_orbit(space: &Space, leader: &[FaceId], Orbit { pictures, solutions }: Orbit, findings: &mut Findings) -> usize {
    let mut passes = 0;
    if space.board.spares() == 0 {
        findings.weight += pictures;
    } else {
        findings.weight += combinations::dealings_of(&space.stock, leader) * pictures;
        passes += 1;
    }
    if !findings.is_listing() {
        findings.add_unlisted(solutions);
    } else if solutions == 1 {
        findings.add(|| space.key(leader));
        passes += 1;
    } else {
        let mut listed = Vec::new();
        for key in space.symmetries.exchanged_forms(leader).map(|form| space.key(&form)) {
            if !listed.contains(&key) {
                findings.add(|| key.clone());
                listed.push(key);
            }
        }
        passes += space.symmetries.count();
    }
    4 * passes * leader.len()
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Part {
    span: Span,
    with_restarts: bool,
}

pub(crate) struct EdgeSearch {
    space: Space,
    goal: Goal,
    /// Why there is no solution, if that is plain without a search. There are then no plans and no roots.
    reason: Option<Message>,
    plans: Vec<Plan>,
    roots: Roots,
    pub counter: Counter<Solution>,

    /// Each is made when it is first needed.
    strategy: Option<Box<dyn Strategy>>,
    restarts: Option<Restarts>,
    /// The root in hand.
    root: usize,
    findings: Findings,
    with_restarts: bool,
    /// The work that the restarts are owed.
    restarts_due: i64,
}

impl EdgeSearch {
    pub fn new(board: Board, goal: Goal) -> Self {
        Self::in_space(Space::new(board), goal)
    }

    fn in_space(mut space: Space, goal: Goal) -> Self {
        // On a tiny board the search is as quick as the proofs, so they wait until it has failed.
        let is_tiny = plan::is_tiny(&space);
        let reason = if is_tiny { reasons::fixed_misfit(&space.board) } else { reasons::impossibility(&space) };
        let plans = if reason.is_none() { plan::plans(&mut space, goal) } else { Vec::new() };
        let roots = plans.first().map_or_else(Roots::default, |plan| Roots::new(&space, plan, goal));
        let counter = Counter::new(goal, roots.count());
        Self {
            counter: if is_tiny { counter.in_one_span() } else { counter },
            space,
            goal,
            reason,
            plans,
            roots,
            strategy: None,
            restarts: None,
            root: 0,
            findings: Findings::default(),
            with_restarts: false,
            restarts_due: -HEAD_START,
        }
    }

    fn begin_root(&mut self, root: usize) {
        let strategy = self.strategy.get_or_insert_with(|| strategy_for(&self.space, &self.plans[0]));
        strategy.begin(&self.space, self.roots.get(root));
    }

    /// Searches the span's roots, and returns the work done.
    fn count(&mut self, budget: i64) -> i64 {
        let (Span { start, end, .. }, mut left) = (self.findings.span, budget);
        loop {
            let Self { space, plans, findings, strategy: Some(strategy), .. } = self else {
                unreachable!("a part was begun")
            };
            let is_exhausted = strategy.step(space, &mut left, &mut |picture| {
                let counting =
                    plans[0].led_by(space, picture).map_or(0, |orbit| add_orbit(space, picture, orbit, findings));
                (4 + (picture.len() + space.symmetries.count()) / 4 + counting) as i64
            });
            findings.placements += strategy.take_placements();
            if !is_exhausted {
                findings.set_fraction(((self.root - start) as f64 + strategy.fraction()) / (end - start) as f64);
                break;
            }
            self.root += 1;
            if self.root == end {
                findings.finish();
                break;
            }
            self.begin_root(self.root);
        }
        budget - left
    }

    fn try_restarts(&mut self, mut budget: i64) {
        let Self { space, plans, findings, .. } = self;
        self.restarts_due -= budget;
        let restarts = self.restarts.get_or_insert_with(|| Restarts::new(space));
        restarts.step(space, plans, self.goal.seed_of(findings.span.start).into(), &mut budget, &mut |picture| {
            findings.offer(space.key(picture));
            // A count needs only something to show if its time runs out.
            self.with_restarts = !self.goal.count;
            0
        });
        findings.placements += restarts.take_placements();
    }
}

impl Search for EdgeSearch {
    type Part = Part;
    type Report = Findings;
    type Output = Outcome<Solution>;

    fn next_part(&mut self) -> Option<Part> {
        let with_restarts = !self.goal.is_strict() && (!self.goal.count || self.counter.count() == 0);
        self.counter.next_span().map(|span| Part { span, with_restarts })
    }

    fn begin(&mut self, Part { span, with_restarts }: Part) {
        (self.findings, self.root, self.with_restarts) = (Findings::new(span), span.start, with_restarts);
        self.begin_root(span.start);
    }

    fn step(&mut self, budget: u64) -> bool {
        if self.with_restarts && self.findings.count == 0 && self.restarts_due > 0 {
            self.try_restarts(budget as i64);
            return false;
        }
        let work = self.count(budget as i64);
        self.findings.work += work as u64;
        self.restarts_due += if self.plans[0].estimate.pictures > MANY_PICTURES { 2 * work } else { work / 16 };
        self.root == self.findings.span.end
    }

    fn has_news(&self) -> bool {
        self.findings.has_news()
    }

    fn report(&mut self) -> Findings {
        self.findings.take()
    }

    fn merge(&mut self, findings: Findings) {
        let Space { board, stock, symmetries, .. } = &self.space;
        self.counter.merge(findings, |key| {
            let picture: Vec<_> = key.iter().copied().map(FaceId).collect();
            Solution { cells: symmetries.plainest(board, stock, &picture) }
        });
    }

    fn is_over(&self) -> bool {
        self.counter.is_over()
    }

    fn progress(&self) -> Progress {
        self.counter.progress()
    }

    fn output(&mut self) -> Result<Self::Output> {
        let Space { board, stock, .. } = &self.space;
        let mut outcome = self.counter.outcome(|| {
            let reason = self.reason.take().or_else(|| reasons::impossibility(&self.space));
            reason.unwrap_or_else(say::exhausted)
        });
        if board.flip {
            let mut by_flips = vec![Vec::new(); board.cells() + 1];
            for solution in outcome.solutions {
                by_flips[solution.cells.iter().filter(|placed| placed.flipped).count()].push(solution);
            }
            outcome.solutions = by_flips.into_iter().flatten().collect();
        }
        // Where all pieces are used, each picture can be dealt in as many ways, so those were left out of its weight.
        let dealings = || if board.spares() == 0 { combinations::dealings_of_any(stock) } else { 1_u8.into() };
        outcome.arrangements = self.counter.weight().map(|weight| (weight * dealings()).to_string());
        Ok(outcome)
    }
}
