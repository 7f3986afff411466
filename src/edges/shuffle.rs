//! Mixes up the pieces, so that neither their order nor their turns tell anything of a solution.

use super::board::Board;
use super::pose::Pose;
use super::{Edges, Placed, Solution, check};
use crate::error::Result;
use crate::random::Random;

/// Some puzzles are solved however they are laid.
const MOST_DRAWS: usize = 32;

/// The pieces in random order, with random turns if they may be turned. Chance is not allowed to solve the puzzle.
pub(crate) fn shuffled(board: &Board, random: &mut Random) -> Vec<Placed> {
    let mut draw = || {
        let mut turns = || if board.rotate { random.below(4) as u8 } else { 0 };
        let mut cells: Vec<_> =
            (0..board.cells()).map(|piece| Placed { piece, turns: turns(), flipped: false }).collect();
        random.shuffle(&mut cells);
        cells
    };
    let fails =
        |cells: &Vec<Placed>| !check::misfits(board, &cells.iter().copied().map(Some).collect::<Vec<_>>()).is_empty();
    (1..MOST_DRAWS).map(|_| draw()).find(fails).unwrap_or_else(draw)
}

/// The puzzle whose pieces are those of `solved`, shuffled, and the solution that puts them back.
pub(crate) fn deal(solved: &Board, random: &mut Random) -> (Edges, Solution) {
    let Board { rows, cols, rotate, flip, border, ref labels, .. } = *solved;
    let dealt = shuffled(solved, random);
    let mut cells = dealt.clone();
    for (piece, placed) in dealt.iter().enumerate() {
        cells[placed.piece] = Pose { turns: (4 - placed.turns) % 4, flipped: false }.place(piece);
    }
    let pieces = dealt.iter().map(|&placed| solved.shown(placed).map(|label| labels.text(label)));
    let mut puzzle = Edges::new(rows, cols, pieces);
    (puzzle.rotate, puzzle.flip, puzzle.border) = (rotate, flip, border.map(|label| labels.text(label)));
    (puzzle, Solution { cells })
}

impl Edges {
    /// The order and the turns in which to print or cut the pieces. They depend on the pieces alone, so
    /// that sheets, cut file and answer agree, and no two puzzles share a shuffle that could be learnt.
    pub(crate) fn print_order(&self) -> Result<Vec<Placed>> {
        let board = Board::new(self)?;
        let mix = |seed: u64, &label| seed.wrapping_mul(1_000_003).wrapping_add(u64::from(label));
        let mut order = shuffled(&board, &mut Random::new(board.pieces.as_flattened().iter().fold(1, mix)));
        // A fixed piece is printed as it must lie.
        for placed in &mut order {
            *placed =
                board.fixed.iter().flatten().copied().find(|fixed| fixed.piece == placed.piece).unwrap_or(*placed);
        }
        Ok(order)
    }
}
