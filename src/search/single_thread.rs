//! Runs a search on one thread, which is both its lead and its only worker.

use std::time::{Duration, Instant};

use super::{STEP, Search};
use crate::error::Result;

pub(crate) struct SingleThread<S: Search> {
    pub search: S,
    /// The part that was begun and has not ended.
    part: Option<S::Part>,
}

impl<S: Search> SingleThread<S> {
    pub fn new(search: S) -> Self {
        Self { search, part: None }
    }

    /// Does one step of work, and tells whether the search is over.
    pub fn step(&mut self) -> bool {
        if self.search.is_over() {
            return true;
        }
        if self.part.is_none() {
            let part = self.search.next_part().expect("a search that is not over has work");
            self.search.begin(part.clone());
            self.part = Some(part);
        }
        if self.search.step(STEP) {
            self.part = None;
        }
        let report = self.search.report();
        self.search.merge(report);
        self.search.is_over()
    }

    /// The next part for another thread, starting with the one that was left unfinished here.
    pub fn hand_over(&mut self) -> Option<S::Part> {
        self.part.take().or_else(|| self.search.next_part())
    }
}

/// Each solution that `take_found` has after a step, until the search is over or time is up.
pub(crate) fn stream<S: Search, T>(
    search: S,
    time_limit: Option<Duration>,
    take_found: fn(&mut S) -> Vec<T>,
) -> impl Iterator<Item = T> {
    let deadline = time_limit.and_then(|limit| Instant::now().checked_add(limit));
    let mut single_thread = SingleThread::new(search);
    let step = move || {
        let goes_on = !single_thread.search.is_over() && deadline.is_none_or(|deadline| Instant::now() < deadline);
        goes_on.then(|| {
            single_thread.step();
            take_found(&mut single_thread.search)
        })
    };
    std::iter::from_fn(step).flatten()
}

/// Runs `search` until it is over or time is up. The clock is read only when there is a limit,
/// because WebAssembly has none.
pub(crate) fn run<S: Search>(search: S, time_limit: Option<Duration>) -> Result<S::Output> {
    let deadline = time_limit.and_then(|limit| Instant::now().checked_add(limit));
    let mut single_thread = SingleThread::new(search);
    while !single_thread.step() {
        if deadline.is_some_and(|deadline| Instant::now() >= deadline) && single_thread.search.can_stop() {
            break;
        }
    }
    single_thread.search.output()
}
