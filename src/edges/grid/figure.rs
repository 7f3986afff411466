//! The plain figures that pieces of one shape make.

use super::drawing::MAX_CELLS;
use super::shape::Shape;

/// With the length of its sides, in cells.
#[derive(Clone, Copy)]
pub(crate) enum Figure {
    /// Rows and columns of squares.
    Rectangle(usize, usize),
    Triangle(usize),
    HexagonOfTriangles(usize),
    Hexagon(usize),
}

impl Figure {
    /// Those that `count` pieces with so many `sides` make. No rectangle is one row, or higher than wide.
    pub fn all(sides: usize, count: usize) -> impl Iterator<Item = Self> {
        let with_side = move |side: usize| match sides {
            4 if side > 1 && count.is_multiple_of(side) => Some(Self::Rectangle(side, count / side)),
            3 if side > 1 && count == side * side => Some(Self::Triangle(side)),
            3 if count == 6 * side * side => Some(Self::HexagonOfTriangles(side)),
            6 if side > 1 && count == 3 * side * (side - 1) + 1 => Some(Self::Hexagon(side)),
            _ => None,
        };
        (1..=count.min(MAX_CELLS).isqrt()).filter_map(with_side)
    }

    pub fn shape(self) -> Shape {
        match self {
            Self::Rectangle(..) => Shape::Square,
            Self::Triangle(_) | Self::HexagonOfTriangles(_) => Shape::Triangle,
            Self::Hexagon(_) => Shape::Hexagon,
        }
    }

    /// As a tiling's `board` has it.
    pub fn drawing(self) -> Vec<String> {
        // The marks of `pair` alternate, and the first comes `count` times.
        let row = |pair: &str, count: usize, margin: usize| {
            format!("{0}{1}{2}{0}", ".".repeat(margin), pair.repeat(count - 1), &pair[..1])
        };
        match self {
            Self::Rectangle(rows, cols) => vec!["#".repeat(cols); rows],
            Self::Triangle(side) => (1..=side).map(|count| row("^v", count, side - count)).collect(),
            Self::HexagonOfTriangles(side) => {
                let half = |pair| (0..side).map(move |margin| row(pair, 2 * side - margin, margin));
                half("^v").rev().chain(half("v^")).collect()
            }
            Self::Hexagon(side) => {
                let margins = (1..2 * side).map(|row| row.abs_diff(side));
                margins.map(|margin| row("#.", 2 * side - 1 - margin, margin)).collect()
            }
        }
    }

    /// How many cells have one side on the rim, two, and three.
    pub fn rim(self) -> [usize; 3] {
        match self {
            Self::Rectangle(rows, cols) => [2 * (rows + cols) - 8, 4, 0],
            Self::Triangle(side) => [3 * (side - 2), 3, 0],
            Self::HexagonOfTriangles(side) => [6 * side, 0, 0],
            Self::Hexagon(side) => [0, 6 * (side - 2), 6],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::edges::grid::Grid;

    #[test]
    fn a_figure_has_the_cells_and_the_rim_that_it_claims() {
        let mut figures = 0;
        for (sides, count) in [3, 4, 6].into_iter().flat_map(|sides| (1..=37).map(move |count| (sides, count))) {
            for figure in Figure::all(sides, count) {
                let grid = Grid::new(figure.shape(), &figure.drawing()).unwrap();
                let with = |outer| grid.cells().filter(|&cell| sides - grid.neighbours(cell).count() == outer).count();
                assert_eq!((grid.len(), [1, 2, 3].map(with)), (count, figure.rim()));
                figures += usize::from(sides != 4);
            }
        }
        // 4, 6, 9, 16, 24, 25 and 36 triangles, and 7, 19 and 37 hexagons.
        assert_eq!(figures, 10);
    }
}
