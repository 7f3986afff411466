//! The candidates of the first stages, and the pieces that the best one gives.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::columns::{Column, symbol, without_strangers};
use super::order::{Order, are_counted};
use super::records::{self, Record, Records, Way};
use super::sides::{self, Sides};
use super::{Listing, Piece, drawing, outside, say};
use crate::edges::form::say::side_count;
use crate::edges::grid::MAX_CELLS;
use crate::error::{Result, refuse};
use crate::message::Argument;
use crate::reader::notes::Notes;
use crate::reader::score::{Trait, cost};
use crate::reader::tokens::{Text, joined};
use crate::reader::vocabulary::{Meaning, means, mentions};
use crate::text::{quoted, refuse_line, whole_number};

/// One way to find pieces in a text.
pub(super) struct List {
    pub records: Records,
    pub sides: Sides,
    pub cost: f32,
}

/// The best list of squares, and the best of another shape.
pub(super) fn best(text: &Text) -> [Option<List>; 2] {
    let mut best: [Option<List>; 2] = [None, None];
    let mut weigh = |records: Records| {
        let records = without_strangers(records);
        if records.rows.is_empty() {
            return;
        }
        let between = records.between();
        let words = records.header.len() + records.extent().len() - between.iter().map(Range::len).sum::<usize>();
        let is_partial = records.rows.len() > 2 && 2 * between.len() >= records.rows.len() && records.way != Way::Keys;
        if records.rows.len() < 3 && 3 * words < 2 * text.words.len() && records.way != Way::Keys {
            return;
        }
        for mut sides in sides::find(&records, &Column::all(&records)) {
            sides.traits.extend(is_partial.then_some(Trait::Partial));
            let (cost, place) = (cost(&sides.traits, words), &mut best[usize::from(sides.columns.len() != 4)]);
            if place.as_ref().is_none_or(|best| cost < best.cost) {
                *place = Some(List { records: records.clone(), sides, cost });
            }
        }
    };
    records::find(text, &mut weigh);
    [2, 3].into_iter().filter_map(|across| drawing::tiles(&text.words, across)).for_each(weigh);
    best
}

impl Records {
    /// The words from the first record to the last.
    pub fn extent(&self) -> Range<usize> {
        self.rows[0].words.start..self.rows.iter().map(|row| row.words.end).max().unwrap_or(0)
    }

    /// The runs of words that lie between records.
    pub fn between(&self) -> Vec<Range<usize>> {
        self.rows.windows(2).map(|pair| pair[0].words.end..pair[1].words.start).filter(|it| !it.is_empty()).collect()
    }
}

impl List {
    pub fn labels(&self, row: &Record) -> Vec<String> {
        let label = |side: &Vec<usize>| side.iter().map(|&at| &*row.fields[at]).collect::<Vec<_>>().join(" ");
        self.sides.columns.iter().map(|side| label(side).trim().to_owned()).collect()
    }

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

/// Words that differ, and are neither a title, a list of colours nor a count.
pub(super) fn may_name_sides(names: &[String]) -> bool {
    let is_known = |word: &str| means(word, Meaning::Prose) || means(word, Meaning::Colour);
    let capitals = names.iter().filter(|name| name.starts_with(char::is_uppercase)).count();
    let are_words = names.iter().all(|name| name.contains(char::is_alphabetic) && !name.split(' ').any(is_known));
    let differ = names.iter().collect::<FxHashSet<_>>().len() == names.len();
    !names.is_empty() && are_words && differ && !are_counted(names) && capitals.is_multiple_of(names.len())
}
