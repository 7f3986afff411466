//! Keeps hints on one solution, as far as the player's own moves allow.
//!
//! A player may build that solution turned or mirrored, and may use either of two identical pieces.
//! So the solution is first brought into the form that is closest to the board on the table.

use std::cmp::Reverse;

use serde::Serialize;

use super::check_laid;
use crate::edges::board::{Board, Sides};
use crate::edges::pose::Pose;
use crate::edges::stock::Stock;
use crate::edges::symmetry::Symmetries;
use crate::edges::{Edges, Placed, Side, check};
use crate::error::{Result, refuse};

/// A solution, as seen from a partial board.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Guidance {
    /// The solution. It has every laid piece just as it lies, but for those that are astray.
    pub cells: Vec<Placed>,
    /// The cells whose pieces rule this solution out.
    pub astray: Vec<usize>,
    /// The empty cell that gives the least away: the one with the most neighbours already laid.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub next: Option<usize>,
}

pub(crate) fn guide(puzzle: &Edges, laid: &[Option<Placed>], solution: &[Placed]) -> Result<Guidance> {
    let mut board = Board::new(puzzle)?;
    check_laid(&board, laid)?;
    if let Some(problem) = check::problems(&board, solution).first() {
        refuse!(Invalid, "Hints need a solution to follow, and this is none. {problem}");
    }

    let astray_from = |picture: &[Sides]| -> Vec<usize> {
        (0..laid.len()).filter(|&cell| laid[cell].is_some_and(|placed| board.shown(placed) != picture[cell])).collect()
    };
    let closest = forms(&board, solution).into_iter().min_by_key(|picture| astray_from(picture).len());
    let picture = closest.expect("a solution is one of its own forms");
    let astray = astray_from(&picture);

    let neighbours = |cell| Side::ALL.into_iter().filter_map(|side| laid[board.neighbour(cell, side)?]).count();
    let next = (0..laid.len()).filter(|&cell| laid[cell].is_none()).min_by_key(|&cell| Reverse(neighbours(cell)));

    board.fixed = laid.to_vec();
    astray.iter().for_each(|&cell| board.fixed[cell] = None);
    Ok(Guidance { cells: deal_round_fixed(&board, &picture), astray, next })
}

/// The pictures that are this solution, starting with the one given.
fn forms(board: &Board, solution: &[Placed]) -> Vec<Vec<Sides>> {
    let symmetries = Symmetries::new(board, &Stock::new(board));
    let poses = std::iter::once(Pose::default()).chain(symmetries.0.iter().map(|symmetry| symmetry.pose));
    let moved = |pose: Pose| {
        let mut picture = vec![Sides::default(); solution.len()];
        for (cell, &placed) in solution.iter().enumerate() {
            picture[pose.move_cell(cell, board.rows, board.cols)] = pose.apply(board.shown(placed));
        }
        picture
    };
    poses.map(moved).collect()
}

/// Shows `picture` with the fixed pieces where they are.
fn deal_round_fixed(board: &Board, picture: &[Sides]) -> Vec<Placed> {
    let stock = Stock::new(board);
    let face = |(cell, &sides): (usize, &Sides)| {
        let fixed_at = board.fixed[cell].map(|_| cell);
        let mut groups = stock.groups.iter().filter(|group| group.fixed_at == fixed_at);
        groups.find_map(|group| stock.find(group, sides)).expect("the pieces can show their own solution")
    };
    stock.deal(board, &picture.iter().enumerate().map(face).collect::<Vec<_>>())
}
