//! Puzzles for tests, and a referee that shares no code with the solvers.

use std::collections::hash_map::{Entry, HashMap};

use super::Sliding;
use crate::random::Random;

/// The cell whose tile makes the move `letter` into `gap`.
fn mover(puzzle: &Sliding, gap: usize, letter: char) -> Option<usize> {
    let (row, col) = (gap / puzzle.cols, gap % puzzle.cols);
    match letter {
        'U' => (row + 1 < puzzle.rows).then(|| gap + puzzle.cols),
        'D' => (row > 0).then(|| gap - puzzle.cols),
        'L' => (col + 1 < puzzle.cols).then(|| gap + 1),
        _ => (col > 0).then(|| gap - 1),
    }
}

fn gap_in(tiles: &[usize]) -> usize {
    tiles.iter().position(|&tile| tile == 0).unwrap()
}

pub fn goal_of(puzzle: &Sliding) -> Vec<usize> {
    (0..puzzle.tiles.len()).map(|cell| puzzle.goal_at(cell)).collect()
}

pub fn reaches_goal(puzzle: &Sliding, moves: &str) -> bool {
    let mut tiles = puzzle.tiles.clone();
    let end = moves
        .chars()
        .try_fold(gap_in(&tiles), |gap, letter| mover(puzzle, gap, letter).inspect(|&from| tiles.swap(gap, from)));
    end.is_some() && tiles == goal_of(puzzle)
}

/// Every position that can reach the goal, with its distance, by breadth-first search.
pub fn distances(puzzle: &Sliding) -> HashMap<Vec<usize>, u32> {
    let mut found = HashMap::from([(goal_of(puzzle), 0)]);
    let mut level = vec![goal_of(puzzle)];
    for distance in 1.. {
        for tiles in std::mem::take(&mut level) {
            let gap = gap_in(&tiles);
            for from in "UDLR".chars().filter_map(|letter| mover(puzzle, gap, letter)) {
                let mut next = tiles.clone();
                next.swap(gap, from);
                if let Entry::Vacant(entry) = found.entry(next.clone()) {
                    entry.insert(distance);
                    level.push(next);
                }
            }
        }
        if level.is_empty() {
            break;
        }
    }
    found
}

/// Any start and any goal. Half of these are solvable.
pub fn shuffled(rows: usize, cols: usize, random: &mut Random) -> Sliding {
    let mut puzzle = Sliding::new(rows, cols, 0..rows * cols);
    random.shuffle(&mut puzzle.tiles);
    puzzle.goal = Some(puzzle.tiles.clone());
    random.shuffle(&mut puzzle.tiles);
    puzzle
}

/// Any goal, and any start that can reach it.
pub fn solvable(rows: usize, cols: usize, seed: u64) -> Sliding {
    let mut random = Random::new(seed);
    std::iter::repeat_with(|| shuffled(rows, cols, &mut random)).find(|it| it.mending_swap() == Ok(None)).unwrap()
}

/// Any goal, and a start that `moves` random moves have led to from it.
pub fn stirred(rows: usize, cols: usize, moves: usize, seed: u64) -> Sliding {
    let mut random = Random::new(seed);
    let mut puzzle = shuffled(rows, cols, &mut random);
    puzzle.tiles = goal_of(&puzzle);
    let (mut gap, mut before) = (gap_in(&puzzle.tiles), None);
    for _ in 0..moves {
        let open = "UDLR".chars().filter_map(|letter| mover(&puzzle, gap, letter)).filter(|&from| Some(from) != before);
        let open: Vec<usize> = open.collect();
        let from = open[random.below(open.len())];
        puzzle.tiles.swap(gap, from);
        (gap, before) = (from, Some(gap));
    }
    puzzle
}

/// From the usual order to the reverse, with the gap last in both.
pub fn reversal(rows: usize, cols: usize) -> Sliding {
    let mut puzzle = Sliding::new(rows, cols, (1..rows * cols).chain([0]));
    puzzle.goal = Some((0..rows * cols).rev().collect());
    puzzle
}
