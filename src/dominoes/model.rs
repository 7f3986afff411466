//! Puzzles and solutions as people give and get them.

use serde::{Deserialize, Serialize};

/// Dominoes to be laid so that every line of a figure has the same sum.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct Dominoes {
    #[cfg_attr(feature = "wasm", tsify(type = "\"dominoes\""))]
    kind: Kind,
    /// The figure to lay.
    pub layout: Layout,
    /// The cells along one side, from 2 to 96. It must be even for a square.
    pub size: usize,
    /// Up to 190, with 0 to 18 pips at each end. Spare ones are left out.
    pub dominoes: Vec<[u32; 2]>,
    /// The sum of each line. The default is any sum.
    #[serde(default)]
    #[cfg_attr(feature = "wasm", tsify(type = "number | null"))]
    pub sum: Option<u32>,
    /// In a frame, touching ends must show the same number. The default is false.
    #[serde(default, rename = "match")]
    pub matched: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    Dominoes,
}

/// Which cells of the grid are covered, and which lines must have the same sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Layout {
    /// The ring of outer cells. Its lines are its four sides, each with both its corners.
    Frame,
    /// Every cell. Its lines are its rows, its columns and both diagonals.
    Square,
}

/// A domino as it lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Placement {
    /// Its index in the puzzle's dominoes.
    pub domino: usize,
    /// The cells of its first and second number, counted row by row through the whole grid.
    pub cells: [usize; 2],
}

/// A full figure.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "DominoesSolution"))]
pub struct Solution {
    /// The sum of each line.
    pub sum: u32,
    /// The dominoes that are used.
    pub placements: Vec<Placement>,
}

impl Dominoes {
    /// A puzzle with any sum, whose touching ends need not match.
    pub fn new(layout: Layout, size: usize, dominoes: impl IntoIterator<Item = [u32; 2]>) -> Self {
        let dominoes = dominoes.into_iter().collect();
        Self { kind: Kind::Dominoes, layout, size, dominoes, sum: None, matched: false }
    }
}

impl Layout {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Frame => "frame",
            Self::Square => "square",
        }
    }
}
