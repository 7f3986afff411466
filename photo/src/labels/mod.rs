//! From the odds of every pair of sides to labels, and to how sure they are.
//!
//! The labels are those that the pairs agree on best. Each small change to them is a rival reading. The network's odds
//! for the pairs that a change touches all speak of the same doubt, so the rival's odds are their mean, and not their sum.

mod labelling;
mod questions;

use crate::board::Board;
use crate::sides::{Answer, Relation};
pub use labelling::Label;
use labelling::{Change, Odds, changed, changes, climbed, first_guess, gain, groups};
pub use questions::Question;

/// The log-odds in favour of a reading that has a solution, and against a rival that changes several sides. On the
/// benchmark, they make rivals about as likely as they turn out to be.
const SOLVABLE: f32 = 2.0;
const SEVERAL: f32 = 0.7;
/// A side is in doubt when the odds of the rivals that read it otherwise add up to more than this.
const DOUBTED: f32 = 0.05;
/// The share of sides in doubt from which all are.
const LOST: f32 = 0.5;
/// Rivals with lower log-odds than this are not kept, nor are more than so many.
const NEGLIGIBLE: f32 = -9.0;
const MOST_RIVALS: usize = 200;
/// What it costs to go against a person's first answer. Later ones count for more.
const CONTRADICTION: f32 = 1e4;

/// Another reading.
struct Rival {
    change: Change,
    /// Its log-odds against the chosen one.
    odds: f32,
}

pub struct Labels {
    pub labels: Vec<Label>,
    odds: Odds,
    rivals: Vec<Rival>,
}

/// The likeliest first.
fn rivals(odds: &Odds, labels: &[Label]) -> Vec<Rival> {
    let rival = |change: Change| {
        let (sum, pairs) = gain(odds, labels, &change);
        (pairs > 0 && sum > NEGLIGIBLE * pairs as f32)
            .then(|| Rival { odds: sum / pairs as f32 - SEVERAL * f32::from(change.len() > 1), change })
    };
    let mut rivals: Vec<_> = changes(odds, labels).into_iter().filter_map(rival).collect();
    crate::sort_by_key(&mut rivals, |it| -it.odds);
    // Several changes can make the same reading under other names.
    let mut readings = Vec::new();
    rivals.retain(|rival| {
        let reading = renamed(&changed(labels, &rival.change), &[]);
        let is_new = readings.len() < MOST_RIVALS && !readings.contains(&reading);
        readings.extend(is_new.then_some(reading));
        is_new
    });
    rivals
}

/// Pictures are numbered as they first appear. A tab is a plus, as is the first half of any other picture.
fn renamed(labels: &[Label], signs: &[i8]) -> Vec<Label> {
    let mut firsts: Vec<Label> = Vec::new();
    let rename = |label: &Label| {
        let picture = firsts.iter().position(|first| first.picture == label.picture).unwrap_or_else(|| {
            let own = labels.iter().zip(signs).filter(|(other, _)| other.picture == label.picture);
            let votes = own.map(|(other, sign)| i32::from(other.sign * sign)).sum::<i32>();
            firsts.push(Label { sign: if votes == 0 { label.sign } else { votes.signum() as i8 }, ..*label });
            firsts.len() - 1
        });
        Label { picture, sign: label.sign * firsts[picture].sign }
    };
    labels.iter().map(rename).collect()
}

/// Whether a person has held this side against its likes.
fn is_checked(answers: &[Answer], side: usize) -> bool {
    answers.iter().any(|it| it.sides[0] == side && it.relation == Relation::Same)
}

/// The sides that were said not to join another, and have not been checked.
fn misfits(answers: &[Answer]) -> impl Iterator<Item = usize> {
    let refused = answers.iter().filter(|it| it.relation == Relation::Joins && !it.holds);
    refused.map(|it| it.sides[0]).filter(|&side| !is_checked(answers, side))
}

