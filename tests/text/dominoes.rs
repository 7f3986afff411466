use interlock_puzzles::ErrorCode::{Invalid, Syntax, TooLarge};
use interlock_puzzles::Puzzle;
use interlock_puzzles::dominoes::{Dominoes, Layout};

use crate::{assert_refused, parse, parse_with};

const FOUR: [[u32; 2]; 4] = [[6, 3], [0, 0], [2, 5], [6, 1]];

#[test]
fn a_bare_list_is_the_frame_that_uses_them_all() {
    let frame = Ok(Puzzle::Dominoes(Dominoes::new(Layout::Frame, 3, FOUR)));
    for text in [
        "6-3 0-0 2-5 6-1",
        "6–3, 0–0,\n2–5, 6–1",
        "[6|3][0|0][2|5][6|1]",
        "[6:3] [0:0] [2:5] [6:1]",
        "[6-3] [0-0] [2-5] [6-1]",
        "6|3 0|0 2|5 6|1",
        "6:3, 0:0, 2:5, 6:1",
        "6:3\n0:0\n2:5\n6:1",
        "6 : 3\n0 : 0\n2 : 5\n6 : 1",
        "#1 6-3\n#2 0-0\n#3 2-5\n#4 6-1",
        "1,6,3\n2,0,0\n3,2,5\n4,6,1",
        "6/3 0/0 2/5 6/1",
        "6 x 3\n0 x 0\n2 x 5\n6 x 1",
        "Four from the box\n1. 6-3\n2. 0-0\n3. 2-5\n4. 6-1",
        "Dominoes: (6,3) (0,0) (2,5) (6,1)",
        "[[6,3],[0,0],[2,5],[6,1]]",
        "4\n6 3\n0 0\n2 5\n6 1",
        "id,left,right\n1,6,3\n2,0,0\n3,2,5\n4,6,1",
        "a,b,Remarks\n6,3,chipped\n0,0,\n2,5,\"one of 2, blue\"\n6,1,new",
        "6.00E+00,3.00E+00\n0.00E+00,0.00E+00\n2E+00,5E+00\n6.00,1.0",
        "🁞🀱🁄🁜",
    ] {
        assert_eq!(parse(text), frame, "{text}");
    }
    assert_eq!(parse_with("63 00 25 61", r#"{"kind":"dominoes"}"#), frame);
}

#[test]
fn settings_may_stand_above_the_list() {
    let mut puzzle = Dominoes::new(Layout::Square, 2, FOUR);
    puzzle.sum = Some(6);
    assert_eq!(parse("layout: square\nsize: 2\nsum = 6\n6-3 0-0 2-5 6-1"), Ok(Puzzle::Dominoes(puzzle)));
}

#[test]
fn a_slip_among_dominoes_is_named() {
    assert_refused("6-3 0-0 2-5", Invalid, None, "3 dominoes");
    assert_refused("6-3 0-0\n2-5 6- 1-1", Syntax, Some(2), "\"6-\"");
    assert_refused("6-, 3\n0-0\n2-5\n6-1", Syntax, Some(1), "no domino");
    assert_refused("6-3\n0-0\n05-Feb\n6-1\n1-1", Syntax, Some(3), "05-Feb");
    assert_refused("a,b\nnan,3\n0,0\n2,5\n6,1\n1,1", Syntax, Some(2), "nan,3");
    assert_refused("6-3 0-0\n2-55 6-1", TooLarge, Some(2), "2-55");
}

#[test]
fn a_drawing_is_read_whatever_its_boxes_are_made_of() {
    let frame = Ok(Puzzle::Dominoes(Dominoes::new(Layout::Frame, 3, FOUR)));
    let plain =
        "┌───────┬───┐\n│ 6   3 │ 0 │\n├───┬───┤   │\n│ 2 │   │ 0 │\n│   ├───┴───┤\n│ 5 │ 6   1 │\n└───┴───────┘\n";
    let ascii = plain.replace('─', "-").replace('│', "|").replace(|it: char| !it.is_ascii(), "+");
    let divided =
        "╔═══╤═══╦═══╗\n║ 6 │ 3 ║ 0 ║\n╠═══╬═══╫───╢\n║ 2 ║   ║ 0 ║\n╟───╫═══╬═══╣\n║ 5 ║ 6 │ 1 ║\n╚═══╩═══╧═══╝";
    let headed = format!("Solution 1: each line adds up to 9.\n{plain}\nSolution 2\n{plain}");
    for text in [plain, &ascii, divided, &headed, &plain.replace('\n', "\r\n")] {
        assert_eq!(parse(text), frame, "{text}");
    }
    assert_refused(plain.replace(" 5", "55"), TooLarge, Some(4), "2-55");
}

#[test]
fn a_sliding_puzzle_in_boxes_is_no_drawing_of_dominoes() {
    let rule = "+---+---+---+";
    let text = &[rule, "| 1 | 2 | 3 |", rule, "| 4 |   | 5 |", rule, "| 7 | 8 | 6 |", rule].join("\n");
    assert!(matches!(parse(text), Ok(Puzzle::Sliding(_))));
}
