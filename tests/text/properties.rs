//! The ground that fuzz/ covers at length, on a fixed seed.

use interlock_puzzles::Puzzle;
use interlock_puzzles::dominoes::{Dominoes, Layout};
use interlock_puzzles::edges::Edges;
use interlock_puzzles::sliding::Sliding;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::form::SAMPLES;
use crate::parse;

const SCRAPS: &[&str] = &[
    "\n",
    "\n",
    " ",
    " ",
    ",",
    ";",
    "\t",
    "|",
    ":",
    "=",
    "[",
    "]",
    "{",
    "}",
    "(",
    ")",
    "\"",
    "'",
    "\\",
    "#",
    "/",
    "+",
    "-",
    "0",
    "1",
    "2",
    "3",
    "999999999",
    "x",
    "a",
    "A",
    "ß",
    "İ",
    "🐢",
    "top",
    "goal",
    "size: ",
    "<a>",
    "</a>",
    "&",
    "_",
    ".",
];

const TYPED: &[&str] = &[
    "id,top,right,bottom,left\n1,a/H,b/T,a/T,b/H\n2,a/H,b/T,a/T,b/H\n3,b/H,b/T,a/T,a/H\n4,a/H,b/T,a/T,b/H",
    "2 2\n0 1 2 0\n0 0 3 1\n2 4 0 0\n3 0 0 4",
    "{\"pieces\": [[1,-2,3,4],[1,2,-3,4],[1,2,3,4],[-1,2,3,4]], \"width\": 2}",
    "start\n1 2 3\n4   5\ngoal\n1 2 3\n4 5 _",
    "6-3 0-0\n[2|5] [6|1]",
];

fn puzzles() -> impl Strategy<Value = Puzzle> {
    let label = prop_oneof![
        vec(select(SCRAPS), 1..4).prop_map(|scraps| scraps.concat()),
        vec(any::<char>(), 1..4).prop_map(String::from_iter)
    ];
    let edges = (vec([label.clone(), label.clone(), label.clone(), label.clone()], 1..5), proptest::option::of(label))
        .prop_map(|(pieces, border)| {
            let mut puzzle = Edges::new(1, pieces.len(), pieces);
            puzzle.border = border;
            Puzzle::Edges(puzzle)
        });
    let sliding =
        Just((0..12).collect::<Vec<_>>()).prop_shuffle().prop_map(|tiles| Puzzle::Sliding(Sliding::new(3, 4, tiles)));
    let dominoes = vec([0..19u32, 0..19], 4..30).prop_map(|all| Puzzle::Dominoes(Dominoes::new(Layout::Frame, 3, all)));
    prop_oneof![edges, sliding, dominoes]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn parse_reads_back_whatever_format_writes(puzzle in puzzles()) {
        prop_assert_eq!(parse(puzzle.format().unwrap()), Ok(puzzle));
    }

    #[test]
    fn damaged_text_gives_a_valid_puzzle_or_an_error_within_the_text(
        text in select([TYPED, &SAMPLES.map(|sample| sample.0)].concat()),
        edits in vec((any::<Index>(), 0..4usize, select(SCRAPS)), 1..6),
    ) {
        let mut text: Vec<char> = text.chars().collect();
        for (place, length, scrap) in edits {
            let start = place.index(text.len());
            text.splice(start..text.len().min(start + length), scrap.chars());
        }
        let text = String::from_iter(text);
        match parse(&text) {
            Ok(puzzle) => prop_assert_eq!(parse(puzzle.format().unwrap()), Ok(puzzle)),
            Err(error) => prop_assert!(error.line.is_none_or(|line| (1..=text.split('\n').count()).contains(&line)), "{error}"),
        }
    }
}
