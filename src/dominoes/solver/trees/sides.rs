//! Frames whose touching ends need not match.
//!
//! A domino that covers no corner adds its pips to one side, wherever on that side it lies and whichever way
//! round. So the search has three stages:
//!
//! 1. Lay the four corner dominoes. Corners count twice, so the four sums together leave few choices.
//! 2. Choose for each side a set of dominoes with the pips that it still needs, lightest first.
//! 3. Put each set in every order. A count skips this, and multiplies.

use std::ops::Range;

use super::symmetry::{Symmetries, Ties};
use super::{Choice, Node, Tree};
use crate::dominoes::setup::Setup;
use crate::dominoes::solver::picture::{self, Picture};
use crate::dominoes::solver::ring::Ring;
use crate::dominoes::solver::stock::Stock;
use crate::search::MOST_COUNT;

pub(super) struct Sides {
    ring: Ring,
    symmetries: Symmetries,
    stock: Stock,
    /// Each different domino, from the lightest.
    kinds: Vec<[u8; 2]>,
    /// Each different domino each way round, in order: the pips for the corner, and then the others.
    faces: Vec<[u8; 2]>,
    /// The side and the slot of each domino that covers no corner.
    slots: Vec<(usize, usize)>,
    /// Each side's share of `slots`.
    shares: [Range<usize>; 4],
    /// The pips that each side still needs.
    needs: [i32; 4],
    /// Stage 1: indices into `faces`.
    corners: Vec<Choice>,
    /// Stage 2: for each of `slots`, an index into `kinds`.
    chosen: Vec<Choice>,
    /// Stage 3: how many of `chosen` are in their final place. A choice is the one to swap into the next.
    ordered: usize,
}

fn total([a, b]: [u8; 2]) -> i32 {
    i32::from(a + b)
}

impl Sides {
    pub fn new(setup: &Setup) -> Self {
        let (ring, stock) = (Ring::new(setup.figure), Stock::new(&setup.dominoes));
        let highest = setup.dominoes.iter().flatten().fold(0, |highest, &pips| pips.max(highest));
        let pairs = (0..=highest).flat_map(|a| (0..=highest).map(move |b| [a, b]));
        let faces = pairs.filter(|&ends| stock.has(ends)).collect();
        let pairs = (0..=2 * highest)
            .flat_map(|total| (total.saturating_sub(highest)..=total / 2).map(move |a| [a, total - a]));
        let kinds = pairs.filter(|&ends| stock.has(ends)).collect();
        let mut slots = Vec::new();
        let shares = [0, 1, 2, 3].map(|side| {
            let start = slots.len();
            slots.extend((ring.corner(side) / 2 + 1..ring.corner(side + 1) / 2).map(|slot| (side, slot)));
            start..slots.len()
        });
        let symmetries = Symmetries::new(setup.figure, &[0, 1, 2, 3].map(|corner| corner_cells(&ring, corner)));
        let (corners, chosen) = (Vec::new(), Vec::new());
        Self { ring, symmetries, stock, kinds, faces, slots, shares, needs: [0; 4], corners, chosen, ordered: 0 }
    }

    /// Takes a corner domino's pips off what its sides need, `times` over.
    fn count_corner(&mut self, corner: usize, [outer, inner]: [u8; 2], times: i32) {
        let (before, after) = ((corner + 3) % 4, corner);
        let along = if self.ring.corner(corner).is_multiple_of(2) { after } else { before };
        for (side, pips) in [(before, outer), (after, outer), (along, inner)] {
            self.needs[side] -= times * i32::from(pips);
        }
    }

    fn can_be_filled(&self, side: usize) -> bool {
        let (totals, count) = (&self.stock.totals, self.shares[side].len());
        totals.least(count) <= self.needs[side] && self.needs[side] <= totals.most(count)
    }

    fn open_corner(&self, choices: &mut Vec<Choice>) {
        let later = 3 - self.corners.len();
        let (need, dominoes) = (self.needs.iter().sum::<i32>(), later + 1 + self.slots.len());
        // What the dominoes do not bring must come from counting their corners again. No corner of a
        // leader is less than its first.
        let first = self.corners.first().map_or(0, |&first| usize::from(first));
        let [lowest, highest] = [first, self.faces.len() - 1].map(|face| later as i32 * i32::from(self.faces[face][0]));
        let fitting =
            need - self.stock.totals.most(dominoes) - highest..=need - self.stock.totals.least(dominoes) - lowest;
        for (index, &face) in self.faces.iter().enumerate().skip(first) {
            if fitting.contains(&i32::from(face[0])) && self.stock.has(face) {
                choices.push(index as Choice);
            }
        }
    }

