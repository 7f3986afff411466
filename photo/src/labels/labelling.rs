//! A label for every side, the small changes that can be made to it, and what the odds say of each.

use std::fmt;

use crate::raster::Raster;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Label {
    pub picture: usize,
    /// 1 or −1 for a half, and 0 where like meets like.
    pub sign: i8,
}

impl Label {
    pub fn mate(self) -> Self {
        Self { sign: -self.sign, ..self }
    }

    /// Which of the [`Odds`] of a pair speaks for these two labels.
    pub fn relation(self, other: Self) -> usize {
        usize::from(self == other) + 2 * usize::from(self == other.mate())
    }
}

/// As the solver reads it, with pictures from 1.
impl fmt::Display for Label {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}{}", ["-", "", "+"][(self.sign + 1) as usize], self.picture + 1)
    }
}

/// For each pair of sides, the logarithm of the probability that they are unrelated, alike, joining, and both.
pub type Odds = Raster<[f32; 4]>;

/// Some sides, each with its new label.
pub type Change = Vec<(usize, Label)>;

pub fn changed(labels: &[Label], change: &Change) -> Vec<Label> {
    let mut labels = labels.to_vec();
    change.iter().for_each(|&(side, label)| labels[side] = label);
    labels
}

/// What a change gains, summed over the pairs whose relation it changes, and the number of those.
pub fn gain(odds: &Odds, labels: &[Label], change: &Change) -> (f32, usize) {
    let after = changed(labels, change);
    let (mut sum, mut pairs) = (0.0, 0);
    for &(a, _) in change {
        for (b, odds) in odds.row(a).iter().enumerate().filter(|&(b, _)| b >= a || labels[b] == after[b]) {
            let (old, new) = (labels[a].relation(labels[b]), after[a].relation(after[b]));
            if old != new {
                sum += odds[new] - odds[old];
                pairs += 1;
            }
        }
    }
    (sum, pairs)
}

fn distinct<T: PartialEq>(items: impl Iterator<Item = T>) -> Vec<T> {
    items.fold(Vec::new(), |mut kept, item| {
        kept.extend((!kept.contains(&item)).then_some(item));
        kept
    })
}

/// The sides of each label.
pub fn groups(labels: &[Label]) -> Vec<(Label, Vec<usize>)> {
    distinct(labels.iter().copied())
        .into_iter()
        .map(|label| (label, (0..labels.len()).filter(|&side| labels[side] == label).collect()))
        .collect()
}

/// The sides that would leave a group with each of its sides: those that are more like that one than like its opposite.
fn parts(odds: &Odds, group: &[usize]) -> Vec<Vec<usize>> {
    let likeness = |a: usize, b: usize| {
        let [unrelated, alike, joining, both] = odds[(a, b)];
        if a == b { f32::MAX } else { alike.max(both) - unrelated.max(joining) }
    };
    let part = |&seed: &usize| {
        let opposite = crate::least(group.iter().copied(), |&side| likeness(seed, side)).unwrap_or(seed);
        group.iter().copied().filter(|&side| likeness(seed, side) > likeness(opposite, side)).collect::<Vec<_>>()
    };
    distinct(group.iter().map(part).filter(|it| it.len() > 1))
}

/// Every way to give one side, a part of a group, a whole group or both halves of a picture another label; to let two groups change places; and to
/// take all pictures for halves, or all as meeting their like.
pub fn changes(odds: &Odds, labels: &[Label]) -> Vec<Change> {
    let groups = groups(labels);
    let unused = labels.iter().map(|label| label.picture + 1).max().unwrap_or(0);
    let known = groups.iter().flat_map(|(label, _)| [*label, label.mate()]);
    let targets = distinct(known.chain([0, 1].map(|sign| Label { picture: unused, sign })));

    let to = |sides: &[usize], label: Label| sides.iter().map(|&side| (side, label)).collect::<Change>();
    let mut changes = Vec::new();
    for (at, (label, sides)) in groups.iter().enumerate() {
        let singles = sides.iter().filter(|_| sides.len() > 1).map(|&side| vec![side]);
        for moved in singles.chain(parts(odds, sides)).chain([sides.clone()]) {
            changes.extend(targets.iter().filter(|target| *target != label).map(|&target| to(&moved, target)));
        }
        let others = groups[..at].iter().filter(|(other, _)| other.picture != label.picture);
        changes.extend(others.map(|(other, theirs)| [to(sides, *other), to(theirs, *label)].concat()));
    }
    for &(own, _) in groups.iter().filter(|(label, _)| label.sign > 0) {
        let halves = (0..labels.len()).filter(|&side| labels[side].picture == own.picture);
        let merged =
            |to: Label| halves.clone().map(|side| (side, if labels[side] == own { to } else { to.mate() })).collect();
        changes
            .extend(targets.iter().filter(|it| it.picture != own.picture && it.picture != unused).copied().map(merged));
    }
    for sign in [0, 1] {
        let apart = groups.iter().enumerate().filter(|(_, (label, _))| (label.sign == 0) != (sign == 0));
        changes.push(apart.flat_map(|(at, (_, sides))| to(sides, Label { picture: unused + at, sign })).collect());
    }
    changes
}

/// The labels that the odds agree on best, of those that a climb from `labels` reaches.
pub fn climbed(odds: &Odds, mut labels: Vec<Label>) -> Vec<Label> {
    loop {
        let gains = changes(odds, &labels).into_iter().map(|change| (gain(odds, &labels, &change).0, change));
        match crate::least(gains, |(gain, _)| -gain) {
            Some((gain, change)) if gain > 1e-3 => labels = changed(&labels, &change),
            _ => return labels,
        }
    }
}

/// Each side in turn takes the label that suits those before it best. The surest sides go first.
pub fn first_guess(odds: &Odds) -> Vec<Label> {
    let sureness =
        |side: usize| odds.row(side).iter().map(|it| it.iter().copied().fold(f32::MIN, f32::max)).sum::<f32>();
    let mut order: Vec<_> = (0..odds.width).collect();
    crate::sort_by_key(&mut order, |&it| -sureness(it));
    let mut labels = vec![Label { picture: 0, sign: 0 }; order.len()];
    for (at, &side) in order.iter().enumerate() {
        let known = order[..at].iter().flat_map(|&other| [labels[other], labels[other].mate()]);
        let fit = |label: &Label| {
            let others = order[..at].iter().map(|&other| odds[(side, other)][label.relation(labels[other])]);
            others.sum::<f32>() + odds[(side, side)][label.relation(*label)]
        };
        let best = crate::least([1, 0].map(|sign| Label { picture: at, sign }).into_iter().chain(known), |it| -fit(it));
        labels[side] = best.unwrap_or(labels[side]);
    }
    labels
}
