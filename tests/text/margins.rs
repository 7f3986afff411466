//! What a text says round its list or its grid, and what stands among the labels and is none.

use interlock_puzzles::ErrorCode::{Invalid, Syntax};
use interlock_puzzles::Puzzle;
use interlock_puzzles::dominoes::{Dominoes, Layout};
use interlock_puzzles::edges::Edges;
use interlock_puzzles::sliding::Sliding;

use crate::edges::{PIECES, edges, signed, typed};
use crate::{assert_refused, parse};

const PLAIN: &str = "<T> <R> <B> <L>";
const GRID: &str = "1 2 3\n4 0 5\n7 8 6";
const GOAL: &str = "0 1 2\n3 4 5\n6 7 8";
const DOMINOES: &str = "6,3\n0,0\n2,5\n6,1";

#[test]
fn the_order_of_the_sides_may_be_stated_in_any_line_that_is_no_piece() {
    let across = ["# N S W E", "// order: TBLR", "Format: t, b, l, r", "TBLR", "top/bottom/left/right", "^ v < >"];
    let against = ["# anticlockwise", "Sides go counter-clockwise", "# gegen den Uhrzeigersinn"];
    let none = ["# BBC NEWS", "# in the news", "# Pieces may be turned anticlockwise", "# clockwise", "# A B C D"];
    for (notes, line) in [(&across[..], "<T> <B> <L> <R>"), (&against, "<T> <L> <B> <R>"), (&none, PLAIN)] {
        for note in notes {
            assert_eq!(edges(format!("{note}\n{}", signed(line))), Edges::new(3, 3, PIECES), "{note}");
        }
    }
    let below = signed("<T> <B> <L> <R>") + "\nThe sides are top, bottom, left and right.";
    assert_eq!(edges(below), Edges::new(3, 3, PIECES));
}

#[test]
fn a_setting_has_several_spellings() {
    let pieces = signed(PLAIN);
    for line in ["Rotation: none", "turn: no", "can_rotate = false", "rotate,no", "No rotation", "Drehen: nein"] {
        assert!(!edges(format!("{line}\n{pieces}")).rotate, "{line}");
    }
    assert!(!edges(serde_json::json!({ "pieces": PIECES, "rules": { "rotation": false } }).to_string()).rotate);
    assert!(edges(format!("rotations: 4\nallowFlip: true\n{pieces}")).flip);
    assert_eq!(edges("kind: Edges\n1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 15 0").rows, 2);

    let mut frame = Dominoes::new(Layout::Frame, 3, [[6, 3], [0, 0], [2, 5], [6, 1]]);
    frame.sum = Some(9);
    for line in ["sum 9", "sum,9", "Magic sum: 9", "Summe: 9"] {
        assert_eq!(parse(format!("{line}\n{DOMINOES}")), Ok(Puzzle::Dominoes(frame.clone())), "{line}");
    }
    assert_refused(format!("{DOMINOES}\nsum,23"), Syntax, Some(5), "no domino");
}

#[test]
fn settings_that_disagree_are_refused() {
    assert_refused(format!("rotate: no\nrotate: yes\n{}", signed(PLAIN)), Invalid, Some(2), "second time");
    assert_refused(format!("rows: 1\nsize: 3x3\n{}", signed(PLAIN)), Invalid, Some(2), "second time");
    assert_refused(format!("size: 3x4\n{DOMINOES}"), Invalid, None, "as many rows as columns");
}

#[test]
fn a_mark_or_a_column_that_keeps_to_one_side_is_no_label() {
    assert!(parse(signed("<N>,top,<T>\n<N>,right,<R>\n<N>,bottom,<B>\n<N>,left,<L>")).is_err());
    let sized = signed("<T> <R> <B> small").replacen("small", "large", 4);
    assert_refused(format!("kind: edges\n{sized}"), Syntax, Some(2), "no label");
    assert_eq!(edges("a b c d\n".repeat(9)).pieces.len(), 9);
}

