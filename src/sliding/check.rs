//! Judges moves that someone else made, by playing them.

use super::Sliding;
use super::grid::Move;
use super::position::Position;
use crate::words::counted;

/// The first thing that is wrong with `moves`. Nothing after it can be judged.
pub(crate) fn problem(puzzle: &Sliding, mut position: Position, moves: &str) -> Option<String> {
    for (letter, number) in moves.chars().zip(1usize..) {
        let Some(way) = Move::from_letter(letter) else {
            return Some(format!("Move {number} is \"{letter}\"; a move is U, D, L or R."));
        };
        if !position.can_slide(way) {
            let side = ["below", "above", "to the right of", "to the left of"][way as usize];
            return Some(format!("Move {number} is {letter}, but no tile is {side} the gap in {}.", position.gap));
        }
        position.slide(way);
    }
    let strays: Vec<_> = position.tiles().filter(|(spot, home)| spot != home).collect();
    let &(spot, home) = strays.first()?;
    let tile = puzzle.goal_at(position.grid.cell(home));
    let strays = counted(strays.len(), "tile");
    Some(format!("The moves leave {strays} out of place: tile {tile} is in {spot}, and belongs in {home}."))
}
