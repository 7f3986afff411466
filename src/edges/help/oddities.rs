//! What stands out in a list of pieces, and so may be a slip.
//!
//! Something is odd only against a habit that the rest of the puzzle keeps: a label that occurs once is
//! no news where most do. None of this proves a slip, so it says where to look and never what to change.

use serde::Serialize;

use crate::edges::Edges;
use crate::edges::board::Board;
use crate::edges::label::{Label, split};
use crate::edges::stock::Stock;
use crate::error::Result;
use crate::words::listed;

/// So many must keep a habit for each one that breaks it.
const HABIT: usize = 5;
/// A longer list would not be read.
const MOST: usize = 6;

#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Oddity {
    pub message: String,
    /// The pieces to look at again.
    pub pieces: Vec<usize>,
}

pub(crate) fn oddities(puzzle: &Edges) -> Result<Vec<Oddity>> {
    let board = Board::new(puzzle)?;
    let mut found = odd_labels(&board);
    found.extend(odd_halves(puzzle));
    found.extend(repeated_pictures(puzzle));
    found.extend(twins(&board));
    found.truncate(MOST);
    Ok(found)
}

/// The items that break a habit, if enough others keep it.
fn exceptions<T>(items: impl Iterator<Item = T>, keeps: impl Fn(&T) -> bool) -> Vec<T> {
    let (keepers, breakers): (Vec<T>, Vec<T>) = items.partition(keeps);
    if keepers.len() >= HABIT * breakers.len() { breakers } else { Vec::new() }
}

/// "piece 4", "pieces 4 and 7".
fn named(pieces: &[usize]) -> String {
    format!("piece{} {}", if pieces.len() == 1 { "" } else { "s" }, listed(pieces.iter().map(|piece| piece + 1)))
}

fn odd_labels(board: &Board) -> Vec<Oddity> {
    let counts = board.label_counts();
    let count = |label: Label| counts[usize::from(label)];
    let shown = || board.labels.all().filter(|&label| count(label) > 0 && Some(label) != board.border);
    let showing = |label| (0..board.cells()).filter(|&piece| board.pieces[piece].contains(&label)).collect::<Vec<_>>();

    let lone = exceptions(shown(), |&label| count(label) > 1);
    let mut unmated = exceptions(shown(), |&label| count(board.labels.mate(label)) > 0);
    unmated.retain(|label| !lone.contains(label));

    let lone = lone.into_iter().take(MOST).map(|label| {
        let pieces = showing(label);
        Oddity { message: format!("{} occurs only once, on {}.", board.labels.quoted(label), named(&pieces)), pieces }
    });
    let unmated = unmated.into_iter().take(MOST).map(|label| {
        let (own, mate) = (board.labels.quoted(label), board.labels.quoted(board.labels.mate(label)));
        Oddity { message: format!("No piece shows {mate}, so nothing can meet {own}."), pieces: showing(label) }
    });
    lone.chain(unmated).collect()
}

/// Many puzzles give every piece the same halves in the same order, such as two tabs and then two sockets.
fn odd_halves(puzzle: &Edges) -> Vec<Oddity> {
    let pattern = |piece: usize| {
        let signs = puzzle.pieces[piece].each_ref().map(|label| split(label).0);
        (0..4).map(|turns| [0, 1, 2, 3].map(|side| signs[(side + turns) % 4])).min()
    };
    // The pieces of a frame differ by design.
    let framed = |&piece: &usize| puzzle.border.as_ref().is_some_and(|border| puzzle.pieces[piece].contains(border));
    let pieces = || (0..puzzle.pieces.len()).filter(|piece| !framed(piece));
    // The vote of Boyer and Moore, which finds the majority if there is one.
    let (usual, _) = pieces().map(pattern).fold((None, 0), |(leader, lead), next| match lead {
        0 => (next, 1),
        _ => (leader, if next == leader { lead + 1 } else { lead - 1 }),
    });
    let describe = |piece| {
        let message = format!("Piece {} is unlike the others, which have their halves in one pattern.", piece + 1);
        Oddity { message, pieces: vec![piece] }
    };
    exceptions(pieces(), |&piece| pattern(piece) == usual).into_iter().take(MOST).map(describe).collect()
}

fn repeated_pictures(puzzle: &Edges) -> Vec<Oddity> {
    let all_differ = |&piece: &usize| {
        let labels = &puzzle.pieces[piece];
        let same = |a: &String, b: &String| split(a).1 == split(b).1 && Some(a) != puzzle.border.as_ref();
        (1..4).all(|side| !labels[..side].iter().any(|earlier| same(earlier, &labels[side])))
    };
    let pieces = exceptions(0..puzzle.pieces.len(), all_differ);
    let message = || format!("Only {} shows a picture twice.", named(&pieces));
    (pieces.len() == 1).then(|| Oddity { message: message(), pieces: pieces.clone() }).into_iter().collect()
}

/// It is easy to enter one piece twice, and miss another.
fn twins(board: &Board) -> Vec<Oddity> {
    // A piece that was picked up again may have been held another way up, but not face down.
    let stock = Stock::new(&Board { flip: false, fixed: vec![None; board.cells()], ..board.clone() });
    let describe = |group| {
        let pieces = stock.pieces(group).to_vec();
        let numbers = listed(pieces.iter().map(|piece| piece + 1));
        Oddity { message: format!("Pieces {numbers} are the same. Was one entered twice?"), pieces }
    };
    let alike = exceptions(stock.groups.iter(), |group| group.size() == 1);
    alike.into_iter().filter(|group| group.size() == 2).take(MOST).map(describe).collect()
}