impl Labels {
    /// `signs` says which sides have tabs and which sockets.
    pub fn new(mut odds: Odds, answers: &[Answer], signs: &[i8], board: Option<&Board>) -> Self {
        for (at, &Answer { sides: [a, b], relation, holds }) in answers.iter().enumerate() {
            for state in (0..4).filter(|state| (state & relation.state() != 0) != holds) {
                odds[(a, b)][state] = -CONTRADICTION * (1 + at) as f32;
                odds[(b, a)][state] = odds[(a, b)][state];
            }
        }
        let evidence = |labels: &[Label]| match board.and_then(|board| board.is_solved_by(labels)) {
            Some(false) => -SOLVABLE,
            _ => 0.0,
        };
        let mut labels = climbed(&odds, first_guess(&odds));
        if evidence(&labels) < 0.0 {
            let near = rivals(&odds, &labels).into_iter().take_while(|rival| rival.odds > -SOLVABLE);
            labels = near.map(|it| changed(&labels, &it.change)).find(|it| evidence(it) == 0.0).unwrap_or(labels);
        }
        let labels = renamed(&labels, signs);
        let (own, mut rivals) = (evidence(&labels), rivals(&odds, &labels));
        for rival in rivals.iter_mut().filter(|it| it.odds > DOUBTED.ln() - SOLVABLE) {
            rival.odds += evidence(&changed(&labels, &rival.change)) - own;
        }
        Self { labels, odds, rivals }
    }

    /// The sides that are like no other and meet none.
    pub fn strays(&self) -> Vec<usize> {
        let is_stray = |label: &Label| self.labels.iter().filter(|it| it.picture == label.picture).count() == 1;
        (0..self.labels.len()).filter(|&side| is_stray(&self.labels[side])).collect()
    }

    /// Whether a few pictures come again and again, as they do in a puzzle.
    pub fn make_a_puzzle(&self) -> bool {
        groups(&self.labels).len() > 1 && 3 * self.strays().len() < self.labels.len()
    }

    /// The sides that a rival puts in other company. Where it only pairs groups anew, one side stands for each.
    fn at_stake(&self, change: &Change) -> Vec<usize> {
        let after = changed(&self.labels, change);
        let sides = || 0..after.len();
        let regrouped =
            |&side: &usize| sides().any(|it| (after[it] == after[side]) != (self.labels[it] == self.labels[side]));
        let is_first = |&side: &usize| !self.labels[..side].contains(&self.labels[side]);
        change.iter().map(|it| it.0).filter(|side| regrouped(side) || is_first(side)).collect()
    }

    /// For each side, the odds that it is misread.
    pub fn risks(&self) -> Vec<f32> {
        let mut risks = vec![0.0; self.labels.len()];
        for rival in &self.rivals {
            self.at_stake(&rival.change).into_iter().for_each(|side| risks[side] += rival.odds.exp());
        }
        risks
    }

    /// The sides that a person should look at, the least sure first. Strays and misfits are among them, until checked.
    pub fn doubts(&self, answers: &[Answer]) -> Vec<usize> {
        let mut risks = self.risks();
        for side in self.strays().into_iter().filter(|&it| !is_checked(answers, it)).chain(misfits(answers)) {
            risks[side] += 1.0;
        }
        // Each side is judged against the others, so none is sure where most are not.
        let is_lost = risks.iter().filter(|&&risk| risk > DOUBTED).count() as f32 > LOST * risks.len() as f32;
        let mut doubts: Vec<_> = (0..risks.len()).filter(|&side| is_lost || risks[side] > DOUBTED).collect();
        crate::sort_by_key(&mut doubts, |&it| -risks[it]);
        doubts
    }

    /// The `doubts`, and all the sides of a group that may meet another than its labels say.
    pub fn unsure(&self, doubts: &[usize]) -> Vec<usize> {
        let likely = || self.rivals.iter().filter(|it| it.odds.exp() > DOUBTED).flat_map(|it| &it.change);
        (0..self.labels.len()).filter(|side| doubts.contains(side) || likely().any(|it| it.0 == *side)).collect()
    }
}
