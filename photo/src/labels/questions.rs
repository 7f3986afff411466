//! Chooses what to ask a person: which of a few sides is the same as this one, or which joins it.

use super::labelling::{changed, groups};
use super::{Label, Labels};
use crate::sides::{Answer, Relation};

/// So many large pictures fit on a phone.
const MOST_CHOICES: usize = 4;

/// Which of the `choices` has this relation to `side`, if any? Each shows another label.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct Question {
    pub side: usize,
    pub relation: Relation,
    pub choices: Vec<usize>,
}

/// A reading, and its odds against the chosen one.
struct Reading {
    labels: Vec<Label>,
    odds: f32,
}

fn entropy(weights: &[f32]) -> f32 {
    let total: f32 = weights.iter().sum();
    weights.iter().map(|it| it / total).filter(|&it| it > 0.0).map(|share| -share * share.ln()).sum()
}

impl Labels {
    /// For each group, the surest side that has not been held against this one. The likeliest to hold are first.
    fn candidates(&self, side: usize, relation: Relation, risks: &[f32], answers: &[Answer]) -> Vec<usize> {
        let is_answered = |other: &usize| {
            answers.iter().any(|it| it.relation == relation && [[side, *other], [*other, side]].contains(&it.sides))
        };
        let open = groups(&self.labels).into_iter().filter(|(_, sides)| !sides.iter().any(is_answered));
        let surest = |sides: Vec<usize>| crate::least(sides.into_iter().filter(|&it| it != side), |&it| risks[it]);
        let mut candidates: Vec<_> = open.filter_map(|(_, sides)| surest(sides)).collect();
        let likelihood = |other: usize| self.odds[(side, other)][relation.state()].max(self.odds[(side, other)][3]);
        crate::sort_by_key(&mut candidates, |&it| -likelihood(it));
        candidates
    }

    /// The choices that tell the readings apart best, and the entropy of the answer.
    fn choices(
        &self,
        side: usize,
        relation: Relation,
        candidates: Vec<usize>,
        rivals: &[Reading],
    ) -> (Vec<usize>, f32) {
        let holding = |labels: &[Label]| {
            let holds = |at: &usize| labels[side].relation(labels[candidates[*at]]) & relation.state() != 0;
            (0..candidates.len()).filter(holds).collect::<Vec<_>>()
        };
        // The last weight is that of none.
        let (mut weights, expected) = (vec![0.0; candidates.len() + 1], holding(&self.labels));
        weights[*expected.first().unwrap_or(&candidates.len())] = 1.0;
        for rival in rivals {
            let holding = holding(&rival.labels);
            // Where two choices are the same thing, a person may take either, and half the time nothing is learnt.
            for &at in holding.iter().filter(|at| !expected.contains(at)) {
                weights[at] += rival.odds / holding.len() as f32;
            }
            weights[candidates.len()] += rival.odds * f32::from(holding.is_empty() && !expected.is_empty());
        }
        let mut order: Vec<_> = (0..candidates.len()).collect();
        crate::sort_by_key(&mut order, |&it| -weights[it]);
        let others = order.split_off(order.len().min(MOST_CHOICES));
        let none = others.iter().chain([&candidates.len()]).map(|&at| weights[at]).sum();
        let outcomes: Vec<_> = order.iter().map(|&at| weights[at]).chain([none]).collect();
        (order.iter().map(|&at| candidates[at]).collect(), entropy(&outcomes))
    }

    /// The question about one of these sides that settles most, if any is left.
    pub fn question(&self, sides: &[usize], answers: &[Answer]) -> Option<Question> {
        let risks = self.risks();
        let reading = |it: &super::Rival| Reading { labels: changed(&self.labels, &it.change), odds: it.odds.exp() };
        let rivals: Vec<_> = self.rivals.iter().map(reading).collect();
        let asked = |(side, relation)| {
            let (choices, entropy) =
                self.choices(side, relation, self.candidates(side, relation, &risks, answers), &rivals);
            (!choices.is_empty()).then_some((Question { side, relation, choices }, entropy))
        };
        let all = sides.iter().flat_map(|&side| [Relation::Same, Relation::Joins].map(|it| (side, it)));
        crate::least(all.filter_map(asked), |(_, entropy)| -entropy).map(|(it, _)| it)
    }
}
