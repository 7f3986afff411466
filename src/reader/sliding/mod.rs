//! Sliding puzzles as text: a grid or a list of tiles, perhaps after its size, and perhaps a second for the goal.

mod goals;
mod headings;
mod lines;
mod say;
mod typed;

use super::hints::Hints;
use super::notes::Notes;
use super::rows::{Row, check_columns};
use super::score::Likeness;
use super::settings::Settings;
use super::size::{Size, SizeLine};
use super::tokens::Text;
use crate::error::{ErrorCode, Result, refuse};
use crate::sliding::Sliding;
use crate::sliding::form::tile_of;
use crate::text::{quoted, refuse_line};
use lines::Line;

fn cell_count(lines: &[Line]) -> usize {
    lines.iter().map(|line| line.cells.len()).sum()
}

/// Takes off a first line such as "3", "3 4" or "3x4".
fn take_size_line(lines: &mut Vec<Line>) -> Option<SizeLine> {
    let [first, rest @ ..] = &lines[..] else { return None };
    let size = Size::of(&first.cells.join(" "))?;
    let area = size.area()?;
    let is_narrower = rest.iter().all(|line| line.cells.len() > first.cells.len());
    let is_size = area >= 4 && !rest.is_empty() && (area == cell_count(rest) || is_narrower) && !is_grid(lines);
    is_size.then(|| (lines.remove(0).number, size))
}

/// Takes off the number that a list has in a collection, as in "12  14 1 9 6 …".
fn take_list_number(lines: &mut [Line]) -> Option<String> {
    let [line] = lines else { return None };
    let rest = Line { cells: line.cells.get(1..)?.to_vec(), columns: Vec::new(), ..*line };
    let is_numbered = rest.cells.len() >= 9 && is_grid(std::slice::from_ref(&rest));
    is_numbered.then(|| std::mem::replace(line, rest).cells.swap_remove(0))
}

fn is_grid(lines: &[Line]) -> bool {
    typed::read(lines.to_vec(), [None; 2]).is_ok()
}

/// The line on which the second puzzle begins, in a collection of three or more.
fn second_of_many(lines: &[Line]) -> Option<usize> {
    const TALLEST: usize = 10;
    let is_puzzle = |lines: &[Line]| {
        let mut lines = lines.to_vec();
        take_list_number(&mut lines);
        cell_count(&lines) >= 9 && is_grid(&lines)
    };
    let mut heights = 1..=TALLEST.min(lines.len() / 3);
    heights.find(|&height| lines.chunks(height).all(is_puzzle)).map(|height| lines[height].number)
}

/// The lines of the start and of the goal. With no heading, a second grid of the same tiles is the goal.
fn start_and_goal(lines: Vec<Line>, comments: &[(usize, String)]) -> [Vec<Line>; 2] {
    let (goal, mut start): (Vec<_>, Vec<_>) = lines.into_iter().partition(|line| line.is_goal);
    let half = start.len() / 2;
    let are_two = goal.is_empty() && half > 0 && start.len().is_multiple_of(2) && cell_count(&start[..half]) >= 4;
    if !(are_two && is_grid(&start[..half]) && !is_grid(&start)) {
        return [start, goal];
    }
    let second = start.split_off(half);
    if headings::put_goal_first(comments) { [second, start] } else { [start, second] }
}

fn grids(mut lines: Vec<Line>, text: &Text) -> (Option<SizeLine>, [Vec<Line>; 2]) {
    let size_line = take_size_line(&mut lines);
    // "01 02" are two tiles, and not four.
    let unpacked = lines::unpacked(&lines).filter(|_| !is_grid(&lines));
    (size_line, start_and_goal(unpacked.unwrap_or(lines), &text.comments))
}

