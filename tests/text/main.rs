//! Puzzles as people type and save them.

mod bearing;
mod dominoes;
mod edges;
mod form;
mod generated;
mod kinds;
mod margins;
mod properties;
mod sliding;
mod tilings;

use interlock_puzzles::{Error, ErrorCode, Hints, Puzzle};

/// Hints are given as JSON, as the JavaScript API takes them.
fn parse_with(text: impl AsRef<[u8]>, hints: &str) -> Result<Puzzle, Error> {
    Puzzle::parse(text, &serde_json::from_str::<Hints>(hints).unwrap())
}

fn parse(text: impl AsRef<[u8]>) -> Result<Puzzle, Error> {
    parse_with(text, "{}")
}

#[track_caller]
fn assert_refused(text: impl AsRef<[u8]>, code: ErrorCode, line: Option<usize>, words: &str) {
    let error = parse(text).unwrap_err();
    assert_eq!((error.code, error.line), (code, line), "{error}");
    assert!(error.message.contains(words), "{error}");
}

#[test]
fn what_is_no_text_or_too_much_is_refused() {
    assert_refused(" \n# only a comment\n", ErrorCode::Syntax, None, "empty");
    assert_refused("Dear Ann,\nthank you!", ErrorCode::Syntax, None, "no puzzle");
    assert_refused(b"GIF89a\x01\0\x01\0\x80", ErrorCode::Syntax, None, "not text");
    assert_refused(b"PK\x03\x04\x14", ErrorCode::Syntax, None, "CSV");
    assert_refused(b"\xFF\xFEa\0b", ErrorCode::Syntax, None, "UTF-16");
    assert_refused(" ".repeat((1 << 20) + 1), ErrorCode::TooLarge, None, "1 MiB");
    assert_refused("[".repeat(100_000), ErrorCode::TooLarge, Some(1), "deep");
    assert_refused("<a>".repeat(100_000) + "</a>", ErrorCode::TooLarge, Some(1), "deeper");
    assert_refused("<a>".repeat(100_000), ErrorCode::TooLarge, Some(1), "words");
    assert_refused("a ".repeat(500_000), ErrorCode::TooLarge, Some(1), "words");
    assert_refused("a b\n".repeat(30_000), ErrorCode::TooLarge, Some(25_001), "cells");
    assert_refused("[\n[1,2,3,4],\n[1,2,3", ErrorCode::Syntax, Some(3), "cut short");
    assert_refused("<a>\n<b>\n</a>", ErrorCode::Syntax, Some(3), "closes");
}

#[test]
fn a_spreadsheets_error_is_no_comment() {
    for error in ["#N/A", "#DIV/0!", "#NAME?", "#REF!"] {
        let pieces = format!("+a,-b,+c,-a\n{error},+b,-c,+a\n-a,-b,+c,+a\n+b,-c,+c,-a");
        assert_refused(pieces, ErrorCode::Invalid, Some(2), "spreadsheet");
        assert_refused(format!("1,2,3\n{error},5,6\n7,8,0"), ErrorCode::Invalid, Some(2), error);
        assert_refused(format!("6,3\n{error},0\n2,5\n6,1\n1,1"), ErrorCode::Invalid, Some(2), error);
    }
}

#[test]
fn whole_numbers_may_be_written_with_an_exponent() {
    let plain = parse("1,2,3,4\n5,6,7,8\n9,10,0,11");
    assert!(matches!(plain, Ok(Puzzle::Sliding(_))));
    assert_eq!(parse("1E+00,2,3,4\n5,6.00E+00,7,8\n9,1e+01,0E+00,1.10E+01"), plain);
    assert_refused("1,2,3,4\n5,6,7,8\n9,10,0,1.15E+01", ErrorCode::Invalid, Some(3), "1.15E+01");
}

#[test]
fn text_that_suits_two_families_needs_the_kind() {
    assert_refused("1|2\n3|0", ErrorCode::Ambiguous, None, "`kind`");
    assert!(matches!(parse_with("1|2\n3|0", r#"{"kind":"sliding"}"#), Ok(Puzzle::Sliding(_))));
    assert!(matches!(parse_with("1|2\n3|0", r#"{"kind":"dominoes"}"#), Ok(Puzzle::Dominoes(_))));
    assert_eq!(parse_with("1 2 3 0", r#"{"kind":"sudoku"}"#).unwrap_err().code, ErrorCode::Invalid);
}
