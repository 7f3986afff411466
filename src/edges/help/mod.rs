//! Help for someone who has the real pieces on the table: finding a slip, playing by hand, and hints.

mod hints;
mod nearest;
mod oddities;
#[cfg(test)]
mod tests;
mod watch;

pub(crate) use hints::{Guidance, guide};
pub(crate) use nearest::NearestSearch;
pub(crate) use oddities::oddities;
pub(crate) use watch::{Moment, Watch};

use super::board::Board;
use super::seams::Seam;
use super::{Edges, Placed};
use crate::error::{Result, refuse};

/// Every seam between the pieces that a player has laid.
pub(crate) fn seams(puzzle: &Edges, cells: &[Option<Placed>]) -> Result<Vec<Seam>> {
    let board = Board::new(puzzle)?;
    check_laid(&board, cells)?;
    Ok(super::seams::seams(&board, cells))
}

/// Refuses a partial board that the pieces could not make, whatever their labels.
fn check_laid(board: &Board, cells: &[Option<Placed>]) -> Result<()> {
    if cells.len() != board.cells() {
        refuse!(Invalid, "The board has {} cells, and {} were given.", board.cells(), cells.len());
    }
    let mut used = vec![false; cells.len()];
    for (cell, &placed) in cells.iter().enumerate() {
        if board.fixed[cell].is_some_and(|fixed| Some(fixed) != placed) {
            refuse!(Invalid, "In {}: the fixed piece does not lie as it was fixed.", board.cell_name(cell));
        }
        let Some(placed) = placed else { continue };
        if let Some(fault) = board.fault_in(placed) {
            refuse!(Invalid, "In {}: {fault}.", board.cell_name(cell));
        }
        if std::mem::replace(&mut used[placed.piece], true) {
            refuse!(Invalid, "In {}: piece {} is used a second time.", board.cell_name(cell), placed.piece + 1);
        }
    }
    Ok(())
}
