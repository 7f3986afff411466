//! What is said of bytes, of XML, and of Interlock's own form.

use crate::message::messages;

messages! { "text":
    too_long() "The text is longer than 1 MiB, which is the most that can be read.";
    workbook() "This is a workbook, a document or an archive. Save it as CSV or text, or paste its cells.";
    not_text() "This is not text in UTF-8, Windows-1252, or UTF-16 with a byte-order mark. Save it as one of those.";
    broken_utf16() "The text begins as UTF-16, but is damaged or cut short.";
    bad_xml(line) "Line {line} is not well-formed XML.";
    too_much_xml(line) "Line {line} is deeper or further into the XML than any puzzle goes.";
    wrong_end_tag(line, closed, open) "Line {line} closes {closed}, but the open element is {open}.";
    open_element(line, name) "Line {line} opens {name}, which is never closed. Is the text cut short?";

    too_long_to_write() "With labels this long the text would pass 1 MiB, and could not be read back.";
    too_many_words(line, most) "Line {line} is past the {most} words and marks that a text may have.";
    a_whole_number() "a whole number";
    yes_or_no() "yes or no";
    newer_form(line, version, known) "Line {line} says version {version}, and this Interlock reads {known}. Use a newer one.";
    no_key(line) "Line {line} should begin with a key and a colon, or stand below one.";
    key_twice(line, key) "Line {line} gives `{key}` a second time.";
    key_missing(line, key) "Line {line} begins a puzzle that needs a line \"{key}:\", and has none.";
    key_unknown(line, key, kind) "Line {line} has the key {key}, which a puzzle of the kind {kind} does not have.";
    bad_value(line, value, wanted) "Line {line} has {value}, where {wanted} belongs.";
    open_quote(line) "Line {line} has a quoted word that is not closed, or has a stray backslash.";
}
