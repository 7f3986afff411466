//! Exports for edge-matching puzzles alone.

use js_sys::{JSON, Reflect};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{take, to_js};
use crate::edges::{Edges, Edit};
use crate::error::Result;

/// The caller's puzzle with new pieces, and its other keys as they were given or left out.
fn with_pieces(puzzle: Ts<Edges>, change: impl FnOnce(&Edges) -> Result<Edges>) -> Result<Ts<Edges>> {
    let given = JsValue::from(puzzle);
    let changed = change(&take(&given, "puzzle")?)?;
    let copy = JSON::stringify(&given).and_then(|text| JSON::parse(&String::from(text))).unwrap_throw();
    Reflect::set(&copy, &"pieces".into(), &to_js(&changed.pieces)).unwrap_throw();
    Ok(Ts::new_unchecked(copy))
}

#[wasm_bindgen]
pub fn edit(puzzle: Ts<Edges>, edit: Ts<Edit>) -> Result<Ts<Edges>> {
    let Edit { piece, side, label } = take(edit, "edit")?;
    with_pieces(puzzle, |puzzle| puzzle.edit(piece, side, &label))
}

#[wasm_bindgen(js_name = flipPieces)]
pub fn flip_pieces(
    puzzle: Ts<Edges>,
    #[wasm_bindgen(unchecked_param_type = "readonly number[] | undefined")] indices: JsValue,
) -> Result<Ts<Edges>> {
    let indices: Option<Vec<usize>> = take(indices, "indices")?;
    with_pieces(puzzle, |puzzle| puzzle.flip_pieces(&indices.unwrap_or_else(|| (0..puzzle.pieces.len()).collect())))
}

/// How many ways there are to lay the pieces, fitting or not, counted as solutions are. In decimal.
#[wasm_bindgen(js_name = waysToLay)]
pub fn ways_to_lay(puzzle: Ts<Edges>) -> Result<String> {
    take::<Edges>(puzzle, "puzzle")?.ways_to_lay()
}
