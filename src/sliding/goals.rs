//! The goals that sliding puzzles usually have.

use serde::{Deserialize, Serialize};

/// A usual goal of sliding puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum SlidingGoal {
    /// 1, 2, 3 and so on, and then the gap.
    GapLast,
    /// The gap, and then 1, 2, 3 and so on.
    GapFirst,
    /// 1, 2, 3 and so on clockwise round the board and inward, with the gap at the end.
    Spiral,
}

impl SlidingGoal {
    pub(crate) fn named(name: &str) -> Option<Self> {
        match &*name.replace('-', " ") {
            "gap last" | "blank last" => Some(Self::GapLast),
            "gap first" | "blank first" => Some(Self::GapFirst),
            "spiral" | "snail" => Some(Self::Spiral),
            _ => None,
        }
    }

    /// As [`Sliding::goal`](super::Sliding::goal) has it.
    pub(crate) fn tiles(self, rows: usize, cols: usize) -> Option<Vec<usize>> {
        match self {
            Self::GapLast => None,
            Self::GapFirst => Some((0..rows * cols).collect()),
            Self::Spiral => Some(spiral(rows, cols)),
        }
    }
}

fn spiral(rows: usize, cols: usize) -> Vec<usize> {
    let mut tiles = vec![0; rows * cols];
    let (mut at, mut way) = ([0, 0], [0, 1]);
    for tile in 1..tiles.len() {
        tiles[at[0] * cols + at[1]] = tile;
        let step = |way: [isize; 2]| [0, 1].map(|axis| at[axis].wrapping_add_signed(way[axis]));
        let [row, col] = step(way);
        if row >= rows || col >= cols || tiles[row * cols + col] != 0 {
            way = [way[1], -way[0]];
        }
        at = step(way);
    }
    tiles
}
