//! Lays a teacher's pairs of texts on the seams of a board, each once, so that there is one solution.
//!
//! Texts that can stand in for each other get one label (see [`labels`]), so the count knows that answers
//! of equal value are interchangeable. Where they allow a second solution, two seams swap their pairs, and the
//! swap is kept unless the count grows. Where every text differs, the first try succeeds.

mod labels;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::PATIENCE;
use super::tally::Tally;
use super::tiling_spec::spelt;
use crate::edges::board::Board;
use crate::edges::grid::{Grid, Shape};
use crate::edges::ids::{CellId, Spot};
use crate::edges::label::{Label, Numbering};
use crate::edges::shuffle;
use crate::edges::sides::Sides;
use crate::edges::tiling::Tiling;
use crate::error::Result;
use crate::random::Random;
use crate::search::{Stage, Task, Unsplit};

/// A count stops here. The teacher is told no more than that there are several.
const MOST_COUNTED: u64 = 200;

/// Texts are given by number, and those that look alike have the same.
#[derive(Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct PairsSpec {
    shape: Shape,
    board: Vec<String>,
    /// The first of them are used, as far as there are seams. Other seams stay blank.
    #[cfg_attr(feature = "wasm", tsify(type = "[question: number, answer: number][]"))]
    pairs: Vec<[u16; 2]>,
    /// The same for the outer sides.
    rim: Vec<u16>,
    /// For each number of a text, one that is the same for texts of equal value, such as 1/2 and 0.5.
    values: Vec<u16>,
    seed: u64,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Arrangement {
    /// Shuffled.
    puzzle: Tiling,
    /// What each side of each piece shows: a place in the spec's texts, counted through its pairs and then its rim.
    #[cfg_attr(feature = "wasm", tsify(type = "(number | null)[][]"))]
    texts: Vec<Vec<Option<u16>>>,
    /// Whether a complete count found no second solution. Nothing if no count ended, and none found a second.
    unique: Option<bool>,
}

/// For each cell and side of the solved board, a place in the spec's texts.
type Laid = Vec<Sides<Option<u16>>>;

pub(crate) struct Arranger {
    /// With no pieces yet.
    board: Board,
    drawing: Vec<String>,
    /// By place, as are the texts' numbers.
    labels: Vec<Label>,
    numbers: Vec<u16>,
    blank: Label,
    /// The two sides of each seam, of which the first shows the question.
    seams: Vec<[Spot; 2]>,
    rim: Vec<Spot>,
    /// Follow-me cards each have one answer and one question, so no pair may be turned round.
    is_path: bool,
    random: Random,
    trial: Laid,
    count: Tally,
    /// Those of the trial, which its count cannot see.
    swaps: u64,
    best: Option<(Laid, u64)>,
    spent: u64,
}

/// The seams in the order in which a walk meets them, if no cell has more than two.
fn path_of(grid: &Grid) -> Option<Vec<[Spot; 2]>> {
    let degree = |cell| grid.neighbours(cell).count();
    if grid.cells().any(|cell| degree(cell) > 2) {
        return None;
    }
    let onward = |cell: CellId, entered: Option<Spot>| {
        let mut seams = grid.neighbours(cell).map(|(side, other)| [Spot { cell, side }, other]);
        seams.find(|&[own, _]| Some(own) != entered)
    };
    let first = onward(grid.cells().min_by_key(|&cell| degree(cell))?, None);
    Some(std::iter::successors(first, |&[_, met]| onward(met.cell, Some(met))).take(grid.seams()).collect())
}

fn seams_of(grid: &Grid) -> Vec<[Spot; 2]> {
    grid.spots().filter_map(|spot| Some([spot, grid.across(spot).filter(|other| other.cell > spot.cell)?])).collect()
}

fn with_texts(board: &Board, laid: &Laid, labels: &[Label], blank: Label) -> Board {
    let label = |place: Option<u16>| place.map_or(blank, |place| labels[usize::from(place)]);
    let pieces = laid.iter().map(|sides| Sides::new(sides.len(), |side| label(sides[side]))).collect();
    Board { pieces, ..board.clone() }
}

/// The ways in which a piece can take the place of one with the same labels, or be turned in its own, and show
/// other texts there. A count takes such boards for one solution, and a teacher would not.
fn swaps_in(solved: &Board, laid: &Laid, numbers: &[u16]) -> u64 {
    let (pieces, poses) = (&solved.pieces, solved.poses());
    let texts =
        |sides: Sides<Option<u16>>| Sides::new(sides.len(), |side| sides[side].map(|at| numbers[usize::from(at)]));
    let mut swaps = 0;
    for (one, &pose) in (0..pieces.len()).flat_map(|one| poses.iter().map(move |pose| (one, pose))) {
        let shown = pose.apply(pieces[one]);
        let alike = (0..=one).filter(|&other| pieces[other] == shown);
        swaps += alike.filter(|&other| texts(pose.apply(laid[one])) != texts(laid[other])).count() as u64;
    }
    swaps
}

