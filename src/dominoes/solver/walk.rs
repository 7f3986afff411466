//! Walks a tree depth first, a budget of work at a time, and cuts it into roots that threads can share.

use super::picture;
use super::trees::{self, Choice, Tree};
use crate::dominoes::setup::Setup;
use crate::search::Findings;

/// For each share of the search.
const ROOTS_WANTED: usize = 128;
/// The work that cutting may take for each share, up to so many. It is done on the calling thread, and again on each worker.
const MOST_CUTTING: (i64, usize) = (30_000, 256);

/// A node of the tree, as the way to it.
#[derive(Clone)]
pub(super) struct Root {
    sum: i32,
    path: Vec<Choice>,
}

/// An open node. Its choices lie in `Walk::choices`, from `start` up to those of the next.
struct Level {
    start: usize,
    next: usize,
}

pub(super) struct Walk {
    tree: Box<dyn Tree>,
    /// Where the tree stands.
    at: Root,
    choices: Vec<Choice>,
    /// From the root down. There are none before the root is opened.
    levels: Vec<Level>,
}

impl Walk {
    pub fn new(setup: &Setup) -> Self {
        Self {
            tree: trees::for_setup(setup),
            at: Root { sum: 0, path: Vec::new() },
            choices: Vec::new(),
            levels: Vec::new(),
        }
    }

    /// Starts with one root for each sum, and goes deeper until there are enough or it costs too much.
    pub fn cut(&mut self, setup: &Setup, sums: &[i32], shares: usize) -> Vec<Root> {
        let mut roots: Vec<_> = sums.iter().map(|&sum| Root { sum, path: Vec::new() }).collect();
        let mut work = 0;
        while (1..ROOTS_WANTED * shares).contains(&roots.len()) {
            let mut deeper = Vec::new();
            for root in &roots {
                self.begin(root);
                let node = self.tree.open(setup, true, &mut self.choices);
                work += node.work + (self.choices.len() as i64 + 1) * (root.path.len() as i64 + 8);
                if node.solutions > 0 || work > MOST_CUTTING.0 * shares.min(MOST_CUTTING.1) as i64 {
                    return roots;
                }
                deeper.extend(
                    self.choices
                        .iter()
                        .map(|&choice| Root { sum: root.sum, path: [&root.path[..], &[choice]].concat() }),
                );
            }
            roots = deeper;
        }
        roots
    }

    pub fn begin(&mut self, root: &Root) {
        while let Some(choice) = self.at.path.pop() {
            self.tree.undo(choice);
        }
        self.at.sum = root.sum;
        self.tree.aim(root.sum);
        root.path.iter().for_each(|&choice| self.make(choice));
        self.choices.clear();
        self.levels.clear();
    }

    fn make(&mut self, choice: Choice) {
        self.tree.make(choice);
        self.at.path.push(choice);
    }

    /// Takes its work off `budget` until that is spent, and tells whether the root is exhausted.
    pub fn step(&mut self, setup: &Setup, budget: &mut i64, findings: &mut Findings) -> bool {
        while *budget > 0 {
            let (start, listing) = (self.choices.len(), findings.is_listing());
            let node = self.tree.open(setup, listing, &mut self.choices);
            *budget -= node.work;
            findings.placements += 1;
            if listing && node.solutions > 0 {
                findings.add(|| self.tree.picture().key(setup, self.at.sum));
                *budget -= picture::work(setup);
            } else {
                findings.add_unlisted(node.solutions);
            }
            self.levels.push(Level { start, next: start });
            if !self.advance() {
                return true;
            }
        }
        false
    }

    /// Moves to the next node that has not been opened, and tells whether there is one.
    fn advance(&mut self) -> bool {
        while let Some(level) = self.levels.last_mut() {
            if let Some(&choice) = self.choices.get(level.next) {
                level.next += 1;
                self.make(choice);
                return true;
            }
            self.choices.truncate(level.start);
            self.levels.pop();
            if !self.levels.is_empty() {
                self.tree.undo(self.at.path.pop().expect("a level below the root has a choice"));
            }
        }
        false
    }

    /// About how much of the root is done.
    pub fn fraction(&self) -> f64 {
        let nest = |(inner, end): (f64, usize), level: &Level| {
            (((level.next - level.start - 1) as f64 + inner) / (end - level.start) as f64, level.start)
        };
        self.levels.iter().rev().fold((0.0, self.choices.len()), nest).0
    }
}
