//! Tries every domino in every place, and judges a line only when it is full. It has its own geometry.

use std::collections::BTreeSet;

use crate::dominoes::{Dominoes, Layout, Placement};

/// Each domino as the cell and the pips of its two ends.
pub type Identity = Vec<[(usize, u32); 2]>;

/// The same for two solutions exactly when they count as one.
pub fn identity(puzzle: &Dominoes, placements: &[Placement]) -> Identity {
    let (size, last) = (puzzle.size, puzzle.size - 1);
    let is_corner = |cell: usize| (cell / size).is_multiple_of(last) && (cell % size).is_multiple_of(last);
    let view = |bits: usize| {
        let moved = |cell: usize| {
            let [row, col] =
                [(cell / size, 1), (cell % size, 2)].map(|(at, bit)| if bits & bit > 0 { last - at } else { at });
            if bits & 4 > 0 { col * size + row } else { row * size + col }
        };
        let written = |&Placement { domino, cells }: &Placement| {
            let (mut cells, mut pips) = (cells.map(moved), puzzle.dominoes[domino]);
            if puzzle.layout == Layout::Frame && !cells.into_iter().any(is_corner) {
                cells.sort();
                pips.sort();
            }
            let mut ends = [(cells[0], pips[0]), (cells[1], pips[1])];
            ends.sort();
            ends
        };
        placements.iter().map(written).collect::<BTreeSet<_>>().into_iter().collect()
    };
    (0..8).map(view).min().unwrap()
}

struct Referee<'a> {
    puzzle: &'a Dominoes,
    cells: Vec<usize>,
    lines: Vec<Vec<usize>>,
    /// For each cell: its domino and its pips.
    ends: Vec<Option<(usize, u32)>>,
    placements: Vec<Placement>,
    found: BTreeSet<Identity>,
}

pub fn solutions(puzzle: &Dominoes) -> BTreeSet<Identity> {
    let (size, is_square) = (puzzle.size, puzzle.layout == Layout::Square);
    let line = |cell: &dyn Fn(usize) -> usize| (0..size).map(cell).collect::<Vec<_>>();
    let wanted = (0..size).filter(|&index| is_square || index % (size - 1) == 0);
    let mut lines: Vec<_> =
        wanted.flat_map(|index| [line(&|col| index * size + col), line(&|row| row * size + index)]).collect();
    if is_square {
        lines.extend([line(&|row| row * size + row), line(&|row| row * size + size - 1 - row)]);
    }
    let mut cells = lines.concat();
    cells.retain({
        let mut seen = BTreeSet::new();
        move |&cell| seen.insert(cell)
    });
    let mut referee =
        Referee { puzzle, cells, lines, ends: vec![None; size * size], placements: Vec::new(), found: BTreeSet::new() };
    referee.fill();
    referee.found
}

impl Referee<'_> {
    fn touch(&self, a: usize, b: usize) -> bool {
        let size = self.puzzle.size;
        a.abs_diff(b) == size || (a.abs_diff(b) == 1 && a / size == b / size)
    }

    fn keeps_the_rules(&self) -> bool {
        let sum = |line: &Vec<usize>| line.iter().map(|&cell| Some(self.ends[cell]?.1)).sum::<Option<u32>>();
        let mut sums = self.puzzle.sum.into_iter().chain(self.lines.iter().filter_map(sum));
        let clash = |a: usize, b: usize| {
            self.ends[a].zip(self.ends[b]).is_some_and(|(x, y)| x.0 != y.0 && x.1 != y.1 && self.touch(a, b))
        };
        let has_clash = || {
            self.placements
                .last()
                .is_some_and(|last| last.cells.iter().any(|&a| self.cells.iter().any(|&b| clash(a, b))))
        };
        sums.next().is_none_or(|first| sums.all(|sum| sum == first)) && !(self.puzzle.matched && has_clash())
    }

    fn fill(&mut self) {
        if !self.keeps_the_rules() {
            return;
        }
        let empty: Vec<_> = self.cells.iter().copied().filter(|&cell| self.ends[cell].is_none()).collect();
        let Some(&first) = empty.first() else {
            self.found.insert(identity(self.puzzle, &self.placements));
            return;
        };
        for second in empty {
            if !self.touch(first, second) {
                continue;
            }
            let mut tried = Vec::new();
            for (domino, &[a, b]) in self.puzzle.dominoes.iter().enumerate() {
                for (cells, shown) in [([first, second], [a, b]), ([second, first], [b, a])] {
                    if tried.contains(&shown) || self.placements.iter().any(|placement| placement.domino == domino) {
                        continue;
                    }
                    tried.push(shown);
                    (self.ends[first], self.ends[second]) = (Some((domino, shown[0])), Some((domino, shown[1])));
                    self.placements.push(Placement { domino, cells });
                    self.fill();
                    self.placements.pop();
                    (self.ends[first], self.ends[second]) = (None, None);
                }
            }
        }
    }
}
