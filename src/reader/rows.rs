//! Words as the rows that a person would see: lines, or the innermost lists where there are brackets.

use super::say;
use super::tokens::{Mark, SEPARATORS, Text, Word, joined};
use crate::error::Result;
use crate::text::{refuse_line, whole_number};

pub(super) struct Row<'a> {
    pub line: usize,
    /// What leads up to its values, such as "Goal:", "3." or "board = array(".
    pub lead: &'a [Word],
    pub values: &'a [Word],
    /// The values as they were typed, with the separators round them.
    pub text: &'a str,
    pub opens_text: bool,
}

impl Text {
    pub fn rows(&self) -> Vec<Row<'_>> {
        self.rows_of(&self.words)
    }

    pub fn rows_of<'a>(&'a self, mut words: &'a [Word]) -> Vec<Row<'a>> {
        let (mut rows, is_bullet) =
            (Vec::new(), |word: &Word| word.gap.mark >= Mark::Line && "-*>".contains(&*word.text));
        let lines = words.iter().filter(|word| word.gap.mark >= Mark::Line).count();
        let has_bullets = 2 * words.iter().filter(|word| is_bullet(word)).count() > lines.max(2);
        while !words.is_empty() {
            let row;
            (row, words) = words.split_at((1..words.len()).find(|&at| begins_row(words, at)).unwrap_or(words.len()));
            let (lead, values) = row.split_at(lead_length(row).max(usize::from(has_bullets && is_bullet(&row[0]))));
            let opens_text = row[0].span == self.words[0].span;
            rows.push(Row { line: row[0].line, lead, values, text: self.typed(values, lead.is_empty()), opens_text });
        }
        rows
    }

    /// From the first of `words` to the last, with the empty cells after them, and perhaps those before.
    fn typed(&self, words: &[Word], with_margin: bool) -> &str {
        let (Some(first), Some(last)) = (words.first(), words.last()) else { return "" };
        // In "[7][ ][5]", each cell has its own brackets.
        let is_boxed = words.len() > 1 && last.opens() && first.depth == 1;
        let is_margin = |it: char| " .".contains(it) || SEPARATORS.contains(&it) || is_boxed && "[]".contains(it);
        let start =
            self.source[..first.span.start].trim_end_matches(|it| with_margin && it != '.' && is_margin(it)).len();
        let end = self.source.len() - self.source[last.span.end..].trim_start_matches(is_margin).len();
        self.source[start..end].trim_matches(' ')
    }
}

fn begins_row(words: &[Word], at: usize) -> bool {
    let (last, word) = (&words[at - 1], &words[at]);
    let ends_list = word.gap.depth.0 < last.depth && !last.opens() && !last.is_key;
    let heads_list = word.is_key && word.gap.mark > Mark::Close && words.get(at + 1).is_some_and(Word::opens);
    // A program prints a short list with a value to a line.
    let is_stacked = word.gap.depth.0 > 0
        && (word.is_key && word.has_letters() || last.gap.mark >= Mark::Line || last.is_key || last.opens());
    ends_list || heads_list || word.gap.mark >= Mark::Line && !is_stacked
}

fn lead_length(row: &[Word]) -> usize {
    let is_number = |word: &Word| whole_number(&word.text).is_some();
    let list = (1..row.len()).rfind(|&at| row[at].opens() && row[at - 1].has_letters() && row[at].depth > row[0].depth);
    let keys = || (0..row.len()).filter(|&at| row[at].is_key);
    match (list, keys().next()) {
        (Some(list), _) if keys().all(|key| key < list) => list,
        // "6:3" is a pair of numbers, and several keys each name one value.
        (_, Some(0)) if row.len() == 2 && row.iter().all(is_number) => 0,
        (_, Some(key)) if row.get(key + 1).is_some_and(|next| next.gap.mark == Mark::Joint) && is_number(&row[key]) => {
            0
        }
        (_, Some(key)) if key < 4 && keys().skip(1).all(|other| !row[other].has_letters()) => key + 1,
        _ => usize::from(row.len() > 1 && row[0].text.strip_prefix('#').and_then(whole_number).is_some()),
    }
}

impl Row<'_> {
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.values.iter().map(|word| &*word.text)
    }

    /// All its words.
    pub fn sentence(&self) -> String {
        format!("{} {}", joined(self.lead), joined(self.values)).trim().to_owned()
    }

    pub fn is_title(&self) -> bool {
        self.lead.is_empty() && self.values.iter().all(|it| it.depth == 0) && self.values.iter().any(Word::has_letters)
    }

    /// Whether it is one value under a name, such as "moves: 8".
    pub fn is_named_value(&self) -> bool {
        let keys = self.values.iter().filter(|word| word.is_key && word.has_letters()).count();
        self.lead.iter().any(Word::has_letters) && self.values.len() < 2 || keys > 0 && 2 * keys >= self.values.len()
    }
}

/// Refuses a table with a column that no row fills, where its first row may be a header.
pub(super) fn check_columns(rows: &[Row]) -> Result<()> {
    let is_tabled = |row: &&Row| row.text.contains(SEPARATORS) && row.lead.is_empty() && row.values[0].depth == 0;
    let body: Vec<&Row> =
        rows.iter().filter(is_tabled).skip_while(|row| row.values.iter().all(Word::has_letters)).collect();
    let mut is_filled = vec![false; body.iter().map(|row| row.text.split(SEPARATORS).count()).max().unwrap_or(0)];
    body.iter()
        .flat_map(|row| row.values)
        .for_each(|word| is_filled.get_mut(word.cell).into_iter().for_each(|it| *it = true));
    match is_filled.iter().position(|filled| !filled).filter(|_| body.len() > 1) {
        Some(column) => refuse_line!(Invalid, say::empty_column(body[0].line, column + 1)),
        None => Ok(()),
    }
}
