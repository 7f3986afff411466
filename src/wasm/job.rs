//! A [`Search`] of any type as one JavaScript class, stepped by the clock.

use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use super::any_task::any_task;
use super::compact::Compact;
use super::to_js;
use crate::error::Result;
use crate::json::{self, Value};
use crate::search::{Outcome, Progress, STEP, Search, SingleThread, Task, Unsplit};

#[wasm_bindgen]
extern "C" {
    // The global one, which windows, workers and Node all have.
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static PERFORMANCE: web_sys::Performance;
}

/// Calls `step` until it returns true or `ms` have passed, and tells which.
fn repeat(ms: f64, mut step: impl FnMut() -> bool) -> bool {
    let now = || PERFORMANCE.with(web_sys::Performance::now);
    let deadline = now() + ms;
    while !step() {
        if now() >= deadline {
            return false;
        }
    }
    true
}

/// The arguments of an `open…` function, which come as one JSON list so that every thread gets the same.
/// Each has a line of its own, so they can be told apart without being read twice.
pub fn arguments<const N: usize>(input: &str) -> Result<[Value<'_>; N]> {
    let lines = input.strip_prefix('[').unwrap_or_default().split('\n');
    let values: Vec<_> = lines.map(|line| Value(line.strip_suffix([',', ']']).unwrap_or_default())).collect();
    values.try_into().map_err(|_| json::not_plain("input"))
}

/// For what another thread's copy of the search wrote.
fn receive<T: DeserializeOwned>(text: &str) -> T {
    serde_json::from_str(text).expect("a search reads what it writes")
}

/// The JSON of each solution that an output leaves for later.
type Rest = Box<dyn Iterator<Item = String>>;

/// The JSON of an output, and what that leaves for later.
type Written = (String, Option<Rest>);

/// An output holds this many solutions at most, and a page about this many bytes. Either takes a few milliseconds.
const FIRST_SOLUTIONS: usize = 8;
const PAGE_BYTES: usize = 1 << 16;

struct Open<S: Search> {
    single_thread: SingleThread<S>,
    write: fn(S::Output) -> Written,
    take_found: fn(&mut S) -> Option<String>,
}

/// [`Search`] with JSON in place of its types.
trait AnySearch {
    fn step_alone(&mut self) -> bool;
    fn next_part(&mut self) -> Option<String>;
    fn tables(&self) -> Vec<String>;
    fn begin(&mut self, part: &str);
    fn step(&mut self) -> bool;
    fn has_news(&self) -> bool;
    fn report(&mut self) -> String;
    fn merge(&mut self, report: &str);
    fn is_over(&self) -> bool;
    fn can_stop(&self) -> bool;
    fn progress(&self) -> Progress;
    fn near_miss(&self) -> Option<String>;
    fn take_found(&mut self) -> Option<String>;
    fn output(&mut self) -> Result<Written>;
}

impl<S: Search> AnySearch for Open<S> {
    fn step_alone(&mut self) -> bool {
        self.single_thread.step()
    }
    fn next_part(&mut self) -> Option<String> {
        self.single_thread.hand_over().map(|part| json::write(&part))
    }
    fn tables(&self) -> Vec<String> {
        self.single_thread.search.tables()
    }
    fn begin(&mut self, part: &str) {
        self.single_thread.search.begin(receive(part));
    }
    fn step(&mut self) -> bool {
        self.single_thread.search.step(STEP)
    }
    fn has_news(&self) -> bool {
        self.single_thread.search.has_news()
    }
    fn report(&mut self) -> String {
        json::write(&self.single_thread.search.report())
    }
    fn merge(&mut self, report: &str) {
        self.single_thread.search.merge(receive(report));
    }
    fn is_over(&self) -> bool {
        self.single_thread.search.is_over()
    }
    fn can_stop(&self) -> bool {
        self.single_thread.search.can_stop()
    }
    fn progress(&self) -> Progress {
        self.single_thread.search.progress()
    }
    fn near_miss(&self) -> Option<String> {
        self.single_thread.search.near_miss()
    }
    fn take_found(&mut self) -> Option<String> {
        (self.take_found)(&mut self.single_thread.search)
    }
    fn output(&mut self) -> Result<Written> {
        self.single_thread.search.output().map(self.write)
    }
}

