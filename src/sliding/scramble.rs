//! Random puzzles.

use serde::{Deserialize, Serialize};

use super::Sliding;
use super::grid::Grid;
use super::model::Kind;
use super::parity::is_solvable;
use super::position::Position;
use crate::error::Result;
use crate::random::Random;
use crate::search::{Stage, Task, Unsplit};

/// A wish for a start that is drawn evenly from all those that can reach the usual goal.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "SlidingSpec"))]
#[serde(deny_unknown_fields)]
pub(crate) struct Spec {
    #[cfg_attr(feature = "wasm", tsify(type = "\"sliding\""))]
    kind: Kind,
    rows: usize,
    cols: usize,
    seed: u64,
}

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "GeneratedSliding"))]
pub(crate) struct Generated {
    puzzle: Sliding,
}

impl Spec {
    pub fn search(&self) -> Result<Unsplit<Generated>> {
        Ok(Unsplit::new(Generated { puzzle: Sliding::scrambled(self.rows, self.cols, self.seed)? }))
    }
}

/// Even the largest board is scrambled in less than one step.
impl Task for Generated {
    type Output = Self;

    fn step(&mut self, _: u64) -> Stage<Self> {
        Stage::Done(self.clone())
    }
}

impl Sliding {
    /// A start drawn evenly from all those that can reach the usual goal, but for the goal itself.
    /// The same arguments give the same puzzle on every machine.
    pub fn scrambled(rows: usize, cols: usize, seed: u64) -> Result<Self> {
        let mut puzzle = Self::new(rows, cols, 0..Grid::new(rows, cols)?.cells());
        let mut random = Random::new(seed);
        loop {
            random.shuffle(&mut puzzle.tiles);
            let position = Position::new(&puzzle)?;
            if is_solvable(&position) && position.manhattan() > 0 {
                return Ok(puzzle);
            }
        }
    }
}
