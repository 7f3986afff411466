//! Nothing that bears on the puzzle is set aside in silence.

use interlock_puzzles::ErrorCode::{Ambiguous, Invalid, Syntax};
use interlock_puzzles::Puzzle;
use interlock_puzzles::edges::Edges;

use crate::edges::{PIECES, edges, edges_with, signed, typed};
use crate::tilings::{first_lines, tiling};
use crate::{assert_refused, parse};

const PLAIN: &str = "<T> <R> <B> <L>";

fn colours(line: &str) -> String {
    typed(line, |_, symbol| ["red", "teal", "gold", "plum"][symbol].to_owned())
}

#[test]
fn a_tray_beside_the_pieces_is_asked_about_and_a_key_to_the_colours_is_not() {
    let pieces = format!("pieces = [\n{}\n]", colours("[<T>, <R>, <B>],"));
    for tray in
        ["left = [red, teal, teal]\nright = [gold, red, plum]", "rim: red teal gold", "left: red teal gold plum"]
    {
        assert_refused(format!("{tray}\n{pieces}"), Ambiguous, Some(1), "tray");
        assert_refused(format!("{pieces}\n{tray}"), Ambiguous, Some(12), "tray");
    }
    for key in ["colours = [red, teal, gold, plum]", "enum Colour { plum, red, teal, gold }"] {
        assert_eq!(tiling(&format!("{key}\n{pieces}"), "{}").pieces.len(), 9);
    }
}