    fn open_side(&self, choices: &mut Vec<Choice>) {
        let side = self.slots[self.chosen.len()].0;
        let (need, count) = (self.needs[side], self.shares[side].end - self.chosen.len());
        let lightest = need - self.stock.totals.most(count - 1);
        let first = self.chosen[self.shares[side].start..].last().map_or(0, |&kind| usize::from(kind));
        for (index, &kind) in self.kinds.iter().enumerate().skip(first) {
            if total(kind) >= lightest && self.stock.has(kind) {
                if self.least_from(index, count).is_none_or(|least| least > need) {
                    return;
                }
                choices.push(index as Choice);
            }
        }
    }

    /// The fewest pips on `count` dominoes from this kind on, if there are so many.
    fn least_from(&self, first: usize, mut count: usize) -> Option<i32> {
        let mut least = 0;
        self.kinds[first..].iter().find_map(|&kind| {
            let taken = count.min(self.stock.count(kind).into());
            least += taken as i32 * total(kind);
            count -= taken;
            (count == 0).then_some(least)
        })
    }

    fn open_order(&self, choices: &mut Vec<Choice>) {
        let rest = self.ordered..self.shares[self.slots[self.ordered].0].end;
        let is_new = |&index: &usize| !self.chosen[self.ordered..index].contains(&self.chosen[index]);
        choices.extend(rest.filter(is_new).map(|index| index as Choice));
    }

    /// The different orders of the dominoes that are not in their final place: a multinomial for each side.
    fn orders(&self) -> u64 {
        let mut orders = 1;
        for share in &self.shares {
            let rest = &self.chosen[self.ordered.clamp(share.start, share.end)..share.end];
            for (index, kind) in rest.iter().enumerate().skip(1) {
                let alike = rest[..=index].iter().filter(|&other| other == kind).count();
                orders = (orders * (index as u64 + 1) / alike as u64).min(MOST_COUNT);
            }
        }
        orders
    }
}

/// The corner, and the other cell of its domino.
fn corner_cells(ring: &Ring, corner: usize) -> [usize; 2] {
    ring.cells([ring.corner(corner), ring.corner(corner) ^ 1])
}

impl Tree for Sides {
    fn aim(&mut self, sum: i32) {
        self.needs = [sum; 4];
    }

    fn open(&self, setup: &Setup, listing: bool, choices: &mut Vec<Choice>) -> Node {
        let work = 4 + (self.kinds.len() * (8 + self.shares[0].len()) / 48) as i64;
        if self.chosen.is_empty() {
            let mut cornered = if self.corners.len() == 4 { 0..4 } else { 0..self.corners.len().saturating_sub(1) };
            if !cornered.all(|side| self.can_be_filled(side)) || self.symmetries.lead(&self.corners).is_none() {
                return Node::inner(3);
            }
        }
        if self.corners.len() < 4 {
            self.open_corner(choices);
            return Node::inner(work);
        }
        if self.chosen.len() < self.slots.len() {
            self.open_side(choices);
            return Node::inner(work);
        }
        let ties = self.symmetries.lead(&self.corners).expect("the corners lead");
        let is_ordered = self.ordered == self.slots.len();
        if ties == Ties::NONE && (is_ordered || !listing) {
            return Node { solutions: self.orders(), work };
        }
        if is_ordered {
            return Node { solutions: ties.are_won_by(&self.picture(), setup).into(), work: picture::work(setup) };
        }
        self.open_order(choices);
        Node::inner(work)
    }

    fn make(&mut self, choice: Choice) {
        if self.corners.len() < 4 {
            let face = self.faces[usize::from(choice)];
            self.stock.take(face);
            self.count_corner(self.corners.len(), face, 1);
            self.corners.push(choice);
        } else if let Some(&(side, _)) = self.slots.get(self.chosen.len()) {
            let kind = self.kinds[usize::from(choice)];
            self.stock.take(kind);
            self.needs[side] -= total(kind);
            self.chosen.push(choice);
        } else {
            self.chosen.swap(self.ordered, choice.into());
            self.ordered += 1;
        }
    }

    fn undo(&mut self, choice: Choice) {
        if self.ordered > 0 {
            self.ordered -= 1;
            self.chosen.swap(self.ordered, choice.into());
        } else if self.chosen.pop().is_some() {
            let kind = self.kinds[usize::from(choice)];
            self.stock.give(kind);
            self.needs[self.slots[self.chosen.len()].0] += total(kind);
        } else {
            let face = self.faces[usize::from(choice)];
            self.corners.pop();
            self.stock.give(face);
            self.count_corner(self.corners.len(), face, -1);
        }
    }

    fn picture(&self) -> Picture {
        let ring = &self.ring;
        let corner = |(corner, &face): (usize, &Choice)| (corner_cells(ring, corner), self.faces[usize::from(face)]);
        let other = |(&(_, slot), &kind): (&(usize, usize), &Choice)| {
            (ring.cells(ring.slot(slot)), self.kinds[usize::from(kind)])
        };
        Picture(
            self.corners.iter().enumerate().map(corner).chain(self.slots.iter().zip(&self.chosen).map(other)).collect(),
        )
    }
}