#[test]
fn a_half_may_be_joined_to_its_picture_or_be_called_a_half() {
    for (plus, minus) in [("?kopf", "?schwanz"), ("?head", "?tail"), ("? top half", "? bottom half"), ("?", "¬?")] {
        let label =
            |is_plus, symbol: usize| if is_plus { plus } else { minus }.replace('?', ["A", "B", "C", "D"][symbol]);
        assert_eq!(edges(typed("<T>, <R>, <B>, <L>", label)), Edges::new(3, 3, PIECES), "{plus}");
    }
}

#[test]
fn a_goal_that_comes_first_is_known_by_its_heading() {
    let mut puzzle = Sliding::new(3, 3, [1, 2, 3, 4, 0, 5, 7, 8, 6]);
    for title in ["My weekend puzzle", "Sent by a friend", "Solved in 2 moves", "3 x 3 puzzle", "Unsolved"] {
        assert_eq!(parse(format!("{title}\n{GRID}")), Ok(Puzzle::Sliding(puzzle.clone())), "{title}");
    }
    assert_eq!(parse("01 02 03\n04 00 05\n07 08 06"), Ok(Puzzle::Sliding(puzzle.clone())));
    assert_refused(format!("Goal\n{GRID}"), Syntax, None, "to start from");

    puzzle.goal = Some((0..9).collect());
    for (goal, start) in
        [("But", "Départ"), ("Objetivo", "Inicio"), ("To:", "From:"), ("Goal:", "Current:"), ("# goal", "# start")]
    {
        assert_eq!(parse(format!("{goal}\n{GOAL}\n{start}\n{GRID}")), Ok(Puzzle::Sliding(puzzle.clone())), "{goal}");
    }
}

#[test]
fn sliding_puzzles_in_a_collection_or_under_numbered_columns_are_no_pieces() {
    let fifteen = "1 2 8 3\n5 6 7 4\n9 0 11 12\n13 10 14 15";
    assert_refused([fifteen; 4].join("\n\n"), Invalid, Some(6), "second puzzle");
    assert_refused((fifteen.replace('\n', " ") + "\n").repeat(100), Invalid, Some(2), "second puzzle");
    assert_refused((GRID.replace('\n', " ") + "\n").repeat(3), Invalid, Some(2), "second puzzle");
    assert_refused(format!("0 1 2\n{GRID}"), Invalid, Some(2), "tile 1");
}

#[test]
fn a_domino_with_a_word_for_an_end_is_no_title() {
    for spoilt in ["blank-6", "Jun-03"] {
        assert_refused(format!("{spoilt}\n6-3\n0-0\n2-5\n6-1"), Syntax, Some(1), spoilt);
    }
    assert!(matches!(parse("Double-6\n6-3\n0-0\n2-5\n6-1"), Ok(Puzzle::Dominoes(_))));
}

#[test]
fn a_size_may_take_two_lines_or_be_as_wide_as_the_grid() {
    let six = signed(PLAIN).lines().skip(3).collect::<Vec<_>>().join("\n");
    assert_eq!(edges(format!("2\n3\n{six}")), Edges::new(2, 3, PIECES[3..].to_vec()));
    assert_eq!(parse("3 2\n1 2\n3 4\n5 0"), Ok(Puzzle::Sliding(Sliding::new(3, 2, [1, 2, 3, 4, 5, 0]))));
}

#[test]
fn what_is_said_of_one_piece_alone_is_refused() {
    assert_refused(format!("{}\nfixed: 5 at centre", signed(PLAIN)), Invalid, Some(10), "fixes a piece");
    let counted = signed("{sides: [<T>, <R>, <B>, <L>]},").replacen("-A]}", "-A], count: 2}", 1);
    assert_refused(format!("[{counted}]"), Syntax, Some(3), "not laid out");
}
