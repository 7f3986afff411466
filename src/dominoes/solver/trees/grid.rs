//! Magic squares: first the numbers, and then the ways to cut them into the puzzle's dominoes.
//!
//! Most squares of numbers are not magic however they are cut, so leaving the cuts till last saves trying
//! the same numbers once for each tiling. Cells are filled so that lines are completed early, because the
//! last cell of a line has no choice.

use super::symmetry::{Symmetries, Ties};
use super::{Choice, Node, Tree};
use crate::dominoes::figure::Figure;
use crate::dominoes::setup::Setup;
use crate::dominoes::solver::picture::{self, Picture};
use crate::dominoes::solver::stock::{self, Bag, Stock};

/// A cell, in the order of filling.
struct Spot {
    cell: usize,
    /// Each line through it, and how many of that line's cells are filled later.
    lines: Vec<(usize, i32)>,
}

pub(super) struct Grid {
    size: usize,
    spots: Vec<Spot>,
    symmetries: Symmetries,
    /// The numbers that are in no cell yet.
    ends: Bag,
    stock: Stock,
    /// The pips that each line still needs.
    needs: Vec<i32>,
    /// The pips that the whole square still needs.
    need: i32,
    /// In the order of filling.
    numbers: Vec<Choice>,
    /// By cell.
    pips: Vec<u8>,
    covered: Vec<bool>,
    /// Each is twice a domino's first cell, and one more if it stands upright.
    cuts: Vec<Choice>,
}

/// The diagonals first, for they cross every other line. Then always the line that is nearest to full.
fn filling_order(figure: Figure) -> Vec<Spot> {
    let lines = figure.lines();
    let lines_at = figure.lines_at_cells();
    let mut empty = vec![figure.size as i32; lines.len()];
    let mut is_filled = vec![false; lines_at.len()];
    let mut spots = Vec::new();
    let mut diagonals = 2 * figure.size..lines.len();
    while let Some(line) =
        diagonals.next().or_else(|| (0..lines.len()).filter(|&line| empty[line] > 0).min_by_key(|&line| empty[line]))
    {
        for &cell in &lines[line].cells {
            if !std::mem::replace(&mut is_filled[cell], true) {
                lines_at[cell].iter().for_each(|&line| empty[line] -= 1);
                spots.push(Spot { cell, lines: lines_at[cell].iter().map(|&line| (line, empty[line])).collect() });
            }
        }
    }
    spots
}

impl Grid {
    pub fn new(setup: &Setup) -> Self {
        let (figure, spots) = (setup.figure, filling_order(setup.figure));
        Self {
            size: figure.size,
            symmetries: Symmetries::new(figure, &spots.iter().map(|spot| [spot.cell; 2]).collect::<Vec<_>>()),
            ends: stock::ends(&setup.dominoes),
            stock: Stock::new(&setup.dominoes),
            needs: vec![0; figure.lines().len()],
            need: 0,
            numbers: Vec::new(),
            pips: vec![0; spots.len()],
            covered: vec![false; spots.len()],
            cuts: Vec::new(),
            spots,
        }
    }

    fn open_cell(&self, spot: &Spot, choices: &mut Vec<Choice>) {
        let [lowest, highest] = self.ends.span();
        let (mut from, mut to) = (lowest, highest);
        for &(line, later) in &spot.lines {
            from = from.max(self.needs[line] - later * highest);
            to = to.min(self.needs[line] - later * lowest);
        }
        let left = self.spots.len() - self.numbers.len();
        if from < to && (self.need < self.ends.least(left) || self.need > self.ends.most(left)) {
            return;
        }
        choices.extend((from..=to).filter(|&number| self.ends.count(number as u8) > 0).map(|number| number as Choice));
    }

    fn open_cut(&self, cell: usize, choices: &mut Vec<Choice>) {
        let has_room = [cell % self.size + 1 < self.size, cell + self.size < self.covered.len()];
        for cut in (2 * cell as Choice..).zip(has_room).filter_map(|(cut, has_room)| has_room.then_some(cut)) {
            let (cells, pips) = self.domino(cut);
            if !self.covered[cells[1]] && self.stock.has(pips) {
                choices.push(cut);
            }
        }
    }

    fn domino(&self, cut: Choice) -> ([usize; 2], [u8; 2]) {
        let first = usize::from(cut / 2);
        let cells = [first, first + if cut % 2 == 1 { self.size } else { 1 }];
        (cells, cells.map(|cell| self.pips[cell]))
    }

    /// Takes the pips of the next cell to fill off what its lines need.
    fn count(&mut self, pips: i32) {
        self.spots[self.numbers.len()].lines.iter().for_each(|&(line, _)| self.needs[line] -= pips);
        self.need -= pips;
    }
}

impl Tree for Grid {
    fn aim(&mut self, sum: i32) {
        self.needs.fill(sum);
        self.need = sum * self.size as i32;
    }

    fn open(&self, setup: &Setup, _: bool, choices: &mut Vec<Choice>) -> Node {
        let (depth, work) = (self.numbers.len(), 3 + self.size as i64 / 2);
        // The diagonals tell most forms from their leader. After them, only a full square is worth a look.
        let is_telling = depth <= 2 * self.size || (depth == self.spots.len() && self.cuts.is_empty());
        if is_telling && self.symmetries.lead(&self.numbers).is_none() {
            return Node::inner(work);
        }
        let after_last_cut = self.cuts.last().map_or(0, |cut| usize::from(cut / 2));
        if let Some(spot) = self.spots.get(depth) {
            self.open_cell(spot, choices);
        } else if let Some(cell) = (after_last_cut..depth).find(|&cell| !self.covered[cell]) {
            self.open_cut(cell, choices);
        } else {
            return match self.symmetries.lead(&self.numbers).expect("the numbers lead") {
                Ties::NONE => Node { solutions: 1, work },
                ties => Node { solutions: ties.are_won_by(&self.picture(), setup).into(), work: picture::work(setup) },
            };
        }
        Node::inner(work)
    }

    fn make(&mut self, choice: Choice) {
        if let Some(spot) = self.spots.get(self.numbers.len()) {
            self.pips[spot.cell] = choice as u8;
            self.ends.take(choice as u8);
            self.count(choice.into());
            self.numbers.push(choice);
        } else {
            let ([a, b], pips) = self.domino(choice);
            (self.covered[a], self.covered[b]) = (true, true);
            self.stock.take(pips);
            self.cuts.push(choice);
        }
    }

    fn undo(&mut self, choice: Choice) {
        if self.cuts.pop().is_some() {
            let ([a, b], pips) = self.domino(choice);
            (self.covered[a], self.covered[b]) = (false, false);
            self.stock.give(pips);
        } else {
            self.numbers.pop();
            self.ends.give(choice as u8);
            self.count(-i32::from(choice));
        }
    }

    fn picture(&self) -> Picture {
        Picture(self.cuts.iter().map(|&cut| self.domino(cut)).collect())
    }
}
