//! What is asked of a search for solutions, and what it answers.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::say;
use crate::error::{Result, refuse};
use crate::message::Message;

const MOST_SHARES: usize = 1_000_000;

/// What a search for solutions is to do, and when it may end.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Goal {
    pub limit: usize,
    pub count: bool,
    /// Each solution is handed on as it is found, and none is kept.
    pub all: bool,
    #[serde(rename = "part")]
    pub share: Option<Share>,
    pub seed: u32,
}

/// One of `of` shares of a search: every so many roots. Callers know it as a part, which here is what one thread is given.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Share {
    pub index: usize,
    pub of: usize,
}

impl Default for Goal {
    fn default() -> Self {
        Self::FIRST
    }
}

impl Goal {
    pub const FIRST: Self = Self { limit: 1, count: false, all: false, share: None, seed: 0 };

    pub fn checked(self) -> Result<Self> {
        match self.share {
            Some(Share { index, of }) if index >= of || of > MOST_SHARES => {
                refuse!(Invalid, say::bad_part(MOST_SHARES))
            }
            _ => Ok(Self { count: self.count || self.all, ..self }),
        }
    }

    /// For a search that improves one answer.
    pub fn undivided(self) -> Result<Self> {
        if self.is_strict() {
            refuse!(Invalid, say::not_divisible());
        }
        Ok(self)
    }

    /// Whether a solution may come only from its own root. A randomised search finds others, and finds them twice.
    pub fn is_strict(self) -> bool {
        self.all || self.share.is_some()
    }

    /// How many shares there are. To be alike in size, each needs many roots.
    pub fn shares(self) -> usize {
        self.share.map_or(1, |share| share.of)
    }

    /// The roots of this share.
    pub fn own<T>(self, roots: impl Iterator<Item = T>) -> impl Iterator<Item = T> {
        roots.skip(self.share.map_or(0, |share| share.index)).step_by(self.shares())
    }

    /// The seed of the `nth` randomised search of this run.
    pub fn seed_of(self, nth: usize) -> u32 {
        self.seed.wrapping_mul(0x9E37_79B1).wrapping_add(nth as u32)
    }
}

/// How to solve. The default is to find one solution.
#[derive(Clone, Debug, Default)]
pub struct Options {
    pub(crate) goal: Goal,
    pub(crate) time_limit: Option<Duration>,
}

impl Options {
    /// Returns at most this many distinct solutions. The list is cut once they cover about 500,000 cells:
    /// see [`Outcome::cut`].
    #[must_use]
    pub fn limit(mut self, limit: usize) -> Self {
        self.goal.limit = limit;
        self
    }

    /// Searches to the end, and counts every solution.
    #[must_use]
    pub fn count(mut self, count: bool) -> Self {
        self.goal.count = count;
        self
    }

    /// Searches only the part `index`, from 0, of `of` parts. No solution is in two, so their counts add up.
    #[must_use]
    pub fn part(mut self, index: usize, of: usize) -> Self {
        self.goal.share = Some(Share { index, of });
        self
    }

    /// Chooses another run of the randomised searches. The default is 0.
    #[must_use]
    pub fn seed(mut self, seed: u32) -> Self {
        self.goal.seed = seed;
        self
    }

    /// Returns what has been found after this time. The default is no limit, and 2 s for sliding puzzles.
    #[must_use]
    pub fn time_limit(mut self, time_limit: Duration) -> Self {
        self.time_limit = Some(time_limit);
        self
    }
}

/// How a search for solutions ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// It found a solution.
    Solved,
    /// It proved that there is none.
    Impossible,
    /// It ran out of time with none.
    Stopped,
}

/// What a search for solutions found.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Outcome<S> {
    /// How the search ended.
    pub status: Status,
    /// Distinct solutions, as many as the limit allows.
    pub solutions: Vec<S>,
    /// How many distinct solutions were found.
    pub count: u64,
    /// The search ended, so `count` is exact. For a sliding puzzle: the solution is the shortest, or there is none.
    pub complete: bool,
    /// For edges counted to the end: every valid way to give each cell a piece and a pose, in decimal.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub arrangements: Option<String>,
    /// If the list was cut short of its limit, for its size: that, and the way to get it all, in words.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cut: Option<String>,
    /// For edges and dominoes: about how many pieces the search laid.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub placements: Option<u64>,
    /// When impossible: why, in words that a player can check.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// `reason` as data, for the page.
    #[cfg_attr(feature = "wasm", serde(skip_serializing_if = "Option::is_none"))]
    #[cfg_attr(not(feature = "wasm"), serde(skip))]
    pub(crate) fact: Option<Message>,
}

impl<S> Outcome<S> {
    pub(crate) fn impossible(fact: impl Into<Message>) -> Self {
        let fact = fact.into();
        let none = Self::found(Vec::new(), 0, true);
        Self { status: Status::Impossible, reason: Some(fact.to_string()), fact: Some(fact), ..none }
    }

    #[cfg(feature = "wasm")]
    pub(crate) fn map<T>(self, change: impl FnMut(S) -> T) -> Outcome<T> {
        let Self { status, solutions, count, complete, arrangements, cut, placements, reason, fact } = self;
        let solutions = solutions.into_iter().map(change).collect();
        Outcome { status, solutions, count, complete, arrangements, cut, placements, reason, fact }
    }

    /// For a search that has not proved the puzzle impossible.
    pub(crate) fn found(solutions: Vec<S>, count: u64, complete: bool) -> Self {
        let status = if count > 0 { Status::Solved } else { Status::Stopped };
        Self {
            status,
            solutions,
            count,
            complete,
            arrangements: None,
            cut: None,
            placements: None,
            reason: None,
            fact: None,
        }
    }
}

/// How far a search has come.
#[derive(Clone, Copy, Debug, Default, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "SearchProgress"))]
pub(crate) struct Progress {
    /// Distinct solutions so far.
    pub count: u64,
    /// The share of the work that is done, from 0 to 1, where that can be told.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fraction: Option<f64>,
    /// About how many pieces have been laid, by a search that lays any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub placements: Option<u64>,
    /// For a search that improves an answer: the cost of the best so far, such as its number of moves.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub best: Option<u32>,
    /// The cost that no answer can be under.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bound: Option<u32>,
}