#[test]
fn a_rule_in_a_comment_is_applied_and_one_in_a_sentence_is_asked_about() {
    let numbers = typed(PLAIN, |plus, symbol| (if plus { 8 - symbol } else { 1 + symbol }).to_string());
    assert_eq!(edges(format!("# sum: 9\n{numbers}")), edges_with(&numbers, r#"{"mates":"sum:9"}"#));
    assert!(!edges(format!("// rotate: no\n{}", signed(PLAIN))).rotate);
    assert!(edges(format!("// rotate: no\nrotate: yes\n{}", signed(PLAIN))).rotate);
    assert_refused(format!("Sides that meet add up to 9.\n{numbers}"), Ambiguous, Some(1), "sum:9");
    assert_refused(format!("# Tiles may not be rotated\n{}", signed(PLAIN)), Ambiguous, Some(1), "`rotate`");
    assert_refused(format!("{}\nCards can be flipped.", signed(PLAIN)), Ambiguous, Some(10), "flip: yes");

    let dominoes = "6-3 0-0 2-5 6-1";
    assert!(matches!(parse(format!("# sum: 9\n{dominoes}")), Ok(Puzzle::Dominoes(it)) if it.sum == Some(9)));
    assert_refused(format!("# each side adds up to 9\n{dominoes}"), Ambiguous, Some(1), "sum: 9");
}

#[test]
fn an_order_that_cannot_be_followed_is_refused() {
    for line in ["order: TRB", "order: TRBB", "# order: top, left", "order: zigzag"] {
        assert_refused(format!("{line}\n{}", signed(PLAIN)), Invalid, Some(1), "`order`");
    }
    assert_refused(format!("order: TRBL\n{}", signed("<T> <R> <B>")), Invalid, None, "pieces with 3");
}

#[test]
fn a_column_of_counts_is_applied() {
    let puzzle = edges("count,top,right,bottom,left\n2,a,b,c,a\n1,b,c,a,a\n0,c,c,a,b\n1,c,a,b,b");
    assert_eq!(puzzle.pieces, [["a", "b", "c", "a"], ["a", "b", "c", "a"], ["b", "c", "a", "a"], ["c", "a", "b", "b"]]);
    assert_eq!(edges(format!("N,E,S,W,Qty\n{}", signed("<T>,<R>,<B>,<L>,4"))).rows, 6);
    assert_refused(format!("N,E,S,W,count\n{}", signed("<T>,<R>,<B>,<L>,some")), Invalid, Some(2), "count");
}

#[test]
fn a_mark_on_one_half_tells_the_halves_apart() {
    let marked = |form: &str| {
        typed("<T>, <R>, <B>, <L>", |plus, symbol| {
            (if plus { "?" } else { form }).replace('?', &"ABCD"[symbol..=symbol])
        })
    };
    for form in ["?*", "?!", "_?", "not ?", "anti-?"] {
        assert_eq!(edges(marked(form)), Edges::new(3, 3, PIECES), "{form}");
    }
    assert_eq!(edges_with(marked("?*"), r#"{"mates":"same"}"#).pieces[0], ["A", "B*", "C", "D*"]);
}

#[test]
fn a_list_of_the_pictures_is_no_header() {
    let halves = typed("<N>: <T>, <R>, <B>, <L>", |plus, symbol| {
        format!("{} {}", &"ABCD"[symbol..=symbol], if plus { "H" } else { "T" })
    });
    assert_eq!(edges(format!("Pictures: D, A, C, B\n\n{halves}")), Edges::new(3, 3, PIECES));
}

#[test]
fn a_number_that_comes_again_before_each_side_is_no_label() {
    let facts = colours("side(<N>,1,<T>). side(<N>,2,<R>). side(<N>,3,<B>). side(<N>,4,<L>).");
    assert_eq!(edges(facts), edges(colours(PLAIN)));
}

#[test]
fn pieces_that_have_every_label_may_all_begin_with_one() {
    let nuts = ["ruby jet jade gold opal onyx", "ruby jade jet onyx gold opal", "ruby gold opal jet onyx jade"];
    let text = [0, 1, 2, 1, 0, 2, 1].map(|nut| nuts[nut]).join("\n");
    assert_eq!(tiling(&text, "{}").pieces[1].join(" "), nuts[1]);
}

#[test]
fn several_lists_are_not_one_board_but_its_rows_are() {
    for between in ["\n\n", "\n# the next\n", "\nAnother\n"] {
        let error = parse([&*signed(PLAIN); 4].join(between)).unwrap_err();
        assert!(error.code == Ambiguous && error.message.contains("second list"), "{error}");
    }
    assert_eq!(edges([&*signed(PLAIN); 9].join("\n\n")).rows, 9);
}

#[test]
fn six_triangles_are_offered_as_a_hexagon() {
    let six = first_lines(&signed("<T> <R> <B>"), 6);
    assert_refused(&six, Ambiguous, None, "hexagon of 2 rows");
    assert_eq!(tiling(&six, r#"{"rows":2}"#).board, ["^v^", "v^v"]);
}

#[test]
fn every_shape_follows_a_stated_order() {
    let hexagons = |line: &str| first_lines(&signed(line), 7);
    let clockwise = tiling(&hexagons("<T>,<R>,<B>,<L>,<L>,<R>"), "{}");
    for (above, line) in [
        ("# anticlockwise", "<T>,<R>,<L>,<L>,<B>,<R>"),
        ("ID,A,B,C,D,E,F", "<N>,<T>,<R>,<B>,<L>,<L>,<R>"),
        ("W,NW,NE,E,SE,SW,NOTE", "<L>,<R>,<T>,<R>,<B>,<L>,worn"),
    ] {
        assert_eq!(tiling(&format!("{above}\n{}", hexagons(line)), "{}"), clockwise, "{above}");
    }
    assert_eq!(
        tiling(&format!("order: anticlockwise\n{}", signed("<T> <B> <R>")), "{}"),
        tiling(&signed("<T> <R> <B>"), "{}")
    );
}

#[test]
fn a_column_that_alternates_does_not_halve_the_list() {
    let rows = signed("<T>,<R>,<B>,<L>");
    let rows: Vec<String> =
        rows.lines().zip(["y", "x"].iter().cycle()).map(|(row, it)| format!("{row},{it}")).collect();
    assert_refused(format!("a,b,c,d,e\n{}", rows.join("\n")), Syntax, Some(2), "5 sides");
}

#[test]
fn a_tarsia_file_is_named() {
    assert_refused("<eqnpairs>\n<template width='210'/><eqnpair>&minus;</eqnpair></eqnpairs>", Invalid, None, "Tarsia");
}

#[test]
fn a_mark_between_the_sides_is_no_side() {
    assert_eq!(tiling(&colours("#<N> <T> / <R> / <B>.\n"), "{}"), tiling(&colours("<T> <R> <B>"), "{}"));
}

#[test]
fn a_missing_value_is_no_label() {
    let numbers = typed("<T>,<R>,<B>,<L>", |plus, symbol| format!("{}{}", if plus { "" } else { "-" }, symbol + 1));
    for word in ["NaN", "nan", "N/A", "NA", "undefined", "inf", "null", "None"] {
        assert_refused(numbers.replacen("2,2,", &format!("2,{word},"), 1), Invalid, Some(3), "missing value");
        assert_refused(colours(PLAIN).replacen("gold", word, 1), Invalid, Some(1), "missing value");
    }
    let framed = "? a b ?\n? ? c a\nb d ? ?\nc ? ? d";
    assert_refused(framed.replace('?', "NaN"), Invalid, Some(1), "border:");
    assert_eq!(edges(format!("border: NaN\n{}", framed.replace('?', "NaN"))).border.as_deref(), Some("NaN"));
    assert_eq!(edges(framed.replace('?', "None")).pieces[0], ["None", "a", "b", "None"]);
    assert_eq!(edges("NA NB KA KB\nKA KB NB KA\nKB KA KA NB\nNB KB KA KB").pieces[0][0], "+N");
}
