//! Outlines of pieces, for the page to draw.

use wasm_bindgen::prelude::*;

use crate::edges::outline::{Cut, Outline, SHAPES, kerf};
use crate::error::{Result, refuse};

/// The names of the shapes that a tab can have.
#[wasm_bindgen(js_name = tabShapes)]
pub fn tab_shapes() -> Vec<String> {
    SHAPES.iter().map(|shape| shape.name.to_owned()).collect()
}

/// SVG path data for a piece 1000 units wide about the origin. Each side is a shape, counted from 1
/// and negative for a socket. Any other number is a straight side.
#[wasm_bindgen(js_name = pieceOutline)]
pub fn piece_outline(top: i32, right: i32, bottom: i32, left: i32) -> String {
    outline([top, right, bottom, left]).to_string()
}

/// The same piece as a cutter must go round it, as x and y in turn. `kerf` is in the piece's units.
#[wasm_bindgen(js_name = cutterPath)]
pub fn cutter_path(top: i32, right: i32, bottom: i32, left: i32, kerf: f64) -> Result<Vec<f64>> {
    if !(0.0..=kerf::MAX_KERF).contains(&kerf) {
        refuse!(Invalid, "The kerf must be from 0 to a twenty-fifth of a piece's width.");
    }
    Ok(kerf::allowing_for(kerf, outline([top, right, bottom, left]).polygon()).into_flattened())
}

fn outline(sides: [i32; 4]) -> Outline {
    let cut = |side: i32| match (side.unsigned_abs() as usize).checked_sub(1).and_then(|index| SHAPES.get(index)) {
        Some(shape) if side > 0 => Cut::Tab(shape),
        Some(shape) => Cut::Socket(shape),
        None => Cut::Straight,
    };
    Outline::new(sides.map(cut))
}
