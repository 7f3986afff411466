//! Sliding puzzles: numbered tiles and one gap, on any board and toward any goal.
//!
//! A solvable puzzle always gets a solution. The search shortens it until it is proved the shortest,
//! or time is up.
//!
//! ```
//! use interlock_puzzles::{Options, Status, sliding::Sliding};
//!
//! let puzzle = Sliding::new(2, 3, [4, 1, 2, 0, 5, 3]);
//! let solution = &puzzle.solve(&Options::default())?.solutions[0];
//! assert_eq!((solution.moves.as_str(), solution.optimal), ("DLLU", true));
//!
//! let swapped = Sliding::new(2, 3, [1, 2, 3, 5, 4, 0]);
//! assert_eq!(swapped.solve(&Options::default())?.status, Status::Impossible);
//! # Ok::<(), interlock_puzzles::Error>(())
//! ```

mod check;
pub(crate) mod form;
pub(crate) mod goals;
mod grid;
mod model;
mod parity;
mod position;
mod say;
mod scramble;
mod solver;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;

pub use model::{Sliding, Solution};
pub(crate) use scramble::Spec;

use crate::error::Result;
use crate::family::{self, Family, Verdict};
use crate::message::Message;
use crate::search::{Goal, Options, Outcome};
use position::Position;

impl Sliding {
    /// Finds a short solution, on this thread. Of the options, only the time limit matters.
    pub fn solve(&self, options: &Options) -> Result<Outcome<Solution>> {
        family::solve(self, options)
    }

    /// Tells whether the moves of `solution` reach the goal. Only a faulty puzzle is an error.
    pub fn check(&self, solution: &Solution) -> Result<Verdict> {
        self.problems(solution).map(Verdict::new)
    }

    /// Two tiles to swap at the start so that the goal can be reached, or `None` if it already can.
    pub(crate) fn mending_swap(&self) -> Result<Option<[usize; 2]>> {
        let position = Position::new(self)?;
        Ok((!parity::is_solvable(&position)).then(|| parity::mending_swap(self, &position)))
    }
}

impl Family for Sliding {
    type Solution = Solution;
    type Search = solver::SlideSearch;

    const TIME_LIMIT_MS: Option<u32> = Some(2000);

    fn validate(&self) -> Result<()> {
        Position::new(self).map(drop)
    }

    fn search(&self, goal: Goal) -> Result<Self::Search> {
        goal.undivided()?;
        let position = Position::new(self)?;
        let obstacle = parity::obstacle(self, &position);
        Ok(solver::SlideSearch::new(position, obstacle))
    }

    fn problems(&self, solution: &Solution) -> Result<Vec<Message>> {
        Ok(check::problem(self, Position::new(self)?, &solution.moves).into_iter().collect())
    }
}
