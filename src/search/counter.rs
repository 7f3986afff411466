//! The lead's bookkeeping for searches that list or count solutions.
//!
//! The search tree is cut into numbered *roots*, the same on every thread, and a part is a [`Span`]
//! of them. A family counts each solution under exactly one root, so the total does not depend on how
//! the roots were shared out, and no list of what was seen is needed.

use std::collections::BTreeMap;

use num_bigint::BigUint;
use serde::{Deserialize, Serialize};

use super::{Goal, Outcome, Progress, say};
use crate::message::Message;

/// The work that a span should take: enough to outweigh its messages, and little enough that no
/// thread waits long for the last one.
const SPAN_WORK: u64 = 1_500_000;

/// The largest whole number that JavaScript holds exactly. A count stays here once it is reached, and is not complete.
pub(crate) const MOST_COUNT: u64 = (1 << 53) - 1;

/// A list ends, whatever its limit, once its keys are this long together. In JavaScript it then takes about 30 MB.
const MOST_LISTED: usize = 500_000;

/// So many solutions of a stream are worth a report of their own.
const BATCH: usize = 256;

/// A solution in its family's canonical form: equal exactly when the solutions are one. It has about a number
/// for each cell.
pub(crate) type Key = Vec<u16>;

/// The roots from `start` up to, but without, `end`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Span {
    pub start: usize,
    pub end: usize,
    /// How many solutions to keep, if not all. The rest are only counted.
    pub wanted: Option<usize>,
}

/// What a thread has found in its part. The figures run from the start of the part; the solutions
/// are those since the last report.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Findings {
    pub span: Span,
    pub count: u64,
    /// The same solutions, each with its family's weight, such as the number of its symmetric forms.
    pub weight: BigUint,
    pub work: u64,
    pub placements: u64,
    /// The share of the span that is done, in billionths. Only [`Findings::finish`] makes it whole.
    done: u32,
    solutions: Vec<Key>,
    /// The length of the keys of the solutions that were both counted and kept.
    #[serde(skip)]
    listed: usize,
}

const WHOLE: u32 = 1_000_000_000;

impl Findings {
    pub fn new(span: Span) -> Self {
        Self { span, ..Self::default() }
    }

    /// Counts a solution. Its key is made only if it is kept.
    pub fn add(&mut self, key: impl FnOnce() -> Key) {
        if self.is_listing() {
            let key = key();
            self.listed = self.listed.saturating_add(key.len());
            self.solutions.push(key);
        }
        self.count += 1;
    }

    /// Keeps a solution that was come upon by other means. It is counted when its own root is searched.
    pub fn offer(&mut self, key: Key) {
        self.solutions.push(key);
    }

    /// Whether it has solutions that should not wait.
    pub fn has_news(&self) -> bool {
        self.solutions.len() >= if self.span.wanted.is_some() { 1 } else { BATCH }
    }

    /// Whether the next solution will be kept.
    pub fn is_listing(&self) -> bool {
        self.span.wanted.is_none_or(|wanted| self.count < wanted as u64 && self.listed < MOST_LISTED)
    }

    /// Counts solutions that need not be kept.
    pub fn add_unlisted(&mut self, count: u64) {
        self.count = (self.count + count).min(MOST_COUNT);
    }

    pub fn set_fraction(&mut self, fraction: f64) {
        self.done = ((fraction * f64::from(WHOLE)) as u32).min(WHOLE - 1);
    }

    pub fn finish(&mut self) {
        self.done = WHOLE;
    }

    pub fn take(&mut self) -> Self {
        Self { solutions: std::mem::take(&mut self.solutions), weight: self.weight.clone(), ..*self }
    }
}

pub(crate) struct Counter<S> {
    goal: Goal,
    roots: usize,
    /// The fewest roots in a span.
    least: usize,
    /// The first root that has not been handed out.
    next: usize,
    /// The latest findings of each span that is out.
    open: Vec<Findings>,
    /// The sums over the spans that have ended. Its span's `end` is the number of their roots.
    closed: Findings,
    solutions: BTreeMap<Key, S>,
    /// How many solutions it takes to fill the list, once that is known.
    room: usize,
    /// Those of a stream that have yet to be handed on.
    found: Vec<S>,
}

impl<S> Counter<S> {
    pub fn new(goal: Goal, roots: usize) -> Self {
        Self {
            goal,
            roots,
            least: 1,
            next: 0,
            open: Vec::new(),
            closed: Findings::default(),
            solutions: BTreeMap::new(),
            room: usize::MAX,
            found: Vec::new(),
        }
    }

    /// For a search that is too short to be worth sharing.
    pub fn in_one_span(self) -> Self {
        Self { least: self.roots.max(1), ..self }
    }

