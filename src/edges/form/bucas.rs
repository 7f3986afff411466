//! The `board_edges` of a link to the Bucas viewer: four letters to a cell, clockwise from the top.

use super::say;
use crate::edges::Edges;
use crate::error::Result;
use crate::message::Message;
use crate::text::refuse_line;

pub(crate) const FRAME: &str = "a";

pub(crate) fn pieces(line: usize, board: &str) -> Result<Vec<Vec<String>>> {
    if !board.len().is_multiple_of(4) || !board.bytes().all(|byte| byte.is_ascii_lowercase()) {
        refuse_line!(Syntax, say::link_cut(line));
    }
    let letters: Vec<String> = board.chars().map(String::from).collect();
    match letters.chunks(4).position(|sides| sides.iter().all(|side| side == FRAME)) {
        Some(cell) => refuse_line!(Invalid, say::link_incomplete(line, cell + 1)),
        None => Ok(letters.chunks(4).map(Vec::from).collect()),
    }
}

/// How well the pieces of a link match, as they lie.
pub(crate) fn score(Edges { rows, cols, pieces, .. }: &Edges) -> Message {
    let across = pieces.chunks(*cols).flat_map(|row| row.windows(2)).filter(|pair| pair[0][1] == pair[1][3]);
    let down = pieces.iter().zip(&pieces[*cols..]).filter(|(above, below)| above[2] == below[0]);
    say::linked(across.count() + down.count(), 2 * rows * cols - rows - cols)
}
