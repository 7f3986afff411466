//! Dominoes that are drawn as they lie, with a box round each.
//!
//! A number's other end is the one neighbour that no wall parts it from. Where each domino has a line across
//! its middle too, walls are thicker than that line: double, heavy, or two side by side.

use std::ops::Range;

use crate::dominoes::Layout;

const BOX_DRAWING: std::ops::RangeInclusive<char> = '\u{2500}'..='\u{257F}';
/// Of the largest frame, drawn with a box of its own round each domino.
const MOST_LINES: usize = 400;

pub(super) struct Drawing {
    /// Counted from 0.
    pub lines: Range<usize>,
    pub layout: Layout,
    pub size: usize,
    /// Each with its line, counted from 1.
    pub dominoes: Vec<(usize, [usize; 2])>,
}

struct End {
    line: usize,
    /// Of its last digit, in characters.
    column: usize,
    pips: usize,
}

fn thickness(character: char) -> usize {
    match character {
        '║' | '═' | '┃' | '━' | '=' => 2,
        '|' | '-' | '+' => 1,
        _ => usize::from(BOX_DRAWING.contains(&character)),
    }
}

fn is_drawn(line: &str) -> bool {
    line.chars().any(|it| thickness(it) > 0)
        && line.chars().all(|it| thickness(it) > 0 || it.is_ascii_digit() || it.is_whitespace())
}

/// The first drawing in `text`, if that is a whole frame or square of dominoes.
pub(super) fn read(text: &str) -> Option<Drawing> {
    let first = text.lines().position(is_drawn)?;
    let drawn = text.lines().skip(first).take_while(|line| is_drawn(line)).take(MOST_LINES);
    let lines: Vec<Vec<char>> = drawn.map(|line| line.chars().collect()).collect();
    let ends = ends_in(&lines)?;
    let places = |of: fn(&End) -> usize| {
        let mut places: Vec<usize> = ends.iter().map(of).collect();
        places.sort_unstable();
        places.dedup();
        places
    };
    let (rows, columns) = (places(|end| end.line), places(|end| end.column));
    let size = rows.len();
    // With no line between two rows, nothing says which dominoes stand upright.
    if size < 2 || columns.len() != size || rows.windows(2).any(|pair| pair[1] == pair[0] + 1) {
        return None;
    }
    let is_on_rim = |end: &End| {
        [rows[0], rows[size - 1]].contains(&end.line) || [columns[0], columns[size - 1]].contains(&end.column)
    };
    let layout = match ends.len() {
        count if count == 4 * (size - 1) && ends.iter().all(is_on_rim) => Layout::Frame,
        count if count == size * size => Layout::Square,
        _ => return None,
    };
    let neighbours = neighbours(&lines, &ends, &rows, &columns);
    let pairs = (0..=1).find_map(|middle| {
        let pairs: Vec<[usize; 2]> = neighbours.iter().filter(|it| it.1 <= middle).map(|it| it.0).collect();
        let mut paired = pairs.concat();
        paired.sort_unstable();
        paired.into_iter().eq(0..ends.len()).then_some(pairs)
    })?;
    let dominoes = pairs.into_iter().map(|pair| (first + ends[pair[0]].line + 1, pair.map(|end| ends[end].pips)));
    Some(Drawing { lines: first..first + lines.len(), layout, size, dominoes: dominoes.collect() })
}

/// In reading order.
fn ends_in(lines: &[Vec<char>]) -> Option<Vec<End>> {
    let mut ends = Vec::new();
    for (line, characters) in lines.iter().enumerate() {
        let mut column = 0;
        for run in characters.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
            column += run.len();
            if run[0].is_ascii_digit() {
                ends.push(End { line, column: column - 1, pips: String::from_iter(run).parse().ok()? });
            }
        }
    }
    Some(ends)
}

/// Each two ends in neighbouring cells, with the thickness of all that is drawn between them.
fn neighbours(lines: &[Vec<char>], ends: &[End], rows: &[usize], columns: &[usize]) -> Vec<([usize; 2], usize)> {
    let after = |places: &[usize], place| places.get(places.partition_point(|&it| it <= place)).copied();
    let find = |line, column| ends.binary_search_by_key(&(line, column), |end| (end.line, end.column)).ok();
    let drawn = |line: usize, column: usize| lines[line].get(column).copied().map_or(0, thickness);
    let mut found = Vec::new();
    for (one, &End { line, column, .. }) in ends.iter().enumerate() {
        if let Some(other) = after(columns, column).and_then(|column| find(line, column)) {
            found.push(([one, other], (column..ends[other].column).map(|column| drawn(line, column)).sum()));
        }
        if let Some(other) = after(rows, line).and_then(|line| find(line, column)) {
            found.push(([one, other], (line..ends[other].line).map(|line| drawn(line, column)).sum()));
        }
    }
    found
}
