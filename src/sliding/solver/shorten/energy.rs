//! How bad a position looks to the beam search. This is a judgement and no bound.
//!
//! The energy is a weighted sum of three things, all of them 0 at the goal:
//!
//! - **Distance** from home, mostly squared. Far tiles then travel first, while there are still many
//!   others that the gap can help on its way round them.
//! - **Seams** between neighbours whose homes are in the wrong order. A train of tiles that are each one
//!   step from home takes one pass of the gap; the same distance in lone tiles takes several times that.
//! - **Conflicts**: two tiles in their home line, in the wrong order. One must leave to let the other by.
//!
//! The rim weighs more, since there is less room to mend it, and so does what is far from the gap's home,
//! so that the board is finished from the far side. The weights were fitted on random 5×5s and 10×10s.
//! Only differences are ever needed, and a move's is found from the cells round it.

use crate::sliding::grid::{Grid, Move, Spot};
use crate::sliding::position::Position;

/// The weight of a cell next to the gap's home.
const BASE_WEIGHT: i32 = 32;
/// What a tile's weight gains for each rim that its home is on.
const RIM_TILE: i32 = 7;

/// Energies, for a weight of 1. First of distance: for each step squared, and for each step.
const SQUARED: i32 = 16;
const LINEAR: i32 = 8;
/// Of a conflict, and what it gains on the rim.
const CONFLICT: i32 = 88;
const RIM_CONFLICT: i32 = 80;
/// Of a seam whose homes are in order but apart, or else are reversed; and for each step that they lie off one line.
const SPREAD: i32 = 6;
const REVERSED: i32 = 22;
const PER_STEP_REVERSED: i32 = 14;
const SHEAR: i32 = 2;

/// About the energy of one move.
pub(crate) const UNIT: i32 = BASE_WEIGHT * SQUARED;

/// What depends on a cell alone.
#[derive(Clone, Copy)]
struct Site {
    spot: Spot,
    /// By [`Move`]: the weight of the seam on that side.
    seams: [i32; 4],
}

pub(crate) struct Energy {
    grid: Grid,
    gap_home: Spot,
    sites: Vec<Site>,
    /// By a home's row, and by its column. The two add up to the tile's weight.
    tile_weights: [[i32; 256]; 2],
    /// By row, and by column: the energy of a conflict there.
    conflicts: [[i32; 256]; 2],
    /// By the distance along one axis, wrapped to a byte.
    distances: [i32; 256],
    /// By how far the second home of a seam lies beyond the first, wrapped to a byte.
    orders: [i32; 256],
    /// By how far the two lie apart in the other axis.
    shears: [i32; 256],
    /// What a tile gains by arriving, beyond its distance. It is negative: the last step is the cheap one.
    arrival: i32,
}

fn by_byte(value: impl Fn(u8) -> i32) -> [i32; 256] {
    std::array::from_fn(|byte| value(byte as u8))
}

