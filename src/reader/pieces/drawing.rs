//! Text whose shape says what it is: tiles drawn three lines high, and blocks drawn on a grid.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::halves::are_halves;
use super::records::{Record, Records, Way};
use crate::reader::tokens::{SEPARATORS, Text, Word};

/// Without the strokes that part a tile's sides.
fn labels(line: &[Word]) -> Vec<&str> {
    let strokes: &[char] = if line.iter().any(|word| word.text.contains('\\')) { &['\\', '/'] } else { &[] };
    let is_stroke = |word: &&str| word.chars().all(|it| "\\/<>".contains(it));
    line.iter().flat_map(|word| word.text.split(strokes)).filter(|word| !is_stroke(word)).collect()
}

/// Bands of tiles side by side: a line of tops, a line of lefts and rights, and a line of bottoms.
/// A tile has `across` words in its middle line, where a third is its name.
pub(super) fn tiles(words: &[Word], across: usize) -> Option<Records> {
    let (mut lines, mut at) = (Vec::new(), 0);
    for line in words.chunk_by(|a, b| a.line == b.line) {
        lines.extend(Some((at..at + line.len(), labels(line))).filter(|it| !it.1.is_empty()));
        at += line.len();
    }
    let (mut bands, mut rest) = (Vec::new(), &lines[..]);
    while let [(first, top), (_, middle), (last, bottom), ..] = rest {
        let is_band = top.len() == bottom.len() && middle.len() == across * top.len();
        bands.extend(is_band.then_some((first.start..last.end, [top, middle, bottom])));
        rest = &rest[if is_band { 3 } else { 1 }..];
    }
    let all: Vec<&str> = bands.iter().flat_map(|band| band.1).flatten().copied().collect();
    let is_paired = are_halves([0, 1].map(|part| all.iter().copied().skip(part).step_by(2).collect()));
    let width =
        if across == 2 && is_paired && bands.iter().all(|band| band.1[0].len().is_multiple_of(2)) { 2 } else { 1 };
    let mut records = Records::new(Way::Drawn, Vec::new());
    for (words, lines) in bands {
        let [top, middle, bottom] =
            lines.map(|line| line.chunks(width).map(|it| Rc::from(it.join(" "))).collect::<Vec<_>>());
        for ((top, middle), bottom) in top.iter().zip(middle.chunks(across)).zip(&bottom) {
            let fields = [top, &middle[across - 1], bottom, &middle[0]].map(Rc::clone).into();
            records.rows.push(Record { words: words.clone(), fields });
        }
    }
    (records.rows.len() > 1).then_some(records)
}

/// In a grid of sliding blocks each label fills a rectangle, and some cells are free.
pub(super) fn are_blocks(text: &Text) -> bool {
    const FREE: [&str; 8] = [".", "_", "-", "0", "*", "x", "o", "#"];
    const WIDEST: usize = 12;
    let cells = |line| {
        let words =
            str::split(line, |it| " []\"'".contains(it) || SEPARATORS.contains(&it)).filter(|it| !it.is_empty());
        match words.take(WIDEST).collect::<Vec<_>>() {
            words if words.len() == 1 => words[0].split_inclusive(|_| true).take(WIDEST).collect(),
            words => words,
        }
    };
    let lines: Vec<Vec<&str>> = text.source.lines().map(cells).filter(|it| !it.is_empty()).take(2 * WIDEST).collect();
    let grid = lines.chunk_by(|a, b| a.len() == b.len()).max_by_key(|run| run.len()).unwrap_or_default();
    let mut blocks: FxHashMap<&str, Vec<[usize; 2]>> = FxHashMap::default();
    for (row, cells) in grid.iter().enumerate() {
        cells.iter().enumerate().for_each(|(col, label)| blocks.entry(label).or_default().push([row, col]));
    }
    let labels = blocks.len();
    blocks.retain(|label, _| !FREE.contains(label));
    let extent = |cells: &[[usize; 2]], axis: usize| {
        let places = || cells.iter().map(|cell| cell[axis]);
        places().max().unwrap_or(0) - places().min().unwrap_or(0) + 1
    };
    // With a zero in every line, they are more likely pieces with a frame.
    let is_grid = grid.len() > 2 && 2 * grid.len() > lines.len() && !grid.iter().all(|cells| cells.contains(&"0"));
    let are_solid = blocks.values().all(|cells| extent(cells, 0) * extent(cells, 1) == cells.len());
    let are_plain = blocks.keys().all(|label| label.chars().all(char::is_alphanumeric));
    is_grid && are_solid && are_plain && blocks.values().filter(|it| it.len() > 1).count() > 1 && blocks.len() < labels
}
