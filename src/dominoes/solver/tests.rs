//! Holds the solvers equal to a referee that tries everything.

mod referee;

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::*;
use crate::dominoes::{Dominoes, Layout};
use crate::family::Family;
use crate::search::{MOST_COUNT, STEP, SingleThread};
use crate::testing::seeded;
use crate::{Options, Status};

const STU: [[u32; 2]; 8] = [[4, 4], [6, 3], [4, 6], [6, 2], [4, 5], [5, 1], [5, 6], [5, 3]];

fn double(highest: u32) -> Vec<[u32; 2]> {
    (0..=highest).flat_map(|a| (0..=a).map(move |b| [a, b])).collect()
}

fn puzzle(layout: Layout, size: usize, dominoes: &[[u32; 2]], sum: Option<u32>, matched: bool) -> Dominoes {
    let mut puzzle = Dominoes::new(layout, size, dominoes.iter().copied());
    (puzzle.sum, puzzle.matched) = (sum, matched);
    puzzle
}

/// Solves within a number of steps, which unlike a time is the same on every machine, and checks what it lists.
fn solve_within(puzzle: &Dominoes, goal: Goal, steps: usize) -> Outcome<Solution> {
    let mut single_thread = SingleThread::new(puzzle.search(goal).unwrap());
    (0..steps).any(|_| single_thread.step());
    let outcome = single_thread.search.output().unwrap();
    for solution in &outcome.solutions {
        assert_eq!(puzzle.problems(solution).unwrap(), [], "{puzzle:?}");
    }
    outcome
}

fn agrees_with_the_referee(puzzle: &Dominoes) {
    let expected = referee::solutions(puzzle);
    let listed = solve_within(puzzle, Goal { limit: usize::MAX, count: true, ..Goal::FIRST }, usize::MAX);
    let pictures: BTreeSet<_> =
        listed.solutions.iter().map(|solution| referee::identity(puzzle, &solution.placements)).collect();
    assert_eq!((listed.count, listed.solutions.len(), listed.complete), (expected.len() as u64, expected.len(), true));
    assert_eq!(pictures, expected);
    assert_eq!(listed.reason.is_some(), expected.is_empty());
    assert_eq!(puzzle.solve(&Options::default().count(true).limit(0)).unwrap().count, listed.count);
    let Some(solution) = listed.solutions.first() else { return };
    for sum in solution.sum.saturating_sub(1)..=solution.sum + 1 {
        let mut given = puzzle.clone();
        given.sum = Some(sum);
        let expected = listed.solutions.iter().filter(|solution| solution.sum == sum).count();
        assert_eq!(given.solve(&Options::default().count(true)).unwrap().count, expected as u64, "sum {sum}");
    }
}

/// Few different numbers, so that solutions, equal dominoes and symmetric solutions are all common.
fn dominoes(count: std::ops::RangeInclusive<usize>, highest: u32) -> impl Strategy<Value = Vec<[u32; 2]>> {
    (1..=highest, 1..=2u32, 0..=1u32).prop_flat_map(move |(highest, step, lowest)| {
        let pips = move || (0..=highest).prop_map(move |pips| lowest + step * pips);
        prop::collection::vec([pips(), pips()], count.clone())
    })
}

