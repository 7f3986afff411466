//! How much of the text is one value: a word, all the words between two separators, or a part of a word.

use std::cmp::Reverse;
use std::ops::Range;
use std::rc::Rc;

use crate::edges::validate::MAX_LABEL_LENGTH;
use crate::reader::tokens::{Gap, Mark, Word};

pub(super) struct Field {
    pub text: Rc<str>,
    pub gap: Gap,
    pub depth: usize,
    /// The indices of its words.
    pub words: Range<usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Grain {
    Words,
    Cells,
    /// A word that has so many parts is a piece: "7151", "+H-S+C-D".
    Packed(usize),
}

impl Grain {
    pub const ALL: [Self; 5] = [Self::Words, Self::Cells, Self::Packed(4), Self::Packed(3), Self::Packed(6)];

    pub fn fields(self, words: &[Word]) -> Vec<Field> {
        let is_typed = |word: &Word| !word.is_quoted && word.text.contains(char::is_alphanumeric);
        let is_one =
            |a: &Word, b: &Word| self == Self::Cells && b.gap.mark <= Mark::Space && is_typed(a) && is_typed(b);
        let (mut fields, mut at) = (Vec::with_capacity(words.len()), 0);
        for run in words.chunk_by(is_one) {
            let field = |text, gap| Field { text, gap, depth: run[0].depth, words: at..at + run.len() };
            match self {
                Self::Packed(sides) if unpack(&run[0].text, sides).len() == sides => {
                    let within = Gap { depth: Reverse(run[0].depth), mark: Mark::None };
                    let gaps = [run[0].gap].into_iter().chain(std::iter::repeat(within));
                    fields.extend(
                        unpack(&run[0].text, sides).into_iter().zip(gaps).map(|(it, gap)| field(it.into(), gap)),
                    );
                }
                _ if run.len() > 1 => fields.push(field(crate::reader::tokens::joined(run).into(), run[0].gap)),
                _ => fields.push(field(run[0].text.clone(), run[0].gap)),
            }
            at += run.len();
        }
        fields
    }
}

/// The labels of a piece that is written as one word.
pub(super) fn unpack(word: &str, sides: usize) -> Vec<&str> {
    const SIGNS: [char; 2] = ['+', '-'];
    if word.len() < 3 || word.len() > 4 * sides * MAX_LABEL_LENGTH {
        return vec![word];
    }
    let divided = |mark| {
        Some(word.split(mark).map(str::trim).collect::<Vec<_>>()).filter(|it| it.len() == sides && !it.contains(&""))
    };
    let hyphen = (!word.contains('+')).then_some('-');
    if let Some(labels) = [',', ';', ' ', '/', ':', '.', '_'].into_iter().chain(hyphen).find_map(divided) {
        return labels;
    }
    let (pairs, _) = word.as_bytes().as_chunks();
    let is_pair = |[letter, digit]: &[u8; 2]| letter.is_ascii_alphabetic() && digit.is_ascii_digit();
    let starts: Vec<usize> = if word.starts_with(SIGNS) {
        word.match_indices(SIGNS).map(|sign| sign.0).collect()
    } else if word.ends_with(SIGNS) {
        return word.split_inclusive(SIGNS).collect();
    } else if word.contains([' ', '/', '-']) || word.contains('.') && word.contains(|it: char| it.is_ascii_digit()) {
        vec![0]
    } else if word.len() == 2 * sides && pairs.iter().all(is_pair) {
        (0..word.len()).step_by(2).collect()
    } else {
        word.char_indices().map(|character| character.0).collect()
    };
    let ends = starts.iter().copied().skip(1).chain([word.len()]);
    starts.iter().zip(ends).map(|(&start, end)| &word[start..end]).collect()
}
