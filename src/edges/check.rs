//! Judges a board that someone else laid. It shares nothing with the solvers.

use super::Placed;
use super::board::Board;
use super::seams::{Seam, failing};
use crate::words::counted;

pub(crate) fn problems(board: &Board, cells: &[Placed]) -> Vec<String> {
    let mut problems = misuses(board, cells);
    if cells.len() == board.cells() {
        let laid: Vec<_> = cells.iter().map(|&placed| board.fault_in(placed).is_none().then_some(placed)).collect();
        problems.extend(misfits(board, &laid));
    }
    problems
}

/// Why `cells` is no way to lay the pieces at all, fitting or not.
pub(crate) fn misuses(board: &Board, cells: &[Placed]) -> Vec<String> {
    if cells.len() != board.cells() {
        return vec![format!(
            "The solution has {}, and the board has {}.",
            counted(cells.len(), "cell"),
            board.cells()
        )];
    }
    let mut problems = Vec::new();
    let mut used = vec![false; cells.len()];
    for (cell, &placed) in cells.iter().enumerate() {
        let mut report = |fault| problems.push(format!("In {}: {fault}.", board.cell_name(cell)));
        if let Some(fault) = board.fault_in(placed) {
            report(fault);
            continue;
        }
        if std::mem::replace(&mut used[placed.piece], true) {
            report(format!("piece {} is used a second time", placed.piece + 1));
        }
        if let Some(fixed) = board.fixed[cell].filter(|&fixed| fixed != placed) {
            report(format!("piece {} does not lie as it was fixed", fixed.piece + 1));
        }
    }
    problems
}

/// The seams and outer sides that do not fit, on a board that may have empty cells.
pub(crate) fn misfits(board: &Board, cells: &[Option<Placed>]) -> Vec<String> {
    let describe = |Seam { cell, side, other, .. }| {
        let placed = cells[cell]?;
        let against = match other {
            None => format!("where the border needs {}", board.labels.quoted(board.border?)),
            Some(other) => {
                let met = cells[other]?;
                let label = board.labels.quoted(board.shown(met)[side.opposite() as usize]);
                format!("against {label} on piece {}", met.piece + 1)
            }
        };
        let (place, label) = (board.cell_name(cell), board.labels.quoted(board.shown(placed)[side as usize]));
        Some(format!("In {place}: piece {} shows {label} at the {}, {against}.", placed.piece + 1, side.name()))
    };
    failing(board, cells).into_iter().filter_map(describe).collect()
}
