//! Where the gap should want to be. The beam adds this to a position's energy when it ranks it.
//!
//! **Pressure.** Tiles near the rim mostly want inward, and so the gap pays to go inward and is paid the
//! same to come back. That says nothing about progress, which is made by going round in loops, but it
//! can trap a beam in a corner for good. As in the flow of a liquid, the part of the cost that depends
//! only on where the gap is solves Poisson's equation. It is found by over-relaxation, and taken off.
//!
//! **Focus.** The gap is drawn to the stray tile that should be finished first, and the more strongly the
//! longer the beam has been stuck, so that it crosses finished ground to reach the last strays.

use super::energy::{Energy, UNIT};
use crate::sliding::grid::{Grid, Move, Spot};
use crate::sliding::position::Position;

const SWEEPS: usize = 3;

pub(crate) struct Pull {
    grid: Grid,
    gap_home: Spot,
    /// By index: what is added for the gap being there.
    pub costs: Vec<i32>,
    /// By index. The wall's stays 0.
    pressures: Vec<f32>,
    /// For each cell: its index, one over its number of neighbours, and what it would cost to leave.
    sources: Vec<(usize, f32, f32)>,
}

impl Pull {
    pub fn new(position: &Position) -> Self {
        let (grid, size) = (position.grid, position.homes.len());
        let source = |spot| (grid.index(spot), 1.0 / grid.moves_into(spot).count_ones() as f32, 0.0);
        let sources = grid.spots().map(source).collect();
        Self { grid, gap_home: position.gap_home(), costs: vec![0; size], pressures: vec![0.0; size], sources }
    }

    /// How many updates it takes for the pressure to cross the board and settle.
    pub fn updates_to_settle(&self) -> u32 {
        u32::from(self.grid.rows.max(self.grid.cols)) / 2
    }

    /// Follows the board `homes`, after `stuck` moves without progress. Returns the work that it took.
    pub fn update(&mut self, energy: &Energy, homes: &[Spot], stuck: u32) -> u64 {
        self.relax(energy, homes);
        let grid = self.grid;
        let tile = |spot: Spot| homes[grid.index(spot)];
        let strays = grid.spots().filter(|&spot| tile(spot) != spot && tile(spot) != self.gap_home);
        let focus = strays.max_by_key(|&spot| tile(spot).distance(self.gap_home)).unwrap_or(self.gap_home);
        let strength = UNIT * (20 + 15 * stuck.min(10_000) as i32 / 8) / 100;
        // On a small board the pressure is mostly a few tiles' own wishes, which are better kept.
        let share = ((f32::from(grid.rows) + f32::from(grid.cols)) / 32.0).min(1.0);
        let level = self.pressures[grid.index(focus)];
        for spot in grid.spots() {
            let (index, steps) = (grid.index(spot), spot.distance(focus).saturating_sub(1) as i32);
            self.costs[index] = strength * steps - (share * (self.pressures[index] - level)) as i32;
        }
        5 * grid.cells() as u64
    }

    fn relax(&mut self, energy: &Energy, homes: &[Spot]) {
        let grid = self.grid;
        let travel = |spot: Spot, way: Move| match homes[grid.index(spot)] {
            tile if tile == self.gap_home => 0,
            tile => energy.travel(tile, spot, way),
        };
        for (spot, source) in grid.spots().zip(&mut self.sources) {
            let side = |way: Move| {
                let other = spot.next(way);
                if grid.contains(other) { travel(spot, way) - travel(other, way.back()) } else { 0 }
            };
            source.2 = (side(Move::Up) + side(Move::Down) + side(Move::Left) + side(Move::Right)) as f32 / 2.0;
        }
        let overshoot = 2.0 / (1.0 + 3.0 / f32::from(grid.rows.max(grid.cols)));
        for _ in 0..SWEEPS {
            for &(index, per_neighbour, source) in &self.sources {
                let around: f32 = Move::ALL.iter().map(|&way| self.pressures[grid.next(index, way)]).sum();
                self.pressures[index] += overshoot * ((around + source) * per_neighbour - self.pressures[index]);
            }
        }
    }
}
