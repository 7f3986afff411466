//! Picks one *leader* among the turned and mirrored forms of a solution, so that it is counted once.
//!
//! A tree gives values to a list of spots, in order. The leader is the form whose values come first, as in
//! a dictionary. That shows early, so most other forms are dropped after a few choices.

use std::cmp::Ordering;

use crate::dominoes::figure::Figure;
use crate::dominoes::setup::Setup;
use crate::dominoes::solver::picture::Picture;

/// The symmetries, as bits, that leave the values of all spots as they are.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Ties(u8);

impl Ties {
    pub const NONE: Self = Self(0);

    /// Settles a tie by the whole picture.
    pub fn are_won_by(self, picture: &Picture, setup: &Setup) -> bool {
        let own = picture.view(setup, 0);
        (1..8).filter(|symmetry| self.0 >> symmetry & 1 == 1).all(|symmetry| own <= picture.view(setup, symmetry))
    }
}

/// Each symmetry that takes spots to spots, and where it takes each.
pub(super) struct Symmetries(Vec<(usize, Vec<u16>)>);

impl Symmetries {
    /// A spot is two cells, or one cell twice.
    pub fn new(figure: Figure, spots: &[[usize; 2]]) -> Self {
        let mut spot_at = vec![None; figure.size.pow(2)];
        for (spot, &[a, b]) in spots.iter().enumerate() {
            (spot_at[a], spot_at[b]) = (Some(spot as u16), Some(spot as u16));
        }
        let moved = |cells: &[usize; 2], symmetry| {
            let [a, b] = cells.map(|cell| spot_at[figure.moved(cell, symmetry)]);
            a.filter(|_| a == b)
        };
        let map = |symmetry| Some((symmetry, spots.iter().map(|cells| moved(cells, symmetry)).collect::<Option<_>>()?));
        Self((1..8).filter_map(map).collect())
    }

    /// `None` if no leader starts with `values`. The ties mean something once every spot has a value.
    pub fn lead(&self, values: &[u16]) -> Option<Ties> {
        let mut ties = 0;
        for (symmetry, map) in &self.0 {
            let moved = map.iter().map_while(|&spot| values.get(usize::from(spot)));
            match moved.zip(values).map(|(moved, own)| moved.cmp(own)).find(|order| order.is_ne()) {
                Some(Ordering::Less) => return None,
                Some(_) => {}
                None => ties |= 1 << symmetry,
            }
        }
        Some(Ties(ties))
    }
}
