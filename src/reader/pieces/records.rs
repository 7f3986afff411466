//! The second stage: the ways in which a text falls into records that repeat.
//!
//! A list of pieces, in any syntax, is the same run of words once for each piece. Its period shows in the gaps, in a
//! word that comes again at even steps, in the keys, or in the cells of a sheet. Each way gives a candidate.

use std::hash::Hash;
use std::ops::Range;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::fields::{Field, Grain};
use crate::reader::order::{are_counted, bearing};
use crate::reader::tokens::{Gap, Mark, SEPARATORS, Text, Word, joined};
use crate::reader::vocabulary::{Meaning, mentions};
use crate::text::sheet::{Field as Cell, Sheet};

/// A piece has three sides at least, and a set of columns is a `u64`.
const WIDTHS: Range<usize> = 3..65;
/// How many of the likeliest gaps, lengths or anchors are tried. It keeps the time linear.
const MOST_TRIED: usize = 10;

#[derive(Clone)]
pub(super) struct Record {
    /// The indices of its words in the text.
    pub words: Range<usize>,
    pub fields: Vec<Rc<str>>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Way {
    Cut(Grain),
    /// Cut from a longer run by counting.
    Counted(Grain),
    Keys,
    Sheet,
    Drawn,
}

/// All of one width.
#[derive(Clone)]
pub(super) struct Records {
    pub way: Way,
    pub rows: Vec<Record>,
    /// The key or the heading of each column, if they have any.
    pub names: Vec<Rc<str>>,
    /// The words of the heading.
    pub header: Range<usize>,
    /// The gap before each column, if they stand in a row.
    pub gaps: Vec<Gap>,
}

impl Records {
    pub fn new(way: Way, rows: Vec<Record>) -> Self {
        Self { way, rows, names: Vec::new(), header: 0..0, gaps: Vec::new() }
    }

    fn of_fields(way: Way, runs: &[&[Field]]) -> Self {
        let record = |run: &&[Field]| Record {
            words: run[0].words.start..run[run.len() - 1].words.end,
            fields: run.iter().map(|field| field.text.clone()).collect(),
        };
        let gaps = runs.get(runs.len() / 2).into_iter().flat_map(|run| run.iter().map(|field| field.gap)).collect();
        Self { gaps, ..Self::new(way, runs.iter().map(record).collect()) }
    }
}

/// Hands each candidate to `take`.
pub(super) fn find(text: &Text, mut take: impl FnMut(Records)) {
    let mut take = |records: Records| {
        if records.rows.first().is_some_and(|row| WIDTHS.contains(&row.fields.len())) {
            take(records);
        }
    };
    for grain in Grain::ALL {
        let fields = grain.fields(&text.words);
        if grain == Grain::Words || fields.len() != text.words.len() {
            let mut seen = Vec::new();
            for (way, runs) in by_gaps(&fields, grain).into_iter().chain(by_anchors(&fields, grain)) {
                let outline = runs.first().map(|first| (first.as_ptr(), first.len(), runs.len()));
                if !seen.contains(&outline) {
                    seen.push(outline);
                    take(Records::of_fields(way, &runs));
                }
            }
        }
    }
    [by_keys(&text.words), by_side_rows(text), by_sheet(text)].into_iter().flatten().for_each(take);
}

/// The keys with the greatest sums of their weights, the greatest first.
pub(super) fn commonest<K: Copy + Hash + Ord>(weights: impl Iterator<Item = (K, usize)>, most: usize) -> Vec<K> {
    let mut sums = FxHashMap::default();
    weights.for_each(|(key, weight)| *sums.entry(key).or_insert(0) += weight);
    let best = |_| {
        let (&key, _) = sums.iter().max_by_key(|&(&key, &sum)| (sum, std::cmp::Reverse(key)))?;
        sums.remove(&key).and(Some(key))
    };
    (0..most).map_while(best).collect()
}

type Cuts<'a> = Vec<(Way, Vec<&'a [Field]>)>;

