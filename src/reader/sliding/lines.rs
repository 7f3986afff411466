//! The lines of a typed grid: which rows of a text hold tiles, and the cells of each.

use std::ops::Range;

use super::headings::{self, Heading};
use crate::reader::rows::Row;
use crate::reader::size::Size;
use crate::reader::tokens::{SEPARATORS, joined};
use crate::sliding::form::{is_gap_mark, tile_of};
use crate::text::whole_number;

#[derive(Clone)]
pub(super) struct Line {
    pub number: usize,
    /// As typed. One that was left empty between separators is "".
    pub cells: Vec<String>,
    /// Where each cell stands in its line, if only spaces part them.
    pub columns: Vec<Range<usize>>,
    pub is_goal: bool,
}

/// The lines of tiles, and the rows that are something else.
pub(super) fn read<'a>(rows: &'a [Row]) -> (Vec<Line>, Vec<&'a Row<'a>>) {
    let (mut lines, mut others) = (Vec::new(), Vec::new());
    let mut is_goal = false;
    for row in rows {
        let found = split(row).into_iter().flat_map(unjoined).collect::<Vec<_>>();
        let cells = || found.iter().flat_map(|line| &line.cells).filter(|cell| !cell.is_empty());
        let numbers = cells().filter(|cell| whole_number(cell).is_some()).count();
        let holds_tiles = 2 * (numbers + cells().filter(|cell| is_gap_mark(cell)).count()) > cells().count()
            || cells().all(|cell| is_packed(cell) || Size::of(row.text).is_some());
        // "3 x 3 puzzle" is a title.
        let holds_tiles = holds_tiles && !(row.opens_text && row.text.to_lowercase().ends_with("puzzle"));
        let heading = headings::of(&if holds_tiles { joined(row.lead) } else { row.sentence() });
        let is_named = heading.is_some();
        is_goal = heading.map_or(is_goal, |heading| heading == Heading::Goal);
        let is_other_setting = !is_named && row.is_named_value() && cells().count() < 2;
        if holds_tiles && !is_other_setting && cells().next().is_some() {
            lines.extend(found.into_iter().map(|line| Line { is_goal, ..line }));
        } else if !row.values.is_empty() && (!is_named || row.opens_text && !row.text.to_lowercase().contains("state"))
        {
            others.push(row);
        }
    }
    (lines, others)
}

/// One row of text may hold a whole board, with slashes or semicolons between its lines.
fn split(row: &Row) -> Vec<Line> {
    let line = |cells, columns| Line { number: row.line, cells, columns, is_goal: false };
    let text = row.text.replace("][", "|").replace("] [", "|").replace(['[', ']', '"', '\''], "").replace('\n', " ");
    let has_inner_separator = text.contains(',') || text.split(';').all(|part| part.trim().contains(' '));
    let has_inner_slash = row.words().any(|word| word.eq_ignore_ascii_case("n/a"));
    let parts: Vec<&str> = text.split(|it| it == '/' && !has_inner_slash || it == ';' && has_inner_separator).collect();
    if parts.len() == 1 && !text.contains(SEPARATORS) && text == row.text {
        let mut column = row.values.first().map_or(0, |first| first.column);
        let place = |word: &str| {
            column += word.len() + 1;
            (word.to_owned(), column - word.len() - 1..column - 1)
        };
        let (cells, columns) = text.split(' ').map(place).filter(|cell| !cell.0.is_empty()).unzip();
        return vec![line(cells, columns)];
    }
    let cells = |part: &str| {
        let fields = part.split(SEPARATORS).map(str::trim);
        fields
            .flat_map(|field| field.split(' ').filter(move |word| field.is_empty() || !word.is_empty()))
            .map(String::from)
            .collect()
    };
    parts.into_iter().filter(|part| !part.trim().is_empty()).map(|part| line(cells(part), Vec::new())).collect()
}

/// One mark may stand between all the tiles of a line: "1-2-8-3", "1 - 2 - 8 - 3". Two numbers so joined are a domino.
fn unjoined(line: Line) -> Vec<Line> {
    let parted = |text: &str, mark: char| {
        let cells: Vec<String> = text.split(mark).map(|cell| cell.trim().to_owned()).collect();
        let is_tile = |cell: &String| !cell.is_empty() && !cell.contains(' ') && tile_of(cell).is_some();
        (cells.len() > 2 && cells.iter().all(is_tile)).then_some(Line { cells, columns: Vec::new(), ..line })
    };
    let whole = line.cells.join(" ");
    let by_words = |mark| line.cells.iter().map(|word| parted(word, mark)).collect::<Option<Vec<_>>>();
    let mut marks = ['-', '.', ':', '_', '*', '+'].into_iter().filter(|&mark| whole.contains(mark));
    marks
        .find_map(|mark| parted(&whole, mark).map(|line| vec![line]).or_else(|| by_words(mark)))
        .unwrap_or_else(|| vec![line])
}

/// A word such as "7_5", in which each character could be a cell.
fn is_packed(word: &str) -> bool {
    let marks = word.chars().filter(|it| !it.is_ascii_digit()).collect::<String>();
    (2..=10).contains(&word.chars().count()) && marks.chars().count() <= 1 && is_gap_mark(&marks)
}

/// A board of up to ten cells may be typed with nothing between its tiles: "413 705 826".
pub(super) fn unpacked(lines: &[Line]) -> Option<Vec<Line>> {
    let words = || lines.iter().flat_map(|line| line.cells.iter().map(move |word| (line, word)));
    let cells: usize = words().map(|(_, word)| word.chars().count()).sum();
    let unpack = |(line, word): (&Line, &String)| Line {
        cells: word.chars().map(String::from).collect(),
        columns: Vec::new(),
        ..*line
    };
    ((4..=20).contains(&cells) && words().all(|(_, word)| is_packed(word))).then(|| words().map(unpack).collect())
}
