//! Which seams fit, on a board that may have empty cells.

use serde::Serialize;

use super::board::Board;
use super::{Placed, Side};

/// Where two laid pieces meet, seen from the earlier cell; or where a laid piece meets the border.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Seam {
    pub cell: usize,
    pub side: Side,
    /// The cell across the seam. The border has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub other: Option<usize>,
    pub fits: bool,
}

pub(crate) fn seams(board: &Board, cells: &[Option<Placed>]) -> Vec<Seam> {
    let mut seams = Vec::new();
    for (cell, placed) in cells.iter().enumerate() {
        let Some(placed) = *placed else { continue };
        for (side, label) in Side::ALL.into_iter().zip(board.shown(placed)) {
            let other = board.neighbour(cell, side);
            let wanted = match other {
                None => board.border,
                Some(other) if other < cell => None,
                Some(other) => cells[other].map(|met| board.labels.mate(board.shown(met)[side.opposite() as usize])),
            };
            seams.extend(wanted.map(|wanted| Seam { cell, side, other, fits: label == wanted }));
        }
    }
    seams
}

pub(crate) fn failing(board: &Board, cells: &[Option<Placed>]) -> Vec<Seam> {
    seams(board, cells).into_iter().filter(|seam| !seam.fits).collect()
}
