//! How the labels stand in a line. One layout holds for the whole text, so that a slip in one line
//! shows as a slip, and is not read in some other way.

use std::collections::BTreeSet;

use crate::sorting::set_of;
use crate::text::{Row, whole_number};

/// A row, and what in it might be labels.
pub(super) struct Line<'a> {
    pub row: &'a Row,
    pub values: Vec<String>,
}

#[derive(Clone, Copy)]
pub(super) struct Layout {
    /// Spaces part labels, even where there are separators too.
    by_words: bool,
    /// How many parts before and after the labels only name the piece.
    id: (usize, usize),
    grouping: Grouping,
}

#[derive(Clone, Copy, PartialEq)]
enum Grouping {
    /// Each part is a piece: "7151", "+H-S+C-D".
    Packed,
    /// Two parts are a label: "heart out", "3 1".
    Paired,
    Single,
}

impl Layout {
    /// The plainest layout among those that fit well.
    pub fn of(lines: &[Line]) -> Self {
        // Enough to outweigh any title, and to bound the work.
        let sample = &lines[..lines.len().min(100)];
        let mut scored = Vec::new();
        for id in [(0, 0), (1, 0), (0, 1), (2, 0)] {
            for grouping in [Grouping::Packed, Grouping::Paired, Grouping::Single] {
                scored.extend(
                    [false, true].map(|by_words| Self { by_words, id, grouping }).map(|it| (it.fit(sample), it)),
                );
            }
        }
        let best = scored.iter().map(|pair| pair.0).max().unwrap_or(0);
        let plain = Self { by_words: false, id: (0, 0), grouping: Grouping::Single };
        scored.into_iter().find(|&(fit, _)| 3 * fit > 2 * best).map_or(plain, |pair| pair.1)
    }

    fn all_parts<'a>(&self, line: &'a Line) -> Vec<&'a str> {
        match self.by_words {
            true => line.values.iter().flat_map(|value| value.split_whitespace()).collect(),
            false => line.values.iter().map(String::as_str).collect(),
        }
    }

    /// The parts that name the piece, and the others.
    fn split<'a>(&self, line: &'a Line) -> (String, Vec<&'a str>) {
        let mut parts = self.all_parts(line);
        let after = parts.split_off(parts.len().saturating_sub(self.id.1));
        let before: Vec<&str> = parts.drain(..self.id.0.min(parts.len())).collect();
        ([before, after].concat().join(" "), parts)
    }

    /// What would be the line's labels, however many they are.
    pub fn parts(&self, line: &Line) -> Vec<String> {
        let parts = self.split(line).1;
        match self.grouping {
            Grouping::Packed => parts.iter().flat_map(|part| unpack(part)).collect(),
            Grouping::Paired => parts.chunks(2).map(|pair| pair.join(" ")).collect(),
            Grouping::Single => parts.into_iter().map(str::to_owned).collect(),
        }
    }

    /// The labels of the line's pieces, if it holds whole pieces.
    pub fn labels(&self, line: &Line) -> Option<Vec<String>> {
        let parts = self.split(line).1;
        let spaces = |part: &str| part.matches(' ').count();
        let fits = match (self.grouping, parts.len()) {
            (_, 0) => false,
            (Grouping::Packed, _) => parts.iter().all(|part| unpack(part).len() == 4),
            (Grouping::Paired, count) => count == 8 && parts.iter().all(|part| spaces(part) == 0),
            (Grouping::Single, 4) => true,
            (Grouping::Single, count) => {
                count % 4 == 0 && self.id == (0, 0) && parts.iter().all(|part| spaces(part) == spaces(parts[0]))
            }
        };
        fits.then(|| self.parts(line))
    }

    /// How many lines fit, or 0 if those that do speak against this layout.
    fn fit(&self, lines: &[Line]) -> usize {
        let fitting = lines.iter().filter(|line| self.labels(line).is_some());
        let (ids, rows): (Vec<String>, Vec<Vec<&str>>) = fitting.map(|line| self.split(line)).unzip();
        let parts = rows.concat();
        let distinct = set_of(parts.iter().copied());
        let grouping_holds = match self.grouping {
            // Labels come again and again, and whole pieces seldom do.
            Grouping::Packed if rows.iter().all(|row| row.len() == 4) => {
                let is_mixed = |part: &&str| {
                    part.len() <= 8 && part.contains(char::is_alphabetic) && !part.chars().all(char::is_alphabetic)
                };
                4 * distinct.len() > 3 * parts.len() && rows.len() > 1 && !parts.iter().any(is_mixed)
            }
            Grouping::Packed => true,
            Grouping::Paired => {
                (0..2).any(|half| is_mostly_two(parts.iter().copied().skip(half).step_by(2))) && distinct.len() > 2
            }
            Grouping::Single => true,
        };
        if grouping_holds && (self.id == (0, 0) || are_ids(&ids, &distinct)) { rows.len() } else { 0 }
    }
}

/// Nearly all are one of two words.
fn is_mostly_two<'a>(words: impl Iterator<Item = &'a str>) -> bool {
    let words: Vec<String> = words.map(str::to_lowercase).collect();
    let commonest = super::halves::commonest(words.iter().map(String::as_str));
    10 * commonest.iter().take(2).map(|pair| pair.1).sum::<usize>() >= 9 * words.len()
}

/// They differ, and are either no labels or numbers that run about as far as there are pieces.
fn are_ids(ids: &[String], labels: &BTreeSet<&str>) -> bool {
    let distinct = set_of(ids.iter().map(String::as_str));
    let numbers: Vec<usize> = ids.iter().filter_map(|id| whole_number(id)).collect();
    let are_counted =
        numbers.len() + 1 >= ids.len() && (ids.len() > 8 || numbers.iter().all(|&it| it <= ids.len() + 1));
    ids.len() > 1
        && distinct.len() + ids.len() / 8 >= ids.len()
        && (are_counted || distinct.iter().all(|id| !labels.contains(id)))
}

/// The labels of a piece that is written as one part.
fn unpack(part: &str) -> Vec<String> {
    let owned = |labels: Vec<&str>| labels.into_iter().map(str::to_owned).collect();
    let is_sign = |character: char| matches!(character, '+' | '-');
    let divided = |mark| Some(part.split(mark).collect::<Vec<_>>()).filter(|it| it.len() == 4 && !it.contains(&""));
    if let Some(labels) = [' ', '/', ':', '.', '_', '-'].into_iter().find_map(divided) {
        return owned(labels);
    }
    let characters: Vec<char> = part.chars().collect();
    let is_pair = |pair: &[char]| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit();
    let labels: Vec<&[char]> = if part.starts_with(is_sign) {
        characters.chunk_by(|_, &next| !is_sign(next)).collect()
    } else if part.ends_with(is_sign) {
        characters.chunk_by(|&last, _| !is_sign(last)).collect()
    } else if part.contains([' ', '/', '.', '-']) {
        vec![&characters]
    } else {
        characters.chunks(if characters.len() == 8 && characters.chunks(2).all(is_pair) { 2 } else { 1 }).collect()
    };
    labels.into_iter().map(String::from_iter).collect()
}