/// Cuts at every gap of some strength or more, and takes the runs that are alike in length and depth.
fn by_gaps(fields: &[Field], grain: Grain) -> Cuts<'_> {
    let (mut cuts, mut counted) = (Vec::new(), Vec::new());
    let mut strengths = commonest(fields.iter().map(|field| (field.gap, 1)), MOST_TRIED);
    strengths.push(Gap { mark: Mark::Paragraph, ..Gap::default() });
    // In "1,2,3,4 5,6,7,8", the space is the stronger.
    let at_spaces = fields.chunk_by(|_, next| next.gap.mark != Mark::Space && next.gap.mark < Mark::Line).collect();
    let at_strength = |strength| fields.chunk_by(|_, next| next.gap < strength).collect::<Vec<_>>();
    for runs in strengths.into_iter().map(at_strength).chain([at_spaces]) {
        let packed_at = |run: &[Field]| run.iter().position(|field| field.gap.mark == Mark::None);
        let shape = |run: &[Field]| (run.len(), run[run.len() - 1].depth, packed_at(run));
        let wide = runs.iter().filter(|run| WIDTHS.contains(&run.len()));
        for usual in commonest(wide.map(|run| (shape(run), run.len())), 3) {
            cuts.push((Way::Cut(grain), runs.iter().copied().filter(|run| shape(run) == usual).collect()));
        }
        let even = || runs.iter().filter(|run| run[1..].iter().all(|field| field.gap == run[1].gap));
        for width in [3, 4, 6, 8, 12] {
            let whole = || even().filter(|run| run.len().is_multiple_of(width));
            if !matches!(grain, Grain::Packed(_)) && whole().any(|run| run.len() > width) {
                counted.push((Way::Counted(grain), whole().flat_map(|run| run.chunks(width)).collect()));
            }
        }
    }
    cuts.extend(counted);
    cuts
}

/// A word that comes again at even steps is in every record, which begins at the strongest gap before it.
fn by_anchors(fields: &[Field], grain: Grain) -> Cuts<'_> {
    let mut places: FxHashMap<&str, Vec<usize>> = FxHashMap::default();
    let stem =
        |field: &'_ Field| field.text.split(' ').next().unwrap_or_default().trim_end_matches(char::is_numeric).len();
    fields.iter().enumerate().for_each(|(at, field)| places.entry(&field.text[..stem(field)]).or_default().push(at));
    let cut = |places: &Vec<usize>| {
        let steps = || places.windows(2).map(|pair| pair[1] - pair[0]);
        let step = *commonest(steps().map(|step| (step, 1)), 1).first().filter(|step| WIDTHS.contains(step))?;
        let regular: Vec<usize> = places.windows(2).filter(|pair| pair[1] - pair[0] == step).map(|it| it[1]).collect();
        let &anchor = regular.first().filter(|_| regular.len() > 2 && 4 * regular.len() >= 3 * steps().count())?;
        let back = (0..step).rev().max_by_key(|back| fields[anchor - back].gap)?;
        let run_round = |at: usize| {
            let start = at.checked_sub(back)?;
            let (run, after) = (fields.get(start..start + step)?, fields.get(start + step));
            let inner = run[1..].iter().map(|field| field.gap).max()?;
            (run[0].gap >= inner && after.is_none_or(|next| next.gap >= inner)).then_some(run)
        };
        let has_room = |&(index, at): &(usize, &usize)| places.get(index + 1).is_none_or(|next| next - at >= step);
        let records = places.iter().enumerate().filter(has_room).filter_map(|(_, &at)| run_round(at));
        // A header is one line that lacks the word, but tells what the columns are.
        let is_header = |run: &&[Field]| {
            run[1..].iter().all(|field| field.gap.mark < Mark::Line)
                && are_counted(&run.iter().map(|field| &*field.text).collect::<Vec<_>>())
        };
        let header = places[0].checked_sub(step).and_then(run_round).filter(is_header);
        Some((Way::Cut(grain), header.into_iter().chain(records).collect()))
    };
    let firsts = fields.iter().enumerate().map(|(at, field)| (at, &places[&field.text[..stem(field)]]));
    firsts.filter(|(at, places)| places[0] == *at).filter_map(|(_, places)| cut(places)).take(MOST_TRIED).collect()
}

