//! The dominoes that are still in hand. Equal ones are only counted, which makes them interchangeable.

use crate::dominoes::setup::MOST_PIPS;

/// How many different numbers an end can show.
pub(super) const NUMBERS: usize = MOST_PIPS as usize + 1;

/// How many there are of each small number, for bounds on what some of them can add up to.
#[derive(Clone)]
pub(super) struct Bag {
    counts: [u16; 2 * NUMBERS],
    /// Bit `n` is set when there is an `n`.
    present: u64,
}

impl FromIterator<u8> for Bag {
    fn from_iter<I: IntoIterator<Item = u8>>(numbers: I) -> Self {
        let mut bag = Self { counts: [0; 2 * NUMBERS], present: 0 };
        numbers.into_iter().for_each(|number| bag.give(number));
        bag
    }
}

impl Bag {
    pub fn count(&self, number: u8) -> usize {
        self.counts[usize::from(number)].into()
    }

    pub fn give(&mut self, number: u8) {
        self.counts[usize::from(number)] += 1;
        self.present |= 1 << number;
    }

    pub fn take(&mut self, number: u8) {
        self.counts[usize::from(number)] -= 1;
        self.present ^= u64::from(self.count(number) == 0) << number;
    }

    /// The smallest and the largest number. For an empty bag, the first is the larger.
    pub fn span(&self) -> [i32; 2] {
        [self.present.trailing_zeros() as i32, 63 - self.present.leading_zeros() as i32]
    }

    /// The least that `count` of the numbers add up to.
    pub fn least(&self, count: usize) -> i32 {
        self.add_up(count, u64::trailing_zeros)
    }

    /// The most that `count` of the numbers add up to.
    pub fn most(&self, count: usize) -> i32 {
        self.add_up(count, u64::ilog2)
    }

    fn add_up(&self, mut count: usize, next: impl Fn(u64) -> u32) -> i32 {
        let (mut present, mut total) = (self.present, 0);
        while count > 0 && present != 0 {
            let number = next(present) as u8;
            let taken = count.min(self.count(number));
            total += taken as i32 * i32::from(number);
            count -= taken;
            present ^= 1 << number;
        }
        total
    }
}

#[derive(Clone)]
pub(super) struct Stock {
    /// By the two ends, either way round.
    counts: [[u8; NUMBERS]; NUMBERS],
    /// The pips of each whole domino.
    pub totals: Bag,
}

impl Stock {
    pub fn new(dominoes: &[[u8; 2]]) -> Self {
        let mut stock = Self { counts: [[0; NUMBERS]; NUMBERS], totals: Bag::from_iter([]) };
        dominoes.iter().for_each(|&ends| stock.give(ends));
        stock
    }

    pub fn count(&self, [a, b]: [u8; 2]) -> u8 {
        self.counts[usize::from(a)][usize::from(b)]
    }

    pub fn has(&self, ends: [u8; 2]) -> bool {
        self.count(ends) > 0
    }

    pub fn give(&mut self, ends: [u8; 2]) {
        self.set(ends, self.count(ends) + 1);
        self.totals.give(ends[0] + ends[1]);
    }

    pub fn take(&mut self, ends: [u8; 2]) {
        self.set(ends, self.count(ends) - 1);
        self.totals.take(ends[0] + ends[1]);
    }

    fn set(&mut self, [a, b]: [u8; 2], count: u8) {
        self.counts[usize::from(a)][usize::from(b)] = count;
        self.counts[usize::from(b)][usize::from(a)] = count;
    }
}

/// The number at every end.
pub(super) fn ends(dominoes: &[[u8; 2]]) -> Bag {
    dominoes.as_flattened().iter().copied().collect()
}

/// One number for each two equal ends: all that the joints of a matched frame can show.
pub(super) fn pairs(dominoes: &[[u8; 2]]) -> Bag {
    let ends = ends(dominoes);
    (0..NUMBERS as u8).flat_map(|number| std::iter::repeat_n(number, ends.count(number) / 2)).collect()
}
