//! The boundary with JavaScript. It converts and calls, and holds no rule of its own.
//!
//! Values come in as JSON, which is the fastest way across and lets serde refuse unknown keys. They go
//! out through serde-wasm-bindgen, but for what a search gives: that is JSON too, which is quicker for bulk.
//! [`Ts`] only gives an argument or a result its TypeScript type.

mod any_task;
mod compact;
mod dominoes;
mod edges;
mod grid;
mod help;
mod job;
mod maker;
mod outline;
mod sliding;
mod table_cache;
mod text;

use js_sys::{JSON, Reflect};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::Serializer;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::error::{Error, Result};
use crate::family::{Family, Verdict};
use crate::json;
use crate::message::Message;
use crate::puzzle::{Puzzle, Spec, with_family};
use crate::search::Goal;
use compact::Compact;
use job::Job;

/// Smaller and faster than the standard one.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown = js_sys::Error::new(&error.message);
        thrown.set_name("PuzzleError");
        let set = |key: &str, value: JsValue| Reflect::set(&thrown, &key.into(), &value).unwrap_throw();
        set("code", to_js(&error.code));
        if let Some(line) = error.line {
            set("line", line.into());
        }
        // It is for the page alone, so it is not enumerable.
        let fact = js_sys::Object::new();
        Reflect::set(&fact, &"value".into(), &to_js(&error.fact)).unwrap_throw();
        js_sys::Object::define_property(&thrown, &"fact".into(), &fact);
        thrown.into()
    }
}

fn to_js(value: &(impl Serialize + ?Sized)) -> JsValue {
    value.serialize(&Serializer::json_compatible()).expect("our types are plain JSON")
}

fn give<T: Serialize + Tsify>(value: &T) -> Ts<T> {
    Ts::new_unchecked(to_js(value))
}

/// `name` is what the caller knows the value as, for errors.
#[inline(never)]
fn to_text(value: &JsValue, name: &str) -> Result<String> {
    let text = JSON::stringify(value).map_err(|_| json::not_plain(name))?;
    Ok(text.as_string().unwrap_or_else(|| "null".to_owned()))
}

fn take<T: DeserializeOwned>(value: impl Into<JsValue>, name: &str) -> Result<T> {
    json::read(&json::Value(&to_text(&value.into(), name)?), name)
}

fn take_puzzle(puzzle: impl Into<JsValue>) -> Result<Puzzle> {
    Puzzle::from_value(&json::Value(&to_text(&puzzle.into(), "puzzle")?))
}

/// Opens a search for solutions. `input` is the JSON of `[puzzle, goal]`.
#[wasm_bindgen(js_name = openSolve)]
pub fn open_solve(input: &str) -> Result<Job> {
    fn open<F: Family<Solution: Compact>>(puzzle: &F, goal: Goal) -> Result<Job> {
        let take_found = |search: &mut _| {
            let found: Vec<_> = F::take_found(search).into_iter().map(Compact::compact).collect();
            (!found.is_empty()).then(|| json::write(&found))
        };
        Ok(Job::listing(puzzle.search(goal)?, take_found, F::TIME_LIMIT_MS))
    }
    let [puzzle, goal] = job::arguments(input)?;
    let goal = json::read::<Goal>(&goal, "options")?.checked()?;
    with_family!(Puzzle::from_value(&puzzle)?, puzzle => open(&puzzle, goal))
}

/// Opens the making of a puzzle. `input` is the JSON of `[spec]`.
#[wasm_bindgen(js_name = openGenerate)]
pub fn open_generate(input: &str) -> Result<Job> {
    let [spec] = job::arguments(input)?;
    Ok(match Spec::from_value(&spec)? {
        Spec::Edges(spec) => Job::task(spec.search()?),
        Spec::Tiling(spec) => Job::task(spec.search()?),
        Spec::Sliding(spec) => Job::task(spec.search()?),
    })
}

#[wasm_bindgen(js_name = inEnglish)]
pub fn in_english(message: Ts<Message>) -> Result<String> {
    Ok(take::<Message>(message, "message")?.to_string())
}

/// Throws if the puzzle breaks a rule or a limit.
#[wasm_bindgen]
pub fn validate(puzzle: Ts<Puzzle>) -> Result<()> {
    take_puzzle(puzzle)?.validate()
}

#[wasm_bindgen]
pub fn check(puzzle: Ts<Puzzle>, solution: JsValue) -> Result<Ts<Verdict>> {
    fn problems<F: Family>(puzzle: &F, solution: JsValue) -> Result<Vec<Message>> {
        match take(solution, "solution") {
            Ok(solution) => puzzle.problems(&solution),
            // A solution of the wrong shape is a wrong solution, not an error.
            Err(error) => puzzle.validate().map(|()| vec![*error.fact]),
        }
    }
    let problems = with_family!(take_puzzle(puzzle)?, puzzle => problems(&puzzle, solution))?;
    Ok(give(&Verdict::new(problems)))
}
