//! Judges dominoes that someone else laid. It shares nothing with the solvers.

use super::figure::Line;
use super::setup::Setup;
use super::{Placement, Solution};
use crate::words::counted;

/// The end of a domino that covers a cell.
#[derive(Clone, Copy)]
pub(crate) struct End {
    pub domino: usize,
    pub pips: u32,
}

/// A figure with some dominoes on it.
pub(crate) struct Laid<'a> {
    pub setup: &'a Setup,
    /// One for each cell of the whole grid.
    pub ends: Vec<Option<End>>,
    /// Those that lie properly.
    pub placements: Vec<Placement>,
    /// Why other placements were left off.
    pub faults: Vec<String>,
}

impl<'a> Laid<'a> {
    pub fn new(setup: &'a Setup, placements: &[Placement]) -> Self {
        let mut laid =
            Self { setup, ends: vec![None; setup.figure.size.pow(2)], placements: Vec::new(), faults: Vec::new() };
        let mut used = vec![false; setup.dominoes.len()];
        for &Placement { domino, cells } in placements {
            let (figure, number) = (setup.figure, domino.saturating_add(1));
            let fault = if domino >= used.len() {
                format!("There is no domino {number}: the puzzle has {}.", used.len())
            } else if std::mem::replace(&mut used[domino], true) {
                format!("Domino {number} is used a second time.")
            } else if !cells.iter().all(|&cell| figure.has(cell)) {
                format!("Domino {number} lies off the {}.", figure.layout.name())
            } else if !figure.are_neighbours(cells) {
                format!("The ends of domino {number} do not lie side by side.")
            } else if let Some(&cell) = cells.iter().find(|&&cell| laid.ends[cell].is_some()) {
                format!("Domino {number} lies on another, in {}.", figure.cell_name(cell))
            } else {
                for (cell, pips) in cells.into_iter().zip(setup.dominoes[domino]) {
                    laid.ends[cell] = Some(End { domino, pips: pips.into() });
                }
                laid.placements.push(Placement { domino, cells });
                continue;
            };
            laid.faults.push(fault);
        }
        laid
    }

    /// Empty cells count as nothing.
    pub fn sum(&self, line: &Line) -> u32 {
        line.cells.iter().filter_map(|&cell| self.ends[cell]).map(|end| end.pips).sum()
    }

    /// The pairs of cells where touching ends should match and do not.
    pub fn mismatches(&self) -> Vec<[usize; 2]> {
        let ring = if self.setup.matched { self.setup.figure.cells() } else { Vec::new() };
        let differ = |&[a, b]: &[usize; 2]| {
            self.ends[a].zip(self.ends[b]).is_some_and(|(a, b)| a.domino != b.domino && a.pips != b.pips)
        };
        (0..ring.len()).map(|index| [ring[index], ring[(index + 1) % ring.len()]]).filter(differ).collect()
    }
}

pub(crate) fn problems(setup: &Setup, solution: &Solution) -> Vec<String> {
    let (figure, given) = (setup.figure, solution.placements.len());
    if given != figure.needs() {
        let given = counted(given, "placement");
        return vec![format!(
            "The solution has {given}, and the {} takes {} dominoes.",
            figure.layout.name(),
            figure.needs()
        )];
    }
    let laid = Laid::new(setup, &solution.placements);
    if !laid.faults.is_empty() {
        return laid.faults;
    }
    let wanted = setup.sum.unwrap_or(solution.sum);
    let mut problems = Vec::new();
    if solution.sum != wanted {
        problems.push(format!("The solution gives its sum as {}, and the puzzle asks for {wanted}.", solution.sum));
    }
    for line in figure.lines() {
        let sum = laid.sum(&line);
        if sum != wanted {
            problems.push(format!("The sum of {} is {sum}, not {wanted}.", line.name));
        }
    }
    for [a, b] in laid.mismatches() {
        problems.push(format!(
            "The end in {} does not match the one it touches, in {}.",
            figure.cell_name(a),
            figure.cell_name(b)
        ));
    }
    problems
}
