//! Frames whose touching ends match.
//!
//! Such a frame is just the numbers at its joints, where each two neighbours make a domino. The search
//! chooses the joints at the corners, which settles how many pips the frame holds, and then walks round.
//! Every other joint adds twice its number to one side.

use super::symmetry::Symmetries;
use super::{Choice, Node, Tree};
use crate::dominoes::setup::Setup;
use crate::dominoes::solver::picture::Picture;
use crate::dominoes::solver::ring::Ring;
use crate::dominoes::solver::stock::{self, Bag, NUMBERS, Stock};

/// A joint, in the order of choosing.
struct Joint {
    weights: [i32; 4],
    /// The weight of all later joints.
    later: [i32; 4],
    /// Its neighbours that are chosen earlier, as indices in that order.
    links: Vec<usize>,
}

pub(super) struct Chain {
    ring: Ring,
    joints: Vec<Joint>,
    /// Where each of the ring's joints comes in `joints`.
    turns: Vec<usize>,
    /// How many of `joints` touch a corner.
    corners: usize,
    symmetries: Symmetries,
    stock: Stock,
    /// One number for each two equal ends that are at no joint yet.
    pairs: Bag,
    /// The pips that each side still needs.
    needs: [i32; 4],
    numbers: Vec<Choice>,
}

impl Chain {
    pub fn new(setup: &Setup) -> Self {
        let ring = Ring::new(setup.figure);
        let count = ring.slots();
        let is_corner = |&joint: &usize| ring.weights(joint).iter().sum::<i32>() > 2;
        let (mut order, others): (Vec<_>, Vec<_>) = (0..count).partition(is_corner);
        let corners = order.len();
        order.extend(others);
        let mut turns = vec![0; count];
        order.iter().enumerate().for_each(|(turn, &joint)| turns[joint] = turn);
        let mut later = [setup.figure.size as i32; 4];
        let joint = |&joint: &usize| {
            let weights = ring.weights(joint);
            later = [0, 1, 2, 3].map(|side| later[side] - weights[side]);
            let neighbours = [count - 1, 1].map(|step| turns[(joint + step) % count]);
            Joint { weights, later, links: neighbours.into_iter().filter(|&turn| turn < turns[joint]).collect() }
        };
        let joints = order.iter().map(joint).collect();
        let spots: Vec<_> = order.iter().map(|&joint| ring.cells(ring.joint(joint))).collect();
        let (symmetries, stock) = (Symmetries::new(setup.figure, &spots), Stock::new(&setup.dominoes));
        let pairs = stock::pairs(&setup.dominoes);
        Self { ring, joints, turns, corners, symmetries, stock, pairs, needs: [0; 4], numbers: Vec::new() }
    }

    /// Whether the joints that are left, none of them at a corner, can bring what the sides need.
    fn can_close(&self) -> bool {
        let (need, left) = (self.needs.iter().sum::<i32>() / 2, self.joints.len() - self.numbers.len());
        self.needs.iter().all(|need| need % 2 == 0) && self.pairs.least(left) <= need && need <= self.pairs.most(left)
    }

    /// The doubles that no joint is left for.
    fn stranded(&self) -> usize {
        let used_up = (0..NUMBERS as u8).filter(|&number| self.pairs.count(number) == 0);
        used_up.map(|number| usize::from(self.stock.count([number; 2]))).sum()
    }

    fn has_dominoes(&self, joint: &Joint, number: u8) -> bool {
        let domino = |link: usize| [self.numbers[link] as u8, number];
        match joint.links[..] {
            [a, b] if domino(a) == domino(b) => self.stock.count(domino(a)) > 1,
            _ => joint.links.iter().all(|&link| self.stock.has(domino(link))),
        }
    }
}

impl Tree for Chain {
    fn aim(&mut self, sum: i32) {
        self.needs = [sum; 4];
    }

    fn open(&self, setup: &Setup, _: bool, choices: &mut Vec<Choice>) -> Node {
        let depth = self.numbers.len();
        let is_settled = depth <= self.corners || depth == self.joints.len();
        if (depth >= self.corners && !self.can_close()) || (is_settled && self.symmetries.lead(&self.numbers).is_none())
        {
            return Node::inner(5);
        }
        if is_settled && self.stranded() > setup.dominoes.len() - self.joints.len() {
            return Node::inner(8);
        }
        let Some(joint) = self.joints.get(depth) else { return Node { solutions: 1, work: 8 } };
        let [lowest, highest] = self.pairs.span();
        for number in lowest..=highest {
            let leaves_room = |side: usize| {
                let (need, later) = (self.needs[side] - number * joint.weights[side], joint.later[side]);
                later * lowest <= need && need <= later * highest
            };
            if self.pairs.count(number as u8) > 0 && self.has_dominoes(joint, number as u8) && (0..4).all(leaves_room) {
                choices.push(number as Choice);
            }
        }
        Node::inner(7 + i64::from((highest - lowest).max(0)))
    }

    fn make(&mut self, number: Choice) {
        let joint = &self.joints[self.numbers.len()];
        joint.links.iter().for_each(|&link| self.stock.take([self.numbers[link] as u8, number as u8]));
        (0..4).for_each(|side| self.needs[side] -= i32::from(number) * joint.weights[side]);
        self.pairs.take(number as u8);
        self.numbers.push(number);
    }

    fn undo(&mut self, number: Choice) {
        self.numbers.pop();
        let joint = &self.joints[self.numbers.len()];
        joint.links.iter().for_each(|&link| self.stock.give([self.numbers[link] as u8, number as u8]));
        (0..4).for_each(|side| self.needs[side] += i32::from(number) * joint.weights[side]);
        self.pairs.give(number as u8);
    }

    fn picture(&self) -> Picture {
        self.ring.matched(|joint| self.numbers[self.turns[joint]] as u8)
    }
}
