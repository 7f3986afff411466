//! What the reader says of a typed grid.

use crate::message::messages;

messages! { "grid":
    none() "There is no grid of tiles to start from. Write a line of numbers for each row, with 0 for the gap.";
    several(line) "Line {line} begins a second puzzle. Keep only one.";
    size_differs(line, said_rows, said_cols, rows, cols) "Line {line} says {said_rows}×{said_cols}, but the grid is {rows}×{cols}.";
    settings_differ(rows, cols) "The text sets its rows or columns, but its grid is {rows}×{cols}.";
    goal_differs(line, goal_rows, goal_cols, rows, cols) "Line {line} begins a {goal_rows}×{goal_cols} goal, but the start is {rows}×{cols}.";
    unfilled(count) "The text has {count} {count|cell|cells}, which do not fill a board of that size.";
    no_square(count) "A list of {count} {count|cell|cells} makes no square, and may be broken into rows in several ways.";
    row_differs(line, count, cols) "Line {line} has {count} {count|cell|cells}, where the others have {cols}. Write the gap as 0 or _.";
    said_solvable() "The text says that the puzzle is solvable, which leaves its goal in doubt.";
    said_unsolvable() "The text says that the puzzle is not solvable, which leaves its goal in doubt.";

    with_mark(rows, cols, gap) "A {rows}×{cols} sliding puzzle, with {gap} for the gap.";
    with_blank(rows, cols) "A {rows}×{cols} sliding puzzle, with a blank for the gap.";
    numbered(number) "The list begins with its number, {number}.";
    goal_from(line) "The goal is the grid from line {line}.";
    gap_last() "The goal is 1, 2, 3 and so on, with the gap last.";
    gap_first() "The goal has the gap first, and then 1, 2, 3 and so on.";
    spiral() "The goal is a spiral: 1, 2, 3 and so on, clockwise and inward.";
}
