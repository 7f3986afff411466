//! What is said of pieces in Interlock's own form, and in those of other programs.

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

    link_cut(line) "Line {line} has a `board_edges` that is not four letters for each cell. Is the link cut short?";
    link_incomplete(line, cell) "Line {line} links to a board whose cell {cell} is empty, so it lacks some pieces.";
    picture_twice(line, id) "Line {line} gives a second picture the id {id}.";
    card_incomplete(line, side) "Line {line} has a card with no `{side}`.";
    picture_unknown(line, id) "Line {line} shows picture {id}, which is not listed.";
    picture_unpaired(line) "Line {line} has a picture that is not in one pair. Each must mate just one, which mates it back.";
    linked(matching, seams) "On the board in the link, {matching} of {seams} seams match.";
}