    /// How many solutions a new part should keep.
    fn wanted(&self) -> usize {
        if self.solutions.len() < self.enough() { self.enough() } else { 0 }
    }

    /// Even with a limit of 0, it takes one solution to know that there is one.
    fn enough(&self) -> usize {
        self.goal.limit.clamp(1, self.room)
    }

    /// The next span, sized by what earlier ones cost, and smaller toward the end.
    pub fn next_span(&mut self) -> Option<Span> {
        let left = self.roots - self.next;
        if left == 0 {
            return None;
        }
        let measured = self.closed.span.end as u64;
        let affordable = (SPAN_WORK * measured / self.closed.work.max(1)).min(4 * measured) as usize;
        let roots = (left / 8).clamp(affordable / 2, affordable).max(self.least).min(left);
        let span = Span { start: self.next, end: self.next + roots, wanted: (!self.goal.all).then(|| self.wanted()) };
        self.next = span.end;
        self.open.push(Findings::new(span));
        Some(span)
    }

    /// Each new key is made into its solution at once, so that little is left to do when time is up.
    pub fn merge(&mut self, mut findings: Findings, solution: impl Fn(&Key) -> S) {
        let index = self.open.iter().position(|open| open.span == findings.span);
        if self.goal.all {
            // A span that is begun again meets its solutions in the same order, so its count tells which are new.
            let new = index.map_or(0, |index| findings.count.saturating_sub(self.open[index].count)) as usize;
            let keys = std::mem::take(&mut findings.solutions);
            self.found.extend(keys[keys.len() - new..].iter().map(&solution));
        }
        for key in findings.solutions.drain(..) {
            self.room = MOST_LISTED.div_ceil(key.len());
            if self.solutions.len() < self.enough() {
                self.solutions.entry(key).or_insert_with_key(&solution);
            }
        }
        let Some(index) = index else { return };
        if findings.done == WHOLE {
            self.open.swap_remove(index);
            self.closed.span.end += findings.span.end - findings.span.start;
            self.closed.add_unlisted(findings.count);
            self.closed.weight += &findings.weight;
            self.closed.work += findings.work;
            self.closed.placements += findings.placements;
        } else if (findings.count, findings.work) >= (self.open[index].count, self.open[index].work) {
            // Less means that the span was begun again, and has not caught up yet.
            self.open[index] = findings;
        }
    }

    pub fn take_found(&mut self) -> Vec<S> {
        std::mem::take(&mut self.found)
    }

    fn placements(&self) -> u64 {
        self.open.iter().fold(self.closed.placements, |sum, open| sum + open.placements).min(MOST_COUNT)
    }

    /// Whether every root has been searched.
    pub fn is_complete(&self) -> bool {
        self.closed.span.end == self.roots
    }

    pub fn is_over(&self) -> bool {
        self.is_complete() || (!self.goal.count && self.wanted() == 0)
    }

    pub fn count(&self) -> u64 {
        let counted = self.closed.count + self.open.iter().map(|open| open.count).sum::<u64>();
        counted.clamp(self.solutions.len() as u64, MOST_COUNT)
    }

    /// The total weight, if a count was asked for and has ended.
    pub fn weight(&self) -> Option<&BigUint> {
        (self.goal.count && self.is_complete()).then_some(&self.closed.weight)
    }

    pub fn progress(&self) -> Progress {
        let share =
            |open: &Findings| (open.span.end - open.span.start) as f64 * f64::from(open.done) / f64::from(WHOLE);
        let done = self.closed.span.end as f64 + self.open.iter().map(share).sum::<f64>();
        let fraction = self.goal.count.then(|| done / self.roots.max(1) as f64);
        Progress { count: self.count(), fraction, placements: Some(self.placements()), ..Progress::default() }
    }

    /// `reason` is asked for only when there proved to be no solution, and in the whole search.
    pub fn outcome(&mut self, reason: impl FnOnce() -> Message) -> Outcome<S> {
        let (found, placements) = (self.count(), Some(self.placements()));
        if found == 0 && self.is_complete() {
            let reason = if self.goal.shares() > 1 { say::empty_part() } else { reason() };
            return Outcome { placements, ..Outcome::impossible(reason) };
        }
        // Where no count was asked for, how far past the limit the search happened to run is no news.
        let count = if self.goal.count { found } else { found.min(self.enough() as u64) };
        let complete = self.is_complete() && count == found && found < MOST_COUNT;
        let listed = self.solutions.len();
        let is_cut = listed == self.room && listed < self.goal.limit && (!complete || found > listed as u64);
        let cut =
            is_cut.then(|| format!("The list is cut at {listed} solutions, for its size. `solutions` gives them all."));
        let solutions = std::mem::take(&mut self.solutions).into_values().take(self.goal.limit).collect();
        Outcome { cut, placements, ..Outcome::found(solutions, count, complete) }
    }
}
