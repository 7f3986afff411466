//! Edge-matching puzzles: pieces that must agree along every seam.
//!
//! Each side of a piece has a label. `"+x"` is a tab or a head, and mates `"-x"`. A label without a
//! sign mates itself. [`Edges`] is a rectangle of squares, and [`Tiling`] is any shape on any board.
//!
//! ```
//! use interlock_puzzles::{Options, Status, edges::{Edges, Side}};
//!
//! let mut puzzle = Edges::new(2, 1, [["a", "b", "+key", "c"], ["-key", "d", "e", "f"]]);
//! puzzle.rotate = false;
//! assert_eq!(puzzle.solve(&Options::default())?.status, Status::Solved);
//!
//! let spoilt = puzzle.edit(1, Side::Top, "+key")?;
//! assert_eq!(spoilt.solve(&Options::default())?.status, Status::Impossible);
//! # Ok::<(), interlock_puzzles::Error>(())
//! ```

pub(crate) mod board;
mod check;
pub(crate) mod combinations;
pub(crate) mod edit;
pub(crate) mod form;
pub(crate) mod generator;
pub(crate) mod grid;
pub(crate) mod help;
mod ids;
mod label;
mod model;
pub(crate) mod outline;
mod pose;
pub(crate) mod say;
mod seams;
pub(crate) mod shuffle;
mod sides;
pub(crate) mod solver;
mod stock;
mod symmetry;
#[cfg(test)]
mod testing;
mod tiling;
pub(crate) mod validate;

pub use generator::{Difficulty, Generated, GeneratedTiling, Spec, TilingSpec};
pub use grid::Shape;
pub use model::{Edges, Fixed, Placed, Side, Solution};
pub use tiling::{FrameSide, Tiling};

use crate::error::Result;
use crate::family::{self, Family, Verdict};
use crate::message::Message;
use crate::search::{Goal, Options, Outcome};
use validate::Spelling;

/// Both spellings become one board, and all else is the same for them.
macro_rules! spellings {
    ($($spelling:ident),+) => {$(
        impl $spelling {
            /// Finds, lists or counts solutions, on this thread.
            pub fn solve(&self, options: &Options) -> Result<Outcome<Solution>> {
                family::solve(self, options)
            }

            /// Every distinct solution, once each, as the search finds it. The options `limit` and `count` do not matter.
            pub fn solutions(&self, options: &Options) -> Result<impl Iterator<Item = Solution> + use<>> {
                family::solutions(self, options)
            }

            /// Tells whether `solution` solves the puzzle. Only a faulty puzzle is an error.
            pub fn check(&self, solution: &Solution) -> Result<Verdict> {
                self.problems(solution).map(Verdict::new)
            }
        }

        impl Family for $spelling {
            type Solution = Solution;
            type Search = solver::EdgeSearch;

            fn validate(&self) -> Result<()> {
                self.board().map(drop)
            }

            fn search(&self, goal: Goal) -> Result<Self::Search> {
                Ok(solver::EdgeSearch::new(self.board()?, goal))
            }

            fn take_found(search: &mut Self::Search) -> Vec<Solution> {
                search.counter.take_found()
            }

            fn problems(&self, solution: &Solution) -> Result<Vec<Message>> {
                Ok(check::problems(&self.board()?, &solution.cells))
            }
        }
    )+};
}
spellings!(Edges, Tiling);
