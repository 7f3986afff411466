//! What the reader says of pieces.

use crate::message::messages;

messages! { "pieces":
    none() "There is no puzzle in the text. List one piece to a line, with its four sides, as in \"+H -S +C -D\".";
    blocks() "This looks like a puzzle of sliding blocks, which Interlock does not solve. If its lines are pieces, add the line \"kind: edges\".";
    two_lists(line) "Line {line} begins a second list that may be the pieces. Keep only one.";
    fixes(line) "Line {line} fixes a piece. Only the form that `format` writes can, or strict JSON with a `kind`.";
    beside(line, text) "Line {line} is no piece, but has their labels: {text}. If it is a tray, write it under `frame:` in Interlock's own form; if not, take it out.";
    bad_count(line, most) "Line {line} needs a whole number for its count, and all counts may come to {most} at most.";
    half_missing(line, word) "Line {line} has a label without its picture or its half, at {word}.";
    unlike_others(line, text) "Line {line} is not laid out as the other pieces are. It reads {text}.";
    stray_word(line, word) "Line {line} has {word}, and every piece has the like in the same place. Take out whatever is no label.";
    no_value(line, label) "Line {line} has {label}, which stands for a missing value. Fill in that side, or name it in a line \"border:\" if it is the frame.";
    long_label(line, most) "Line {line} has a label of more than {most} characters.";
    too_many(count, most) "The text has {count} pieces; the most is {most}.";

    top() "top";
    right() "right";
    bottom() "bottom";
    left() "left";
    strange_header(line, text) "Line {line} may name the sides, in words that Interlock does not know: {text}. They may be in any order.";
    bad_order(order) "The hint `order` is {order}; it must have T, R, B and L once each.";
    order_differs(sides) "The text gives an order of sides that does not suit pieces with {sides}.";
    not_round() "The corner pieces show that the sides are not listed round the piece. They may be top, bottom, left, right or top, left, right, bottom.";

    border_absent(label) "The border is {label}, but no piece has that label.";
    near_frame(corners, sides, rows, cols, wanted) "The zeros nearly make a frame: {corners} {corners|piece has|pieces have} two and {sides} have one, where {rows}×{cols} needs 4 and {wanted}. Mend the slip, or add the line \"border: 0\" to keep the frame.";
    size_differs(line, rows, cols, count) "Line {line} gives the size {rows}×{cols}, but the text has {count} {count|piece|pieces}.";
    size_either_way(line, number) "Line {line} may mean {number} rows or {number} columns, which matters as the pieces do not turn.";
    number_unexplained(line, number, count) "Line {line} says {number}, which is neither the side of the board nor its {count} {count|piece|pieces}.";
    no_square(count) "The text has {count} {count|piece|pieces}, and that makes no square. Look for a missing or extra line, or give the size in a first line such as \"3x4\".";
    no_triangle(count) "The text has {count} pieces with three sides, and a big triangle takes 4, 9, 16 and so on. Look for a missing or extra line.";
    no_hexagon(count) "The text has {count} {count|piece|pieces} with six sides, and a big hexagon takes 7, 19, 37 and so on. Look for a missing or extra line.";
    maybe_hexagon(count, rows) "The {count} triangles make no big triangle. Either some are missing, or they make a hexagon of {rows} rows.";
    board_differs(rows, cols, count) "The board is given as {rows}×{cols}, but the text has {count} {count|piece|pieces}.";

    sign_missing(line, label) "Line {line} has {label}, which has a sign elsewhere. Give it + or -.";
    no_half(line, label, plus, minus) "Line {line} has {label}, which should be a picture and its half, {plus} or {minus}.";
    no_own_half(line, label) "Line {line} has {label}, which should be a picture and its half.";
    beyond_sum(line, label, sum) "Line {line} has {label}, which should be a number from 0 to {sum}.";
    same_or_sum(sum) "Either equal numbers mate, or numbers that add up to {sum} do.";
    same_or_halves() "Either equal numbers mate, or one digit of each tells which half of a picture it is.";
    same_or_case(labels) "Either {labels} mate each other, or each mates only itself. If they are one label, spell it one way.";

    squares(count, rows, cols) "An edge-matching puzzle: {count} {count|piece|pieces} on a {rows}×{cols} board.";
    triangles(count) "An edge-matching puzzle: {count} {count|triangle|triangles} in one big triangle.";
    triangles_in_hexagon(count) "An edge-matching puzzle: {count} triangles in one big hexagon.";
    hexagons(count) "An edge-matching puzzle: {count} hexagons in one big hexagon.";
    clockwise() "Sides are listed clockwise.";
    drawn() "Each piece is drawn three lines high.";
    named_first(name) "Each piece begins with its name or number, such as {name}.";
    named_last(name) "Each piece ends with its name or number, such as {name}.";
    other_columns(names) "The {names|column|columns} {names} {names|is|are} left out.";
    counted(name) "The column {name} says how many there are of each piece.";
    sides_named() "The text names the sides itself.";
    sides_listed(sides) "Sides are listed {sides}.";
    held(count) "{count} {count|piece is|pieces are} marked with @, and must lie as listed.";
    border(label) "Every outer side must show {label}.";
    turned() "Pieces may be turned.";
    unturned() "Pieces may not be turned.";
    by_sign() "Opposite signs mate.";
    by_halves(plus, minus) "The {plus} half of a picture mates its {minus} half.";
    by_own_halves() "The two halves of each picture mate.";
    by_mark(mark) "A label with {mark} mates the same label without it.";
    by_case() "A capital mates its small letter.";
    by_sum(sum) "Numbers that add up to {sum} mate.";
    by_sameness() "Equal labels mate.";
    by_list() "Pictures mate as the text lists them.";
}