fn frames(matched: bool) -> impl Strategy<Value = Dominoes> {
    (2..=if matched { 7usize } else { 5 }).prop_flat_map(move |size| {
        let (needs, is_large) = (2 * (size - 1), size > 4);
        dominoes(needs..=needs + if is_large && !matched { 0 } else { 2 }, if is_large && !matched { 1 } else { 3 })
            .prop_map(move |mut dominoes| {
                // Drawn dominoes seldom match all the way round, so those that are not spare are made into a chain.
                for index in (0..needs).filter(|_| matched) {
                    dominoes[index][1] = dominoes[(index + 1) % needs][0];
                }
                puzzle(Layout::Frame, size, &dominoes, None, matched)
            })
    })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn frames_have_the_solutions_of_an_exhaustive_search(puzzle in frames(false)) {
        agrees_with_the_referee(&puzzle);
    }

    #[test]
    fn matched_frames_have_the_solutions_of_an_exhaustive_search(puzzle in frames(true)) {
        agrees_with_the_referee(&puzzle);
    }

    #[test]
    fn matched_frames_of_any_dominoes_have_the_solutions_of_an_exhaustive_search(size in 2..=4usize, dominoes in dominoes(6..=8, 3)) {
        agrees_with_the_referee(&puzzle(Layout::Frame, size, &dominoes, None, true));
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn squares_have_the_solutions_of_an_exhaustive_search(size in prop::sample::select(&[2, 4, 4, 4]), dominoes in dominoes(8..=9, 2)) {
        agrees_with_the_referee(&puzzle(Layout::Square, size, &dominoes, None, false));
    }
}

#[test]
fn longer_sides_are_counted_in_every_order_once() {
    let mut dominoes = vec![[1, 1]; 8];
    dominoes.extend([[0, 2], [0, 2], [0, 1], [1, 2]]);
    agrees_with_the_referee(&puzzle(Layout::Frame, 6, &dominoes[2..], None, false));
    agrees_with_the_referee(&puzzle(Layout::Frame, 7, &dominoes, None, false));
}

#[test]
fn stus_frame_has_164_solutions_listed_by_their_sums() {
    let outcome = solve_within(
        &puzzle(Layout::Frame, 5, &STU, None, false),
        Goal { limit: 200, count: true, ..Goal::FIRST },
        200,
    );
    let sums: Vec<_> = outcome.solutions.chunk_by(|a, b| a.sum == b.sum).map(|run| (run[0].sum, run.len())).collect();
    assert_eq!((outcome.count, sums), (164, vec![(20, 13), (21, 55), (22, 58), (23, 38)]));
}

#[test]
fn a_count_is_the_same_however_threads_share_the_parts() {
    let puzzle = puzzle(Layout::Frame, 6, &double(3), None, false);
    let goal = Goal { limit: 3, count: true, ..Goal::FIRST };
    let [mut lead, first, second] = [(); 3].map(|()| puzzle.search(goal).unwrap());
    let mut threads = [(first, false), (second, false)];
    while !lead.is_over() {
        for (thread, is_busy) in &mut threads {
            if !*is_busy {
                let Some(part) = lead.next_part() else { continue };
                thread.begin(part);
            }
            *is_busy = !thread.step(STEP / 100);
            lead.merge(thread.report());
            assert!((0.0..=1.0).contains(&lead.progress().fraction.unwrap()));
        }
    }
    let alone = solve_within(&puzzle, goal, usize::MAX).count;
    assert!(alone > 1000);
    assert_eq!(lead.output().unwrap().count, alone);
}

#[test]
fn a_count_too_large_for_javascript_is_not_called_exact() {
    let outcome = solve_within(
        &puzzle(Layout::Frame, 40, &double(12), None, false),
        Goal { limit: 1, count: true, ..Goal::FIRST },
        100,
    );
    assert_eq!((outcome.count, outcome.complete), (MOST_COUNT, false));
}

#[test]
fn figures_too_large_to_walk_are_solved() {
    let doubles: Vec<_> = (0..18).map(|index| [index % 3; 2]).collect();
    let mut puzzles = vec![
        puzzle(Layout::Frame, 15, &double(6), Some(44), true),
        puzzle(Layout::Frame, 15, &double(9), Some(90), true),
        puzzle(Layout::Frame, 96, &double(18), Some(873), false),
        puzzle(Layout::Frame, 96, &double(18), None, true),
        puzzle(Layout::Square, 6, &doubles, None, false),
        puzzle(Layout::Square, 10, &double(9), Some(42), false),
        puzzle(Layout::Square, 18, &double(18), None, false),
    ];
    puzzles.extend((13..=23).map(|sum| puzzle(Layout::Square, 6, &double(6), Some(sum), false)));
    for puzzle in puzzles {
        assert_eq!(solve_within(&puzzle, Goal::default(), 2000).status, Status::Solved, "{puzzle:?}");
    }
}

#[test]
fn annealing_lists_no_solution_twice() {
    let puzzle = puzzle(Layout::Square, 6, &double(6), Some(18), false);
    let solutions = solve_within(&puzzle, Goal { limit: 200, count: false, ..Goal::FIRST }, 5000).solutions;
    let pictures: BTreeSet<_> =
        solutions.iter().map(|solution| referee::identity(&puzzle, &solution.placements)).collect();
    assert_eq!(pictures.len(), 200);
}

#[test]
fn an_impossible_puzzle_gets_its_arithmetic() {
    let frame = |size, dominoes: &[[u32; 2]], sum, matched| puzzle(Layout::Frame, size, dominoes, sum, matched);
    let square = |size, dominoes: &[[u32; 2]], sum| puzzle(Layout::Square, size, dominoes, sum, false);
    let one_heavy = [vec![[0, 1]; 7], vec![[0, 9]]].concat();
    for (puzzle, reason) in [
        (
            frame(5, &STU, Some(19), false),
            "4 × 19 = 76 pips. But the dominoes have 69, and the four corners, which count twice, add at least 9: that is at least 78.",
        ),
        (frame(5, &STU, Some(u32::MAX), false), "add at most 24: that is at most 93."),
        (
            square(6, &double(6), Some(12)),
            "6 rows of 12 make 6 × 12 = 72 pips. But even the 18 lightest dominoes have 76.",
        ),
        (square(6, &double(6), Some(24)), "6 × 24 = 144 pips. But even the 18 heaviest dominoes have only 140."),
        (
            square(4, &STU, None),
            "69 pips between them. That cannot be shared equally: 4 × 17 = 68 is too few, and 4 × 18 = 72 is too many.",
        ),
        (square(4, &one_heavy, None), "would have to be 4. A line must hold the 9."),
        (frame(3, &[[0, 2], [2, 4], [4, 0], [2, 2], [4, 4]], Some(7), false), "steps of 2: from 6 to 8, past 7."),
        (frame(5, &STU, None, true), "each of 1 and 2 is on an odd number of ends."),
        (frame(3, &[[0, 1], [1, 0], [2, 3], [3, 2]], None, true), "has 2 of the 4 that the frame needs."),
        (frame(8, &double(6), Some(23), true), "the sum is even, and 23 is odd."),
        (frame(15, &double(6), Some(43), true), "would need 4 × 43 − 168 = 4. Every way"),
    ] {
        let given = solve_within(&puzzle, Goal::default(), 500).reason.unwrap_or_default();
        assert!(given.contains(reason), "{given}");
    }
}
