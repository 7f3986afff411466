//! Dominoes as text: "6-3", "[6|3]", "6:3", "6 x 3", two numbers to a row, or Unicode's own tiles.

use super::setup::MOST_PIPS;
use super::{Dominoes, Layout};
use crate::error::{Result, refuse};
use crate::text::form::{Form, Writer};
use crate::text::{Cell, Hints, Likeness, Notation, Notes, Row, Table, quoted, refuse_line, whole_number};

const LAYOUT: &[&str] = &["layout"];
const SUM: &[&str] = &["sum", "total"];
const MATCH: &[&str] = &["match", "matching"];
const SETTINGS: &[&str] = &["layout", "sum", "total", "match", "matching"];
/// The names of columns and keys that hold no pips.
const ASIDES: &[&str] = &["id", "name", "note", "remark", "comment", "description"];

/// Unicode has the 49 ways to lay a double-six domino across, and then upright, in order.
const TILES: [u32; 2] = [0x1F031, 0x1F063];

/// The dominoes of one row.
struct Found {
    dominoes: Vec<[usize; 2]>,
    /// Each is written as a domino, and not just as two numbers.
    marked: bool,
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
            (' ' | ',' | ';' | '\t' | '"' | '\'' | '[' | ']' | '(' | ')' | '{' | '}', _) => {}
            _ => return None,
        }
        rest = &rest[length.max(next.len_utf8())..];
    }
    Some(numbers)
}

fn pairs(text: &str) -> Option<Found> {
    let numbers = numbers(text)?;
    let (pairs, []) = numbers.as_chunks() else { return None };
    let marked = pairs.iter().all(|[first, second]| !first.1 && second.1);
    let dominoes: Vec<[usize; 2]> = pairs.iter().map(|[first, second]| [first.0, second.0]).collect();
    (dominoes.len() == 1 || marked && !dominoes.is_empty()).then_some(Found { dominoes, marked })
}

fn is_aside(name: &str) -> bool {
    ASIDES.iter().any(|aside| name.strip_suffix(['s', 'S']).unwrap_or(name).eq_ignore_ascii_case(aside))
}

/// `id`: each row may begin with its own number or name. `packed`: "63" may be a domino.
/// `asides`: the cells of a header whose columns are passed over.
fn read_row(row: &Row, id: bool, packed: bool, asides: &[&Cell]) -> Option<Found> {
    let is_kept = |cell: &&Cell| {
        !is_aside(&cell.name) && !asides.iter().any(|name| row.separated && name.columns == cell.columns)
    };
    let cells = row.cells.iter().skip(usize::from(id)).filter(is_kept);
    let cells: Vec<&str> = cells.map(|cell| cell.text.as_str()).collect();
    let one = |cell: &str| match cell.as_bytes() {
        &[first @ b'0'..=b'9', second @ b'0'..=b'9'] if packed => {
            Some([first, second].map(|it| usize::from(it - b'0')))
        }
        _ => pairs(cell).filter(|found| found.dominoes.len() == 1).map(|found| found.dominoes[0]),
    };
    let by_cells = || cells.iter().map(|cell| one(cell)).collect::<Option<Vec<_>>>().filter(|all| !all.is_empty());
    let whole = pairs(&row.text).filter(|_| !id).or_else(|| pairs(&cells.join(",")));
    whole.or_else(|| Some(Found { dominoes: by_cells()?, marked: false }))
}

/// Each row that is no setting, with its dominoes if it is a row of them.
fn read_rows(table: &Table, packed: bool) -> Vec<(&Row, Option<Found>)> {
    let rows: Vec<&Row> = table.rows_but(SETTINGS).filter(|row| !row.cells.is_empty()).collect();
    let header = rows.iter().take(5).filter(|row| row.separated && row.cells.len() <= 8);
    let asides: Vec<&Cell> = header.flat_map(|row| &row.cells).filter(|cell| is_aside(&cell.text)).collect();
    let read = |id| rows.iter().map(|&row| (row, read_row(row, id, packed, &asides))).collect::<Vec<_>>();
    let fitting = |rows: &[(&Row, Option<Found>)]| rows.iter().filter(|pair| pair.1.is_some()).count();
    let first_cells: Vec<usize> = rows.iter().filter_map(|row| whole_number(&row.cells[0].text)).collect();
    let are_numbered = first_cells.len() > 3 && first_cells.windows(2).all(|pair| pair[1] == pair[0] + 1);
    let (plain, numbered) = (read(false), if are_numbered { read(true) } else { Vec::new() });
    if fitting(&numbered) > fitting(&plain) { numbered } else { plain }
}

fn layout_named(name: &str) -> Option<Layout> {
    match &*name.to_ascii_lowercase() {
        "frame" => Some(Layout::Frame),
        "square" => Some(Layout::Square),
        _ => None,
    }
}

fn checked(line: usize, ends: [usize; 2]) -> Result<[u32; 2]> {
    if ends[0].max(ends[1]) > MOST_PIPS as usize {
        refuse_line!(TooLarge, line, "has the domino {}-{}; an end has {MOST_PIPS} pips at most.", ends[0], ends[1]);
    }
    Ok(ends.map(|pips| pips as u32))
}