impl Arranger {
    pub fn search(
        PairsSpec { shape, board: drawing, mut pairs, rim: mut outer, values, seed }: PairsSpec,
    ) -> Result<Unsplit<Self>> {
        let (grid, mut random) = (Rc::new(Grid::new(shape, &drawing)?), Random::new(seed));
        let path = path_of(&grid);
        let (is_path, mut seams) = (path.is_some(), path.unwrap_or_else(|| seams_of(&grid)));
        let mut rim: Vec<_> = grid.spots().filter(|&spot| grid.across(spot).is_none()).collect();
        random.shuffle(&mut seams);
        random.shuffle(&mut rim);
        let (given, numbers) = (pairs.len(), pairs.iter().flatten().chain(&outer).copied().collect::<Vec<_>>());
        pairs.truncate(seams.len());
        outer.truncate(rim.len());

        let mut trial = vec![Sides::new(grid.sides(), |_| None); grid.len()];
        let mut put = |Spot { cell, side }, place: usize| trial[cell][side] = Some(place as u16);
        for (pair, seam) in seams.iter().take(pairs.len()).enumerate() {
            let question = if is_path { 0 } else { random.below(2) };
            put(seam[question], 2 * pair);
            put(seam[1 - question], 2 * pair + 1);
        }
        rim.iter().take(outer.len()).enumerate().for_each(|(index, &spot)| put(spot, 2 * given + index));

        // A blank side meets another only where a seam is left blank.
        let blank = if outer.is_empty() || pairs.len() < seams.len() { "0" } else { "+0" };
        let mut names = labels::labels_by_value(&pairs, &outer, &values);
        names.splice(2 * pairs.len()..2 * pairs.len(), vec![blank.to_owned(); 2 * (given - pairs.len())]);
        let mut numbering = Numbering::new(names.len() + 1);
        let (labels, blank): (Vec<_>, _) =
            (names.iter().map(|name| numbering.number(name)).collect(), numbering.number(blank));
        let board =
            Board { border: outer.is_empty().then_some(blank), ..Board::new(grid, numbering.labels, Vec::new()) };
        let solved = with_texts(&board, &trial, &labels, blank);
        let (swaps, count) = (swaps_in(&solved, &trial, &numbers), Tally::quick(solved, &mut 0));
        Ok(Unsplit::new(Self {
            board,
            drawing,
            labels,
            numbers,
            swaps,
            blank,
            seams,
            rim,
            is_path,
            random,
            trial,
            count,
            best: None,
            spent: 0,
        }))
    }

    /// Two seams or two outer sides change texts, or one seam is turned round.
    fn varied(&mut self, mut laid: Laid) -> Laid {
        let mut swap = |one: Spot, other: Spot| {
            let kept = laid[one.cell][one.side];
            laid[one.cell][one.side] = std::mem::replace(&mut laid[other.cell][other.side], kept);
        };
        let Self { seams, rim, random, .. } = self;
        if seams.is_empty() || self.board.border.is_none() && random.below(3) == 0 {
            swap(rim[random.below(rim.len())], rim[random.below(rim.len())]);
        } else {
            let [one, other] = [(); 2].map(|()| seams[random.below(seams.len())]);
            swap(one[0], other[0]);
            swap(one[1], other[1]);
            if !self.is_path && random.below(2) == 0 {
                swap(one[0], one[1]);
            }
        }
        laid
    }

    fn dealt(&mut self, laid: &Laid, unique: Option<bool>) -> Arrangement {
        let solved = with_texts(&self.board, laid, &self.labels, self.blank);
        let order = shuffle::shuffled(&solved, &mut self.random);
        let texts = order.iter().map(|placed| placed.pose().apply(laid[placed.piece]).to_vec());
        let board = Board { pieces: order.iter().map(|&placed| solved.shown(placed)).collect(), ..solved.clone() };
        Arrangement { puzzle: spelt(&board, &self.drawing), texts: texts.collect(), unique }
    }
}

impl Task for Arranger {
    type Output = Arrangement;

    fn step(&mut self, budget: u64) -> Stage<Arrangement> {
        let mut left = budget as i64;
        while left > 0 {
            let is_complete = self.count.step(&mut left);
            let (solutions, least) =
                (self.count.solutions + self.swaps, self.best.as_ref().map_or(u64::MAX, |best| best.1));
            if is_complete && solutions == 1 {
                return Stage::Done(self.dealt(&self.trial.clone(), Some(true)));
            }
            if is_complete || solutions > least || self.count.solutions == MOST_COUNTED {
                let (kept, solutions) =
                    self.best.take().filter(|_| solutions > least).unwrap_or_else(|| (self.trial.clone(), solutions));
                self.trial = self.varied(kept.clone());
                self.best = Some((kept, solutions));
                let solved = with_texts(&self.board, &self.trial, &self.labels, self.blank);
                self.swaps = swaps_in(&solved, &self.trial, &self.numbers);
                self.count = Tally::quick(solved, &mut left);
            }
        }
        self.spent += (budget as i64 - left) as u64;
        if self.spent < PATIENCE / 4 {
            return Stage::Working(0);
        }
        let is_several = self.best.is_some() || self.count.solutions + self.swaps > 1;
        let laid = self.best.take().map_or_else(|| self.trial.clone(), |best| best.0);
        Stage::Done(self.dealt(&laid, is_several.then_some(false)))
    }
}
