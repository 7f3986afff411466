//! Compares labels with the truth, and answers questions as a person who sees the truth would.

use std::cmp::Reverse;

use interlock_photo::{Answer, Label, Question, Relation};

fn meet(one: &str, other: &str) -> bool {
    let mate =
        |it| [("+", "-"), ("-", "+")].iter().find_map(|(a, b)| Some(format!("{b}{}", str::strip_prefix(it, a)?)));
    mate(one).as_deref().unwrap_or(one) == other
}

/// Whether sides are alike, and meet, just where they truly do.
pub fn is_true(labels: &[Label], truth: &[&str]) -> bool {
    let read: Vec<_> = labels.iter().map(Label::to_string).collect();
    let agree = |a: usize, b: usize| {
        (read[a] == read[b]) == (truth[a] == truth[b]) && meet(&read[a], &read[b]) == meet(truth[a], truth[b])
    };
    (0..read.len()).all(|a| (0..a).all(|b| agree(a, b)))
}

/// The sides that lack the label which most of their true kind were given.
pub fn wrong_sides(labels: &[Label], truth: &[&str]) -> Vec<usize> {
    let pairs: Vec<_> = truth.iter().zip(labels).collect();
    let mut by_votes = pairs.clone();
    by_votes.sort_by_key(|pair| Reverse(pairs.iter().filter(|other| *other == pair).count()));
    let mut names: Vec<(&&str, &Label)> = Vec::new();
    for (kind, label) in by_votes {
        if !names.iter().any(|name| name.0 == kind || name.1 == label) {
            names.push((kind, label));
        }
    }
    (0..pairs.len()).filter(|&side| !names.contains(&pairs[side])).collect()
}

/// Which choice is the right one, if any; or for each of many, whether it holds.
pub fn answers(&Question { side, relation, ref choices, takes_many }: &Question, truth: &[&str]) -> Vec<Answer> {
    let holds = |other: usize| match relation {
        Relation::Same => truth[side] == truth[other],
        Relation::Joins => meet(truth[side], truth[other]),
    };
    let sides = |other| if takes_many { [other, side] } else { [side, other] };
    let answer = |&other: &usize| Answer { sides: sides(other), relation, holds: holds(other) };
    choices
        .iter()
        .map(answer)
        .find(|it| it.holds && !takes_many)
        .map_or_else(|| choices.iter().map(answer).collect(), |it| vec![it])
}

/// What a person who is asked nothing says at a seam that does not fit, if the labels allow one.
pub fn misfit(labels: &[Label], truth: &[&str]) -> Vec<Answer> {
    let mut pairs = (0..labels.len()).flat_map(|a| (0..a).map(move |b| [a, b]));
    let seam = pairs.find(|&[a, b]| labels[a] == labels[b].mate() && !meet(truth[a], truth[b]));
    let ways = seam.into_iter().flat_map(|[a, b]| [[a, b], [b, a]]);
    ways.map(|sides| Answer { sides, relation: Relation::Joins, holds: false }).collect()
}