impl Notation for Dominoes {
    fn likeness(table: &Table, _: &Hints) -> Likeness {
        let rows = read_rows(table, false);
        let found = || rows.iter().filter_map(|pair| pair.1.as_ref());
        let is_wordy = |row: &Row| {
            row.words().all(|word| word.chars().filter(|it| it.is_alphabetic()).count() > 1) || row.opens_text
        };
        let others = rows.iter().filter(|(row, found)| found.is_none() && !is_wordy(row)).count();
        // A slip spoils a whole line, so the words that are still dominoes count too.
        let words = || rows.iter().flat_map(|pair| pair.0.words());
        let marked_words = words().filter(|word| pairs(word).is_some_and(|found| found.marked)).count();
        let count = found().map(|found| found.dominoes.len()).sum::<usize>();
        let is_most = count > 1 && found().count() > others;
        if is_most && found().all(|found| found.marked) || marked_words > 1 && 2 * marked_words > words().count() {
            // Four to a line, with ends that are only ever 0 or 1, are a picture and its half for each side.
            let are_halves = found().count() > 3
                && found().all(|found| found.dominoes.len() == 4 && found.dominoes.iter().all(|ends| ends[1] < 2));
            if are_halves { Likeness::None } else { Likeness::Plain }
        } else if is_most {
            Likeness::Likely
        } else {
            Likeness::None
        }
    }

    fn from_table(table: &Table, hints: &Hints, notes: &mut Notes) -> Result<Self> {
        let mut dominoes = Vec::new();
        let mut announced = None;
        for (row, found) in read_rows(table, hints.kind.is_some()) {
            let has_numbers = row.words().any(|word| word.starts_with(|it: char| it.is_ascii_digit() || it == '['));
            let is_pair = row.separated && row.cells.len() == 2 && !row.opens_text;
            let is_half_right = is_pair && row.cells.iter().any(|cell| whole_number(&cell.text).is_some());
            let is_prose = !is_half_right
                && row.text.chars().filter(|it| it.is_alphabetic()).count()
                    > row.text.matches(char::is_numeric).count();
            match (found, whole_number(&row.text)) {
                (Some(found), _) => {
                    for ends in found.dominoes {
                        dominoes.push(checked(row.line, ends)?);
                    }
                }
                (None, Some(count)) if dominoes.is_empty() && row.key.is_empty() => announced = Some((row.line, count)),
                _ if is_prose && (dominoes.is_empty() || !has_numbers) => notes.leave_out(row),
                _ => {
                    let odd = row.words().find(|word| pairs(word).is_none()).filter(|_| row.cells.len() > 2);
                    let text = quoted(odd.unwrap_or(&row.text));
                    refuse_line!(
                        Syntax,
                        row.line,
                        "has {text}, which is no domino. Write each as two numbers, as in \"6-3\"."
                    )
                }
            }
        }
        let count = dominoes.len();
        let listed = format!("{count} {}", if count == 1 { "domino" } else { "dominoes" });
        if let Some((line, number)) = announced.filter(|pair| pair.1 != count) {
            refuse_line!(Invalid, line, "says {number}, but the text has {listed}.");
        }
        let layout = table.value(LAYOUT, "frame or square", layout_named)?.unwrap_or(Layout::Frame);
        let ([rows, cols], stated) = table.size()?;
        let size = match (rows.or(cols).or(stated.map(|pair| pair.1[0])).or(hints.rows).or(hints.cols), layout) {
            (Some(size), _) => size,
            (None, Layout::Square) if (2 * count).isqrt().pow(2) == 2 * count => (2 * count).isqrt(),
            (None, Layout::Frame) if count > 0 && count.is_multiple_of(2) => count / 2 + 1,
            _ => refuse!(
                Invalid,
                "No such figure uses just {listed}. Look for a missing one, or add a line such as \"size: 4\" to leave some spare."
            ),
        };
        let mut puzzle = Self::new(layout, size, dominoes);
        puzzle.sum = table.number(SUM)?.map(|sum| sum as u32);
        puzzle.matched = table.switch(MATCH)?.unwrap_or(false);
        notes.remark(format!("{listed}, for a {size}×{size} {}.", layout.name()));
        Ok(puzzle)
    }

    fn from_form(form: &mut Form) -> Result<Self> {
        let layout = form.required("layout")?.value("frame or square", layout_named)?;
        let mut puzzle = Self::new(layout, form.required("size")?.number()?, []);
        puzzle.sum =
            form.optional("sum")?.map(|entry| entry.value("a whole number", |word| word.parse().ok())).transpose()?;
        puzzle.matched = form.switch("match", false)?;
        for entry in form.required("dominoes")?.body() {
            for word in &entry.words {
                match word.split_once('-').map(|(first, second)| (whole_number(first), whole_number(second))) {
                    Some((Some(first), Some(second))) => puzzle.dominoes.push(checked(entry.line, [first, second])?),
                    _ => refuse_line!(
                        Syntax,
                        entry.line,
                        "has {}, where a domino such as \"6-3\" belongs.",
                        quoted(word)
                    ),
                }
            }
        }
        Ok(puzzle)
    }

    fn write(&self, writer: &mut Writer) {
        writer.value("layout", &self.layout.name());
        writer.value("size", &self.size);
        if let Some(sum) = &self.sum {
            writer.value("sum", sum);
        }
        writer.switch("match", self.matched);
        let words: Vec<String> = self.dominoes.iter().map(|[first, second]| format!("{first}-{second}")).collect();
        writer.rows("dominoes", &words, 8);
    }
}
