//! Chooses what to ask a person: which of a few sides is the same as this one, which joins it, or which are all like it.
//! The best question is the one whose answer is likeliest to differ from what the labels say.

use super::labelling::groups;
use super::{Labels, misfits};
use crate::sides::{Answer, Relation};

/// So many pictures fit on a phone: of two sides that are joined, and of one.
const MOST_JOINED: usize = 4;
const MOST_ALONE: usize = 9;
/// A pair with less chance of a surprise than this is not worth a look.
const SETTLED: f32 = 0.01;
/// A roll call takes more taps than a choice, so its surprises count for less.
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

fn is_answered(answers: &[Answer], relation: Relation, a: usize, b: usize) -> bool {
    answers.iter().any(|it| it.relation == relation && [[a, b], [b, a]].contains(&it.sides))
}

impl Labels {
    fn holds(&self, relation: Relation, a: usize, b: usize) -> bool {
        self.labels[a].relation(self.labels[b]) & relation.state() != 0
    }

    /// The chance, by the network, that the labels are wrong about this pair.
    fn surprise(&self, relation: Relation, a: usize, b: usize) -> f32 {
        let chance = self.odds[(a, b)][relation.state()].exp() + self.odds[(a, b)][3].exp();
        if self.holds(relation, a, b) { 1.0 - chance } else { chance }
    }

    /// Holds a side against the surest of each group that it has not been held against. With the question's worth.
    fn choice(&self, side: usize, relation: Relation, risks: &[f32], answers: &[Answer]) -> Option<(Question, f32)> {
        let is_answered = |&other: &usize| is_answered(answers, relation, side, other);
        let surprise = |&other: &usize| self.surprise(relation, side, other);
        let open = groups(&self.labels).into_iter().filter(|(_, sides)| !sides.iter().any(is_answered));
        let surest = |sides: Vec<usize>| crate::least(sides.into_iter().filter(|&it| it != side), |&it| risks[it]);
        let mut choices: Vec<_> = open.filter_map(|(_, sides)| surest(sides)).collect();
        crate::sort_by_key(&mut choices, |it| if self.holds(relation, side, *it) { -1.0 } else { -surprise(it) });
        choices.truncate(if relation == Relation::Joins { MOST_JOINED } else { MOST_ALONE });
        let worth = choices.iter().map(surprise).reduce(f32::max)?;
        Some((Question { side, relation, choices, takes_many: false }, worth))
    }

    /// Which of the sides that may or may not be in this group are like its surest? With the question's worth.
    fn roll_call(&self, group: &[usize], risks: &[f32], answers: &[Answer]) -> Option<(Question, f32)> {
        let (side, relation) = (crate::least(group.iter().copied(), |&it| risks[it])?, Relation::Same);
        let surprise = |&other: &usize| self.surprise(relation, side, other);
        let open = (0..risks.len()).filter(|&it| it != side && !is_answered(answers, relation, side, it));
        let mut choices: Vec<_> = open.filter(|it| surprise(it) > SETTLED).collect();
        crate::sort_by_key(&mut choices, |it| -surprise(it));
        choices.truncate(MOST_ALONE);
        let worth = CALL_WORTH * choices.iter().map(surprise).sum::<f32>();
        (choices.len() > 1).then_some((Question { side, relation, choices, takes_many: true }, worth))
    }

    /// The question about one of these sides that settles most, if any is left.
    pub fn question(&self, sides: &[usize], answers: &[Answer]) -> Option<Question> {
        let risks = self.risks();
        let choice = |(side, relation)| self.choice(side, relation, &risks, answers);
        if let Some((question, _)) = misfits(answers).find_map(|side| choice((side, Relation::Same))) {
            return Some(question);
        }
        let all = sides.iter().flat_map(|&side| [Relation::Same, Relation::Joins].map(|it| (side, it)));
        let groups = groups(&self.labels).into_iter().filter(|_| !sides.is_empty());
        let calls = groups.filter_map(|(_, group)| self.roll_call(&group, &risks, answers));
        crate::least(all.filter_map(choice).chain(calls), |(_, worth)| -worth).map(|(it, _)| it)
    }
}
