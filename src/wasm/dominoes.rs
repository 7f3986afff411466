//! Exports for the page's domino view.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{give, take};
use crate::dominoes::{Dominoes, Placement, Tally};
use crate::error::Result;

/// The sums of a figure that is partly laid, from a puzzle that may still have too few dominoes.
#[wasm_bindgen(js_name = tallyDominoes)]
pub fn tally_dominoes(
    puzzle: Ts<Dominoes>,
    #[wasm_bindgen(unchecked_param_type = "readonly Placement[]")] placements: JsValue,
) -> Result<Ts<Tally>> {
    let placements: Vec<Placement> = take(placements, "placements")?;
    Ok(give(&take::<Dominoes>(puzzle, "puzzle")?.tally(&placements)?))
}

#[wasm_bindgen(js_name = dominoDiagram)]
pub fn domino_diagram(
    puzzle: Ts<Dominoes>,
    #[wasm_bindgen(unchecked_param_type = "readonly Placement[]")] placements: JsValue,
) -> Result<String> {
    let placements: Vec<Placement> = take(placements, "placements")?;
    take::<Dominoes>(puzzle, "puzzle")?.diagram(&placements)
}
