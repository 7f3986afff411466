//! What the reader says of a list of dominoes.

use crate::message::messages;

messages! { "pips":
    count_differs(line, number, count) "Line {line} says {number}, but the text has {count} {count|domino|dominoes}.";
    no_figure(count) "No such figure uses just {count} {count|domino|dominoes}. Look for a missing one, or add a line such as \"size: 4\" to leave some spare.";
    oblong() "A frame or a square of dominoes has as many rows as columns.";

    frame(count, size) "{count} {count|domino|dominoes}, for a {size}×{size} frame.";
    only_drawing(first, last) "Only the drawing on lines {first} to {last} is read, and no rule from the text round it.";
    square(count, size) "{count} {count|domino|dominoes}, for a {size}×{size} square.";
}
