//! The dominoes in each row of a text.

use crate::reader::rows::Row;
use crate::reader::tokens::{Text, Word, joined};
use crate::reader::vocabulary::{Meaning, means};
use crate::text::whole_number;

/// Unicode has the 49 ways to lay a double-six domino across, and then upright, in order.
const TILES: [u32; 2] = [0x1F031, 0x1F063];

/// The dominoes of one row.
pub(super) struct Found {
    pub dominoes: Vec<[usize; 2]>,
    /// Each is written as a domino, and not just as two numbers.
    pub marked: bool,
}

/// Of the number that `text` begins with, if it does.
fn number_length(text: &str) -> usize {
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    let decimal = text.bytes().take(16).take_while(|it| it.is_ascii_digit() || b".Ee+".contains(it)).count();
    if whole_number(&text[..decimal]).is_some() { decimal } else { digits }
}

/// Each number of `text`, with whether a mark joins it to the one before. Nothing if there are words.
fn numbers(text: &str) -> Option<Vec<(usize, bool)>> {
    let mut numbers = Vec::new();
    let (mut rest, mut joined) = (text, false);
    while let Some(next) = rest.chars().next() {
        let length = number_length(rest);
        let tile = TILES.iter().find_map(|first| u32::from(next).checked_sub(*first).filter(|&index| index < 49));
        match (next, tile) {
            ('0'..='9', _) => {
                numbers.push((whole_number(&rest[..length])?, std::mem::take(&mut joined) && !numbers.is_empty()))
            }
            (_, Some(index)) => numbers.extend([(index as usize / 7, false), (index as usize % 7, true)]),
            ('-', _) if numbers.is_empty() => return None,
            ('-' | '|' | ':' | 'x' | 'X' | '×' | '/' | '*', _) => joined = true,
            (',' | ';' | '\t' | '[' | '(' | '{', _) if joined && text.contains('-') => return None,
            (' ' | '\n' | ',' | ';' | '\t' | '"' | '\'' | '[' | ']' | '(' | ')' | '{' | '}', _) => {}
            _ => return None,
        }
        rest = &rest[length.max(next.len_utf8())..];
    }
    Some(numbers)
}

pub(super) fn pairs(text: &str) -> Option<Found> {
    let numbers = numbers(text)?;
    let (pairs, []) = numbers.as_chunks() else { return None };
    let marked = pairs.iter().all(|[first, second]| !first.1 && second.1);
    let dominoes: Vec<[usize; 2]> = pairs.iter().map(|[first, second]| [first.0, second.0]).collect();
    (dominoes.len() == 1 || marked && !dominoes.is_empty()).then_some(Found { dominoes, marked })
}

/// A domino with a word for an end: "blank-6", or "Jun-03", which a spreadsheet makes of "6-3".
pub(super) fn is_spoilt(word: &str) -> bool {
    let Some((first, second)) = word.split_once(['-', '|', ':', '/']) else { return false };
    let is_end = |end: &str| end.eq_ignore_ascii_case("blank") || end.len() <= 2 && whole_number(end).is_some();
    is_end(second) && (is_end(first) || first.len() <= 4)
}

/// `id`: each row may begin with its own number. `packed`: "63" may be a domino.
/// `is_aside`: whether a word stands in a column, or under a key, that holds no pips.
fn read_row(row: &Row, id: bool, packed: bool, is_aside: impl Fn(&Word) -> bool) -> Option<Found> {
    let is_kept = |word: &&Word| !(is_aside(word) || word.is_key && word.has_letters());
    let words: Vec<Word> = row.values.iter().skip(usize::from(id)).filter(is_kept).cloned().collect();
    let is_separated = words.first().map(|word| word.cell) != words.last().map(|word| word.cell);
    let cells: Vec<String> = words.chunk_by(|a, b| is_separated && a.cell == b.cell).map(joined).collect();
    let one = |cell: &str| match cell.as_bytes() {
        &[first @ b'0'..=b'9', second @ b'0'..=b'9'] if packed => {
            Some([first, second].map(|it| usize::from(it - b'0')))
        }
        _ => pairs(cell).filter(|found| found.dominoes.len() == 1).map(|found| found.dominoes[0]),
    };
    let by_cells = || cells.iter().map(|cell| one(cell)).collect::<Option<Vec<_>>>().filter(|all| !all.is_empty());
    let whole = pairs(row.text).filter(|_| !id).or_else(|| pairs(&cells.join(",")));
    whole.or_else(|| Some(Found { dominoes: by_cells()?, marked: false }))
}

/// Each row, with its dominoes if it is a row of them.
pub(super) fn read_rows<'a>(text: &Text, rows: &'a [Row], packed: bool) -> Vec<(&'a Row<'a>, Option<Found>)> {
    let rows: Vec<&Row> = rows.iter().filter(|row| !row.values.is_empty()).collect();
    let header = rows.iter().take(5).filter(|row| row.values.len() <= 8 && row.values[row.values.len() - 1].cell > 0);
    let names = header.flat_map(|row| row.values).filter(|word| !word.is_key && means(&word.text, Meaning::Aside));
    let asides: Vec<usize> = names.map(|word| word.cell).collect();
    let is_aside = |word: &Word| {
        asides.contains(&word.cell) || word.key.is_some_and(|key| means(&text.words[key].text, Meaning::Aside))
    };
    let read = |id| rows.iter().map(|&row| (row, read_row(row, id, packed, is_aside))).collect::<Vec<_>>();
    let fitting = |rows: &[(&Row, Option<Found>)]| rows.iter().filter(|pair| pair.1.is_some()).count();
    let first_cells: Vec<usize> = rows.iter().filter_map(|row| whole_number(&row.values[0].text)).collect();
    let are_numbered = first_cells.len() > 3 && first_cells.windows(2).all(|pair| pair[1] == pair[0] + 1);
    let (plain, numbered) = (read(false), if are_numbered { read(true) } else { Vec::new() });
    if fitting(&numbered) > fitting(&plain) { numbered } else { plain }
}
