//! A search is a value that can be stepped, and split into parts.
//!
//! That one mechanism gives progress, time limits, cancelling, several threads without shared memory,
//! and a fallback where there are no threads. Every thread opens the same search from the same input.
//! One copy, the *lead*, hands out parts and merges reports. Any copy, the lead too, can work on a part:
//!
//! ```text
//!   lead                          any thread
//!   next_part ───── Part ───────▶ begin
//!                                 step, step, …
//!   merge ◀──────── Report ────── report   (now and then, and when the part ends)
//!   is_over, progress, output
//! ```

mod counter;
mod outcome;
mod say;
mod single_thread;
pub(crate) mod table_cache;
mod task;

pub(crate) use counter::{Counter, Findings, Key, MOST_COUNT, Span};
pub(crate) use outcome::{Goal, Progress};
pub use outcome::{Options, Outcome, Status};
pub(crate) use single_thread::{SingleThread, run, stream};
pub(crate) use task::{Stage, Task, Unsplit};

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::error::Result;

/// The work between two looks at the clock. A unit is about 10 ns.
pub(crate) const STEP: u64 = 20_000;

/// Parts and reports travel as JSON, so their numbers must stay below 2⁵³.
pub(crate) trait Search {
    type Part: Clone + Serialize + DeserializeOwned;
    type Report: Serialize + DeserializeOwned;
    type Output: Serialize;

    /// The next piece of work. `None` means nothing for now: the lead is asked again after each merge.
    /// While the search is not over and no part is out, there must be one.
    fn next_part(&mut self) -> Option<Self::Part>;

    /// The names of the [`table_cache`] tables that the latest part uses. Its thread is sent those that it lacks.
    fn tables(&self) -> Vec<String> {
        Vec::new()
    }

    /// Starts on `part`, and drops any other. A part that was begun may be begun again on another
    /// thread, so merging its reports twice must do no harm.
    fn begin(&mut self, part: Self::Part);

    /// Does about `budget` units of work on the part, and tells whether the part has ended.
    fn step(&mut self, budget: u64) -> bool;

    /// Whether the lead should have a report now, and not wait for the next regular one.
    fn has_news(&self) -> bool {
        false
    }

    fn report(&mut self) -> Self::Report;

    fn merge(&mut self, report: Self::Report);

    /// Whether the answer is in. Parts that are still out are then dropped.
    fn is_over(&self) -> bool;

    /// Whether there is an answer to give if time is up. The time limit waits for this.
    fn can_stop(&self) -> bool {
        true
    }

    fn progress(&self) -> Progress;

    /// As JSON, the best that it has found while it has no solution.
    fn near_miss(&self) -> Option<String> {
        None
    }

    /// The answer so far. It is asked for once.
    fn output(&mut self) -> Result<Self::Output>;
}
