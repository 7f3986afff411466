//! Puzzles and solutions as people give and get them, and the edits that can be made to a puzzle.

use serde::{Deserialize, Serialize};

use crate::error::{Result, refuse};
use crate::family::Family;

/// An edge-matching puzzle. Cells count row by row from 0, and pieces from 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct Edges {
    #[cfg_attr(feature = "wasm", tsify(type = "\"edges\""))]
    kind: Kind,
    /// From 1 to 32.
    pub rows: usize,
    /// From 1 to 32.
    pub cols: usize,
    /// The labels of each piece: top, right, bottom and left. There is one piece for each cell.
    pub pieces: Vec<[String; 4]>,
    /// Pieces may be turned. The default is true.
    #[serde(default = "yes")]
    pub rotate: bool,
    /// Pieces may be turned face down. The default is false.
    #[serde(default)]
    pub flip: bool,
    /// The label that every outer side must show. Inner sides may show it too.
    #[serde(default)]
    #[cfg_attr(feature = "wasm", tsify(type = "string | null"))]
    pub border: Option<String>,
    /// Pieces that must lie exactly so.
    #[serde(default)]
    pub fixed: Vec<Fixed>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Kind {
    Edges,
}

pub(super) fn yes() -> bool {
    true
}

/// A piece as it lies: face down first if `flipped`, so that left and right change places, then turned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Placed {
    /// Its index in the puzzle's pieces.
    pub piece: usize,
    /// Quarter turns clockwise.
    #[cfg_attr(feature = "wasm", tsify(type = "0 | 1 | 2 | 3"))]
    pub turns: u8,
    /// Whether it lies face down.
    pub flipped: bool,
}

/// A piece that must lie in one cell, in one way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct Fixed {
    /// Where it lies.
    pub cell: usize,
    /// Its index in the puzzle's pieces.
    pub piece: usize,
    /// Quarter turns clockwise.
    #[cfg_attr(feature = "wasm", tsify(type = "0 | 1 | 2 | 3"))]
    pub turns: u8,
    /// Whether it lies face down.
    pub flipped: bool,
}

/// A full board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "EdgesSolution"))]
pub struct Solution {
    /// What lies in each cell, row by row.
    pub cells: Vec<Placed>,
}

/// A side of a piece or a cell. They are in clockwise order, as a piece's labels are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Side {
    Top,
    Right,
    Bottom,
    Left,
}

/// A new label for one side of one piece.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct Edit {
    pub piece: usize,
    pub side: Side,
    pub label: String,
}

impl Side {
    pub(crate) const ALL: [Self; 4] = [Self::Top, Self::Right, Self::Bottom, Self::Left];

    pub(crate) fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    pub(crate) fn name(self) -> &'static str {
        ["top", "right", "bottom", "left"][self as usize]
    }
}

impl Edges {
    /// A puzzle whose pieces may be turned but not flipped, with no border and nothing fixed.
    pub fn new<L: Into<String>>(rows: usize, cols: usize, pieces: impl IntoIterator<Item = [L; 4]>) -> Self {
        let pieces = pieces.into_iter().map(|piece| piece.map(Into::into)).collect();
        Self { kind: Kind::Edges, rows, cols, pieces, rotate: true, flip: false, border: None, fixed: Vec::new() }
    }

    /// The puzzle with one label changed.
    pub fn edit(&self, piece: usize, side: Side, label: &str) -> Result<Self> {
        let mut edited = self.clone();
        edited.piece_mut(piece)?[side as usize] = label.to_owned();
        edited.validate().map(|()| edited)
    }

    /// The puzzle with these pieces face down, so that their left and right change places.
    /// A piece that is named twice is flipped once.
    pub fn flip_pieces(&self, pieces: &[usize]) -> Result<Self> {
        self.validate()?;
        let mut flipped = self.clone();
        for &piece in pieces {
            let sides = flipped.piece_mut(piece)?;
            sides.clone_from(&self.pieces[piece]);
            sides.swap(Side::Right as usize, Side::Left as usize);
        }
        Ok(flipped)
    }

    fn piece_mut(&mut self, piece: usize) -> Result<&mut [String; 4]> {
        let count = self.pieces.len();
        if piece >= count {
            refuse!(Invalid, "There is no pieces[{piece}]: the puzzle has {count}, counted from 0.");
        }
        Ok(&mut self.pieces[piece])
    }
}
