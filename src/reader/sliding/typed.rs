//! From the lines of one typed grid to its size and its tiles.

use super::lines::Line;
use super::say;
use crate::error::{Result, refuse};
use crate::reader::notes::settled_by;
use crate::sliding::form::{number, tile_of};
use crate::text::refuse_line;

pub(super) struct Typed {
    pub rows: usize,
    pub cols: usize,
    pub tiles: Vec<usize>,
    /// How the gap was written.
    pub gap: String,
}

/// `size` settles the rows and columns of a plain list.
pub(super) fn read(mut lines: Vec<Line>, size: [Option<usize>; 2]) -> Result<Typed> {
    drop_margins(&mut lines);
    let is_list = lines.len() == 1 || lines.iter().all(|line| line.cells.len() == 1);
    let cols = if is_list { width_of_list(&lines, size)? } else { even_out(&mut lines)? };
    let cells: Vec<(usize, &str)> =
        lines.iter().flat_map(|line| line.cells.iter().map(|cell| (line.number, cell.as_str()))).collect();
    let (tiles, gap) = number(&cells)?;
    Ok(Typed { rows: cells.len() / cols, cols, tiles, gap })
}

fn has_gap(lines: &[Line]) -> bool {
    lines.iter().flat_map(|line| &line.cells).any(|cell| !cell.is_empty() && tile_of(cell) == Some(0))
}

/// Empty cells that are no gap: those of a frame of bars, of trailing commas, or beside a gap that is marked.
fn drop_margins(lines: &mut [Line]) {
    if has_gap(lines) {
        lines.iter_mut().for_each(|line| line.cells.retain(|cell| !cell.is_empty()));
    }
    let is_empty = |cell: Option<&String>| cell.is_some_and(String::is_empty);
    while lines.len() > 1 && lines.iter().all(|line| is_empty(line.cells.first())) {
        lines.iter_mut().for_each(|line| drop(line.cells.remove(0)));
    }
    while lines.len() > 1 && lines.iter().all(|line| is_empty(line.cells.last())) {
        lines.iter_mut().for_each(|line| drop(line.cells.pop()));
    }
}

fn width_of_list(lines: &[Line], [rows, cols]: [Option<usize>; 2]) -> Result<usize> {
    let cells: usize = lines.iter().map(|line| line.cells.len()).sum();
    let given = cols.or(rows.map(|rows| cells / rows.max(1)));
    match given.unwrap_or(cells.isqrt()) {
        cols if cols > 0 && cols * rows.unwrap_or(given.map_or(cols, |_| cells / cols)) == cells => Ok(cols),
        _ if given.is_some() => {
            refuse!(Invalid, say::unfilled(cells))
        }
        _ => Err(settled_by(say::no_square(cells), "rows", &[])),
    }
}

/// Gives the width of the grid, after putting the gap where a line has only spaces for it.
fn even_out(lines: &mut [Line]) -> Result<usize> {
    let mut widths: Vec<usize> = lines.iter().map(|line| line.cells.len()).collect();
    widths.sort_unstable();
    let cols = widths[widths.len() / 2];
    let full = lines.iter().find(|line| line.cells.len() == cols).map(|line| line.columns.clone()).unwrap_or_default();
    let mut gapless = !has_gap(lines) && lines.iter().flat_map(|line| &line.cells).all(|cell| !cell.is_empty());
    for line in lines.iter_mut().filter(|line| line.cells.len() != cols) {
        let is_free =
            |&col: &usize| line.columns.iter().all(|own| own.end <= full[col].start || own.start >= full[col].end);
        let free: Vec<usize> = (0..full.len()).filter(is_free).collect();
        match free[..] {
            [col] if gapless && line.cells.len() + 1 == cols => line.cells.insert(col, String::new()),
            _ => refuse_line!(Syntax, say::row_differs(line.number, line.cells.len(), cols)),
        }
        gapless = false;
    }
    Ok(cols.max(1))
}