/// One thread's copy of a search. The methods are those of `Search` in `src/search/mod.rs`.
#[wasm_bindgen]
pub struct Job {
    search: Box<dyn AnySearch>,
    rest: Option<Rest>,
    /// The time limit of a call that gives none.
    #[wasm_bindgen(readonly, js_name = timeLimitMs)]
    pub time_limit_ms: Option<u32>,
}

impl Job {
    pub(crate) fn new(search: impl Search + 'static, time_limit_ms: Option<u32>) -> Self {
        let write = |output| (json::write(&output), None);
        let open = Open { single_thread: SingleThread::new(search), write, take_found: |_| None };
        Self { search: Box::new(open), rest: None, time_limit_ms }
    }

    pub(crate) fn task(search: Unsplit<impl Task + 'static>) -> Self {
        Self::new(Unsplit::new(any_task(search.into_task())), None)
    }

    /// For a search whose list of solutions may be too long to hand over at once.
    pub(crate) fn listing<T: Compact, S: Search<Output = Outcome<T>> + 'static>(
        search: S,
        take_found: fn(&mut S) -> Option<String>,
        time_limit_ms: Option<u32>,
    ) -> Self {
        let write = |mut outcome: Outcome<T>| {
            let rest = (outcome.solutions.len() > FIRST_SOLUTIONS).then(|| {
                let rest = outcome.solutions.split_off(FIRST_SOLUTIONS).into_iter();
                Box::new(rest.map(|solution| json::write(&solution.compact()))) as Rest
            });
            (json::write(&outcome.map(T::compact)), rest)
        };
        let open = Open { single_thread: SingleThread::new(search), write, take_found };
        Self { search: Box::new(open), rest: None, time_limit_ms }
    }
}

#[wasm_bindgen]
impl Job {
    /// Leads and works for `ms`, and tells whether the search is over.
    #[wasm_bindgen(js_name = runAlone)]
    pub fn run_alone(&mut self, ms: f64) -> bool {
        repeat(ms, || self.search.step_alone())
    }

    #[wasm_bindgen(js_name = nextPart)]
    pub fn next_part(&mut self) -> Option<String> {
        self.search.next_part()
    }

    #[wasm_bindgen(unchecked_return_type = "string[]")]
    pub fn tables(&self) -> JsValue {
        to_js(&self.search.tables())
    }

    pub fn begin(&mut self, part: &str) {
        self.search.begin(part);
    }

    /// Works on the part for `ms`, or until there is news, and tells whether the part has ended.
    pub fn work(&mut self, ms: f64) -> bool {
        let mut ended = false;
        repeat(ms, || {
            ended = self.search.step();
            ended || self.search.has_news()
        });
        ended
    }

    #[wasm_bindgen(js_name = hasNews)]
    pub fn has_news(&self) -> bool {
        self.search.has_news()
    }

    pub fn report(&mut self) -> String {
        self.search.report()
    }

    pub fn merge(&mut self, report: &str) {
        self.search.merge(report);
    }

    #[wasm_bindgen(js_name = isOver)]
    pub fn is_over(&self) -> bool {
        self.search.is_over()
    }

    #[wasm_bindgen(js_name = canStop)]
    pub fn can_stop(&self) -> bool {
        self.search.can_stop()
    }

    #[wasm_bindgen(unchecked_return_type = "SearchProgress")]
    pub fn progress(&self) -> JsValue {
        to_js(&self.search.progress())
    }

    #[wasm_bindgen(js_name = nearMiss)]
    pub fn near_miss(&self) -> Option<String> {
        self.search.near_miss()
    }

    /// A JSON list of the solutions that a search for all has found since it was last asked, if there are any.
    #[wasm_bindgen(js_name = takeFound)]
    pub fn take_found(&mut self) -> Option<String> {
        self.search.take_found()
    }

    pub fn output(&mut self) -> Result<String> {
        let output;
        (output, self.rest) = self.search.output()?;
        Ok(output)
    }

    /// A JSON list of further solutions, to be added to the output's.
    #[wasm_bindgen(js_name = nextPage)]
    pub fn next_page(&mut self) -> Option<String> {
        let rest = self.rest.as_mut()?;
        let mut page = format!("[{}", rest.next()?);
        while page.len() < PAGE_BYTES {
            let Some(solution) = rest.next() else { break };
            page.extend([",", &solution]);
        }
        Some(page + "]")
    }
}
