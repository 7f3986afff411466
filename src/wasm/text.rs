//! Puzzles to and from text.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{give, take, take_puzzle};
use crate::error::Result;
use crate::puzzle::Puzzle;
use crate::text::{Hints, Notes};

/// A puzzle, and how its text was understood.
#[derive(Serialize, Tsify)]
pub struct Reading {
    puzzle: Puzzle,
    notes: Notes,
}

#[wasm_bindgen]
pub fn read(bytes: &[u8], hints: Ts<Hints>) -> Result<Ts<Reading>> {
    let (puzzle, notes) = Puzzle::read(bytes, &take(hints, "hints")?)?;
    Ok(give(&Reading { puzzle, notes }))
}

/// An empty title is left out.
#[wasm_bindgen]
pub fn format(puzzle: Ts<Puzzle>, title: &str) -> Result<String> {
    take_puzzle(puzzle)?.format_titled(title)
}
