//! A search in parts, and its solutions one by one.

use std::collections::BTreeSet;
use std::fmt::Debug;

use interlock_puzzles::dominoes::{Dominoes, Layout};
use interlock_puzzles::edges::{Edges, Spec};
use interlock_puzzles::sliding::Sliding;
use interlock_puzzles::{ErrorCode, Options, Status};

fn spelt<T: Debug>(solutions: impl IntoIterator<Item = T>) -> Vec<String> {
    let mut all: Vec<_> = solutions.into_iter().map(|solution| format!("{solution:?}")).collect();
    all.sort();
    all
}

/// The parts of `$puzzle` hold each of its solutions once, whether they are counted, listed or streamed.
macro_rules! assert_parts_make_the_whole {
    ($puzzle:expr) => {{
        let listing = Options::default().count(true).limit(usize::MAX);
        let whole = spelt($puzzle.solve(&listing).unwrap().solutions);
        assert!(whole.len() > 10 && BTreeSet::from_iter(&whole).len() == whole.len());
        assert_eq!(spelt($puzzle.solutions(&Options::default()).unwrap()), whole);
        for of in [1, 3, 50] {
            let mut all = Vec::new();
            for index in 0..of {
                let streamed = spelt($puzzle.solutions(&Options::default().part(index, of)).unwrap());
                let counted = $puzzle.solve(&Options::default().count(true).part(index, of)).unwrap();
                let listed = $puzzle.solve(&Options::default().limit(usize::MAX).part(index, of)).unwrap();
                assert_eq!((counted.count as usize, counted.complete), (streamed.len(), true));
                assert_eq!(spelt(listed.solutions), streamed);
                all.extend(streamed);
            }
            all.sort();
            assert_eq!(all, whole, "in {of} parts");
        }
    }};
}

#[test]
fn the_parts_of_an_edge_matching_puzzle_hold_each_solution_once() {
    let mut puzzle = Spec::new(3, 3, 1).generate().unwrap().puzzle;
    puzzle.flip = true;
    puzzle.pieces.iter_mut().flatten().for_each(|label| *label = label.replace('-', "+").replace('+', ""));
    assert_parts_make_the_whole!(puzzle);
}

#[test]
fn the_parts_of_a_domino_frame_hold_each_solution_once() {
    assert_parts_make_the_whole!(Dominoes::new(
        Layout::Frame,
        5,
        [[4, 4], [6, 3], [4, 6], [6, 2], [4, 5], [5, 1], [5, 6], [5, 3]]
    ));
}

#[test]
fn an_empty_part_does_not_call_the_puzzle_impossible() {
    let puzzle = Edges::new(1, 2, [["a", "+key", "b", "c"], ["d", "e", "f", "-key"]]);
    let parts: Vec<_> = (0..2).map(|index| puzzle.solve(&Options::default().part(index, 2)).unwrap()).collect();
    let empty = parts.iter().find(|part| part.status == Status::Impossible).unwrap();
    assert!(empty.reason.as_ref().unwrap().starts_with("This part"));
    assert_eq!(parts[0].count + parts[1].count, 1);
}

#[test]
fn a_part_that_is_not_there_is_refused() {
    let (edges, sliding) = (Edges::new(1, 1, [["a"; 4]]), Sliding::new(2, 2, [1, 2, 0, 3]));
    for (index, of) in [(0, 0), (2, 2), (0, 2_000_000)] {
        assert_eq!(edges.solve(&Options::default().part(index, of)).unwrap_err().code, ErrorCode::Invalid);
    }
    assert_eq!(sliding.solve(&Options::default().part(0, 2)).unwrap_err().code, ErrorCode::Invalid);
}
