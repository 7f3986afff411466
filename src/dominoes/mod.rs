//! Domino frames and magic squares: lay dominoes so that every line has the same sum.
//!
//! ```
//! use interlock_puzzles::{Options, dominoes::{Dominoes, Layout}};
//!
//! let dominoes = [[4, 4], [6, 3], [4, 6], [6, 2], [4, 5], [5, 1], [5, 6], [5, 3]];
//! let mut puzzle = Dominoes::new(Layout::Frame, 5, dominoes);
//! assert_eq!(puzzle.solve(&Options::default().count(true))?.count, 164);
//!
//! puzzle.sum = Some(20);
//! assert_eq!(puzzle.solve(&Options::default().count(true))?.count, 13);
//! # Ok::<(), interlock_puzzles::Error>(())
//! ```

mod check;
mod diagram;
mod figure;
pub(crate) mod form;
mod model;
mod say;
mod setup;
mod solver;
mod tally;

pub use model::{Dominoes, Layout, Placement, Solution};
pub(crate) use tally::Tally;

use crate::error::Result;
use crate::family::{self, Family, Verdict};
use crate::message::Message;
use crate::search::{Goal, Options, Outcome};
use check::Laid;
use setup::Setup;

impl Dominoes {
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

    pub(crate) fn tally(&self, placements: &[Placement]) -> Result<Tally> {
        Ok(Tally::new(Laid::new(&Setup::unfinished(self)?, placements)))
    }

    pub(crate) fn diagram(&self, placements: &[Placement]) -> Result<String> {
        Ok(diagram::draw(&Laid::new(&Setup::new(self)?, placements)))
    }
}

impl Family for Dominoes {
    type Solution = Solution;
    type Search = solver::DominoSearch;

    fn validate(&self) -> Result<()> {
        Setup::new(self).map(drop)
    }

    fn search(&self, goal: Goal) -> Result<Self::Search> {
        Ok(solver::DominoSearch::new(Setup::new(self)?, goal))
    }

    fn take_found(search: &mut Self::Search) -> Vec<Solution> {
        search.counter.take_found()
    }

    fn problems(&self, solution: &Solution) -> Result<Vec<Message>> {
        Ok(check::problems(&Setup::new(self)?, solution))
    }
}
