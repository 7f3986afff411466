//! The row-by-row search, slowed down for a person to watch.

use serde::Serialize;

use crate::edges::board::Board;
use crate::edges::ids::FaceId;
use crate::edges::model::Placed;
use crate::edges::solver::backtrack::{Backtrack, Event};
use crate::edges::solver::space::Space;

/// The search, between two moves.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Moment {
    #[cfg_attr(feature = "wasm", tsify(type = "(Placed | null)[]"))]
    pub cells: Vec<Option<Placed>>,
    /// How many times a piece has been put down.
    pub placements: u64,
    /// How many times the board has been full.
    pub solutions: u64,
    /// How many times all cells but the last have been full.
    pub nearly: u64,
    /// The board is full now.
    pub solved: bool,
    /// Everything has been tried.
    pub ended: bool,
}

pub(crate) struct Watch {
    space: Space,
    search: Backtrack,
    placements: u64,
    solutions: u64,
    nearly: u64,
    ended: bool,
}

impl Watch {
    pub fn new(board: Board) -> Self {
        let space = Space::new(board);
        Self { search: Backtrack::row_by_row(&space), space, placements: 0, solutions: 0, nearly: 0, ended: false }
    }

    /// Places or takes back a piece `moves` times, but stops at a solution so that it is seen.
    pub fn advance(&mut self, moves: u32) -> Moment {
        for _ in 0..moves {
            match self.search.advance(&self.space) {
                Event::Placed { cell, .. } => {
                    self.placements += 1;
                    self.nearly += u64::from(cell.index() + 2 == self.space.board.cells());
                }
                Event::TookBack { .. } => {}
                Event::Ended => self.ended = true,
            }
            self.solutions += u64::from(self.search.is_full());
            if self.ended || self.search.is_full() {
                break;
            }
        }
        let &mut Self { placements, solutions, nearly, ended, .. } = self;
        Moment { cells: self.cells(), placements, solutions, nearly, solved: self.search.is_full(), ended }
    }

    /// Identical pieces are dealt in the order of the cells, so none changes places while it lies.
    fn cells(&self) -> Vec<Option<Placed>> {
        let Space { board, stock, .. } = &self.space;
        let mut undealt: Vec<_> = stock.groups.iter().map(|group| stock.pieces(group).iter()).collect();
        let deal = |(&face, &fixed): (_, &Option<Placed>)| {
            if fixed.is_some() || face == FaceId::EMPTY {
                return fixed;
            }
            let &piece = undealt[stock.group_of(face)].next()?;
            stock
                .poses
                .iter()
                .map(|&pose| Placed::new(piece, pose))
                .find(|&placed| board.shown(placed) == stock.face(face).sides)
        };
        self.search.picture().iter().zip(&board.fixed).map(deal).collect()
    }
}
