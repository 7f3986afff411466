//! Numbers that give a size without saying what they count.

use crate::text::whole_number;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Size {
    /// The side of the board, or how many pieces there are.
    One(usize),
    /// Rows and columns, either way round.
    Two([usize; 2]),
}

/// After its line.
pub(super) type SizeLine = (usize, Size);

impl Size {
    /// Of "5", "6 4", "3x3" or "3 by 4".
    pub fn of(text: &str) -> Option<Self> {
        let parts = text.split([' ', ',', ';', '\t', 'x', 'X', '×', '*']).filter(|part| !["", "by"].contains(part));
        match parts.take(3).map(whole_number).collect::<Option<Vec<_>>>()?[..] {
            [number] => Some(Self::One(number)),
            [first, second] => Some(Self::Two([first, second])),
            _ => None,
        }
    }

    pub fn sides(self) -> [usize; 2] {
        match self {
            Self::One(side) => [side; 2],
            Self::Two(sides) => sides,
        }
    }

    pub fn area(self) -> Option<usize> {
        self.sides()[0].checked_mul(self.sides()[1])
    }
}
