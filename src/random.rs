//! Seeded random numbers that are the same on every machine, 32-bit or 64-bit.

use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

/// Generated puzzles are promised to depend on their seed alone, so the numbers that a seed gives
/// must never change.
#[derive(Clone)]
pub(crate) struct Random(Pcg32);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    /// A number from 0 up to, but without, `bound`. The bias is below `bound` in 2³².
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
