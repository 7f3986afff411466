//! Sliding puzzles as text: a grid or a list of tiles, perhaps after its size, and perhaps a second for the goal.

mod lines;
mod typed;

use super::Sliding;
use crate::error::{Result, refuse};
use crate::sorting::sort;
use crate::text::form::{Entry, Form, Writer};
use crate::text::{Hints, Likeness, Notation, Notes, SizeLine, Table, quoted, refuse_line, whole_number};
use lines::Line;

fn cell_count(lines: &[Line]) -> usize {
    lines.iter().map(|line| line.cells.len()).sum()
}

/// Takes off a first line such as "3", "3 4" or "3x4".
fn take_size_line(lines: &mut Vec<Line>) -> Option<SizeLine> {
    let [first, rest @ ..] = &lines[..] else { return None };
    let words =
        first.cells.iter().flat_map(|cell| cell.split(['x', 'X', '×'])).filter(|word| !["", "by"].contains(word));
    let numbers: Vec<usize> = words.map(whole_number).collect::<Option<_>>()?;
    let area = match numbers[..] {
        [side] => side.checked_mul(side)?,
        [rows, cols] => rows.checked_mul(cols)?,
        _ => return None,
    };
    let is_narrower = rest.iter().all(|line| line.cells.len() > first.cells.len());
    let is_size = area >= 4 && (area == cell_count(rest) && !is_grid(lines) || is_narrower && !is_grid(lines));
    (is_size && !rest.is_empty()).then(|| (lines.remove(0).number, numbers))
}

fn is_grid(lines: &[Line]) -> bool {
    typed::read(lines.to_vec(), [None; 2]).is_ok()
}

/// The lines of the start and of the goal. With no heading, a second grid of the same tiles is the goal.
fn start_and_goal(lines: Vec<Line>) -> [Vec<Line>; 2] {
    let (goal, mut start): (Vec<_>, Vec<_>) = lines.into_iter().partition(|line| line.is_goal);
    let half = start.len() / 2;
    let are_two = goal.is_empty() && half > 0 && start.len().is_multiple_of(2) && cell_count(&start[..half]) >= 4;
    let goal = if are_two && is_grid(&start[..half]) && !is_grid(&start) { start.split_off(half) } else { goal };
    [start, goal]
}

fn grids(mut lines: Vec<Line>) -> (Option<SizeLine>, [Vec<Line>; 2]) {
    let size_line = take_size_line(&mut lines);
    (size_line, start_and_goal(lines::unpacked(&lines).unwrap_or(lines)))
}

impl Notation for Sliding {
    /// Tiles are all different, and none is higher than their number. A slip or two leaves that nearly so.
    fn likeness(table: &Table, _: &Hints) -> Likeness {
        let (lines, others) = lines::read(table);
        let (_, [start, _]) = grids(lines);
        let cells = start.iter().flat_map(|line| &line.cells).filter(|cell| !cell.is_empty());
        let count = cells.clone().count();
        let mut tiles: Vec<_> =
            cells.filter_map(|cell| lines::tile_of(cell)).filter(|&tile| tile <= count + 1).collect();
        sort(&mut tiles);
        tiles.dedup();
        let is_most = others.iter().map(|row| row.cells.len()).filter(|&cells| cells == 4).sum::<usize>() <= count;
        match count {
            3.. if is_most && is_grid(&start) => Likeness::Plain,
            4.. if is_most && 8 * tiles.len() >= 7 * count => Likeness::Likely,
            _ => Likeness::None,
        }
    }

    fn from_table(table: &Table, hints: &Hints, notes: &mut Notes) -> Result<Self> {
        let (lines, others) = lines::read(table);
        others.into_iter().for_each(|row| notes.leave_out(row));
        let (size_line, [start, goal]) = grids(lines);
        if start.is_empty() {
            refuse!(
                Syntax,
                "There is no grid of tiles to start from. Write a line of numbers for each row, with 0 for the gap."
            );
        }
        let ([rows, cols], setting) = table.size()?;
        let stated = setting.or(size_line);
        let [first, last] = stated.as_ref().map_or([None; 2], |(_, numbers)| [numbers.first(), numbers.last()]);
        let size = [rows.or(first.copied()).or(hints.rows), cols.or(last.copied()).or(hints.cols)];
        let typed::Typed { rows: height, cols: width, tiles, gap } = typed::read(start, size)?;
        if let Some((line, numbers)) = stated {
            let said = [numbers[0], numbers[numbers.len() - 1]];
            if said != [height, width] && said != [width, height] {
                refuse_line!(Invalid, line, "says {}×{}, but the grid is {height}×{width}.", said[0], said[1]);
            }
        } else if rows.is_some_and(|rows| rows != height) || cols.is_some_and(|cols| cols != width) {
            refuse!(Invalid, "The text sets its rows or columns, but its grid is {height}×{width}.");
        }

        let mut puzzle = Self::new(height, width, tiles);
        let gap = if gap.is_empty() { "a blank".to_owned() } else { quoted(&gap) };
        notes.remark(format!("A {height}×{width} sliding puzzle, with {gap} for the gap."));
        if let Some(line) = goal.first().map(|line| line.number) {
            let goal = typed::read(goal, [Some(height), Some(width)])?;
            if [goal.rows, goal.cols] != [height, width] {
                refuse_line!(
                    Invalid,
                    line,
                    "begins a {}×{} goal, but the start is {height}×{width}.",
                    goal.rows,
                    goal.cols
                );
            }
            puzzle.goal = Some(goal.tiles);
            notes.remark(format!("The goal is the grid from line {line}."));
        } else {
            notes.remark("The goal is 1, 2, 3 and so on, with the gap last.");
        }
        Ok(puzzle)
    }

    fn from_form(form: &mut Form) -> Result<Self> {
        let tiles = |entry: Entry| {
            let rows = entry.body().iter();
            let cells: Vec<_> = rows.flat_map(|row| row.words.iter().map(|word| (row.line, word.as_str()))).collect();
            typed::number(&cells).map(|(tiles, _)| tiles)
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
