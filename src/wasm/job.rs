//! A [`Search`] of any type as one JavaScript class, stepped by the clock.

use wasm_bindgen::prelude::*;

use super::{not_plain, parse, to_js};
use crate::error::Result;
use crate::json::{self, Value};
use crate::search::{Progress, STEP, Search, Solo};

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
pub fn arguments<const N: usize>(input: &str) -> Result<[Value<'_>; N]> {
    match parse(input, "input")? {
        Value::List(values) => values.try_into().map_err(|_| not_plain("input")),
        _ => Err(not_plain("input")),
    }
}

/// [`Search`] with JSON in place of its types.
trait AnySearch {
    fn step_alone(&mut self) -> bool;
    fn next_part(&mut self) -> Option<String>;
    fn tables(&self) -> Vec<String>;
    fn begin(&mut self, part: &str) -> Result<()>;
    fn step(&mut self) -> bool;
    fn has_news(&self) -> bool;
    fn report(&mut self) -> String;
    fn merge(&mut self, report: &str) -> Result<()>;
    fn is_over(&self) -> bool;
    fn can_stop(&self) -> bool;
    fn progress(&self) -> Progress;
    fn output(&mut self) -> Result<String>;
}

impl<S: Search> AnySearch for Solo<S> {
    fn step_alone(&mut self) -> bool {
        Solo::step(self)
    }
    fn next_part(&mut self) -> Option<String> {
        self.hand_over().map(|part| json::write(&part))
    }
    fn tables(&self) -> Vec<String> {
        self.search.tables()
    }
    fn begin(&mut self, part: &str) -> Result<()> {
        json::read(&parse(part, "part")?, "part").map(|part| self.search.begin(part))
    }
    fn step(&mut self) -> bool {
        self.search.step(STEP)
    }
    fn has_news(&self) -> bool {
        self.search.has_news()
    }
    fn report(&mut self) -> String {
        json::write(&self.search.report())
    }
    fn merge(&mut self, report: &str) -> Result<()> {
        json::read(&parse(report, "report")?, "report").map(|report| self.search.merge(report))
    }
    fn is_over(&self) -> bool {
        self.search.is_over()
    }
    fn can_stop(&self) -> bool {
        self.search.can_stop()
    }
    fn progress(&self) -> Progress {
        self.search.progress()
    }
    fn output(&mut self) -> Result<String> {
        self.search.output().map(|output| json::write(&output))
    }
}

/// One thread's copy of a search. The methods are those of `Search` in `src/search/mod.rs`.
#[wasm_bindgen]
pub struct Job {
    search: Box<dyn AnySearch>,
    /// The time limit of a call that gives none.
    #[wasm_bindgen(readonly, js_name = timeLimitMs)]
    pub time_limit_ms: Option<u32>,
}

impl Job {
    pub(crate) fn new(search: impl Search + 'static, time_limit_ms: Option<u32>) -> Self {
        Self { search: Box::new(Solo::new(search)), time_limit_ms }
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

    pub fn begin(&mut self, part: &str) -> Result<()> {
        self.search.begin(part)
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

    pub fn merge(&mut self, report: &str) -> Result<()> {
        self.search.merge(report)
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

    pub fn output(&mut self) -> Result<String> {
        self.search.output()
    }
}
