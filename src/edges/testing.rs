//! Puzzles for tests, and a solver plain enough to trust.

use std::collections::BTreeSet;

use super::board::{Board, Sides};
use super::label::split;
use super::pose::Pose;
use super::{Edges, Fixed, Placed, Side};
use crate::random::Random;

pub(crate) fn mate(label: &str) -> String {
    match split(label) {
        (Some('+'), symbol) => format!("-{symbol}"),
        (Some(_), symbol) => format!("+{symbol}"),
        (None, symbol) => symbol.to_owned(),
    }
}

pub(crate) fn signed(symbols: usize) -> Vec<String> {
    (1..=symbols).flat_map(|symbol| [format!("+{symbol}"), format!("-{symbol}")]).collect()
}

pub(crate) fn unsigned(symbols: usize) -> Vec<String> {
    (1..=symbols).map(|symbol| symbol.to_string()).collect()
}

pub(crate) fn square(pieces: &str) -> Edges {
    let labels: Vec<&str> = pieces.split_whitespace().collect();
    let side = (labels.len() / 4).isqrt();
    Edges::new(side, side, labels.chunks(4).map(|piece| [piece[0], piece[1], piece[2], piece[3]]))
}

/// Listed as solved.
pub(crate) fn one_tough_puzzle() -> Edges {
    square(
        "-S +D +S -H  +D +H -H -D  +S +S -C -H  -S +S +H -C  +H +C -H -S  +C +D -D -C  \
         -H +D +S -D  +H +C -C -D  +D +H -C -C",
    )
}

/// A puzzle cut from a random finished board, with its pieces still in place.
pub(crate) fn planted(random: &mut Random, rows: usize, cols: usize, labels: &[String], border: Option<&str>) -> Edges {
    let mut pieces: Vec<[String; 4]> = Vec::new();
    for (row, col) in (0..rows * cols).map(|cell| (cell / cols, cell % cols)) {
        let mut fresh = |is_outer: bool| match border {
            Some(border) if is_outer => border.to_owned(),
            _ => labels[random.below(labels.len())].clone(),
        };
        let top = if row > 0 { mate(&pieces[pieces.len() - cols][2]) } else { fresh(true) };
        let left = if col > 0 { mate(&pieces[pieces.len() - 1][1]) } else { fresh(true) };
        pieces.push([top, fresh(col + 1 == cols), fresh(row + 1 == rows), left]);
    }
    let mut puzzle = Edges::new(rows, cols, pieces);
    puzzle.border = border.map(str::to_owned);
    puzzle
}

/// A small puzzle under any mix of rules. Few labels make identical and symmetric pieces, and a third
/// of the puzzles have a slip.
pub(crate) fn small(random: &mut Random) -> Edges {
    let (rows, cols) = [(1, 1), (1, 3), (4, 1), (2, 2), (2, 2), (2, 3), (3, 2), (3, 3)][random.below(8)];
    let symbols = [1, 3, 5][usize::from(rows * cols > 4) + usize::from(rows * cols > 6)] + random.below(2);
    let labels =
        [signed(symbols), unsigned(2 * symbols), [signed(symbols), unsigned(1)].concat()][random.below(3)].clone();
    let border = [None, None, Some("0"), Some(labels[0].as_str())][random.below(4)];
    let mut puzzle = planted(random, rows, cols, &labels, border);
    (puzzle.rotate, puzzle.flip) = (random.below(3) > 0, random.below(3) == 0);
    if random.below(3) == 0 {
        puzzle.pieces[random.below(rows * cols)][random.below(4)] = labels[random.below(labels.len())].clone();
    }
    if random.below(4) == 0 {
        let cells = (0..rows * cols).filter(|_| random.below(4) == 0);
        puzzle.fixed = cells.map(|cell| Fixed { cell, piece: cell, turns: 0, flipped: false }).collect();
    } else {
        random.shuffle(&mut puzzle.pieces);
    }
    puzzle
}

/// The same for two boards exactly when they are one solution.
pub(crate) fn identity(board: &Board, cells: &[Placed]) -> Vec<Sides> {
    let is_free = board.fixed.iter().all(Option::is_none);
    let moves = Pose::allowed(board.rotate && is_free, board.flip && is_free);
    let view = |pose: Pose| {
        let mut view = vec![Sides::default(); cells.len()];
        for (cell, &placed) in cells.iter().enumerate() {
            view[pose.move_cell(cell, board.rows, board.cols)] = pose.apply(board.shown(placed));
        }
        view
    };
    moves.filter(|pose| board.rows == board.cols || pose.turns % 2 == 0).map(view).min().unwrap()
}

/// Every arrangement, found by trying each piece in each pose in each cell. With `must_fit` off, seams
/// and the border are ignored.
pub(crate) fn arrangements(board: &Board, must_fit: bool) -> Vec<Vec<Placed>> {
    let fits = |laid: &[Placed], placed: Placed| {
        Side::ALL.into_iter().zip(board.shown(placed)).all(|(side, label)| match board.neighbour(laid.len(), side) {
            None => board.border.is_none_or(|border| border == label),
            Some(other) => laid
                .get(other)
                .is_none_or(|&other| board.shown(other)[side.opposite() as usize] == board.labels.mate(label)),
        })
    };
    let mut boards = vec![Vec::new()];
    for cell in 0..board.cells() {
        let ways = (0..board.cells()).flat_map(|piece| board.poses().map(move |pose| pose.place(piece)));
        let ways: Vec<Placed> = ways.filter(|&placed| board.fixed[cell].is_none_or(|fixed| fixed == placed)).collect();
        let extend = |laid: &Vec<Placed>| {
            let is_free = |placed: &&Placed| laid.iter().all(|other| other.piece != placed.piece);
            let next = ways.iter().filter(is_free).filter(|&&placed| !must_fit || fits(laid, placed));
            next.map(|&placed| [laid.as_slice(), &[placed]].concat()).collect::<Vec<_>>()
        };
        boards = boards.iter().flat_map(extend).collect();
    }
    boards
}

pub(crate) fn distinct(board: &Board, arrangements: &[Vec<Placed>]) -> BTreeSet<Vec<Sides>> {
    arrangements.iter().map(|cells| identity(board, cells)).collect()
}
