//! Accounts for all that lies outside the records. It is the size, the order of the sides, a key to the labels or
//! prose. What has the pieces' labels and is none of those is a slip or a part of the puzzle, and is refused.

use std::iter::once;

use rustc_hash::FxHashSet;

use super::board::{FRAME_MARKS, makes_board};
use super::columns::symbol;
use super::fields::{Grain, unpack};
use super::list::{List, may_name_sides};
use super::records::Way;
use super::{Listing, say};
use crate::edges::form::say::side_count;
use crate::error::{Error, ErrorCode, Result};
use crate::reader::notes::Notes;
use crate::reader::order::{Order, bearing};
use crate::reader::rows::Row;
use crate::reader::size::{Size, SizeLine};
use crate::reader::tokens::{Mark, Text, Word, joined};
use crate::reader::vocabulary::{Meaning, mentions};
use crate::text::{at_line, quoted, refuse_line, whole_number};

/// Gives a listing that has yet to get its pieces.
pub(super) fn account_for(list: &List, text: &Text, notes: &mut Notes) -> Result<Listing> {
    let (records, sides, labels) = (&list.records, list.sides.columns.len(), Labels::of(list));
    let (extent, mut listing, mut sizes) = (records.extent(), Listing::default(), Vec::new());
    let first = &text.words[extent.start];
    let header = text.words[records.header.clone()].first().map(|word| word.line);
    let runs = once(0..extent.start).chain(records.between()).chain(once(extent.end..text.words.len()));
    let order_in = |sentence: &str| Order::of_sentence(sentence).filter(|order| order.suits(sides));
    for row in runs.flat_map(|run| text.rows_of(&text.words[run])) {
        let is_above = row.values.first().is_some_and(|word| word.span.start < first.span.start);
        let (lead, sentence) = (joined(row.lead), row.sentence());
        let is_header = header == Some(row.line) && (row.lead.is_empty() || !labels.are_listed_in(&row));
        if let Some(size) = size_in(&row, records.rows.len()).filter(|_| is_above) {
            sizes.push((row, size));
        } else if !is_header && labels.are_listed_in(&row) && !labels.are_all_in(&row) {
            return Err(labels.fault(list, &row));
        } else if mentions(&lead, Meaning::Fixed) && row.values.len() > 1 {
            refuse_line!(Invalid, say::fixes(row.line));
        } else if mentions(&lead, Meaning::Count) && !is_above && row.lead[0].depth > 1 {
            refuse_line!(Syntax, say::unlike_others(row.line, quoted(&sentence)));
        } else if let Some(order) = order_in(&sentence) {
            listing.order.get_or_insert(order);
        } else if !row.values.is_empty() {
            let names: Vec<String> = row.words().map(str::to_owned).collect();
            if is_above
                && row.line + 1 == first.line
                && row.values[0].gap.mark >= Mark::Line
                && names.len() == sides
                && may_name_sides(&names)
            {
                listing.strange_header = Some((row.line, sentence.clone()));
            }
            listing.prose.push((row.line, sentence));
            // A header with more columns than the sides is no title.
            if !is_header || names.len() == sides || records.way != Way::Sheet {
                notes.leave_out(&row);
            }
        }
    }
    let whole = text.comments.iter().take(20).map(|comment| &*comment.1).collect::<Vec<_>>().join("\n");
    let commented = || text.comments.iter().find_map(|comment| order_in(&comment.1)).or_else(|| order_in(&whole));
    listing.order = listing.order.or_else(commented);
    listing.size_line = size_line(sizes, records.rows.len(), notes);
    listing.second_list = second_list(list, &text.words);
    Ok(listing)
}

/// The symbols of the labels, for each word that a label has.
struct Labels {
    parts: Vec<FxHashSet<String>>,
    /// The number of sides, if a piece is one word.
    packed: Option<usize>,
}

impl Labels {
    fn of(list: &List) -> Self {
        let mut parts = vec![FxHashSet::default(); 2];
        for label in list.records.rows.iter().flat_map(|row| list.labels(row)) {
            label.rsplit(' ').enumerate().for_each(|(part, word)| parts[part.min(1)].extend([symbol(word)]));
        }
        let packed = matches!(list.records.way, Way::Cut(Grain::Packed(_))).then_some(list.sides.columns.len());
        Self { parts, packed }
    }

    fn has(&self, word: &Word) -> bool {
        let has = |word: &str| self.parts.iter().any(|part| part.contains(&symbol(word)));
        self.packed.map_or_else(|| has(&word.text), |sides| unpack(&word.text, sides).into_iter().all(has))
    }

    /// Whether a row is made of labels, or has several on end. One of nothing but numbers is no prose either.
    fn are_listed_in(&self, row: &Row) -> bool {
        let are_labels: Vec<bool> = row.values.iter().filter(|word| !word.is_key).map(|word| self.has(word)).collect();
        let count = are_labels.iter().filter(|&&is_label| is_label).count();
        let are_all = count > usize::from(!row.lead.is_empty()) && count == are_labels.len();
        let is_bare = !row.sentence().contains(char::is_alphabetic) && row.text.contains(char::is_numeric);
        is_bare || !row.is_named_value() && (are_all || are_labels.windows(3).any(|run| run == [true; 3]))
    }

