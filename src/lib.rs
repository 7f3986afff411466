//! Solvers for edge-matching puzzles, sliding puzzles and domino frames.
//!
//! Each family is a module with a puzzle type that can `solve` itself and `check` a solution.
//! [`Puzzle`] is any one of them, in the JSON form that the JavaScript API uses.
//!
//! ```
//! use interlock_puzzles::{Options, edges::Edges};
//!
//! let puzzle = Edges::new(1, 2, [["a", "+heart", "b", "c"], ["d", "e", "f", "-heart"]]);
//! let outcome = puzzle.solve(&Options::default().count(true))?;
//! assert_eq!(outcome.count, 1);
//! assert!(puzzle.check(&outcome.solutions[0])?.ok);
//! # Ok::<(), interlock_puzzles::Error>(())
//! ```

#![warn(missing_docs)]
// Much is here for the page alone. The lint runs with every feature, and finds what is dead there.
#![cfg_attr(not(feature = "wasm"), allow(dead_code, unused_imports, unused_macros))]

pub mod dominoes;
pub mod edges;
mod error;
mod family;
mod json;
mod message;
mod puzzle;
mod random;
mod reader;
mod search;
pub mod sliding;
#[cfg(test)]
mod testing;
mod text;
#[cfg(feature = "wasm")]
mod wasm;

pub use error::{Error, ErrorCode};
pub use family::{Problem, Verdict};
pub use puzzle::Puzzle;
pub use reader::{Hints, Mates};
pub use search::{Options, Outcome, Status};
pub use sliding::goals::SlidingGoal;

/// Runs the manual's Rust samples.
#[cfg(doctest)]
#[doc = include_str!("../docs/api.md")]
struct Manual;
