//! The eight ways that a square can lie. They serve for one piece and for the whole board.

use super::Placed;

/// Face down first if `flipped`, then `turns` quarter turns clockwise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Pose {
    pub turns: u8,
    pub flipped: bool,
}

impl Pose {
    /// The poses that the rules allow: face up before face down, and fewest turns first.
    pub fn allowed(rotate: bool, flip: bool) -> impl Iterator<Item = Self> + Clone {
        let all = (0..8).map(|index| Self { turns: index % 4, flipped: index >= 4 });
        all.filter(move |pose| (rotate || pose.turns == 0) && (flip || !pose.flipped))
    }

    /// What shows at the top, right, bottom and left of a piece in this pose.
    #[inline(always)]
    pub fn apply<T: Copy>(self, [top, right, bottom, left]: [T; 4]) -> [T; 4] {
        let sides = if self.flipped { [top, left, bottom, right] } else { [top, right, bottom, left] };
        let at = |side: usize| sides[side.wrapping_sub(self.turns.into()) % 4];
        [at(0), at(1), at(2), at(3)]
    }

    /// Where `cell` goes when the whole board is moved so. Odd turns need a square board.
    pub fn move_cell(self, cell: usize, rows: usize, cols: usize) -> usize {
        let (row, col) = (cell / cols, cell % cols);
        let col = if self.flipped { cols - 1 - col } else { col };
        let (row, col) = match self.turns {
            0 => (row, col),
            1 => (col, rows - 1 - row),
            2 => (rows - 1 - row, cols - 1 - col),
            _ => (cols - 1 - col, row),
        };
        row * cols + col
    }

    pub fn place(self, piece: usize) -> Placed {
        Placed { piece, turns: self.turns, flipped: self.flipped }
    }
}

impl Placed {
    pub(crate) fn pose(self) -> Pose {
        Pose { turns: self.turns, flipped: self.flipped }
    }
}
