//! Finds, lists and counts the solutions of a domino puzzle.
//!
//! Arithmetic narrows down the sums. A walk of an exhaustive tree then meets every solution once, which gives
//! counts and proofs. Where the walk is slow to list what is wanted, annealing shares its time.

mod annealing;
mod picture;
mod reasons;
mod ring;
mod say;
mod stock;
#[cfg(test)]
mod tests;
mod trees;
mod walk;

use super::Solution;
use super::setup::Setup;
use crate::error::Result;
use crate::message::Message;
use crate::search::{Counter, Findings, Goal, Outcome, Progress, Search, Span};
use annealing::Annealing;
use reasons::Arithmetic;
use walk::{Root, Walk};

/// The work that the walk does alone. Small puzzles are over by then.
const HEAD_START: u64 = 50_000;
/// Annealing that has found nothing new in this much work has its share cut, for there may be nothing to find.
const PATIENCE: i64 = 30_000_000;

pub(crate) struct DominoSearch {
    setup: Setup,
    /// The sums to try, or why there is none.
    sums: std::result::Result<Vec<i32>, Message>,
    roots: Vec<Root>,
    goal: Goal,
    pub counter: Counter<Solution>,
    walk: Walk,
    root: usize,
    findings: Findings,
    /// This thread's work on all its parts.
    work: u64,
    annealing: Option<Annealing>,
}

impl DominoSearch {
    pub fn new(setup: Setup, goal: Goal) -> Self {
        let (sums, mut walk) = (Arithmetic::new(&setup).sums(), Walk::new(&setup));
        let roots: Vec<_> =
            goal.own(walk.cut(&setup, sums.as_deref().unwrap_or_default(), goal.shares()).into_iter()).collect();
        let (counter, findings) = (Counter::new(goal, roots.len()), Findings::default());
        Self { setup, sums, roots, goal, counter, walk, root: 0, findings, work: 0, annealing: None }
    }

    /// Gives annealing its share of `budget`, and returns the rest.
    fn anneal(&mut self, budget: i64) -> i64 {
        if self.work < HEAD_START || self.goal.is_strict() || !self.findings.is_listing() {
            return budget;
        }
        let sums = self.sums.as_deref().unwrap_or_default();
        // Threads are at different roots, so they anneal along different ways.
        let seed = self.goal.seed_of(self.root).into();
        let annealing = self.annealing.get_or_insert_with(|| Annealing::new(&self.setup, sums, seed));
        let share = if annealing.barren < PATIENCE { budget * 3 / 4 } else { budget / 4 };
        budget - annealing.step(&self.setup, share, &mut self.findings).min(share)
    }
}

impl Search for DominoSearch {
    type Part = Span;
    type Report = Findings;
    type Output = Outcome<Solution>;

    fn next_part(&mut self) -> Option<Span> {
        self.counter.next_span()
    }

    fn begin(&mut self, span: Span) {
        (self.findings, self.root) = (Findings::new(span), span.start);
        self.walk.begin(&self.roots[span.start]);
    }

    fn step(&mut self, budget: u64) -> bool {
        let Span { start, end, .. } = self.findings.span;
        let given = self.anneal(budget as i64);
        let mut left = given;
        while self.root < end && self.walk.step(&self.setup, &mut left, &mut self.findings) {
            self.root += 1;
            if self.root < end {
                self.walk.begin(&self.roots[self.root]);
            }
        }
        self.work += (given - left) as u64;
        self.findings.work += (given - left) as u64;
        self.findings.set_fraction(((self.root - start) as f64 + self.walk.fraction()) / (end - start) as f64);
        if self.root == end {
            self.findings.finish();
        }
        self.root == end
    }

    fn has_news(&self) -> bool {
        self.findings.has_news()
    }

    fn report(&mut self) -> Findings {
        self.findings.take()
    }

    fn merge(&mut self, findings: Findings) {
        self.counter.merge(findings, |key| picture::solution(&self.setup, key));
    }

    fn is_over(&self) -> bool {
        self.counter.is_over()
    }

    fn progress(&self) -> Progress {
        self.counter.progress()
    }

    fn output(&mut self) -> Result<Self::Output> {
        let reason = || self.sums.clone().err().unwrap_or_else(|| Arithmetic::new(&self.setup).exhausted());
        Ok(self.counter.outcome(reason))
    }
}
