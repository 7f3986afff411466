//! Any text as rows of cells.

use std::ops::Range;

use super::tokens::{plain, tokens};
use super::{brackets, lines, quoted, refuse_line, tree, xml};
use crate::error::{Result, refuse};

/// Twice what the largest puzzle needs. It bounds the time that the families take over a text.
const MAX_CELLS: usize = 50_000;

/// Numbers that give a size without saying which is which, after their line.
pub(crate) type SizeLine = (usize, Vec<usize>);

#[derive(Debug)]
pub(crate) struct Table {
    pub rows: Vec<Row>,
    /// The comments that the text begins with.
    pub preface: String,
}

/// A line, an innermost list, an object or an XML element. A setting is a row with a key and one cell.
#[derive(Clone, Debug, Default)]
pub(crate) struct Row {
    pub line: usize,
    /// The key of the list that it is in, as a [`key`]. Empty in plain lines.
    pub section: String,
    /// What stands before it, such as "goal" for "Goal:" and "3" for "3.", as a [`key`].
    pub key: String,
    /// It may be empty after a key. Empty cells are left out.
    pub cells: Vec<Cell>,
    /// What follows the key, as it was typed.
    pub text: String,
    /// The cells stand between separators, and not just spaces.
    pub separated: bool,
    /// It is the first row of plain lines, where a title would be.
    pub opens_text: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Cell {
    pub text: String,
    /// The keys that lead to it within its row, as they were typed, such as "topSide colour".
    pub name: String,
    /// Where it stands: counted in cells if the row is `separated`, and else in characters.
    pub columns: Range<usize>,
}

/// Keys are compared by their letters and digits alone, in lower case.
pub(super) fn key(text: &str) -> String {
    text.chars().filter(|character| character.is_alphanumeric()).take(40).collect::<String>().to_lowercase()
}

/// Digits, or a whole number as a spreadsheet may write it: "12.0", "1.20E+01".
pub(crate) fn whole_number(text: &str) -> Option<usize> {
    let (number, exponent) = match text.as_bytes() {
        [.., b'E' | b'e', b'+', b'0', digit @ b'0'..=b'8'] => {
            (&text[..text.len() - 4], Some(usize::from(digit - b'0')))
        }
        _ => (text, None),
    };
    let (whole, decimals) = number.split_once(['.', ',']).unwrap_or((number, "0"));
    // Without an exponent, "1,000" may be a thousand.
    let is_short = exponent.is_some() || matches!(decimals.len(), 1 | 2);
    let (mut decimals, shift) = (decimals.bytes(), exponent.unwrap_or(0));
    let mut digits = whole.bytes().chain(decimals.by_ref().chain(std::iter::repeat(b'0')).take(shift));
    // As wide as on every machine, and narrow enough that sums do not overflow.
    let value = (is_short && !whole.is_empty() && whole.len() + shift <= 9).then(|| {
        digits.try_fold(0, |value, digit| digit.is_ascii_digit().then(|| 10 * value + usize::from(digit - b'0')))
    })??;
    decimals.all(|digit| digit == b'0').then_some(value)
}

impl Row {
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().flat_map(|cell| cell.text.split_whitespace())
    }

    pub fn named(&self, name: &str) -> Option<&str> {
        self.cells.iter().find(|cell| key(&cell.name) == name).map(|cell| cell.text.as_str())
    }

    pub fn has_key(&self, keys: &[&str]) -> bool {
        keys.contains(&self.key.as_str())
    }

    /// The numbers of a row such as "5", "6 4", "3x3" or "3 by 4".
    pub fn dimensions(&self) -> Option<Vec<usize>> {
        let parts = self.words().filter(|&word| word != "by").flat_map(|word| word.split(['x', 'X', '×', '*']));
        let numbers: Vec<usize> = parts.filter(|part| !part.is_empty()).map(whole_number).collect::<Option<_>>()?;
        matches!(numbers.len(), 1 | 2).then_some(numbers)
    }
}

impl Table {
    const HEIGHT: &[&str] = &["rows", "height", "numberofrows", "numrows", "nrows", "boardh"];
    const WIDTH: &[&str] = &["cols", "columns", "width", "numberofcolumns", "numcols", "ncols", "boardw"];
    const SIZE: &[&str] = &["size", "puzzlesize", "boardsize", "gridsize", "dimensions"];

