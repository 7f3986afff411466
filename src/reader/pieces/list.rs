//! The candidates of the first stages.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::columns::{Column, without_strangers};
use super::drawing;
use super::records::{self, Record, Records, Way};
use super::sides::{self, Sides};
use crate::reader::order::are_counted;
use crate::reader::score::{Trait, cost};
use crate::reader::tokens::Text;
use crate::reader::vocabulary::{Meaning, means};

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
}

/// Words that differ, and are neither a title, a list of colours nor a count.
pub(super) fn may_name_sides(names: &[String]) -> bool {
    let is_known = |word: &str| means(word, Meaning::Prose) || means(word, Meaning::Colour);
    let capitals = names.iter().filter(|name| name.starts_with(char::is_uppercase)).count();
    let are_words = names.iter().all(|name| name.contains(char::is_alphabetic) && !name.split(' ').any(is_known));
    let differ = names.iter().collect::<FxHashSet<_>>().len() == names.len();
    !names.is_empty() && are_words && differ && !are_counted(names) && capitals.is_multiple_of(names.len())
}
