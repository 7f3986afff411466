//! Whole numbers of any size, with only what counting needs. A library for them would add a tenth
//! to the download.

use std::fmt;

const BASE: u64 = 1_000_000_000;

/// Groups of nine decimal digits, the lowest first, with no leading zeros.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Big(Vec<u32>);

impl Big {
    pub fn new(value: u64) -> Self {
        let mut big = Self::default();
        big.carry_out(value);
        big
    }

    fn carry_out(&mut self, mut carry: u64) {
        while carry > 0 {
            self.0.push((carry % BASE) as u32);
            carry /= BASE;
        }
        while self.0.last() == Some(&0) {
            self.0.pop();
        }
    }

    /// `factor` must be below 2³².
    pub fn multiply(&mut self, factor: usize) {
        let mut carry = 0;
        for digits in &mut self.0 {
            carry += u64::from(*digits) * factor as u64;
            (*digits, carry) = ((carry % BASE) as u32, carry / BASE);
        }
        self.carry_out(carry);
    }

    /// `divisor` must be below 2³², and leave no remainder.
    pub fn divide(&mut self, divisor: usize) {
        let mut rest = 0;
        for digits in self.0.iter_mut().rev() {
            rest = rest * BASE + u64::from(*digits);
            (*digits, rest) = ((rest / divisor as u64) as u32, rest % divisor as u64);
        }
        debug_assert_eq!(rest, 0);
        self.carry_out(0);
    }

    pub fn add(&mut self, other: &Self) {
        self.0.resize(self.0.len().max(other.0.len()), 0);
        let mut carry = 0;
        for (index, digits) in self.0.iter_mut().enumerate() {
            carry += u64::from(*digits) + u64::from(other.0.get(index).copied().unwrap_or(0));
            (*digits, carry) = ((carry % BASE) as u32, carry / BASE);
        }
        self.carry_out(carry);
    }

    pub fn is_zero(&self) -> bool {
        self.0.is_empty()
    }
}

impl fmt::Display for Big {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut groups = self.0.iter().rev();
        write!(out, "{}", groups.next().unwrap_or(&0))?;
        groups.try_for_each(|digits| write!(out, "{digits:09}"))
    }
}
