//! The one owner of geometry: lattices, a board's cells, their neighbours, its symmetries, and where each
//! cell lies on paper.
//!
//! A lattice is a table of a few lines ([`triangle`] is one), and a line in [`shape`]. Nothing outside this
//! folder knows how many sides a piece has, or that a board has rows.

mod cells;
mod drawing;
mod figure;
mod hexagon;
mod lattice;
mod layout;
mod moves;
mod orders;
mod rectangles;
mod shape;
mod square;
mod suited;
mod triangle;

pub(crate) use cells::Grid;
pub(crate) use drawing::MAX_CELLS;
pub(crate) use figure::Figure;
pub(crate) use layout::{BoardLayout, Canvas};
pub(crate) use moves::Move;
pub(crate) use orders::Course;
pub use shape::Shape;
pub(crate) use suited::{SuitedBoard, suited_boards};
