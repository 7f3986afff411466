//! What every family of puzzles can do.

use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::error::Result;
use crate::message::Message;
use crate::search::{Goal, Options, Outcome, Search, SingleThread, Status, run, stream};

/// Implemented by each family's puzzle, in the form that people give it. Every method validates.
pub(crate) trait Family: Serialize + DeserializeOwned {
    type Solution: Serialize + DeserializeOwned + 'static;
    type Search: Search<Output = Outcome<Self::Solution>> + 'static;

    /// The time limit of a call that gives none.
    const TIME_LIMIT_MS: Option<u32> = None;

    fn validate(&self) -> Result<()>;

    fn search(&self, goal: Goal) -> Result<Self::Search>;

    /// The solutions that a search for [all](Goal::all) has found since it was last asked.
    fn take_found(_: &mut Self::Search) -> Vec<Self::Solution> {
        Vec::new()
    }

    /// Everything that is wrong with `solution`.
    fn problems(&self, solution: &Self::Solution) -> Result<Vec<Message>>;
}

/// Solves on this thread.
pub(crate) fn solve<F: Family>(puzzle: &F, options: &Options) -> Result<Outcome<F::Solution>> {
    let usual_limit = F::TIME_LIMIT_MS.map(|ms| Duration::from_millis(ms.into()));
    run(puzzle.search(options.goal.checked()?)?, options.time_limit.or(usual_limit))
}

pub(crate) fn solutions<F: Family>(
    puzzle: &F,
    options: &Options,
) -> Result<impl Iterator<Item = F::Solution> + use<F>> {
    let goal = Goal { all: true, ..options.goal }.checked()?;
    Ok(stream(puzzle.search(goal)?, options.time_limit, F::take_found))
}

/// Whether there is a solution, if a few milliseconds of search can tell.
pub(crate) fn glance<F: Family>(puzzle: &F) -> Option<bool> {
    const STEPS: usize = 20;
    let mut single_thread = SingleThread::new(puzzle.search(Goal::FIRST).ok()?);
    let _ = (0..STEPS).any(|_| single_thread.step());
    let status = single_thread.search.output().ok()?.status;
    (status != Status::Stopped).then_some(status == Status::Solved)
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
    pub(crate) fn new(facts: Vec<Message>) -> Self {
        let problems = facts.iter().map(|fact| Problem { message: fact.to_string() }).collect();
        Self { ok: facts.is_empty(), problems }
    }
}
