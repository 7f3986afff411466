//! Sliding puzzles in Interlock's own form, and tiles as they are written.

use super::Sliding;
use crate::error::Result;
use crate::text::form::{Entry, Form, Notation, Writer};
use crate::text::{quoted, refuse_line, whole_number};

mod say {
    crate::message::messages! { "grid":
        no_such_tile(line, cell, last) "Line {line} has {cell}; this board has the tiles 1 to {last} and a gap.";
        twice(line, tile, missing) "Line {line} has {tile} twice, and {missing} is missing.";
        again(line, tile, first, missing) "Line {line} has {tile}, as line {first} does, and {missing} is missing.";
        tile(number) "tile {number}";
        gap() "the gap";
    }
}

const GAP_WORDS: &[&str] = &["blank", "none", "null", "nil", "gap", "empty", "nan", "-1"];

impl Notation for Sliding {
    fn from_form(form: &mut Form) -> Result<Self> {
        let tiles = |entry: Entry| {
            let rows = entry.body().iter();
            let cells: Vec<_> = rows.flat_map(|row| row.words.iter().map(|word| (row.line, word.as_str()))).collect();
            number(&cells).map(|(tiles, _)| tiles)
        };
        let (rows, cols) = (form.required("rows")?.number()?, form.required("cols")?.number()?);
        let mut puzzle = Self::new(rows, cols, tiles(form.required("tiles")?)?);
        puzzle.goal = form.optional("goal")?.map(tiles).transpose()?;
        Ok(puzzle)
    }

    fn write(&self, writer: &mut Writer) {
        let word = |&tile: &usize| if tile == 0 { "_".to_owned() } else { tile.to_string() };
        writer.value("rows", &self.rows);
        writer.value("cols", &self.cols);
        for (key, tiles) in [("tiles", Some(&self.tiles)), ("goal", self.goal.as_ref())] {
            if let Some(tiles) = tiles {
                writer.rows(key, &tiles.iter().map(word).collect::<Vec<_>>(), self.cols);
            }
        }
    }
}

/// A sign that people put where the gap is. 0 and the highest number are told apart later.
pub(crate) fn is_gap_mark(cell: &str) -> bool {
    let is_sign = cell.chars().count() <= 3 && !cell.contains(|it: char| it.is_alphanumeric() && !"xX".contains(it));
    is_sign || GAP_WORDS.contains(&&*cell.to_lowercase())
}

/// The number in a cell, with 0 for a sign of the gap.
pub(crate) fn tile_of(cell: &str) -> Option<usize> {
    if is_gap_mark(cell) { Some(0) } else { whole_number(cell) }
}

/// The tile in each cell, and the text of the gap.
pub(crate) fn number(cells: &[(usize, &str)]) -> Result<(Vec<usize>, String)> {
    let count = cells.len();
    let highest_is_gap = cells.iter().all(|(_, cell)| tile_of(cell) != Some(0));
    let mut tiles = Vec::with_capacity(count);
    for &(line, cell) in cells {
        match tile_of(cell) {
            Some(tile) if tile < count || tile == count && highest_is_gap => tiles.push(tile % count),
            _ => refuse_line!(Invalid, say::no_such_tile(line, quoted(cell), count - 1)),
        }
    }
    let name = |tile| if tile == 0 { say::gap() } else { say::tile(tile) };
    let mut lines = vec![None; count];
    for (&tile, &(line, _)) in tiles.iter().zip(cells) {
        if let Some(first) = lines[tile].replace(line) {
            tiles.iter().for_each(|&tile| lines[tile] = Some(line));
            let missing = name(lines.iter().take_while(|line| line.is_some()).count());
            let fault = if first == line {
                say::twice(line, name(tile), missing)
            } else {
                say::again(line, name(tile), first, missing)
            };
            refuse_line!(Invalid, fault);
        }
    }
    let gap = tiles.iter().position(|&tile| tile == 0).map_or("", |cell| cells[cell].1).to_owned();
    Ok((tiles, gap))
}
