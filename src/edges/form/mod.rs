//! Edge-matching puzzles in Interlock's own form, and in the exact forms of two other programs.

pub(crate) mod bucas;
pub(crate) mod legespiel;
pub(crate) mod say;
mod tiling;

use std::ops::RangeInclusive;

use crate::edges::validate::check_size;
use crate::edges::{Edges, Fixed};
use crate::error::Result;
use crate::text::form::{Entry, Form, Notation, Writer};
use crate::text::{quoted, refuse_line, whole_number};

const FACES: [&str; 2] = ["up", "down"];

impl Notation for Edges {
    fn write(&self, writer: &mut Writer) {
        writer.value("rows", &self.rows);
        writer.value("cols", &self.cols);
        write_rules(writer, self.rotate, self.flip, self.border.as_deref());
        writer.comment("top, right, bottom, left");
        writer.rows("pieces", self.pieces.as_flattened(), 4);
        let in_words = |&Fixed { cell, piece, turns, flipped }: &Fixed| {
            let (row, col, face) = (cell / self.cols + 1, cell % self.cols + 1, FACES[usize::from(flipped)]);
            format!("piece {} row {row} col {col} turns {turns} face {face}", piece + 1)
        };
        if !self.fixed.is_empty() {
            let lines: Vec<String> = self.fixed.iter().map(in_words).collect();
            writer.rows("fixed", &lines.join(" ").split(' ').map(str::to_owned).collect::<Vec<_>>(), 10);
        }
    }

    fn from_form(form: &mut Form) -> Result<Self> {
        let (rows, cols) = (form.required("rows")?.number()?, form.required("cols")?.number()?);
        check_size(rows, cols)?;
        let listed = form.required("pieces")?;
        let pieces: Vec<&[String]> = listed.body().iter().map(|entry| piece(entry, 4)).collect::<Result<_>>()?;
        if pieces.len() != rows * cols {
            refuse_line!(Invalid, say::list_differs(listed.line, pieces.len(), rows, cols, rows * cols));
        }
        let mut puzzle = Self::new(rows, cols, pieces.into_iter().map(|sides| [0, 1, 2, 3].map(|side| &sides[side])));
        (puzzle.rotate, puzzle.flip, puzzle.border) = read_rules(form)?;
        if let Some(listed) = form.optional("fixed")? {
            puzzle.fixed = listed.body().iter().map(|entry| fixed(entry, rows, cols)).collect::<Result<_>>()?;
        }
        Ok(puzzle)
    }
}

fn write_rules(writer: &mut Writer, rotate: bool, flip: bool, border: Option<&str>) {
    writer.switch("rotate", rotate);
    writer.switch("flip", flip);
    if let Some(border) = border {
        writer.value("border", &border);
    }
}

/// Whether pieces turn, whether they flip, and the border.
fn read_rules(form: &mut Form) -> Result<(bool, bool, Option<String>)> {
    let label = |entry: Entry| entry.value(say::a_label(), |label| Some(label.to_owned()));
    Ok((form.switch("rotate", true)?, form.switch("flip", false)?, form.optional("border")?.map(label).transpose()?))
}

fn piece(Entry { line, words, .. }: &Entry, sides: usize) -> Result<&[String]> {
    if words.len() != sides {
        refuse_line!(Syntax, say::side_count(*line, words.len(), sides, quoted(&words.join(" "))));
    }
    if words.contains(&String::new()) {
        refuse_line!(Invalid, say::empty_label(*line));
    }
    Ok(words)
}

/// The number after the word at `index`, counted from the start of its range.
fn number_after(entry: &Entry, index: usize, range: RangeInclusive<usize>) -> Result<usize> {
    match whole_number(&entry.words[index + 1]) {
        Some(number) if range.contains(&number) => Ok(number - range.start()),
        _ => refuse_line!(Invalid, say::out_of_range(entry.line, *range.start(), *range.end(), &*entry.words[index])),
    }
}

fn fixed(entry: &Entry, rows: usize, cols: usize) -> Result<Fixed> {
    let words: Vec<&str> = entry.words.iter().map(String::as_str).collect();
    let ["piece", _, "row", _, "col", _, "turns", _, "face", face @ ("up" | "down")] = words[..] else {
        refuse_line!(Syntax, say::bad_fixed(entry.line, quoted("piece 5 row 2 col 2 turns 0 face up")));
    };
    Ok(Fixed {
        piece: number_after(entry, 0, 1..=rows * cols)?,
        cell: number_after(entry, 2, 1..=rows)? * cols + number_after(entry, 4, 1..=cols)?,
        turns: number_after(entry, 6, 0..=3)? as u8,
        flipped: face == "down",
    })
}
