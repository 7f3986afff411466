//! How a text was understood.

use serde::Serialize;

use super::hints::{Hints, Mates};
use super::rows::Row;
use super::say;
use crate::error::{Error, ErrorCode};
use crate::message::{Argument, Message};
use crate::text::{at_line, excerpt, quoted};

/// How a text was understood.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Notes {
    /// Empty if the text has none.
    pub title: String,
    /// What was made of the text, what was assumed, and what was left out.
    pub remarks: Vec<Message>,
    /// What the text calls the halves that became "+" and "-".
    pub halves: Vec<String>,
    /// The names of the hints that would change the reading.
    pub open: Vec<&'static str>,
    /// Hints under which the text may well be meant, the likeliest first.
    #[serde(skip)]
    pub(super) offers: Vec<Hints>,
    #[serde(skip)]
    pub(super) left_out: Vec<usize>,
}

impl Notes {
    pub fn remark(&mut self, fact: Message) {
        self.remarks.push(fact);
    }

    /// Offers another reading: the one under these hints.
    pub fn offer(&mut self, hints: Hints) {
        self.offers.push(hints);
    }

    /// Offers the readings that settle a doubt, and no others until it is settled.
    pub fn offer_only(&mut self, hints: impl IntoIterator<Item = Hints>) {
        self.offers = hints.into_iter().collect();
    }

    /// The error for a doubt between two rules for mates, which are offered.
    pub(super) fn which_mates(&mut self, doubt: Message, rules: [Mates; 2], hints: &Hints) -> Error {
        self.offer_only(rules.map(|rule| hints.with_mates(rule)));
        settled_by(doubt, "mates", &[&rules[0].name(), &rules[1].name()])
    }

    /// For a row that is no part of the puzzle. If it opens the text, it is the title.
    pub(super) fn leave_out(&mut self, row: &Row) {
        if row.opens_text && self.title.is_empty() && row.is_title() {
            self.title = excerpt(row.text.trim_matches([' ', '\t', ',', ';', '"']), 80);
        } else if self.left_out.last() != Some(&row.line) {
            self.left_out.push(row.line);
        }
    }

    pub(super) fn describe_left_out(&self) -> Option<Message> {
        let mut lines = self.left_out.clone();
        lines.sort_unstable();
        lines.dedup();
        Some(match lines.len() {
            0 => return None,
            1..=6 => say::notes(Argument::list(lines)),
            count => say::many_notes(count, lines[0], lines[count - 1]),
        })
    }

    /// A fault of the whole, such as too few pieces, may lie in a line that was left out.
    pub(super) fn explain(&self, error: Error) -> Error {
        match self.describe_left_out().filter(|_| error.line.is_none()) {
            Some(notes) => Error::new(error.code, say::fault_and_notes(*error.fact, notes)),
            None => error,
        }
    }
}

/// The error for a `doubt` that `hint` settles, perhaps with one of two `values`.
pub(super) fn settled_by(doubt: Message, hint: &str, values: &[&str]) -> Error {
    let advice = match values {
        [first, second] => say::choose_hint(hint, quoted(first), quoted(second)),
        _ => say::give_hint(hint),
    };
    let mut error = Error::new(ErrorCode::Ambiguous, say::doubt(doubt.clone(), advice));
    error.line = at_line(error.code, doubt).line;
    error
}
