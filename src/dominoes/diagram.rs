//! Draws dominoes as text, with a box round each.

use super::check::Laid;

/// By the lines that meet: up 1, down 2, left 4 and right 8. No line of a diagram has a loose end.
const JUNCTIONS: [char; 16] = [' ', ' ', ' ', '│', ' ', '┘', '┐', '┤', ' ', '└', '┌', '├', '─', '┴', '┬', '┼'];

pub(crate) fn draw(laid: &Laid) -> String {
    let size = laid.setup.figure.size;
    let digits = if laid.ends.iter().flatten().any(|end| end.pips > 9) { 2 } else { 1 };
    // Rows and columns count from 1 here, so that there is an empty rim all round.
    let end = |row: usize, col: usize| {
        let is_inside = (1..=size).contains(&row) && (1..=size).contains(&col);
        is_inside.then(|| laid.ends[(row - 1) * size + col - 1]).flatten()
    };
    let owner = |row, col| end(row, col).map(|end| end.domino);
    let wall_above = |row: usize, col: usize| owner(row - 1, col) != owner(row, col);
    let wall_before = |row: usize, col: usize| owner(row, col - 1) != owner(row, col);
    let mut text = String::new();
    for row in 1..=size + 1 {
        let (mut rule, mut numbers) = (String::new(), String::new());
        for col in 1..=size + 1 {
            let walls =
                [wall_before(row - 1, col), wall_before(row, col), wall_above(row, col - 1), wall_above(row, col)];
            rule.push(JUNCTIONS[walls.iter().rev().fold(0, |bits, &wall| 2 * bits + usize::from(wall))]);
            rule += &if wall_above(row, col) { "─" } else { " " }.repeat(digits + 2);
            let pips = end(row, col).map(|end| end.pips.to_string()).unwrap_or_default();
            numbers += &format!("{} {pips:>digits$} ", if wall_before(row, col) { '│' } else { ' ' });
        }
        text.extend([rule.trim_end(), "\n"]);
        if row <= size {
            text.extend([numbers.trim_end(), "\n"]);
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use crate::dominoes::{Dominoes, Layout, Placement};

    fn drawn(puzzle: &Dominoes, cells: &[[usize; 2]]) -> String {
        let placements: Vec<_> = cells.iter().enumerate().map(|(domino, &cells)| Placement { domino, cells }).collect();
        puzzle.diagram(&placements).unwrap()
    }

    #[test]
    fn a_frame_shows_where_each_domino_ends_and_its_hole() {
        let puzzle = Dominoes::new(Layout::Frame, 3, [[1, 2], [3, 4], [5, 6], [0, 0]]);
        let lines = [
            "┌───────┬───┐",
            "│ 1   2 │ 3 │",
            "├───┬───┤   │",
            "│ 0 │   │ 4 │",
            "│   ├───┴───┤",
            "│ 0 │ 6   5 │",
            "└───┴───────┘",
        ];
        assert_eq!(drawn(&puzzle, &[[0, 1], [2, 5], [8, 7], [6, 3]]), lines.join("\n") + "\n");
    }

    #[test]
    fn numbers_of_two_digits_keep_the_columns_straight() {
        let puzzle = Dominoes::new(Layout::Square, 2, [[12, 3], [0, 18]]);
        let lines = ["┌────┬────┐", "│ 12 │  0 │", "│    │    │", "│  3 │ 18 │", "└────┴────┘"];
        assert_eq!(drawn(&puzzle, &[[0, 2], [1, 3]]), lines.join("\n") + "\n");
    }
}
