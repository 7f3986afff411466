//! What there is to say of edge-matching puzzles and their solutions.

use crate::message::messages;

messages! { "edges":
    // Places.
    top() "top";
    upper_right() "upper right";
    right() "right";
    lower_right() "lower right";
    bottom() "bottom";
    lower_left() "lower left";
    left() "left";
    upper_left() "upper left";
    row_and_column(row, column) "row {row}, column {column}";
    row_and_cell(row, cell) "row {row}, cell {cell}";

    // Boards.
    no_size(rows, cols) "The board is {rows}×{cols}; `rows` and `cols` must be 1 or more.";
    too_wide(rows, cols, most) "The board is {rows}×{cols}; `rows` and `cols` can be {most} at most.";
    no_cells() "The board has no cells.";
    too_many_cells(most) "The board has more than {most} cells, which is the most.";
    unknown_mark(cell, mark, marks) "The board has \"{mark}\" in {cell}. Cells of this shape are drawn as {marks}, and \".\" is no cell.";
    wrong_mark(cell, mark, due) "The board has \"{mark}\" in {cell}, where only \"{due}\" can lie: the two come in turn along rows and columns.";
    cell_between_cells(cell) "The board has a cell in {cell}, where none can lie: these stand in every second column, shifted by one in the next row.";
    cell_apart(cell, first) "The cell in {cell} is not joined to the one in {first}. All cells must hang together by their sides.";

    // Pieces and rules.
    piece_count(rows, cols, needed, given) "A {rows}×{cols} board needs {needed} {needed|piece|pieces}, and `pieces` has {given}.";
    too_few_pieces(needed, given) "The board has {needed} {needed|cell|cells}, and `pieces` has only {given}.";
    too_many_pieces(given, most) "The puzzle has {given} pieces; the most is {most}.";
    side_count(piece, index, given, needed) "Piece {piece} (pieces[{index}]) has {given} {given|side|sides}; a piece of this shape needs {needed}.";
    side_of_piece(side, piece, index) "The {side} of piece {piece} (pieces[{index}])";
    empty_label(place) "{place} has an empty label.";
    long_label(place, most) "{place} has a label of more than {most} characters.";
    too_many_labels(count, most) "The puzzle has {count} different labels; the most is {most}.";
    must_turn() "Pieces of this shape must turn to fill a board, so `rotate` cannot be false.";
    flips_need_turns() "In a tiling, pieces that may lie face down may be turned too: `flip` needs `rotate`.";
    no_such_piece(index, count) "There is no pieces[{index}]: the puzzle has {count}, counted from 0.";
    no_such_side(count) "The `side` must be a number below {count}, counted from 0.";
    not_edge_matching() "This needs a puzzle whose `kind` is \"edges\" or \"tiling\".";

    // What is wrong with one entry or one cell.
    in_entry(entry, fault) "In {entry}: {fault}.";
    in_cell(cell, fault) "In {cell}: {fault}.";
    off_the_board(cell, last) "cell {cell} is off the board, whose cells are 0 to {last}";
    cell_taken(cell) "another piece is already fixed in cell {cell}";
    fixed_twice(piece, index) "piece {piece} (pieces[{index}]) is already fixed in another cell";
    missing_piece(index) "there is no pieces[{index}]";
    missing_side(side, last) "`side` is {side}, and must be from 0 to {last}";
    inner_side(side, cell) "the {side} of the cell in {cell} touches another cell, and a frame can only meet outer sides";
    framed_twice(side, cell) "the frame already has a label at the {side} of the cell in {cell}";
    too_many_turns(turns, most) "`turns` is {turns}, and must be from 0 to {most}";
    odd_turns(turns, step) "`turns` is {turns}, and for this shape must be a multiple of {step}";
    turned(piece) "piece {piece} is turned, and the rules allow no turning";
    face_down(piece) "piece {piece} is face down, and the rules allow no flipping";
    used_twice(piece) "piece {piece} is used a second time";
    moved(piece) "piece {piece} does not lie as it was fixed";
    cell_count(given, needed) "The solution has {given} {given|cell|cells}, and the board has {needed}.";
    misses_border(cell, piece, label, side, wanted) "In {cell}: piece {piece} shows {label} at the {side}, where the border needs {wanted}.";
    misses_frame(cell, piece, label, side, met) "In {cell}: piece {piece} shows {label} at the {side}, against {met} on the frame.";
    misses_piece(cell, piece, label, side, met, other) "In {cell}: piece {piece} shows {label} at the {side}, against {met} on piece {other}.";

    // Why there is no solution.
    exhausted() "Every way to lay the pieces was tried, and each one runs into a seam that does not fit.";
    fixed_misfit(misfit) "The fixed pieces do not fit. {misfit}";
    short_border(needed, label, shown) "The border needs {needed} {needed|side|sides} that {needed|shows|show} {label}, and the pieces have {shown}.";
    short_frame(needed, label, shown) "The frame needs {needed} {needed|side|sides} that {needed|shows|show} {label}, and the pieces have {shown}.";
    unmatched_inside(tally) "Inside the border every side needs a mate, but that leaves {tally}.";
    unmatched_on_rim(room, total, tally) "The rim can hold {room} {room|side|sides} without a mate, but there are {total}: {tally}.";
    unmatched_across(total, side, opposite, tally, room) "The pieces cannot turn, and {total} {side} sides have no {opposite} side to mate: {tally}. The {side} of the board can hold {room}.";
    so_many(count, label) "{count} × {label}";
    odd_number(count, label) "{count} × {label}, an odd number";
    uneven(count, label, mates, mate) "{count} × {label} against {mates} × {mate}";
    more_labels(count) "and {count} more {count|label|labels}";
    in_turn(first, rest) "{first}; {rest}";
    no_corners() "The board has four corners, and no piece can lie in one.";
    few_corners(pieces) "The board has four corners, and only {pieces|piece|pieces} {pieces} can lie in one.";
    empty_cell(cell) "No piece can lie in {cell}: each one misses the border or a fixed piece, or turns a side without a mate inward.";
    homeless(piece) "Piece {piece} fits nowhere: in every cell it misses the border or a fixed piece, or turns a side without a mate inward.";

    // Help.
    no_solution_to_follow(problem) "Hints need a solution to follow, and this is none. {problem}";
    lone_label(label, pieces) "{label} occurs only once, on {pieces|piece|pieces} {pieces}.";
    no_mate(mate, label) "No piece shows {mate}, so nothing can meet {label}.";
    odd_halves(piece) "Piece {piece} is unlike the others, which have their halves in one pattern.";
    repeated_picture(piece) "Only piece {piece} shows a picture twice.";
    twins(pieces) "Pieces {pieces} are the same. Was one entered twice?";

    // Making puzzles.
    size(rows, cols) "{rows}×{cols}";
    size_in_cells(cells) "{cells}-cell";
    no_room(size) "A framed {size} board has no side left for a symbol. Choose a larger board, or no frame.";
    no_symbols(size, suited) "A puzzle needs at least 1 symbol. For a {size} board, try {suited}.";
    many_symbols(size, symbols, room) "A {size} board cannot show {symbols} symbols. It has room for {room}, one on each seam and each outer side. Choose fewer symbols, or a larger board.";
    many_symbols_inside(size, symbols, room) "A {size} board cannot show {symbols} symbols. It has room for {room}, one on each seam. Choose fewer symbols, or a larger board.";
    two_tabs_in_frame() "A corner of a frame cannot have two tabs and two sockets. Choose one or the other.";
    two_tabs_unsigned() "Symbols that mate themselves have no tabs or sockets. Choose one or the other.";
    two_frames() "A frame is either plain or printed. Choose `frame` or `printedFrame`.";
    unmeasurable(most, size) "Difficulty is measured on boards up to {most}×{most}, and this one is {size}. On a larger one, fewer symbols make a harder puzzle.";
    too_many_to_measure(most, cells) "Difficulty is measured on boards of up to {most} cells, and this one has {cells}. On a larger one, fewer symbols make a harder puzzle.";
    none_found(size, symbols, advice) "No {size} puzzle with {symbols} {symbols|symbol|symbols} was found that provably has one solution. {advice}";
    no_easy_found(size, symbols, advice) "No easy {size} puzzle with {symbols} {symbols|symbol|symbols} was found that provably has one solution. {advice}";
    no_medium_found(size, symbols, advice) "No medium {size} puzzle with {symbols} {symbols|symbol|symbols} was found that provably has one solution. {advice}";
    no_hard_found(size, symbols, advice) "No hard {size} puzzle with {symbols} {symbols|symbol|symbols} was found that provably has one solution. {advice}";
    try_more_time() "Allow more time, or choose a smaller board.";
    try_symbols(symbols) "Try {symbols} {symbols|symbol|symbols}.";
    try_another_difficulty() "Try another difficulty, or any.";
    try_flipped_solutions() "Try more symbols or another size, or let flipped pieces give more solutions.";
    try_more_symbols() "Try more symbols, or another size.";
    too_long_to_measure() "A row-by-row count of this puzzle takes too long to measure.";
    no_changes_found() "No changes were found that provably leave one solution. Put another symbol on a few seams, and ask again.";
}
