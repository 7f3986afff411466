//! Puzzles to and from text.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{give, take, take_puzzle, to_js};
use crate::error::Result;
use crate::puzzle::Puzzle;
use crate::reader::{self, Columns, Hints};

/// A puzzle, and how its text was understood.
#[derive(Serialize, Tsify)]
pub struct Reading(#[tsify(type = "Understanding")] reader::Reading);

/// The likeliest first.
#[derive(Serialize, Tsify)]
pub struct Readings(Vec<Reading>);

#[wasm_bindgen]
pub fn read(bytes: &[u8], hints: Ts<Hints>) -> Result<Ts<Reading>> {
    Ok(give(&Reading(reader::read(bytes, &take(hints, "hints")?)?)))
}

#[wasm_bindgen]
pub fn readings(bytes: &[u8], hints: Ts<Hints>) -> Result<Ts<Readings>> {
    Ok(give(&Readings(reader::readings(bytes, &take(hints, "hints")?)?.into_iter().map(Reading).collect())))
}

/// The ways to read a list of pairs. There is more than one only where nothing tells them apart.
#[wasm_bindgen(js_name = readColumns, unchecked_return_type = "Columns[]")]
pub fn read_columns(bytes: &[u8]) -> Result<JsValue> {
    let readings: Vec<Columns> = reader::read_columns(bytes)?;
    Ok(to_js(&readings))
}

/// An empty title is left out.
#[wasm_bindgen]
pub fn format(puzzle: Ts<Puzzle>, title: &str) -> Result<String> {
    take_puzzle(puzzle)?.format_titled(title)
}