impl Energy {
    pub fn new(position: &Position) -> Self {
        let (grid, gap_home) = (position.grid, position.gap_home());
        let span = i32::from(grid.rows) + i32::from(grid.cols);
        // Each axis gives half of the base, and a part that grows away from the gap's home.
        let share = |line: u8, home: u8| BASE_WEIGHT / 2 + 14 * i32::from(line.abs_diff(home)) / span;
        let weight = |spot: Spot| share(spot.row, gap_home.row) + share(spot.col, gap_home.col);
        let rim = |line: u8, lines: u8| i32::from(line == 1 || line == lines);
        let last = Spot { row: grid.rows, col: grid.cols };
        let seam = |spot: Spot, side: Move| {
            let other = spot.next(side);
            let extra = if grid.contains(other) { 10 * rim(spot.across(side), last.across(side)) } else { 4 };
            (weight(spot) + weight(other)) * (16 + extra) / 32
        };
        let site =
            |spot| Site { spot, seams: Move::ALL.map(|side| if grid.contains(spot) { seam(spot, side) } else { 0 }) };
        let axes = [(gap_home.row, grid.rows), (gap_home.col, grid.cols)];
        let steps = |byte: u8| i32::from(byte as i8);
        Self {
            grid,
            gap_home,
            sites: grid.walled().map(site).collect(),
            tile_weights: axes.map(|(home, lines)| by_byte(|line| share(line, home) + RIM_TILE * rim(line, lines))),
            conflicts: axes.map(|(home, lines)| {
                by_byte(|line| (share(line, home) + BASE_WEIGHT * 5 / 8) * (CONFLICT + RIM_CONFLICT * rim(line, lines)))
            }),
            distances: by_byte(|byte| SQUARED * steps(byte).pow(2) + LINEAR * steps(byte).abs()),
            orders: by_byte(|byte| match steps(byte) {
                1 => 0,
                2.. => SPREAD,
                behind => REVERSED - PER_STEP_REVERSED * behind,
            }),
            shears: by_byte(|byte| SHEAR * steps(byte).abs()),
            arrival: 3 - SQUARED - LINEAR,
        }
    }

    /// How the energy changes when the tile at `from` makes the move `way`, into the gap at `to`.
    #[inline(always)]
    pub fn change(&self, homes: &[Spot], from: usize, to: usize, way: Move) -> i32 {
        let (tile, old, new) = (homes[from], &self.sites[from], &self.sites[to]);
        let mut change = self.travel(tile, old.spot, way);
        change += self.seams(homes, tile, to, new, way) - self.seams(homes, tile, from, old, way.back());
        let enters = tile.along(way) == new.spot.along(way);
        if enters || tile.along(way) == old.spot.along(way) {
            let conflicts = self.conflicts(homes, tile, old.spot.across(way), way);
            change += if enters { conflicts } else { -conflicts };
        }
        change
    }

    /// The change in the distance part alone.
    #[inline(always)]
    pub fn travel(&self, tile: Spot, from: Spot, way: Move) -> i32 {
        let distance = |spot: Spot| {
            self.distances[usize::from(spot.along(way).wrapping_sub(tile.along(way)))]
                - self.arrival * i32::from(spot == tile)
        };
        let weight = self.tile_weights[0][usize::from(tile.row)] + self.tile_weights[1][usize::from(tile.col)];
        weight * (distance(from.next(way)) - distance(from))
    }

    /// The seams of `tile` if it lay at `index`, with the gap behind it and `front` before it.
    #[inline(always)]
    fn seams(&self, homes: &[Spot], tile: Spot, index: usize, site: &Site, front: Move) -> i32 {
        let seam = |side: Move| {
            let other = homes[self.grid.next(index, side)];
            let (first, second) = if matches!(side, Move::Up | Move::Left) { (other, tile) } else { (tile, other) };
            let order = self.orders[usize::from(second.along(side).wrapping_sub(first.along(side)))];
            let shear = self.shears[usize::from(second.across(side).wrapping_sub(first.across(side)))];
            site.seams[side as usize] * (order + shear)
        };
        let flank = if front.is_vertical() { Move::Left } else { Move::Up };
        seam(front) + seam(flank) + seam(flank.back())
    }

    /// The conflicts of `tile` at `place` in its home line, which is the one that the move `way` crosses.
    #[inline(always)]
    fn conflicts(&self, homes: &[Spot], tile: Spot, place: u8, way: Move) -> i32 {
        let (line, place) = (tile.along(way), usize::from(place - 1));
        let (first, step, length) = self.grid.line(way, line);
        let mut count = 0;
        for other_place in 0..length {
            let other = homes[first + other_place * step];
            let rival = (other.along(way) == line) & (other != self.gap_home) & (other_place != place);
            count += i32::from(rival & ((other.across(way) < tile.across(way)) != (other_place < place)));
        }
        count * self.conflicts[usize::from(!way.is_vertical())][usize::from(line)]
    }
}
