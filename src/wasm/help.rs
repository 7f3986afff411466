//! Exports for the page's help with an edge-matching puzzle.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::edges::{EdgePuzzle, board_of};
use super::job::{Job, arguments};
use super::{give, take, to_js};
use crate::edges::help::{self, Guidance, Moment};
use crate::edges::solver::closest::ClosestSearch;
use crate::edges::{Placed, Solution};
use crate::error::Result;
use crate::json;
use crate::puzzle::Puzzle;
use crate::search::Goal;

/// Opens a search for solutions whose near miss is a `Closest`. `input` is the JSON of
/// `[puzzle, goal, isWanted]`. Unless that board is wanted for its own sake, it holds nothing up.
#[wasm_bindgen(js_name = openClosest)]
pub fn open_closest(input: &str) -> Result<Job> {
    let [puzzle, goal, is_wanted] = arguments(input)?;
    let (goal, is_wanted) = (json::read::<Goal>(&goal, "options")?.undivided()?, is_wanted.0 == "true");
    let search = ClosestSearch::new(board_of(Puzzle::from_value(&puzzle)?)?, goal, is_wanted);
    Ok(Job::listing(search, |_| None, is_wanted.then_some(ClosestSearch::TIME_LIMIT_MS)))
}

/// What stands out among the pieces, and so may be a slip.
#[wasm_bindgen(unchecked_return_type = "Oddity[]")]
pub fn oddities(puzzle: &EdgePuzzle) -> Result<JsValue> {
    Ok(to_js(&help::oddities(&puzzle.board()?)))
}

/// The changes of one side that might undo a slip, the likeliest first.
#[wasm_bindgen(unchecked_return_type = "Correction[]")]
pub fn corrections(puzzle: &EdgePuzzle) -> Result<JsValue> {
    Ok(to_js(&help::corrections(&puzzle.board()?)))
}

/// Every seam between the pieces that are laid, and whether it fits.
#[wasm_bindgen(unchecked_return_type = "Seam[]")]
pub fn seams(
    puzzle: &EdgePuzzle,
    #[wasm_bindgen(unchecked_param_type = "readonly (Placed | null)[]")] cells: JsValue,
) -> Result<JsValue> {
    let cells: Vec<Option<Placed>> = take(cells, "cells")?;
    Ok(to_js(&help::seams(&puzzle.board()?, &cells)?))
}

/// `solution` in the form that is closest to the pieces that are laid.
#[wasm_bindgen]
pub fn guide(
    puzzle: &EdgePuzzle,
    #[wasm_bindgen(unchecked_param_type = "readonly (Placed | null)[]")] cells: JsValue,
    solution: Ts<Solution>,
) -> Result<Ts<Guidance>> {
    let (cells, solution): (Vec<Option<Placed>>, Solution) = (take(cells, "cells")?, take(solution, "solution")?);
    Ok(give(&help::guide(puzzle.board()?, &cells, &solution.cells)?))
}

/// The row-by-row search, a few moves at a time.
#[wasm_bindgen]
pub struct Watch(help::Watch);

#[wasm_bindgen]
impl Watch {
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: &EdgePuzzle) -> Result<Self> {
        puzzle.board().map(help::Watch::new).map(Self)
    }

    /// Places or takes back a piece `moves` times, but stops at a solution.
    pub fn advance(&mut self, moves: u32) -> Ts<Moment> {
        give(&self.0.advance(moves))
    }
}
