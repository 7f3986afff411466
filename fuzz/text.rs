//! Any bytes are refused, or give a puzzle that `format` and `parse` take there and back unchanged.

#![no_main]

use interlock_puzzles::{Hints, Mates, Puzzle};

/// An input that begins with a byte below 8 has hints, which that byte chooses.
fn split(input: &[u8]) -> (Hints, &[u8]) {
    let mut hints = Hints::default();
    let Some((&choice @ 0..8, text)) = input.split_first() else { return (hints, input) };
    match choice {
        0..3 => hints.kind = Some(["edges", "sliding", "dominoes"][usize::from(choice)].to_owned()),
        3 => hints.mates = Some(Mates::Sum(9)),
        4 => hints.mates = Some(Mates::Case),
        5 => (hints.order, hints.border) = (Some("LTRB".to_owned()), Some("0".to_owned())),
        6 => hints.rows = Some(text.len() % 5),
        _ => hints.cols = Some(usize::MAX >> (text.len() % 64)),
    }
    (hints, text)
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let (hints, text) = split(input);
    if let Ok(puzzle) = Puzzle::parse(text, &hints) {
        assert_eq!(Puzzle::parse(puzzle.format().unwrap(), &Hints::default()).unwrap(), puzzle);
    }
});
