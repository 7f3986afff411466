//! A puzzle that has passed every rule and limit. Solvers take this and check nothing again.

use super::label::{Label, Labels, Numbering};
use super::pose::Pose;
use super::{Edges, Fixed, Placed, Side};
use crate::error::{Result, refuse};
use crate::words::counted;

pub(crate) const MAX_SIDE: usize = 32;
pub(crate) const MAX_LABEL_LENGTH: usize = 64;
const MAX_LABELS: usize = 4096;

/// The labels at the top, right, bottom and left.
pub(crate) type Sides = [Label; 4];

#[derive(Clone)]
pub(crate) struct Board {
    pub rows: usize,
    pub cols: usize,
    pub labels: Labels,
    pub pieces: Vec<Sides>,
    pub rotate: bool,
    pub flip: bool,
    pub border: Option<Label>,
    /// For each cell, the piece that must lie there.
    pub fixed: Vec<Option<Placed>>,
}

impl Board {
    pub fn new(puzzle: &Edges) -> Result<Self> {
        let &Edges { rows, cols, rotate, flip, .. } = puzzle;
        check_size(rows, cols)?;
        if puzzle.pieces.len() != rows * cols {
            let (needed, given) = (counted(rows * cols, "piece"), puzzle.pieces.len());
            refuse!(Invalid, "A {rows}×{cols} board needs {needed}, and `pieces` has {given}.");
        }

        let mut numbering = Numbering::new(4 * rows * cols + 1);
        let mut pieces = vec![Sides::default(); rows * cols];
        for (piece, labels) in puzzle.pieces.iter().enumerate() {
            for (side, label) in Side::ALL.into_iter().zip(labels) {
                check_label(label, || format!("The {} of piece {} (pieces[{piece}])", side.name(), piece + 1))?;
                pieces[piece][side as usize] = numbering.number(label);
            }
        }
        let mut border = None;
        if let Some(label) = &puzzle.border {
            check_label(label, || "`border`".to_owned())?;
            border = Some(numbering.number(label));
        }

        let labels = numbering.labels;
        let mut board = Self { rows, cols, labels, pieces, rotate, flip, border, fixed: vec![None; rows * cols] };
        board.check_label_count()?;
        for (index, &fixed) in puzzle.fixed.iter().enumerate() {
            board.fix(index, fixed)?;
        }
        Ok(board)
    }

    fn check_label_count(&self) -> Result<()> {
        if self.labels.len() > MAX_LABELS {
            let mut shown = self.label_counts();
            self.border.into_iter().for_each(|border| shown[usize::from(border)] += 1);
            let different = shown.iter().filter(|&&count| count > 0).count();
            if different > MAX_LABELS {
                refuse!(TooLarge, "The puzzle has {different} different labels; the most is {MAX_LABELS}.");
            }
        }
        Ok(())
    }

    fn fix(&mut self, index: usize, Fixed { cell, piece, turns, flipped }: Fixed) -> Result<()> {
        let placed = Placed { piece, turns, flipped };
        let fault = if cell >= self.cells() {
            format!("cell {cell} is off the board, whose cells are 0 to {}", self.cells() - 1)
        } else if let Some(fault) = self.fault_in(placed) {
            fault
        } else if self.fixed[cell].is_some() {
            format!("another piece is already fixed in cell {cell}")
        } else if self.fixed.iter().flatten().any(|other| other.piece == piece) {
            format!("piece {} (pieces[{piece}]) is already fixed in another cell", piece + 1)
        } else {
            self.fixed[cell] = Some(placed);
            return Ok(());
        };
        refuse!(Invalid, "In fixed[{index}]: {fault}.")
    }

    /// Why no cell can hold a piece in this way.
    pub fn fault_in(&self, Placed { piece, turns, flipped }: Placed) -> Option<String> {
        if piece >= self.cells() {
            Some(format!("there is no pieces[{piece}]"))
        } else if turns > 3 {
            Some(format!("`turns` is {turns}, and must be from 0 to 3"))
        } else if turns > 0 && !self.rotate {
            Some(format!("piece {} is turned, and the rules allow no turning", piece + 1))
        } else if flipped && !self.flip {
            Some(format!("piece {} is face down, and the rules allow no flipping", piece + 1))
        } else {
            None
        }
    }

    pub fn cells(&self) -> usize {
        self.pieces.len()
    }

    /// How many sides face outward.
    pub fn rim(&self) -> usize {
        2 * (self.rows + self.cols)
    }

    pub fn poses(&self) -> impl Iterator<Item = Pose> + Clone + use<> {
        Pose::allowed(self.rotate, self.flip)
    }

    pub fn shown(&self, placed: Placed) -> Sides {
        placed.pose().apply(self.pieces[placed.piece])
    }

    /// For each label, how many pieces show it on `side` beyond those that show its mate on the opposite one.
    pub fn unmatched_on(&self, side: Side) -> Vec<usize> {
        let mut counts = vec![0_usize; self.labels.len()];
        self.pieces.iter().for_each(|sides| counts[usize::from(sides[side as usize])] += 1);
        for sides in &self.pieces {
            let count = &mut counts[usize::from(self.labels.mate(sides[side.opposite() as usize]))];
            *count = count.saturating_sub(1);
        }
        counts
    }

    pub fn neighbour(&self, cell: usize, side: Side) -> Option<usize> {
        match side {
            Side::Top => cell.checked_sub(self.cols),
            Side::Right => (cell % self.cols + 1 < self.cols).then_some(cell + 1),
            Side::Bottom => (cell + self.cols < self.cells()).then_some(cell + self.cols),
            Side::Left => (!cell.is_multiple_of(self.cols)).then(|| cell - 1),
        }
    }

    /// For each label, how many sides show it.
    pub fn label_counts(&self) -> Vec<usize> {
        let mut counts = vec![0; self.labels.len()];
        for &label in self.pieces.as_flattened() {
            counts[usize::from(label)] += 1;
        }
        counts
    }

    /// "row 2, column 3"
    pub fn cell_name(&self, cell: usize) -> String {
        format!("row {}, column {}", cell / self.cols + 1, cell % self.cols + 1)
    }
}

pub(crate) fn check_size(rows: usize, cols: usize) -> Result<()> {
    if rows == 0 || cols == 0 {
        refuse!(Invalid, "The board is {rows}×{cols}; `rows` and `cols` must be 1 or more.");
    }
    if rows > MAX_SIDE || cols > MAX_SIDE {
        refuse!(TooLarge, "The board is {rows}×{cols}; `rows` and `cols` can be {MAX_SIDE} at most.");
    }
    Ok(())
}

fn check_label(label: &str, place: impl FnOnce() -> String) -> Result<()> {
    if label.is_empty() {
        refuse!(Invalid, "{} has an empty label.", place());
    }
    if label.len() > MAX_LABEL_LENGTH && label.chars().count() > MAX_LABEL_LENGTH {
        refuse!(TooLarge, "{} has a label of more than {MAX_LABEL_LENGTH} characters.", place());
    }
    Ok(())
}
