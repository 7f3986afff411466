//! The estimate from additive pattern tables (Korf and Felner, 2002).
//!
//! The tiles are split into groups. A move moves a tile of one group, so the groups' distances add up.
//! The board is first turned or mirrored to put the gap's home near the top left, so that like puzzles
//! share their tables. Where two such *views* do that, as for a corner of a square, each gives an
//! estimate from the same tables, and the larger counts.

use super::descent::Estimate;
use super::table::{Entry, Pattern, Table, cells_of};
use crate::sliding::grid::{Grid, Move, Spot};
use crate::sliding::position::Position;

/// Which cell of the tables' board each cell of the puzzle is.
#[derive(Clone, Copy)]
struct View {
    grid: Grid,
    upended: bool,
    mirrored: bool,
    transposed: bool,
}

impl View {
    /// One or two. The tables' board is never taller than it is wide.
    fn best(position: &Position) -> Vec<Self> {
        let (grid, gap_home) = (position.grid, position.gap_home());
        let all = (0..8).map(|bits| Self {
            grid,
            upended: bits & 1 != 0,
            mirrored: bits & 2 != 0,
            transposed: bits & 4 != 0,
        });
        let mut views: Vec<Self> = all.filter(|view| view.size().0 <= view.size().1).collect();
        let nearest = views.iter().map(|view| view.cell(gap_home)).min();
        views.retain(|view| Some(view.cell(gap_home)) == nearest);
        views.truncate(2);
        views
    }

    fn size(self) -> (u32, u32) {
        let (rows, cols) = (self.grid.rows.into(), self.grid.cols.into());
        if self.transposed { (cols, rows) } else { (rows, cols) }
    }

    fn cell(self, spot: Spot) -> u32 {
        let row = if self.upended { self.grid.rows - spot.row } else { spot.row - 1 };
        let col = if self.mirrored { self.grid.cols - spot.col } else { spot.col - 1 };
        let (row, col) = if self.transposed { (col, row) } else { (row, col) };
        u32::from(row) * self.size().1 + u32::from(col)
    }
}

/// Splits the tiles into groups of `size` that lie close together, since those get most in each other's
/// way. It winds through bands of rows from the far corner, and leaves the small group by the gap.
pub(crate) fn split(position: &Position, size: usize) -> Vec<Pattern> {
    let view = View::best(position)[0];
    let ((rows, cols), gap_home) = (view.size(), view.cell(position.gap_home()));
    let band_height = if size == 6 || rows == 3 { 3 } else { 2 };
    let mut cells = Vec::new();
    for (band, bottom) in (0..rows).rev().step_by(band_height).enumerate() {
        for step in 0..cols {
            let col = if band % 2 == 0 { cols - 1 - step } else { step };
            cells.extend((0..=bottom).rev().take(band_height).map(|row| row * cols + col));
        }
    }
    cells.retain(|&cell| cell != gap_home);
    cells
        .chunks(size)
        .map(|group| Pattern { rows, cols, homes: group.iter().map(|cell| 1 << cell).sum(), gap_home })
        .collect()
}

/// Room for the groups of any split, as a power of two.
const GROUPS: usize = 8;

/// The estimate in one view.
#[derive(Clone)]
struct Sum {
    /// By index: the cell in this view. Boards with tables are small enough for a byte to index them.
    cells: [u8; 256],
    /// By [`Sum::key`] of a tile: its group.
    groups: [u8; 256],
    entries: [Entry; GROUPS],
    value: u32,
}

/// What a slide changes in a [`Sum`].
#[derive(Clone, Copy, Default)]
struct Change {
    entry: Entry,
    group: u16,
    value: u16,
}

impl Sum {
    fn new(position: &Position, view: View, tables: &[Table]) -> Self {
        let mut sum = Self { cells: [0; 256], groups: [0; 256], entries: Default::default(), value: 0 };
        position.grid.spots().for_each(|spot| sum.cells[position.grid.index(spot)] = view.cell(spot) as u8);
        for (group, table) in tables.iter().enumerate() {
            let mut cells = Vec::new();
            for cell in cells_of(table.homes()) {
                let (spot, home) = position.tiles().find(|&(_, home)| view.cell(home) == cell).expect("it is a home");
                sum.groups[Self::key(home)] = group as u8;
                cells.push(view.cell(spot));
            }
            sum.entries[group] = table.entry(&cells, view.cell(position.gap));
            sum.value += u32::from(sum.entries[group].distance);
        }
        sum
    }

    fn key(tile: Spot) -> usize {
        usize::from(tile.row << 4 | tile.col)
    }

    #[inline(always)]
    fn change(&self, tables: &[Table], tile: Spot, from: usize, to: usize) -> Change {
        let group = usize::from(self.groups[Self::key(tile)]) % GROUPS;
        let before = self.entries[group];
        let entry = tables[group].after(before, self.cells[from % 256].into(), self.cells[to % 256].into());
        Change { entry, group: group as u16, value: self.value as u16 + entry.distance - before.distance }
    }

    /// Returns the change that takes this one back.
    #[inline(always)]
    fn apply(&mut self, change: Change) -> Change {
        let entry = std::mem::replace(&mut self.entries[usize::from(change.group) % GROUPS], change.entry);
        Change { entry, group: change.group, value: std::mem::replace(&mut self.value, change.value.into()) as u16 }
    }
}

pub(crate) struct Patterns {
    tables: Vec<Table>,
    first: Sum,
    second: Option<Sum>,
    undoing: Vec<[Change; 2]>,
}

impl Patterns {
    /// `tables` are those of a [`split`] of the same position.
    pub fn new(position: &Position, tables: Vec<Table>) -> Self {
        let mut sums = View::best(position).into_iter().map(|view| Sum::new(position, view, &tables));
        let (first, second) = (sums.next().expect("there is a view"), sums.next());
        Self { tables, first, second, undoing: Vec::new() }
    }
}

impl Estimate for Patterns {
    fn node_work(&self) -> u64 {
        10
    }

    fn value(&self) -> u32 {
        self.first.value.max(self.second.as_ref().map_or(0, |second| second.value))
    }

    #[inline(always)]
    fn try_slide(&mut self, homes: &[Spot], from: usize, to: usize, _: Move, most: u32) -> bool {
        let change = self.first.change(&self.tables, homes[from], from, to);
        if u32::from(change.value) > most {
            return false;
        }
        let mut undo_second = Change::default();
        if let Some(second) = &mut self.second {
            let change = second.change(&self.tables, homes[from], from, to);
            if u32::from(change.value) > most {
                return false;
            }
            undo_second = second.apply(change);
        }
        self.undoing.push([self.first.apply(change), undo_second]);
        true
    }

    #[inline(always)]
    fn undo(&mut self) {
        let [first, second] = self.undoing.pop().expect("a slide was followed");
        self.first.apply(first);
        if let Some(sum) = &mut self.second {
            sum.apply(second);
        }
    }
}
