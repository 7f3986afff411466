//! Records lined up, and what each column is like. A title or a header can be as long as a record, and is found here.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::records::{Record, Records, Way};
use crate::reader::order::{Order, are_counted};
use crate::text::whole_number;

/// A label without its sign and its case.
pub(super) fn symbol(label: &str) -> String {
    let bare = label.trim_matches(['+', '-', '~', '!', '¬', '\'', '*']);
    (if bare.is_empty() { label } else { bare }).to_lowercase()
}

/// From a number, 0, by way of "+a" and "a1", to a plain word, 2.
fn wordiness(field: &str) -> usize {
    let is_marked = field.starts_with(['+', '-']) || field.ends_with(['+', '-']) || field.contains(char::is_numeric);
    if field.contains(char::is_alphabetic) { 2 - usize::from(is_marked) } else { 0 }
}

/// Takes out the records that are unlike the rest. The one just above the first piece is the header.
pub(super) fn without_strangers(mut records: Records) -> Records {
    let mut distinct = FxHashSet::default();
    let rows: Vec<&Record> = records.rows.iter().filter(|row| distinct.insert(&row.fields)).collect();
    let (mut symbols, mut spellings) = (FxHashMap::default(), FxHashMap::default());
    let mut wordy = vec![[0; 3]; records.rows[0].fields.len()];
    for (index, row) in rows.iter().enumerate() {
        for (column, field) in row.fields.iter().enumerate() {
            symbols.entry(symbol(field)).or_insert([index; 2])[1] = index;
            spellings.entry(field).or_insert([index; 2])[1] = index;
            wordy[column][..=wordiness(field)].iter_mut().for_each(|count| *count += 1);
        }
    }
    let is_own = |[first, last]: [usize; 2]| first == last;
    let has_own = |field: &Rc<str>| is_own(symbols[&symbol(field)]);
    let own = |row: &Record| row.fields.iter().filter(|it| !it.is_empty() && has_own(it)).count();
    let mut owns: Vec<usize> = rows.iter().map(|row| own(row)).collect();
    owns.sort_unstable();
    let usual = owns[(owns.len() - 1) / 2];
    let is_name = |at: usize| rows.len() > 6 && rows.iter().all(|row| is_own(spellings[&row.fields[at]]));
    let names: Vec<bool> = (0..wordy.len()).map(is_name).collect();
    let is_stranger = |Record { fields, words }: &Record, own: usize| {
        let filled = fields.iter().filter(|it| !it.is_empty()).count();
        let new: Vec<usize> = (0..fields.len()).filter(|&at| is_own(spellings[&fields[at]])).collect();
        let odd =
            || new.iter().filter(|&&at| rows.len() > 2 && wordy[at][wordiness(&fields[at])] <= 1 + rows.len() / 8);
        let is_odd = 2 * odd().count() > filled || odd().any(|&at| names[at] && has_own(&fields[at]));
        let is_alone = own >= usual + 2 && 4 * own > 3 * filled;
        let may_head = rows.len() > 1 && new.len() > 1 && rows.iter().take(3).any(|it| it.words == *words);
        let heads = may_head && (Order::among(fields).is_some() || are_counted(fields) && new.len() > usual + 2);
        let letters = fields.iter().map(|field| field.matches(char::is_alphabetic).count()).max();
        letters > Some(1) && is_alone || letters > Some(0) && (is_odd || heads)
    };
    let strange: Vec<bool> = records.rows.iter().map(|row| is_stranger(row, own(row))).collect();
    if !matches!(records.way, Way::Keys | Way::Drawn) {
        let above = strange.iter().position(|is_strange| !is_strange).and_then(|first| first.checked_sub(1));
        let is_next = |&at: &usize| records.rows[at].words.end == records.rows[at + 1].words.start;
        if let Some(header) = above.filter(is_next).map(|at| &records.rows[at]) {
            (records.names, records.header) = (header.fields.clone(), header.words.clone());
        }
        let mut strange = strange.into_iter();
        records.rows.retain(|_| strange.next() == Some(false));
    }
    records
}

pub(super) struct Column {
    pub name: Rc<str>,
    /// Its one value, if it has no other.
    pub constant: Option<Rc<str>>,
    pub is_distinct: bool,
    /// Its values are numbers or letters that go up by one, or are such numbers shuffled.
    pub counts: bool,
    /// Its values go round and round, as the numbers of sides do where each side has a record.
    pub cycles: bool,
    pub fewest_words: usize,
    /// Of some of its values: the symbol, and the set of the columns that have it.
    pub sample: Vec<(String, u64)>,
}

impl Column {
    pub fn all(records: &Records) -> Vec<Self> {
        const SAMPLE: usize = 64;
        let (rows, mut places) = (&records.rows, FxHashMap::<String, u64>::default());
        for (at, field) in rows.iter().flat_map(|row| row.fields.iter().enumerate()).filter(|it| !it.1.is_empty()) {
            *places.entry(symbol(field)).or_default() |= 1 << at;
        }
        let column = |at: usize| {
            let values = || rows.iter().map(move |row| &row.fields[at]);
            let distinct: FxHashSet<&Rc<str>> = values().collect();
            let is_distinct = distinct.len() == rows.len() && values().all(|value| !value.is_empty());
            let numbers: Option<Vec<usize>> = values().map(|value| whole_number(value)).collect();
            let span = numbers.and_then(|it| Some(it.iter().max()? - it.iter().min()?));
            let ordinal = |value: &str| whole_number(value).or((value.len() == 1).then(|| value.as_bytes()[0].into()));
            let goes_up =
                values().zip(values().skip(1)).all(|(a, b)| ordinal(a).is_some_and(|a| Some(a + 1) == ordinal(b)));
            let placed = |value: &Rc<str>| (symbol(value), places.get(&symbol(value)).copied().unwrap_or(0));
            Self {
                name: records.names.get(at).cloned().unwrap_or_default(),
                constant: values().next().filter(|first| values().all(|it| it.eq_ignore_ascii_case(first))).cloned(),
                is_distinct,
                counts: is_distinct && (rows.len() > 2 && goes_up || rows.len() > 8 && span == Some(rows.len() - 1)),
                cycles: rows.len() > 11
                    && [3, 4, 6]
                        .iter()
                        .any(|&it| distinct.len() == it && values().skip(it).eq(values().take(rows.len() - it))),
                fewest_words: values().map(|value| value.split(' ').count()).min().unwrap_or(0),
                sample: values().step_by(rows.len().div_ceil(SAMPLE)).map(placed).collect(),
            }
        };
        (0..rows[0].fields.len()).map(column).collect()
    }

    /// The share of its values that one of the set of columns `others` has too.
    pub fn shared_with(&self, others: u64) -> f32 {
        self.sample.iter().filter(|value| value.1 & others != 0).count() as f32 / self.sample.len() as f32
    }
}