/// Values under the same keys are a column, in whatever order the keys come.
fn by_keys(words: &[Word]) -> Option<Records> {
    let mut counts: FxHashMap<&str, usize> = FxHashMap::default();
    words.iter().filter(|word| word.is_key).for_each(|word| *counts.entry(&word.text).or_default() += 1);
    let (mut columns, mut indices) = (Vec::<(String, Vec<Range<usize>>)>::new(), FxHashMap::default());
    let mut at = 0;
    for run in words.chunk_by(|a, b| a.key == b.key && a.is_key == b.is_key) {
        let keys = std::iter::successors(run[0].key, |&key| words[key].key).map(|key| &*words[key].text);
        // A key that comes once names the list, or one piece.
        let path: Vec<&str> = keys.take(3).filter(|key| key.len() < 40 && counts[key] > 1).collect();
        if !path.is_empty() && !run[0].is_key {
            let index = *indices.entry(path.join(" ")).or_insert(columns.len());
            columns.extend((index == columns.len()).then(|| (path.join(" "), Vec::new())));
            columns[index].1.push(at..at + run.len());
        }
        at += run.len();
    }
    let count =
        *commonest(columns.iter().map(|(_, runs)| (runs.len(), runs.iter().map(Range::len).sum())), 1).first()?;
    if columns.iter().any(|(name, runs)| runs.len() != count && mentions(name, Meaning::Count)) {
        return None;
    }
    columns.retain(|(_, runs)| runs.len() == count);
    let mut records = Records::new(Way::Keys, Vec::new());
    for (name, runs) in columns.iter().take(WIDTHS.end) {
        let is_even = runs.iter().all(|run| run.len() == runs[0].len()) && runs[0].len() < WIDTHS.end;
        let width = if is_even && bearing(name).is_none() { runs[0].len() } else { 1 };
        records.names.extend(std::iter::repeat_n(Rc::from(&**name), width));
        for (index, run) in runs.iter().enumerate() {
            let start = words[run.start].key.unwrap_or(run.start);
            if index == records.rows.len() {
                records.rows.push(Record { words: start..run.end, fields: Vec::new() });
            }
            let row = &mut records.rows[index];
            row.words = row.words.start.min(start)..row.words.end.max(run.end);
            row.fields.extend(words[run.clone()].chunks(run.len() / width).map(|part| Rc::from(joined(part))));
        }
    }
    Some(records)
}

/// Each side has a row of its own, with a label for each piece.
fn by_side_rows(text: &Text) -> Option<Records> {
    let (mut records, mut at) = (Records::new(Way::Keys, Vec::new()), 0);
    for row in text.rows() {
        let words = &text.words[at..][..row.lead.len() + row.values.len()];
        let (name, labels) = words.split_at(row.lead.len().max(1));
        let (name, cells) = (joined(name), Grain::Cells.fields(labels));
        let fields = if cells.len() > 1 { cells } else { Grain::Words.fields(labels) };
        if bearing(&name).is_some() && (records.names.is_empty() || fields.len() == records.rows.len()) {
            records.names.push(name.into());
            records.rows.resize(fields.len(), Record { words: at..at, fields: Vec::new() });
            for (record, field) in records.rows.iter_mut().zip(fields) {
                record.words.end = at + words.len();
                record.fields.push(field.text);
            }
        }
        at += words.len();
    }
    (records.names.len() == 4 && records.rows.iter().all(|row| row.fields.len() == 4)).then_some(records)
}

/// The records of CSV, or of a table with bars, whose cells may be empty or hold anything.
fn by_sheet(Text { source, words, .. }: &Text) -> Option<Records> {
    let delimiter = SEPARATORS.into_iter().max_by_key(|&delimiter| source.matches(delimiter).count())?;
    let (mut sheet, mut rows, mut start) = (Sheet::split_at(delimiter, source), Vec::new(), 0);
    let index = |at: usize| words.partition_point(|word| word.span.start < at);
    let within = |span: &Range<usize>| index(span.start)..index(span.end);
    while let Some(line) = source.get(start..).and_then(|rest| rest.lines().next()) {
        let cells = line.contains(delimiter).then(|| sheet.record(source, start)).flatten();
        let cells = cells.unwrap_or_else(|| Sheet::unquoted(delimiter, line, start));
        let end = cells.last().map_or(start, |last| last.span.end);
        // A line that is parted within brackets is a bit of a program.
        let is_whole = |cell: &Cell| words[within(&cell.span)].first().is_none_or(|first| first.gap.depth.0 == 0);
        let content = |cell: &Cell| Rc::from(cell.quoted.clone().unwrap_or_else(|| joined(&words[within(&cell.span)])));
        let (fields, words): (Vec<Rc<str>>, _) =
            (cells.iter().take(WIDTHS.end).map(content).collect(), within(&(start..end)));
        let filled = fields.iter().filter(|field| !field.is_empty()).count();
        if filled >= WIDTHS.start && fields.len() < WIDTHS.end && !words.is_empty() && cells.iter().all(is_whole) {
            rows.push(Record { words, fields });
        }
        start = end + 1;
    }
    let width = rows.iter().map(|row| row.fields.len()).max()?;
    rows.iter_mut().for_each(|row| row.fields.resize(width, "".into()));
    Some(Records::new(Way::Sheet, rows))
}
