use super::*;
use crate::random::Random;
use crate::search::STEP;
use crate::sliding::grid::Move;
use crate::sliding::testing::{distances, shuffled, solvable};

fn tables(position: &Position, size: usize) -> Vec<Table> {
    let build = |pattern| {
        let mut builder = Builder::new(pattern);
        std::iter::repeat_with(|| builder.step(STEP)).flatten().next().unwrap()
    };
    patterns::split(position, size).into_iter().map(build).collect()
}

#[test]
fn estimates_are_never_too_high_and_have_the_right_parity() {
    let mut random = Random::new(2);
    for (rows, cols) in [(2, 4), (4, 2), (3, 3)] {
        let mut puzzle = shuffled(rows, cols, &mut random);
        let mut known: Vec<_> = distances(&puzzle).into_iter().collect();
        known.sort();
        for (tiles, distance) in known.into_iter().step_by(211) {
            puzzle.tiles = tiles;
            let position = Position::new(&puzzle).unwrap();
            let by_tables = [4, 5, 6].map(|size| Patterns::new(&position, tables(&position, size)).value());
            for estimate in by_tables.into_iter().chain([Conflicts::new(&position).value()]) {
                assert!((position.manhattan()..=distance).contains(&estimate), "{puzzle:?}");
                assert_eq!(estimate % 2, distance % 2);
            }
        }
    }
}

#[test]
fn a_table_of_all_the_tiles_gives_the_true_distance() {
    let mut puzzle = solvable(3, 2, 5);
    for (tiles, distance) in distances(&puzzle) {
        puzzle.tiles = tiles;
        let position = Position::new(&puzzle).unwrap();
        assert_eq!(Patterns::new(&position, tables(&position, 5)).value(), distance);
    }
}

fn follows_a_random_walk<E: Estimate>(mut position: Position, afresh: impl Fn(&Position) -> E) {
    let (mut estimate, mut random, mut values) = (afresh(&position), Random::new(3), Vec::new());
    for way in (0..300).map(|_| Move::ALL[random.below(4)]) {
        if position.can_slide(way) {
            let [from, to] = [position.gap.next(way.back()), position.gap].map(|spot| position.grid.index(spot));
            values.push(estimate.value());
            assert!(estimate.try_slide(&position.homes, from, to, way, u32::MAX));
            position.slide(way);
            assert_eq!(estimate.value(), afresh(&position).value());
        }
    }
    for value in values.into_iter().rev() {
        estimate.undo();
        assert_eq!(estimate.value(), value);
    }
}

#[test]
fn estimates_that_are_kept_up_equal_those_made_afresh() {
    for (rows, cols, size) in [(4, 4, 5), (3, 4, 6), (5, 5, 4), (12, 2, 4), (3, 5, 4)] {
        let position = Position::new(&solvable(rows, cols, 7)).unwrap();
        follows_a_random_walk(position.clone(), Conflicts::new);
        follows_a_random_walk(position, |position| Patterns::new(position, tables(position, size)));
    }
}

#[test]
fn rounds_that_are_cut_into_tiny_shares_find_the_true_distance() {
    let mut puzzle = solvable(2, 4, 1);
    let mut known: Vec<_> = distances(&puzzle).into_iter().collect();
    known.sort();
    for (tiles, distance) in known.into_iter().step_by(499).filter(|&(_, distance)| distance > 0) {
        puzzle.tiles = tiles;
        let start = Position::new(&puzzle).unwrap();
        let mut rounds = Rounds::new(&start);
        let solution = loop {
            let share = Share { quota: 1, ..rounds.next_share(&start, distance + 2, 0).unwrap() };
            let mut receipt = Proving::new(share).step(&start, 100).unwrap();
            match receipt.solution.take() {
                Some(solution) => break solution,
                None => rounds.merge(receipt),
            }
            assert!(rounds.bound() <= distance);
        };
        assert_eq!(solution.len(), distance);
    }
}
