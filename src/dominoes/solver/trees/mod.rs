//! The exhaustive searches. Each is a tree of choices that has every solution at exactly one leaf.

mod chain;
mod grid;
mod sides;
mod symmetry;

use super::picture::Picture;
use crate::dominoes::Layout;
use crate::dominoes::setup::Setup;

/// One step down a tree. What the number means is up to the tree.
pub(super) type Choice = u16;

/// What a tree has to say about the node that it stands at.
pub(super) struct Node {
    /// The solutions here. A node that has some has no choices.
    pub solutions: u64,
    pub work: i64,
}

impl Node {
    fn inner(work: i64) -> Self {
        Self { solutions: 0, work }
    }
}

pub(super) trait Tree {
    /// Sets the sum, at the top of the tree.
    fn aim(&mut self, sum: i32);

    /// Appends the choices that may lead to a solution. While `listing`, a node holds one solution at most.
    /// Otherwise a tree may count all that lie below it, and stop there.
    fn open(&self, setup: &Setup, listing: bool, choices: &mut Vec<Choice>) -> Node;

    fn make(&mut self, choice: Choice);

    /// Takes back the last choice that was made.
    fn undo(&mut self, choice: Choice);

    /// At a node that holds one solution: that solution.
    fn picture(&self) -> Picture;
}

pub(super) fn for_setup(setup: &Setup) -> Box<dyn Tree> {
    if setup.matched {
        Box::new(chain::Chain::new(setup))
    } else if setup.figure.layout == Layout::Square || setup.figure.size == 2 {
        // The smallest frame has no hole, and each of its dominoes covers two corners.
        Box::new(grid::Grid::new(setup))
    } else {
        Box::new(sides::Sides::new(setup))
    }
}
