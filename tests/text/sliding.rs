use interlock_puzzles::ErrorCode::{Ambiguous, Invalid, Syntax};
use interlock_puzzles::Puzzle;
use interlock_puzzles::sliding::Sliding;

use crate::{assert_refused, parse, parse_with};

const TILES: [usize; 9] = [4, 1, 3, 7, 0, 5, 8, 2, 6];

#[test]
fn every_way_to_write_a_grid_gives_the_same_tiles() {
    let marks = ["0", "_", "-", "x", "X", ".", "*", "#", "9", "□", "blank", "__", "-1"];
    let others = [
        "3\n 4  1  3\n 7  0  5\n 8  2  6\n",
        "3 3\n4 1 3\n7 0 5\n8 2 6",
        "The 8 puzzle\n3x3\n4 1 3\n7 0 5\n8 2 6\nmoves: 8",
        "4 1 3\n7   5\n8 2 6",
        "4,1,3\n7,,5\n8,2,6",
        "a;b;c\n4.0;1.0;3.0\n7.0;0.0;5.0\n8.0;2.0;6.0",
        "+---+---+---+\n| 4 | 1 | 3 |\n+---+---+---+\n| 7 |   | 5 |\n+---+---+---+\n| 8 | 2 | 6 |\n+---+---+---+",
        "┌─┬─┬─┐\n│4│1│3│\n│7│ │5│\n│8│2│6│\n└─┴─┴─┘",
        "[4][1][3]\n[7][ ][5]\n[8][2][6]",
        "4 1 3/7 0 5/8 2 6",
        "4 1 3; 7 0 5; 8 2 6",
        "4,1,3;7,0,5;8,2,6",
        "4 1 3 7 0 5 8 2 6",
        "4\n1\n3\n7\n0\n5\n8\n2\n6",
        "4137_5826",
        "413/705/826",
        "413\n7x5\n826",
        "413 705 826",
        "board = [[4, 1, 3], [7, None, 5], [8, 2, 6]]",
        "[[4 1 3]\n [7 0 5]\n [8 2 6]]",
        "{\"size\": 3, \"tiles\": [4, 1, 3, 7, 0, 5, 8, 2, 6]}",
    ];
    let marked = marks.map(|gap| format!("4 1 3\n7 {gap} 5\n8 2 6"));
    for text in marked.iter().map(String::as_str).chain(others) {
        assert_eq!(parse(text), Ok(Puzzle::Sliding(Sliding::new(3, 3, TILES))), "{text}");
    }
}

#[test]
fn a_blank_gap_may_be_first_or_last_in_its_row() {
    for (text, tiles) in
        [("  1\n2 3", [0, 1, 2, 3]), ("1\t2\n\t3", [1, 2, 0, 3]), ("1,2\n3,", [1, 2, 3, 0]), ("1 2\n3", [1, 2, 3, 0])]
    {
        assert_eq!(parse(text), Ok(Puzzle::Sliding(Sliding::new(2, 2, tiles))), "{text}");
    }
}

#[test]
fn a_second_grid_is_the_goal() {
    let mut puzzle = Sliding::new(2, 3, [1, 2, 3, 4, 0, 5]);
    puzzle.goal = Some(vec![0, 1, 2, 3, 4, 5]);
    for text in [
        "1 2 3\n4 0 5\n\n0 1 2\n3 4 5",
        "Goal state\n_ 1 2\n3 4 5\nInitial state\n1 2 3\n4 _ 5",
        "start: 1 2 3/4 0 5\ngoal: 0 1 2/3 4 5",
        "{\"goal\": [[0,1,2],[3,4,5]], \"start\": [[1,2,3],[4,0,5]]}",
    ] {
        assert_eq!(parse(text), Ok(Puzzle::Sliding(puzzle.clone())), "{text}");
    }
}

#[test]
fn a_list_that_makes_no_square_needs_its_size() {
    assert_refused("1 2 3 4 0 5", Ambiguous, None, "`rows`");
    assert_eq!(parse_with("1 2 3 4 0 5", r#"{"rows":3}"#), Ok(Puzzle::Sliding(Sliding::new(3, 2, [1, 2, 3, 4, 0, 5]))));
}

#[test]
fn a_slip_in_four_columns_is_not_taken_for_four_pieces() {
    let rest = "9 10 11 12\n13 14 15 0";
    assert_refused(
        format!("1 2 3 4\n5 6 3 8\n{rest}"),
        Invalid,
        Some(2),
        "tile 3, as line 1 does, and tile 7 is missing",
    );
    assert_refused(format!("1 2 3 4\n5 6 77 8\n{rest}"), Invalid, Some(2), "\"77\"");
    assert_refused(format!("1 2 3 4\n5 6 8\n{rest}"), Syntax, Some(2), "3 cells");
    assert_refused(format!("5\n1 2 3 4\n5 6 7 8\n{rest}"), Invalid, Some(1), "4×4");
}
