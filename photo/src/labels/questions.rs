//! Chooses what to ask a person: which of a few sides is the same as this one, which joins it, or which are all like it.

use super::labelling::{changed, groups};
use super::{Label, Labels, misfits};
use crate::sides::{Answer, Relation};

/// So many large pictures fit on a phone: of two sides that are joined, and of one.
const MOST_CHOICES: usize = 4;
const MOST_CALLED: usize = 9;
/// A side with less entropy than this is not worth a look.
const SETTLED: f32 = 0.03;
/// A roll call takes more taps than a choice, so its entropy counts for less.
const CALL_WORTH: f32 = 0.8;

/// Which of the `choices` has this relation to `side`, if any?
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct Question {
    pub side: usize,
    pub relation: Relation,
    pub choices: Vec<usize>,
    /// The choices are sides in doubt, and any number of them may hold. Else each shows another label.
    #[cfg_attr(feature = "wasm", serde(rename = "takesMany"))]
    pub takes_many: bool,
}

/// A reading, and its odds against the chosen one.
struct Reading {
    labels: Vec<Label>,
    odds: f32,
    /// The sides that it changes, which all give the same news of it.
    moved: usize,
}

fn entropy(weights: &[f32]) -> f32 {
    let total: f32 = weights.iter().sum();
    weights.iter().map(|it| it / total).filter(|&it| it > 0.0).map(|share| -share * share.ln()).sum()
}

fn is_answered(answers: &[Answer], relation: Relation, a: usize, b: usize) -> bool {
    answers.iter().any(|it| it.relation == relation && [[a, b], [b, a]].contains(&it.sides))
}

impl Labels {
    /// For each group, the surest side that has not been held against this one. The likeliest to hold are first.
    fn candidates(&self, side: usize, relation: Relation, risks: &[f32], answers: &[Answer]) -> Vec<usize> {
        let is_answered = |&other: &usize| is_answered(answers, relation, side, other);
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
        for rival in rivals.iter().filter(|it| it.labels[side] != self.labels[side]) {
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

    /// Which of the sides that may or may not be in this group are like its surest? With the entropy of the answer.
    fn roll_call(
        &self,
        group: &[usize],
        risks: &[f32],
        rivals: &[Reading],
        answers: &[Answer],
    ) -> Option<(Question, f32)> {
        let side = crate::least(group.iter().copied(), |&it| risks[it])?;
        let doubt = |other: usize| {
            let is_same = |labels: &[Label]| labels[side] == labels[other];
            let others = rivals.iter().filter(|it| it.labels[side] == self.labels[side]);
            let against = others.filter(|it| is_same(&it.labels) != is_same(&self.labels));
            (other, entropy(&[1.0, against.map(|it| it.odds / it.moved as f32).sum()]))
        };
        let open = (0..risks.len()).filter(|&it| it != side && !is_answered(answers, Relation::Same, side, it));
        let mut doubts: Vec<_> = open.map(doubt).filter(|it| it.1 > SETTLED).collect();
        crate::sort_by_key(&mut doubts, |it| -it.1);
        doubts.truncate(MOST_CALLED);
        let choices: Vec<_> = doubts.iter().map(|it| it.0).collect();
        let entropy = CALL_WORTH * doubts.iter().map(|it| it.1).sum::<f32>();
        (choices.len() > 1).then_some((Question { side, relation: Relation::Same, choices, takes_many: true }, entropy))
    }

    /// The question about one of these sides that settles most, if any is left.
    pub fn question(&self, sides: &[usize], answers: &[Answer]) -> Option<Question> {
        let risks = self.risks();
        let reading = |it: &super::Rival| Reading {
            labels: changed(&self.labels, &it.change),
            odds: it.odds.exp(),
            moved: it.change.len(),
        };
        let rivals: Vec<_> = self.rivals.iter().map(reading).collect();
        let asked = |(side, relation)| {
            let (choices, entropy) =
                self.choices(side, relation, self.candidates(side, relation, &risks, answers), &rivals);
            (!choices.is_empty()).then_some((Question { side, relation, choices, takes_many: false }, entropy))
        };
        if let Some((question, _)) = misfits(answers).find_map(|side| asked((side, Relation::Same))) {
            return Some(question);
        }
        let all = sides.iter().flat_map(|&side| [Relation::Same, Relation::Joins].map(|it| (side, it)));
        let groups = groups(&self.labels).into_iter().filter(|_| !sides.is_empty());
        let calls = groups.filter_map(|(_, group)| self.roll_call(&group, &risks, &rivals, answers));
        crate::least(all.filter_map(asked).chain(calls), |(_, entropy)| -entropy).map(|(it, _)| it)
    }
}
