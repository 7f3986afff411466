//! Finds solutions by simulated annealing, in puzzles that are too large to walk.
//!
//! A depth-first search spends its best dominoes on the first lines, and then tries for ever to finish the last.
//! Annealing starts with a full figure instead, and makes small changes. It keeps those that bring the lines
//! nearer to their sum, and now and then one that does not, less often as each round cools. It proves nothing,
//! so it only ever runs beside a walk.

mod stripes;
mod swaps;
mod trail;

use rustc_hash::FxHashSet;

use super::picture::{self, Picture};
use crate::dominoes::Layout;
use crate::dominoes::setup::Setup;
use crate::random::Random;
use crate::search::{Findings, Key};

/// A round's heats: each is the rise in strain, in sixteenths, that is let through half the time.
const HEATS: [i32; 8] = [64, 24, 12, 9, 7, 6, 5, 4];
/// The work at each heat in a short round, for each domino in the figure.
const SHORTEST_HEAT: i64 = 300;

/// A full figure whose lines may have any sums.
trait Draft {
    /// Lays the figure anew.
    fn scramble(&mut self, random: &mut Random);

    /// Tries a change, and keeps it unless the strain rises by more than `tolerance`.
    fn nudge(&mut self, random: &mut Random, tolerance: i32) -> Nudge;

    fn picture(&self) -> Picture;
}

struct Nudge {
    work: i64,
    /// The sum, if the change was kept and the draft is now a solution.
    solved: Option<i32>,
}

/// How far lines are from having one sum: the squares of their errors, added up. If no sum is given,
/// they are measured from their mean, and the result is rounded up.
fn strain(sum: Option<i32>, lines: i32, total: i32, squares: i32) -> i32 {
    match sum {
        Some(sum) => squares - 2 * sum * total + lines * sum * sum,
        None => squares - total * total / lines,
    }
}

pub(super) struct Annealing {
    /// They take turns, a round each. The first is at work.
    drafts: Vec<Box<dyn Draft>>,
    random: Random,
    /// How many heats have been begun, over all rounds.
    heats: usize,
    /// The work that is left at this heat.
    heat_left: i64,
    found: FxHashSet<Key>,
    /// The work since the last new solution.
    pub barren: i64,
}

impl Annealing {
    /// `sums` are those that may do, likeliest first.
    pub fn new(setup: &Setup, sums: &[i32], seed: u64) -> Self {
        let sum = (sums.len() == 1).then(|| sums[0]);
        let mut drafts: Vec<Box<dyn Draft>> = vec![if setup.matched {
            Box::new(trail::Trail::new(setup, sum))
        } else {
            Box::new(swaps::Swaps::new(setup, sum))
        }];
        if setup.figure.layout == Layout::Square {
            drafts.push(Box::new(stripes::Stripes::new(setup, sums)));
        }
        Self { drafts, random: Random::new(seed), heats: 0, heat_left: 0, found: FxHashSet::default(), barren: 0 }
    }

    /// Offers the solutions that it has not met before, until it has met enough or `budget` is spent. Returns its work.
    pub fn step(&mut self, setup: &Setup, budget: i64, findings: &mut Findings) -> i64 {
        let mut spent = 0;
        while spent < budget && findings.span.wanted.is_some_and(|wanted| self.found.len() < wanted) {
            if self.heat_left <= 0 {
                self.next_heat(setup);
            }
            // A run of n zero bits comes once in 2ⁿ draws.
            let luck = (self.random.below(1 << 30) as u32).leading_zeros() as i32 - 2;
            let tolerance = luck * HEATS[(self.heats - 1) % HEATS.len()] / 16;
            let Nudge { mut work, solved } = self.drafts[0].nudge(&mut self.random, tolerance);
            if let Some(sum) = solved {
                let key = self.drafts[0].picture().key(setup, sum);
                work += picture::work(setup);
                if self.found.insert(key.clone()) {
                    findings.offer(key);
                    self.barren = 0;
                }
            }
            spent += work;
            self.barren += work;
            self.heat_left -= work;
        }
        spent
    }

    fn next_heat(&mut self, setup: &Setup) {
        if self.heats.is_multiple_of(HEATS.len()) {
            self.drafts.rotate_left(1);
            self.drafts[0].scramble(&mut self.random);
        }
        // Lengths of 1, 2, 1, 4, 1, 2, 1, 8, …, as there is no telling whether many short rounds or a long one will do.
        let length = 1 << (self.heats / HEATS.len() / self.drafts.len() + 1).trailing_zeros();
        self.heat_left = length * SHORTEST_HEAT * setup.figure.needs() as i64;
        self.heats += 1;
    }
}
