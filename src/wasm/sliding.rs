//! Exports for sliding puzzles alone.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{take, to_js};
use crate::error::Result;
use crate::sliding::Sliding;

/// The numbers of two tiles to swap at the start so that the goal can be reached, or null if it already can.
#[wasm_bindgen(js_name = mendingSwap, unchecked_return_type = "[number, number] | null")]
pub fn mending_swap(puzzle: Ts<Sliding>) -> Result<JsValue> {
    Ok(to_js(&take::<Sliding>(puzzle, "puzzle")?.mending_swap()?))
}
