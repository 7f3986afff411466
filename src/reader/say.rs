//! What the reader says of any text, whatever its family.

use crate::message::messages;

messages! { "text":
    too_many_cells(line, most) "Line {line} is past the {most} words and cells that a text may have.";
    too_deep(line, most) "Line {line} has brackets more than {most} deep.";
    empty() "There is no puzzle in the text: it is empty, or only comments.";
    open_comment(line) "Line {line} opens a comment with /* that is never closed. End it with */.";
    open_bracket(line) "Line {line} opens a bracket that is never closed. Is the text cut short?";
    empty_column(line, column) "Column {column} is empty, from line {line} down. Fill it in, or delete it.";

    bad_setting(line, key, value, wanted) "Line {line} sets `{key}` to {value}; it must be {wanted}.";
    a_size() "a size such as 3 or 3x4";
    a_rule() "sign, same, case, or a sum such as sum:9";
    an_order() "the sides as they are listed, such as TRBL or anticlockwise";
    rule_in_words(line, text) "Line {line} may state a rule: {text}.";
    write_rule(fact, example) "{fact} If it does, add a line such as {example}; if not, take it out.";
    tarsia() "This is a Tarsia file. It holds questions and answers, from which the classroom maker on the page makes a puzzle.";

    unknown_kind(kind, kinds) "There is no kind {kind}. The kinds are {kinds}.";
    two_kinds(kinds) "The text looks as much like one kind of puzzle as another: {kinds}.";

    /// The page has a field for each hint, and gives advice of its own.
    doubt(fact, advice) "{fact} {advice}";
    give_hint(hint) "Say which with the hint `{hint}`.";
    choose_hint(hint, first, second) "Say which with the hint `{hint}`: {first} or {second}.";

    no_pairs() "No line has a question and an answer. Put a tab, a comma or = between them.";
    too_many_rows(most) "The list has more than {most} rows, which is the most that can be read.";
    spreadsheet_error(line, value) "Line {line} has {value}, which is a spreadsheet's error. Format its column as text, and type the cell again.";
    header_left_out(line) "Line {line} is left out, as the heading of the columns.";
    numbers_left_out() "The first column is left out, as it only numbers the rows.";
    cells_left_out(lines) "{lines|Line|Lines} {lines} {lines|has|have} more than two cells. Only the first two are taken.";
    columns_left_out() "There are more than two columns. Only the first two are taken.";

    own_json() "This is Interlock's own JSON, which says everything itself.";
    own_form() "This is Interlock's own form, which says everything itself.";
    notes(lines) "{lines|Line|Lines} {lines} {lines|is|are} left out, as no part of the puzzle.";
    many_notes(count, first, last) "{count} lines, from line {first} to line {last}, are left out, as no part of the puzzle.";
    fault_and_notes(fault, notes) "{fault} {notes}";
}
