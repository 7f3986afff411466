//! The geometry of a frame or a square: its cells, its lines and its symmetries.

use super::Layout;
use crate::error::{Result, refuse};

const LARGEST_SIZE: usize = 96;

/// A layout with a size that suits it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Figure {
    pub layout: Layout,
    pub size: usize,
}

/// Cells that must add up to the sum.
pub(crate) struct Line {
    /// Such as "the top side" or "row 2".
    pub name: String,
    pub cells: Vec<usize>,
}

impl Figure {
    pub fn new(layout: Layout, size: usize) -> Result<Self> {
        if size < 2 {
            refuse!(Invalid, "The size is {size}; it must be from 2 to {LARGEST_SIZE}.");
        }
        if size > LARGEST_SIZE {
            refuse!(TooLarge, "The size is {size}; it must be from 2 to {LARGEST_SIZE}.");
        }
        if layout == Layout::Square && size % 2 == 1 {
            let cells = size * size;
            refuse!(
                Invalid,
                "A square of size {size} has {cells} cells, and dominoes cannot cover an odd number. Choose an even size."
            );
        }
        Ok(Self { layout, size })
    }

    /// How many dominoes cover it.
    pub fn needs(self) -> usize {
        match self.layout {
            Layout::Frame => 2 * (self.size - 1),
            Layout::Square => self.size * self.size / 2,
        }
    }

    /// A frame's cells clockwise from the top left, or a square's row by row.
    pub fn cells(self) -> Vec<usize> {
        match self.layout {
            Layout::Frame => {
                (0..4).flat_map(|turns| (0..self.size - 1).map(move |cell| self.moved(cell, turns))).collect()
            }
            Layout::Square => (0..self.size * self.size).collect(),
        }
    }

    pub fn has(self, cell: usize) -> bool {
        let (row, col, last) = (cell / self.size, cell % self.size, self.size - 1);
        row <= last && (self.layout == Layout::Square || row % last == 0 || col % last == 0)
    }

    pub fn is_corner(self, cell: usize) -> bool {
        let last = self.size - 1;
        [0, last, last * self.size, last * self.size + last].contains(&cell)
    }

    pub fn are_neighbours(self, [a, b]: [usize; 2]) -> bool {
        (a / self.size).abs_diff(b / self.size) + (a % self.size).abs_diff(b % self.size) == 1
    }

    /// Where one of the eight symmetries takes a cell: 0 to 3 are quarter turns clockwise, and 4 to 7 mirror first.
    pub fn moved(self, cell: usize, symmetry: usize) -> usize {
        let (row, col, last) = (cell / self.size, cell % self.size, self.size - 1);
        let start = (row, if symmetry < 4 { col } else { last - col });
        let (row, col) = (0..symmetry % 4).fold(start, |(row, col), _| (col, last - row));
        row * self.size + col
    }

    /// A frame's sides clockwise from the top, or a square's rows, columns, and falling and rising diagonal.
    pub fn lines(self) -> Vec<Line> {
        let (size, last) = (self.size, self.size - 1);
        let line = |name: String, first: usize, step: usize| Line {
            name,
            cells: (0..size).map(|index| first + index * step).collect(),
        };
        match self.layout {
            Layout::Frame => [("top", 0, 1), ("right", last, size), ("bottom", last * size, 1), ("left", 0, size)]
                .map(|(side, first, step)| line(format!("the {side} side"), first, step))
                .into(),
            Layout::Square => (0..size)
                .map(|row| line(format!("row {}", row + 1), row * size, 1))
                .chain((0..size).map(|col| line(format!("column {}", col + 1), col, size)))
                .chain([
                    line("the falling diagonal".into(), 0, size + 1),
                    line("the rising diagonal".into(), last, last),
                ])
                .collect(),
        }
    }

    /// For each cell of the whole grid, the lines through it, as indices into [`Figure::lines`].
    pub fn lines_at_cells(self) -> Vec<Vec<usize>> {
        let mut lines_at = vec![Vec::new(); self.size * self.size];
        for (index, line) in self.lines().into_iter().enumerate() {
            line.cells.into_iter().for_each(|cell| lines_at[cell].push(index));
        }
        lines_at
    }

    pub fn cell_name(self, cell: usize) -> String {
        format!("row {}, column {}", cell / self.size + 1, cell % self.size + 1)
    }
}
