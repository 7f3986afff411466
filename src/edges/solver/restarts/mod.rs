//! Looks for any one solution, by short randomised searches.
//!
//! Where solutions are many, a depth-first search still sticks for ages under one bad early choice.
//! Starting again with other random choices cuts off that heavy tail (Gomes, Selman and Kautz, 1998).
//! No one way to pick the next cell suits every puzzle, so the attempts take turns among several.
//! Restarts prove nothing: they run beside a count, which does.

mod attempt;

use super::Sink;
use super::plan::Plan;
use super::space::Space;
use attempt::{Attempt, Rule};

/// The work of the shortest attempts, for each cell of the board.
const WORK_PER_CELL: u64 = 150;
const RULES: u64 = 5;

pub(super) struct Restarts {
    attempt: Attempt,
    /// How many attempts have been started.
    attempts: u64,
    /// The work at which this one is given up.
    cutoff: u64,
}

impl Restarts {
    pub fn new(space: &Space) -> Self {
        Self { attempt: Attempt::new(space), attempts: 0, cutoff: 0 }
    }

    pub fn take_placements(&mut self) -> u64 {
        std::mem::take(&mut self.attempt.placements)
    }

    /// Takes its work off `budget` until that is spent. Different `seed`s make different attempts.
    pub fn step(&mut self, space: &Space, plans: &[Plan], seed: u64, budget: &mut i64, found: Sink) {
        while *budget > 0 {
            let start = self.attempt.work;
            let is_new = start >= self.cutoff;
            self.attempts += u64::from(is_new);
            let (round, turn) = (self.attempts / RULES, self.attempts % RULES);
            let order = &plans[if turn == 0 { 1 + round as usize % 2 } else { 0 } % plans.len()].order;
            if is_new {
                self.cutoff = start + luby(round + 1) * WORK_PER_CELL * order.len() as u64;
                self.attempt.restart(space, order[0], seed << 32 | self.attempts);
            }
            let rule = match turn {
                1 | 3 => Rule::Fewest,
                2 => Rule::FewestByFailures,
                _ => Rule::InOrder(order),
            };
            if let Some(picture) = self.attempt.run(space, rule, self.cutoff.min(start + *budget as u64)) {
                found(picture);
                (self.cutoff, *budget) = (0, 0);
            }
            *budget -= (self.attempt.work - start) as i64;
        }
    }
}

/// Term `nth`, from 1, of 1 1 2 1 1 2 4 1 1 2 …, which gives each length of attempt an equal share of
/// the work (Luby, Sinclair and Zuckerman, 1993).
fn luby(mut nth: u64) -> u64 {
    while !(nth + 1).is_power_of_two() {
        nth -= (1 << nth.ilog2()) - 1;
    }
    nth.div_ceil(2)
}
