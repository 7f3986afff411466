//! The pieces that the best candidate gives, with a word on all else that the text holds.

use std::ops::Range;

use super::columns::symbol;
use super::list::{List, may_name_sides};
use super::records::{Records, Way};
use super::{Listing, Piece, outside, say};
use crate::edges::form::say::side_count;
use crate::edges::grid::MAX_CELLS;
use crate::error::{Result, refuse};
use crate::message::Argument;
use crate::reader::notes::Notes;
use crate::reader::order::Order;
use crate::reader::score::Trait;
use crate::reader::tokens::{Text, joined};
use crate::reader::vocabulary::{Meaning, mentions};
use crate::text::{quoted, refuse_line, whole_number};

impl List {
    fn has_symbol(&self, name: &str) -> bool {
        let mut labels = self.records.rows.iter().flat_map(|row| self.labels(row));
        labels.any(|label| label.split(' ').any(|word| symbol(word) == symbol(name)))
    }

    pub fn listing(&self, text: &Text, notes: &mut Notes) -> Result<Listing> {
        let Self { records, sides, .. } = self;
        if records.rows.len() > MAX_CELLS {
            refuse!(TooLarge, say::too_many(records.rows.len(), MAX_CELLS));
        }
        let mut listing = outside::account_for(self, text, notes)?;
        self.describe(text, notes)?;
        let count =
            records.names.iter().position(|name| name.split(' ').next().is_some_and(|it| mentions(it, Meaning::Count)));
        for row in &records.rows {
            let (line, labels) = (text.words[row.words.start].line, self.labels(row));
            let filled = labels.iter().filter(|label| !label.is_empty()).count();
            if filled < labels.len() {
                refuse_line!(Syntax, side_count(line, filled, labels.len(), typed(text, &row.words)));
            }
            let copies = count.map_or(Some(1), |at| whole_number(&row.fields[at]));
            let Some(copies) = copies.filter(|copies| listing.pieces.len() + copies <= MAX_CELLS) else {
                refuse_line!(Invalid, say::bad_count(line, MAX_CELLS));
            };
            let held = text.marked_lines.binary_search(&line).is_ok();
            listing.pieces.extend(std::iter::repeat_n(Piece { line, sides: labels, held }, copies));
        }
        if listing.pieces.is_empty() {
            refuse!(Syntax, say::none());
        }
        notes.remarks.extend(count.map(|at| say::counted(quoted(&records.names[at]))));
        if records.way == Way::Drawn {
            notes.remark(say::drawn());
            (listing.order, listing.is_named) = (Order::of_letters("TRBL"), true);
        } else if let Some(order) = Order::of_names(&sides.names) {
            (listing.order, listing.is_named) = (Some(order), true);
        } else if may_name_sides(&sides.names) && !sides.names.iter().all(|name| self.has_symbol(name)) {
            let first = if records.header.is_empty() { &records.rows[0].words } else { &records.header };
            listing.strange_header = Some((text.words[first.start].line, sides.names.join(", ")));
        }
        Ok(listing)
    }

    /// Says what becomes of each column that is no side, or refuses it.
    fn describe(&self, text: &Text, notes: &mut Notes) -> Result<()> {
        let Self { records: Records { rows, names, .. }, sides, .. } = self;
        let (count, mut extras) = (sides.columns.len(), Vec::new());
        let first_with = |at: usize| rows.iter().find(|row| !row.fields[at].is_empty()).unwrap_or(&rows[0]);
        let line = |at: usize| text.words[first_with(at).words.start].line;
        for &it in &sides.traits {
            match it {
                Trait::LoneSide(at) => {
                    refuse_line!(Syntax, say::stray_word(line(at), quoted(&first_with(at).fields[at])))
                }
                Trait::Unexplained(at) => {
                    let more = sides.traits.iter().filter(|it| matches!(it, Trait::Unexplained(_))).count();
                    refuse_line!(Syntax, side_count(line(at), count + more, count, typed(text, &first_with(at).words)))
                }
                Trait::Extra(at)
                    if mentions(&names[at], Meaning::Fixed)
                        && rows.iter().any(|it| it.fields[at] != rows[0].fields[at]) =>
                {
                    refuse_line!(Invalid, say::fixes(line(at)))
                }
                Trait::Extra(at) if !mentions(&names[at], Meaning::Count) => extras.push(quoted(&names[at])),
                Trait::Name(at) if at < sides.columns[0][0] => {
                    notes.remark(say::named_first(quoted(&rows[0].fields[at])))
                }
                Trait::Name(at) => notes.remark(say::named_last(quoted(&rows[0].fields[at]))),
                _ => {}
            }
        }
        extras.dedup();
        notes.remarks.extend((!extras.is_empty()).then(|| say::other_columns(Argument::list(extras))));
        Ok(())
    }
}

fn typed(text: &Text, words: &Range<usize>) -> String {
    quoted(&joined(&text.words[words.clone()]))
}