/// Tiles are all different, and none is higher than their number. A slip or two leaves that nearly so.
pub(super) fn likeness(text: &Text) -> Likeness {
    let typed = text.rows();
    let (mut lines, others) = lines::read(&typed);
    if second_of_many(&lines).is_some() {
        return Likeness::Plain;
    }
    take_list_number(&mut lines);
    let (_, [start, goal]) = grids(lines, text);
    let start = if start.is_empty() { goal } else { start };
    let cells = start.iter().flat_map(|line| &line.cells).filter(|cell| !cell.is_empty());
    let count = cells.clone().count();
    let mut tiles: Vec<_> = cells.filter_map(|cell| tile_of(cell)).collect();
    tiles.sort_unstable();
    tiles.dedup();
    let is_piece = |row: &&&Row| matches!(row.values.len(), 3 | 4 | 6) && !row.opens_text && !row.is_named_value();
    let up_to = |highest: usize| tiles.partition_point(|&tile| tile <= highest);
    let is_among =
        |row: &&&Row| start.first().zip(start.last()).is_some_and(|(a, z)| (a.number..=z.number).contains(&row.line));
    let in_pieces: usize = others.iter().filter(is_piece).map(|row| row.values.len()).sum();
    match count {
        _ if in_pieces > count || others.iter().filter(is_among).count() > start.len() => Likeness::None,
        3.. if is_grid(&start) => Likeness::Plain,
        3.. if up_to(cell_count(&start)) == count && check_columns(&typed).is_err() => Likeness::Fair,
        4.. if 8 * up_to(count + 1) >= 7 * count => Likeness::Likely,
        // A program's table may be headed by the numbers of its columns.
        12.. if start.len() > 3 && is_grid(&start[1..]) => Likeness::Likely,
        _ => Likeness::None,
    }
}

pub(super) fn read(text: &Text, settings: &Settings, hints: &Hints, notes: &mut Notes) -> Result<Sliding> {
    let typed = text.rows();
    let (mut lines, others) = lines::read(&typed);
    if let Some(line) = second_of_many(&lines) {
        refuse_line!(Invalid, say::several(line));
    }
    let number = take_list_number(&mut lines);
    others.into_iter().for_each(|row| notes.leave_out(row));
    let (size_line, [start, goal]) = grids(lines, text);
    if start.is_empty() {
        refuse!(Syntax, say::none());
    }
    let stated = settings.size.or(size_line);
    let [rows, cols] = settings.sides(stated);
    let size = [rows.or(hints.rows), cols.or(hints.cols)];
    let count = cell_count(&start);
    let typed::Typed { rows: height, cols: width, tiles, gap } = typed::read(start, size).or_else(|error| {
        let heights = (2..=count / 2).filter(|&rows| count.is_multiple_of(rows) && size == [None; 2]);
        heights.for_each(|rows| notes.offer(Hints { rows: Some(rows), ..hints.clone() }));
        if error.code != ErrorCode::Ambiguous {
            check_columns(&typed)?;
        }
        Err(error)
    })?;
    if let Some((line, said)) = stated.map(|(line, size)| (line, size.sides())) {
        if said != [height, width] && said != [width, height] {
            refuse_line!(Invalid, say::size_differs(line, said[0], said[1], height, width));
        }
    } else if rows.is_some_and(|rows| rows != height) || cols.is_some_and(|cols| cols != width) {
        refuse!(Invalid, say::settings_differ(height, width));
    }

    let mut puzzle = Sliding::new(height, width, tiles);
    notes.remark(match &*gap {
        "" => say::with_blank(height, width),
        mark => say::with_mark(height, width, quoted(mark)),
    });
    notes.remarks.extend(number.map(|number| say::numbered(quoted(&number))));
    if let Some(line) = goal.first().map(|line| line.number) {
        let goal = typed::read(goal, [Some(height), Some(width)])?;
        if [goal.rows, goal.cols] != [height, width] {
            refuse_line!(Invalid, say::goal_differs(line, goal.rows, goal.cols, height, width));
        }
        puzzle.goal = Some(goal.tiles);
        notes.remark(say::goal_from(line));
    } else {
        goals::assume(&mut puzzle, text, settings.hints.goal, hints, notes)?;
    }
    Ok(puzzle)
}
