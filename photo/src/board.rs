//! The board that the cards are to fill, and whether they can.
//!
//! The search is a plain one of this crate's own, since the solver would double the size of its module.

use crate::labels::Label;
use crate::outline::Shape;

/// The rows and columns of the boxes of squares that are sold.
const RECTANGLES: [[usize; 2]; 7] = [[2, 2], [2, 3], [3, 3], [3, 4], [4, 4], [5, 5], [6, 6]];
const TRIANGLES: [&str; 5] =
    [".^. ^v^", "^v^ v^v", "..^.. .^v^. ^v^v^", "...^... ..^v^.. .^v^v^. ^v^v^v^", ".^v^v^. ^v^v^v^ v^v^v^v .v^v^v."];
const HEXAGONS: [&str; 3] =
    [".#.#. #.#.# .#.#.", "...#... ..#.#.. .#.#.#. #.#.#.#", "..#.#.#.. .#.#.#.#. #.#.#.#.# .#.#.#.#. ..#.#.#.."];
/// The search gives up after laying so many cards. A 3×3 needs about a third as many.
const PATIENCE: usize = 10_000;

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
pub struct Board {
    pub shape: Shape,
    /// A drawing, as a tiling has it.
    pub board: Vec<String>,
}

/// A side of a cell, and the number of the side of an earlier cell that it touches.
type Seam = (usize, usize);

struct Search<'a> {
    cards: Vec<&'a [Label]>,
    seams: Vec<Vec<Seam>>,
    /// The sides of the cells that are filled.
    laid: Vec<Label>,
    patience: usize,
}

impl Search<'_> {
    /// The cards before `cell` are those that are laid.
    fn fills(&mut self, cell: usize) -> Option<bool> {
        if cell == self.cards.len() {
            return Some(true);
        }
        self.patience = self.patience.checked_sub(1)?;
        for other in cell..self.cards.len() {
            self.cards.swap(cell, other);
            let card = self.cards[cell];
            for turns in 0..card.len() {
                let shown = |side: usize| card[(side + turns) % card.len()];
                if self.seams[cell].iter().all(|&(side, met)| shown(side) == self.laid[met].mate()) {
                    self.laid.truncate(cell * card.len());
                    self.laid.extend((0..card.len()).map(shown));
                    if self.fills(cell + 1)? {
                        return Some(true);
                    }
                }
            }
            self.cards.swap(cell, other);
        }
        Some(false)
    }
}

impl Board {
    /// The boards that cards of this shape are usually laid on.
    pub fn all(shape: Shape) -> Vec<Self> {
        let rows = |drawing: &&str| drawing.split(' ').map(String::from).collect();
        let drawings: Vec<Vec<String>> = match shape {
            Shape::Square => RECTANGLES.iter().map(|&[rows, cols]| vec!["#".repeat(cols); rows]).collect(),
            Shape::Triangle => TRIANGLES.iter().map(rows).collect(),
            Shape::Hexagon => HEXAGONS.iter().map(rows).collect(),
        };
        drawings.into_iter().map(|board| Self { shape, board }).collect()
    }

    pub fn usual(shape: Shape, cards: usize) -> Option<Self> {
        Self::all(shape).into_iter().find(|board| board.cells() == cards)
    }

    /// The row and column of each cell, and its mark.
    fn places(&self) -> impl Iterator<Item = ([isize; 2], u8)> {
        let marks = (0..)
            .zip(&self.board)
            .flat_map(|(row, text)| (0..).zip(text.bytes()).map(move |(col, it)| ([row, col], it)));
        marks.filter(|it| it.1 != b'.')
    }

    pub fn cells(&self) -> usize {
        self.places().count()
    }

    fn seams(&self) -> Vec<Vec<Seam>> {
        // Twice the middle of each side, clockwise, in the drawing's rows and columns.
        let middles = self.places().flat_map(|([row, col], mark)| {
            let steps: &[[isize; 2]] = match (self.shape, mark) {
                (Shape::Square, _) => &[[-1, 0], [0, 1], [1, 0], [0, -1]],
                (Shape::Triangle, b'^') => &[[0, 1], [1, 0], [0, -1]],
                (Shape::Triangle, _) => &[[-1, 0], [0, 1], [0, -1]],
                (Shape::Hexagon, _) => &[[-1, 1], [0, 2], [1, 1], [1, -1], [0, -2], [-1, -1]],
            };
            steps.iter().map(move |[down, across]| [2 * row + down, 2 * col + across])
        });
        let (middles, sides): (Vec<_>, _) = (middles.collect(), self.shape.sides());
        let met = |at: usize| Some((at % sides, middles[..at].iter().position(|it| *it == middles[at])?));
        (0..self.cells()).map(|cell| (cell * sides..(cell + 1) * sides).filter_map(met).collect()).collect()
    }

    /// Whether cards with these sides fill it, if a short search can tell. There must be a card for each cell.
    pub fn is_solved_by(&self, labels: &[Label]) -> Option<bool> {
        let cards = labels.chunks(self.shape.sides()).collect();
        Search { cards, seams: self.seams(), laid: Vec::new(), patience: PATIENCE }.fills(0)
    }
}

#[cfg(test)]
mod tests {
    use interlock_puzzles::edges::{self, Tiling};
    use interlock_puzzles::{Options, Status};

    use super::*;

    #[test]
    fn the_search_agrees_with_the_solver_on_every_small_board() {
        let lattices = [edges::Shape::Square, edges::Shape::Triangle, edges::Shape::Hexagon];
        for (shape, lattice) in Shape::ALL.into_iter().zip(lattices) {
            let mut seen = Vec::new();
            for (seed, board) in Board::all(shape).iter().filter(|it| it.cells() < 10).cycle().take(120).enumerate() {
                let label = |side: usize| {
                    let random =
                        ((seed * 1000 + side) as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15).swap_bytes() as usize;
                    Label { picture: random % 251 % (2 + seed % 5), sign: [1, -1][random % 241 % 2] }
                };
                let labels: Vec<_> = (0..board.cells() * shape.sides()).map(label).collect();
                let pieces = labels.chunks(shape.sides()).map(|piece| piece.iter().map(Label::to_string));
                let status = Tiling::new(lattice, &board.board, pieces).solve(&Options::default()).unwrap().status;
                seen.extend(board.is_solved_by(&labels).inspect(|&it| assert_eq!(it, status == Status::Solved)));
            }
            assert!(seen.len() > 100 && seen.contains(&true) && seen.contains(&false), "{shape:?}");
        }
    }
}
