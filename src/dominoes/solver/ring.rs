//! A frame's cells as a ring, and the one way to cut it into dominoes that the solvers look at.
//!
//! A ring can be cut in two ways. A mirror takes one to the other if the size is odd, and a quarter turn
//! does if it is even. So every solution has a form in which a domino starts at the top left and runs clockwise.

use super::picture::Picture;
use crate::dominoes::figure::Figure;

/// *Places* count the cells clockwise from the top left. Slot `n`, for one domino, is places `2n` and `2n + 1`.
/// Joint `n` is the two touching ends before slot `n`. Side `n` runs from corner `n` to the next.
pub(super) struct Ring {
    cells: Vec<usize>,
}

impl Ring {
    pub fn new(figure: Figure) -> Self {
        Self { cells: figure.cells() }
    }

    /// There are as many joints.
    pub fn slots(&self) -> usize {
        self.cells.len() / 2
    }

    pub fn corner(&self, corner: usize) -> usize {
        corner * self.cells.len() / 4
    }

    pub fn is_on_side(&self, place: usize, side: usize) -> bool {
        (self.corner(side)..=self.corner(side + 1)).contains(&place) || (side, place) == (3, 0)
    }

    pub fn cells(&self, places: [usize; 2]) -> [usize; 2] {
        places.map(|place| self.cells[place])
    }

    pub fn slot(&self, slot: usize) -> [usize; 2] {
        [2 * slot, 2 * slot + 1]
    }

    pub fn joint(&self, joint: usize) -> [usize; 2] {
        [(2 * joint + self.cells.len() - 1) % self.cells.len(), 2 * joint]
    }

    /// How many of a joint's two ends lie on each side.
    pub fn weights(&self, joint: usize) -> [i32; 4] {
        [0, 1, 2, 3].map(|side| self.joint(joint).map(|place| i32::from(self.is_on_side(place, side))).iter().sum())
    }

    /// The frame whose touching ends match, with these numbers at its joints.
    pub fn matched(&self, number: impl Fn(usize) -> u8) -> Picture {
        let domino = |slot| (self.cells(self.slot(slot)), [number(slot), number((slot + 1) % self.slots())]);
        Picture((0..self.slots()).map(domino).collect())
    }
}
