//! What is said of pieces in Interlock's own form.

use crate::message::messages;

messages! { "pieces":
    side_count(line, count, sides, text) "Line {line} has {count} {count|side|sides}; a piece needs {sides}. It reads {text}.";
    empty_label(line) "Line {line} has an empty label.";
    a_label() "one label";
    list_differs(line, count, rows, cols, needed) "Line {line} begins a list of {count} {count|piece|pieces}; a {rows}×{cols} board needs {needed}.";
    a_shape() "triangle, square, rectangle or hexagon";
    a_row() "one row of the board";
    bad_fixed(line, example) "Line {line} should read like {example}.";
    out_of_range(line, least, most, word) "Line {line} needs a number from {least} to {most} after `{word}`.";
}
