//! Cheap proofs that a puzzle has no solution, in words that a player can check on the pieces.

use super::space::Space;
use crate::edges::Side;
use crate::edges::board::Board;
use crate::edges::check::misfits;
use crate::edges::label::Label;
use crate::sorting::sort;
use crate::words::{counted, listed};

pub(super) const EXHAUSTED: &str =
    "Every way to lay the pieces was tried, and each one runs into a seam that does not fit.";

pub(super) fn impossibility(space: &Space) -> Option<String> {
    let board = &space.board;
    fixed_misfit(board)
        .or_else(|| short_border(board))
        .or_else(|| unmatched(board))
        .or_else(|| unmatched_across(board, Side::Top))
        .or_else(|| unmatched_across(board, Side::Right))
        .or_else(|| short_corners(space))
        .or_else(|| empty_cell(space))
        .or_else(|| homeless_piece(space))
}

pub(super) fn fixed_misfit(board: &Board) -> Option<String> {
    board.fixed.iter().flatten().next()?;
    misfits(board, &board.fixed).first().map(|misfit| format!("The fixed pieces do not fit. {misfit}"))
}

fn short_border(board: &Board) -> Option<String> {
    let border = board.border?;
    let (shown, rim) = (board.label_counts()[usize::from(border)], board.rim());
    (shown < rim).then(|| {
        format!("The border needs {rim} sides that show {}, and the pieces have {shown}.", board.labels.quoted(border))
    })
}

/// A side that has no mate must face outward, and the rim has only so much room.
fn unmatched(board: &Board) -> Option<String> {
    let mut counts = board.label_counts();
    if let Some(border) = board.border {
        counts[usize::from(border)] -= board.rim();
    }
    let count = |label: Label| counts[usize::from(label)];
    let surplus = |label: Label| match board.labels.mate(label) {
        mate if mate == label => count(label) % 2,
        mate => count(label).saturating_sub(count(mate)),
    };
    let total: usize = board.labels.all().map(surplus).sum();
    if total <= if board.border.is_some() { 0 } else { board.rim() } {
        return None;
    }
    let tally = tally(board, surplus, |label| {
        let (name, mate) = (board.labels.quoted(label), board.labels.mate(label));
        match mate == label {
            true => format!("{} × {name}, an odd number", count(label)),
            false => format!("{} × {name} against {} × {}", count(label), count(mate), board.labels.quoted(mate)),
        }
    });
    Some(match board.border {
        Some(_) => format!("Inside the border every side needs a mate, but that leaves {tally}."),
        None => format!("The rim can hold {} sides without a mate, but there are {total}: {tally}.", board.rim()),
    })
}

/// Where pieces cannot turn, a `side` can only meet the opposite one, and has only one edge of the rim.
fn unmatched_across(board: &Board, side: Side) -> Option<String> {
    if board.rotate || (board.flip && side == Side::Right) {
        return None;
    }
    let unmatched = board.unmatched_on(side);
    let surplus = |label: Label| unmatched[usize::from(label)];
    let total: usize = board.labels.all().map(surplus).sum();
    let room = if side == Side::Top { board.cols } else { board.rows };
    (total > room).then(|| {
        let tally = tally(board, surplus, |label| format!("{} × {}", surplus(label), board.labels.quoted(label)));
        let (own, other) = (side.name(), side.opposite().name());
        format!("The pieces cannot turn, and {total} {own} sides have no {other} side to mate: {tally}. The {own} of the board can hold {room}.")
    })
}

/// Describes the labels with the largest surplus.
fn tally(board: &Board, surplus: impl Fn(Label) -> usize, describe: impl Fn(Label) -> String) -> String {
    const MOST: usize = 6;
    let mut labels: Vec<(u64, Label)> =
        board.labels.all().filter(|&label| surplus(label) > 0).map(|label| (!(surplus(label) as u64), label)).collect();
    sort(&mut labels);
    let mut parts: Vec<String> = labels.iter().take(MOST).map(|&(_, label)| describe(label)).collect();
    if labels.len() > MOST {
        parts.push(format!("and {}", counted(labels.len() - MOST, "more label")));
    }
    parts.join("; ")
}

fn short_corners(space: &Space) -> Option<String> {
    let Space { board, stock, .. } = space;
    if board.border.is_none() || board.rows < 2 || board.cols < 2 {
        return None;
    }
    let mut fits = vec![false; stock.groups.len()];
    for corner in [0, board.cols - 1, board.cells() - board.cols, board.cells() - 1] {
        space.domain(corner).iter().for_each(|&face| fits[stock.group_of(face)] = true);
    }
    let groups = stock.groups.iter().zip(fits).filter(|&(_, fits)| fits);
    let pieces: Vec<usize> = groups.flat_map(|(group, _)| stock.pieces(group)).map(|piece| piece + 1).take(4).collect();
    match pieces.len() {
        0 => Some("The board has four corners, and no piece can lie in one.".to_owned()),
        1 => Some(format!("The board has four corners, and only piece {} can lie in one.", pieces[0])),
        2 | 3 => Some(format!("The board has four corners, and only pieces {} can lie in one.", listed(pieces))),
        _ => None,
    }
}

fn empty_cell(space: &Space) -> Option<String> {
    let cell = (0..space.board.cells()).find(|&cell| space.domain(cell).is_empty())?;
    let place = space.board.cell_name(cell);
    Some(format!(
        "No piece can lie in {place}: each one misses the border or a fixed piece, or turns a side without a mate inward."
    ))
}

fn homeless_piece(space: &Space) -> Option<String> {
    let mut has_home = vec![false; space.stock.groups.len()];
    space.domains.iter().flatten().for_each(|&face| has_home[space.stock.group_of(face)] = true);
    let group = &space.stock.groups[has_home.iter().position(|&has_home| !has_home)?];
    let piece = space.stock.pieces(group)[0] + 1;
    Some(format!(
        "Piece {piece} fits nowhere: in every cell it misses the border or a fixed piece, or turns a side without a mate inward."
    ))
}
