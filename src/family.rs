//! What every family of puzzles can do.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::error::Result;
use crate::search::{Goal, Outcome, Search};

/// Implemented by each family's puzzle, in the form that people give it. Every method validates.
pub(crate) trait Family: Serialize + DeserializeOwned {
    type Solution: Serialize + DeserializeOwned;
    type Search: Search<Output = Outcome<Self::Solution>> + 'static;

    /// The time limit of a call that gives none.
    const TIME_LIMIT_MS: Option<u32> = None;

    fn validate(&self) -> Result<()>;

    fn search(&self, goal: Goal) -> Result<Self::Search>;

    /// Everything that is wrong with `solution`, in words.
    fn problems(&self, solution: &Self::Solution) -> Result<Vec<String>>;
}

/// Whether a solution is right.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Verdict {
    /// True when there are no problems.
    pub ok: bool,
    /// What is wrong.
    pub problems: Vec<Problem>,
}

/// One thing that is wrong with a solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Problem {
    /// In words, with pieces, rows and columns counted from 1.
    pub message: String,
}

impl Verdict {
    pub(crate) fn new(problems: Vec<String>) -> Self {
        Self { ok: problems.is_empty(), problems: problems.into_iter().map(|message| Problem { message }).collect() }
    }
}
