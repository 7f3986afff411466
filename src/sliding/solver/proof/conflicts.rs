//! The estimate that needs no table: Manhattan distance with linear conflicts (Hansson, Mayer and Yung, 1992).
//!
//! Of the tiles in their home row, those that never leave it must already be in order. Each of the
//! others takes two moves up and down that its distance does not count. Columns add theirs sideways.

use super::descent::Estimate;
use crate::sliding::grid::{Grid, Move, Spot};
use crate::sliding::position::Position;

pub(crate) struct Conflicts {
    grid: Grid,
    gap_home: Spot,
    spots: Vec<Spot>,
    value: u32,
    earlier: Vec<u32>,
    /// Room for [`Self::leavers`].
    tails: Vec<u8>,
}

impl Conflicts {
    pub fn new(position: &Position) -> Self {
        let (grid, gap_home) = (position.grid, position.gap_home());
        let spots = grid.walled().collect();
        let mut it =
            Self { grid, gap_home, spots, value: position.manhattan(), earlier: Vec::new(), tails: Vec::new() };
        for (way, lines) in [(Move::Up, grid.rows), (Move::Left, grid.cols)] {
            for line in 1..=lines {
                it.value += 2 * it.leavers(way, line, |index| position.homes[index]);
            }
        }
        it
    }

    /// How many tiles must leave the `line` that a move of this `way` crosses: all of those that belong
    /// there, but for a longest rising sequence.
    fn leavers(&mut self, way: Move, line: u8, tile_at: impl Fn(usize) -> Spot) -> u32 {
        let (first, step, length) = self.grid.line(way, line);
        let mut residents = 0;
        // `tails[n]` is the lowest that a rising sequence of n + 1 can end on.
        self.tails.clear();
        for tile in (0..length).map(|place| tile_at(first + place * step)) {
            if tile.along(way) == line && tile != self.gap_home {
                residents += 1;
                let place = tile.across(way);
                match self.tails.iter_mut().rev().take_while(|tail| **tail > place).last() {
                    Some(tail) => *tail = place,
                    None => self.tails.push(place),
                }
            }
        }
        residents - self.tails.len() as u32
    }
}

impl Estimate for Conflicts {
    fn node_work(&self) -> u64 {
        4 + u64::from(self.grid.rows + self.grid.cols) / 2
    }

    fn value(&self) -> u32 {
        self.value
    }

    fn try_slide(&mut self, homes: &[Spot], from: usize, to: usize, way: Move, most: u32) -> bool {
        let (tile, gap) = (homes[from], homes[to]);
        let (line, old, new) = (tile.along(way), self.spots[from].along(way), self.spots[to].along(way));
        let mut value = self.value + u32::from(new.abs_diff(line)) - u32::from(old.abs_diff(line));
        // Only the tile's own line can change, and only if the tile comes or goes.
        if line == old || line == new {
            let moved = |index| {
                if index == from {
                    gap
                } else if index == to {
                    tile
                } else {
                    homes[index]
                }
            };
            value += 2 * self.leavers(way, line, moved);
            value -= 2 * self.leavers(way, line, |index| homes[index]);
        }
        if value <= most {
            self.earlier.push(std::mem::replace(&mut self.value, value));
        }
        value <= most
    }

    fn undo(&mut self) {
        self.value = self.earlier.pop().expect("a slide was followed");
    }
}
