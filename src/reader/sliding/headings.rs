//! The words that tell a grid to start from, or to aim at, in English, German, French and Spanish.

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Heading {
    Start,
    Goal,
    /// Such as "board". It heads the start, unless the goal is named beside it.
    Grid,
}

/// With the most words that a heading may have for each to count, as the later ones are common in titles too.
const WORDS: [(Heading, usize, &str); 6] = [
    (Heading::Start, usize::MAX, "start initial scramble unsolved anfang départ inicio inicial"),
    (Heading::Goal, usize::MAX, "goal target ziel objectif objetivo"),
    (Heading::Goal, 3, "final end solved desired"),
    (Heading::Goal, 1, "to solution lösung but meta"),
    (Heading::Start, 1, "from given current"),
    (Heading::Grid, usize::MAX, "tiles board puzzle state grid"),
];

pub(super) fn of(text: &str) -> Option<Heading> {
    let text = text.to_lowercase();
    let words = || text.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty());
    let count = words().count();
    // Keys have lost the marks between their words, as "goalstate" has.
    let is_in = |known: &str, most: usize| {
        words().any(|word| match most {
            1 => word == known,
            _ => word.starts_with(known) || known.len() > 3 && word.ends_with(known),
        })
    };
    let found = WORDS.iter().find(|&&(_, most, known)| count <= most && known.split(' ').any(|it| is_in(it, most)));
    found.map(|entry| entry.0)
}

/// Whether comments head two grids, and the goal first.
pub(super) fn put_goal_first(comments: &[(usize, String)]) -> bool {
    let headings: Vec<Heading> = comments.iter().filter_map(|comment| of(&comment.1)).collect();
    headings == [Heading::Goal, Heading::Start]
}