    pub(super) fn read(text: &str) -> Result<Self> {
        let mut preface = String::new();
        let rows = if xml::is_xml(text) {
            tree::rows(&xml::read(text.trim_end())?)
        } else if let Some(rows) = link(text) {
            rows
        } else {
            let text = plain(text);
            let tokens = tokens(&text)?;
            preface = text[..tokens.first().map_or(0, |first| first.span.start)].to_owned();
            match brackets::read(&tokens)? {
                Some(root) => tree::rows(&root),
                None => lines::rows(&text, &tokens),
            }
        };
        if rows.iter().all(|row| row.cells.is_empty()) {
            refuse!(Syntax, "There is no puzzle in the text: it is empty, or only comments.");
        }
        let mut cells = 0;
        let is_past = |row: &&Row| {
            cells += row.cells.len();
            cells > MAX_CELLS
        };
        if let Some(row) = rows.iter().find(is_past) {
            refuse_line!(TooLarge, row.line, "is past the {MAX_CELLS} words and cells that a text may have.");
        }
        Ok(Self { rows, preface })
    }

    pub(super) fn take_title(&mut self) -> String {
        let is_title = |row: &Row| row.has_key(&["title", "name", "puzzle"]) && row.cells.len() <= 12;
        let titled = |row: &Row| is_title(row) && row.cells.iter().all(|cell| cell.name.is_empty());
        let found = self.rows.iter().position(|row| titled(row) && row.text.contains(char::is_alphabetic));
        // A key that comes again belongs to the pieces, and the only row is the puzzle.
        let alone = |&index: &usize| self.rows.iter().filter(|row| row.key == self.rows[index].key).count() == 1;
        let found = found.filter(alone).filter(|_| self.rows.len() > 1);
        found.map(|index| crate::words::excerpt(self.rows.remove(index).text.trim(), 80)).unwrap_or_default()
    }

    /// The row that sets one of `keys`.
    pub fn setting(&self, keys: &[&str]) -> Option<&Row> {
        self.rows.iter().find(|row| row.has_key(keys) && !row.cells.is_empty() && row.cells.len() <= 3)
    }

    /// The value of a setting, if it is there and not null. `wanted` says what `read` takes.
    pub fn value<T>(&self, keys: &[&str], wanted: &str, read: fn(&str) -> Option<T>) -> Result<Option<T>> {
        let Some(row) = self.setting(keys).filter(|row| !matches!(&*row.cells[0].text, "null" | "None" | "none"))
        else {
            return Ok(None);
        };
        match read(&row.words().collect::<Vec<_>>().join(" ")) {
            None => {
                refuse_line!(Invalid, row.line, "sets `{}` to {}; it must be {wanted}.", row.key, quoted(&row.text))
            }
            value => Ok(value),
        }
    }

    pub fn number(&self, keys: &[&str]) -> Result<Option<usize>> {
        self.value(keys, "a whole number", whole_number)
    }

    pub fn switch(&self, keys: &[&str]) -> Result<Option<bool>> {
        self.value(keys, "yes or no", yes_or_no)
    }

    /// The rows and columns, as far as settings name them, and a setting such as "size: 3x3".
    pub fn size(&self) -> Result<([Option<usize>; 2], Option<SizeLine>)> {
        let named = [self.number(Self::HEIGHT)?, self.number(Self::WIDTH)?];
        let Some(row) = self.setting(Self::SIZE) else { return Ok((named, None)) };
        match row.dimensions() {
            Some(numbers) => Ok((named, Some((row.line, numbers)))),
            None => {
                refuse_line!(Invalid, row.line, "gives the size {}; write it as \"3\" or \"3x4\".", quoted(&row.text))
            }
        }
    }

    /// The rows that are neither a board's size nor one of the settings `keys`.
    pub fn rows_but<'a>(&'a self, keys: &'a [&str]) -> impl Iterator<Item = &'a Row> {
        let lists = [Self::HEIGHT, Self::WIDTH, Self::SIZE, keys];
        self.rows.iter().filter(move |row| row.cells.len() > 3 || !lists.iter().any(|keys| row.has_key(keys)))
    }
}

pub(super) fn yes_or_no(word: &str) -> Option<bool> {
    match &*word.to_ascii_lowercase() {
        "yes" | "true" | "on" | "1" => Some(true),
        "no" | "false" | "off" | "0" => Some(false),
        _ => None,
    }
}

/// The parameters of a link, or of its query alone, as settings. Mail may have broken it into lines.
fn link(text: &str) -> Option<Vec<Row>> {
    let is_query = |line: &&str| line.contains('&') && line.contains('=') && !line.trim().contains([' ', ',', '\t']);
    let start = text.lines().position(|line| !line.trim().is_empty())?;
    let joined: String = text.lines().map(str::trim).collect();
    let query = Some(joined.as_str()).filter(is_query)?;
    let setting = |(name, value): (&str, &str)| {
        let cells = vec![Cell { text: value.trim_end_matches(['>', '"', ')']).to_owned(), ..Cell::default() }];
        let key = key(name.trim_start_matches("amp;"));
        Row { line: start + 1, key, cells, text: value.replace("%20", " ").replace('_', " "), ..Row::default() }
    };
    Some(query.split(['?', '#', '&']).filter_map(|pair| pair.split_once('=')).take(100).map(setting).collect())
}
