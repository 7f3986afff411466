//! An opening for boards that lie upside down, as a reversed one does.
//!
//! There every tile wants straight through the middle, and no small loop of the gap helps. Tiles pass one
//! another best by all going round the same way, so this starts them off: it turns each ring of the board
//! some of the way, and the beam search carries on from there.

use crate::sliding::grid::{Move, Spot};
use crate::sliding::position::Position;

/// Whether turning the whole board by half a turn would take the tiles most of their way home.
pub(crate) fn is_upside_down(position: &Position) -> bool {
    let grid = position.grid;
    let opposite = |spot: Spot| Spot { row: grid.rows + 1 - spot.row, col: grid.cols + 1 - spot.col };
    position.tiles().map(|(spot, home)| opposite(spot).distance(home)).sum::<u32>() < position.manhattan() / 2
}

/// The moves that turn each ring by `percent` of half a turn, from the outermost in.
pub(crate) fn opening(position: &Position, percent: usize, clockwise: bool) -> Vec<Move> {
    let (grid, mut gap, mut moves) = (position.grid, position.gap, Vec::new());
    for ring in 0..grid.rows.min(grid.cols) / 2 {
        let corner = Spot { row: grid.rows - ring, col: grid.cols - ring };
        while let Some(way) = gap.ways_to(corner).next() {
            moves.push(way.back());
            gap = gap.next(way);
        }
        let (height, width) = (usize::from(grid.rows - 2 * ring - 1), usize::from(grid.cols - 2 * ring - 1));
        let mut sides = [(Move::Down, height), (Move::Right, width), (Move::Up, height), (Move::Left, width)];
        if !clockwise {
            sides = [sides[1], sides[0], sides[3], sides[2]];
        }
        let lap: Vec<Move> = sides.into_iter().flat_map(|(way, steps)| std::iter::repeat_n(way, steps)).collect();
        moves.extend(lap.repeat(((height + width) * percent + 50) / 100));
    }
    moves
}
