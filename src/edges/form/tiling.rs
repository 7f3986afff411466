//! Tilings in Interlock's own form. Cells, sides and pieces count from 1.

use super::{FACES, number_after, piece, read_rules, say, write_rules};
use crate::edges::{Fixed, FrameSide, Shape, Tiling};
use crate::error::Result;
use crate::text::form::{Entry, Form, Notation, Writer};
use crate::text::{quoted, refuse_line};

const SHAPES: [(Shape, &str); 4] = [
    (Shape::Triangle, "triangle"),
    (Shape::Square, "square"),
    (Shape::Rectangle, "rectangle"),
    (Shape::Hexagon, "hexagon"),
];

impl Notation for Tiling {
    fn write(&self, writer: &mut Writer) {
        SHAPES.iter().filter(|pair| pair.0 == self.shape).for_each(|pair| writer.value("shape", &pair.1));
        writer.drawing("board", &self.board);
        write_rules(writer, self.rotate, self.flip, self.border.as_deref());
        writer.comment("clockwise");
        writer.rows("pieces", &self.pieces.concat(), self.shape.sides());
        let printed = |FrameSide { cell, side, label }: &FrameSide| {
            ["cell", &(cell + 1).to_string(), "side", &(side + 1).to_string(), "label", label].map(str::to_owned)
        };
        if !self.frame.is_empty() {
            writer.rows("frame", &self.frame.iter().flat_map(printed).collect::<Vec<_>>(), 6);
        }
        let held = |&Fixed { cell, piece, turns, flipped }: &Fixed| {
            let [piece, cell, turns] = [piece + 1, cell + 1, turns.into()].map(|number| number.to_string());
            ["piece", &piece, "cell", &cell, "turns", &turns, "face", FACES[usize::from(flipped)]].map(str::to_owned)
        };
        if !self.fixed.is_empty() {
            writer.rows("fixed", &self.fixed.iter().flat_map(held).collect::<Vec<_>>(), 8);
        }
    }

    fn from_form(form: &mut Form) -> Result<Self> {
        let named = |name: &str| SHAPES.iter().find(|pair| pair.1 == name).map(|pair| pair.0);
        let shape = form.required("shape")?.value(say::a_shape(), named)?;
        let row = |entry: &Entry| entry.value(say::a_row(), |row| Some(row.to_owned()));
        let board: Vec<String> = form.required("board")?.body().iter().map(row).collect::<Result<_>>()?;
        let (sides, listed) = (shape.sides(), form.required("pieces")?);
        let pieces: Vec<&[String]> = listed.body().iter().map(|entry| piece(entry, sides)).collect::<Result<_>>()?;
        let mut puzzle = Self::new(shape, board, pieces);
        (puzzle.rotate, puzzle.flip, puzzle.border) = read_rules(form)?;
        // No board has more cells than pieces.
        let most = puzzle.pieces.len();
        if let Some(listed) = form.optional("frame")? {
            puzzle.frame = listed.body().iter().map(|entry| frame_side(entry, most, sides)).collect::<Result<_>>()?;
        }
        if let Some(listed) = form.optional("fixed")? {
            puzzle.fixed = listed.body().iter().map(|entry| fixed(entry, most, sides)).collect::<Result<_>>()?;
        }
        Ok(puzzle)
    }
}

fn frame_side(entry: &Entry, cells: usize, sides: usize) -> Result<FrameSide> {
    let ["cell", _, "side", _, "label", label] = entry.words.iter().map(String::as_str).collect::<Vec<_>>()[..] else {
        refuse_line!(Syntax, say::bad_fixed(entry.line, quoted("cell 1 side 3 label +owl")));
    };
    let (cell, side) = (number_after(entry, 0, 1..=cells)?, number_after(entry, 2, 1..=sides)?);
    Ok(FrameSide { cell, side, label: label.to_owned() })
}

fn fixed(entry: &Entry, pieces: usize, sides: usize) -> Result<Fixed> {
    let words: Vec<&str> = entry.words.iter().map(String::as_str).collect();
    let ["piece", _, "cell", _, "turns", _, "face", face @ ("up" | "down")] = words[..] else {
        refuse_line!(Syntax, say::bad_fixed(entry.line, quoted("piece 5 cell 2 turns 0 face up")));
    };
    Ok(Fixed {
        piece: number_after(entry, 0, 1..=pieces)?,
        cell: number_after(entry, 2, 1..=pieces)?,
        turns: number_after(entry, 4, 0..=sides - 1)? as u8,
        flipped: face == "down",
    })
}