    /// Whether a row names each picture, or each half, just once, as "Colours: red, green, blue" does.
    fn are_all_in(&self, row: &Row) -> bool {
        let listed: Vec<String> = row.values.iter().filter(|word| self.has(word)).map(|it| symbol(&it.text)).collect();
        let distinct: FxHashSet<&String> = listed.iter().collect();
        let is_whole = |part: &FxHashSet<String>| {
            !part.is_empty() && part.iter().all(|it| distinct.contains(it) || FRAME_MARKS.contains(&&**it))
        };
        let is_headed = row.lead.iter().chain(row.values).any(|word| word.has_letters() && !self.has(word));
        let is_tray = bearing(&joined(row.lead)).is_some();
        is_headed && !is_tray && distinct.len() == listed.len() && self.parts.iter().any(is_whole)
    }

    /// What is wrong with a row that has labels and is no record.
    fn fault(&self, List { records, sides, .. }: &List, row: &Row) -> Error {
        let (wanted, width, text) = (sides.columns.len(), sides.columns[0].len(), quoted(&row.sentence()));
        let words = [row.lead, row.values].concat();
        let fields = match (self.packed, records.way) {
            (Some(sides), _) => {
                row.values.iter().map(|word| unpack(&word.text, sides).len()).sum::<usize>() + row.lead.len()
            }
            (_, Way::Cut(Grain::Cells) | Way::Sheet) => Grain::Cells.fields(&words).len(),
            _ => words.len(),
        };
        let found = (fields + wanted * width).saturating_sub(records.rows[0].fields.len());
        let is_known =
            |word: &Word| records.rows[0].fields.contains(&word.text) || word.text.contains(char::is_numeric);
        let is_apart = !row.lead.is_empty() && !row.lead.iter().any(is_known);
        let labels: Vec<&Word> = row.values.iter().filter(|word| self.has(word)).collect();
        let is_broken = |pair: &&[&Word]| pair.len() < 2 || !self.parts[0].contains(&symbol(&pair[1].text));
        match labels.chunks(2).find(is_broken).filter(|_| width == 2 && found % 2 == 1) {
            _ if is_apart => at_line(ErrorCode::Ambiguous, say::beside(row.line, text)),
            Some(pair) => at_line(ErrorCode::Syntax, say::half_missing(row.line, quoted(&pair[0].text))),
            None if found / width == wanted || records.way == Way::Drawn => {
                at_line(ErrorCode::Syntax, say::unlike_others(row.line, text))
            }
            None => at_line(ErrorCode::Syntax, side_count(row.line, found / width, wanted, text)),
        }
    }
}

fn size_in(row: &Row, count: usize) -> Option<Size> {
    let size = match row.words().map(whole_number).collect::<Vec<_>>()[..] {
        // A third number, such as how many colours there are, may follow the size.
        [Some(rows), Some(cols), Some(_)] if rows.checked_mul(cols) == Some(count) => Size::Two([rows, cols]),
        _ => Size::of(&joined(row.values))?,
    };
    row.lead.is_empty().then_some(size)
}

/// Of the lines of numbers above the pieces, the one that fits their count, or else the first.
fn size_line(mut sizes: Vec<(Row, Size)>, count: usize, notes: &mut Notes) -> Option<SizeLine> {
    if let [(ref row, Size::One(rows)), (_, Size::One(cols))] = sizes[..]
        && rows.checked_mul(cols) == Some(count)
    {
        return Some((row.line, Size::Two([rows, cols])));
    }
    let fitting = sizes.iter().position(|&(_, size)| size.area() == Some(count) || size == Size::One(count));
    let (row, size) = (!sizes.is_empty()).then(|| sizes.remove(fitting.unwrap_or(0)))?;
    sizes.iter().for_each(|(row, _)| notes.leave_out(row));
    Some((row.line, size))
}

/// The line on which a second puzzle begins, if the records fall into groups that each fill a board. As many groups
/// as each has pieces are the rows of one.
fn second_list(List { records, sides, .. }: &List, words: &[Word]) -> Option<usize> {
    let rows = &records.rows;
    let parting = |at: usize| {
        let between = &words[rows[at - 1].words.end.min(rows[at].words.start)..=rows[at].words.start];
        (between.iter().map(|word| word.gap).max(), between.len())
    };
    let usual = (1..rows.len()).map(parting).min()?;
    let strongest = (1..rows.len()).map(|at| parting(at).0).max()?;
    let is_break = |&at: &usize| if strongest > usual.0 { parting(at).0 == strongest } else { parting(at) > usual };
    let starts: Vec<usize> = [0].into_iter().chain((1..rows.len()).filter(is_break)).chain([rows.len()]).collect();
    let is_puzzle = |count: usize| count > 6 && makes_board(sides.columns.len(), count) && count != starts.len() - 1;
    let are_puzzles = starts.len() > 2 && starts.windows(2).all(|pair| is_puzzle(pair[1] - pair[0]));
    are_puzzles.then(|| words[rows[starts[1]].words.start].line)
}
