use interlock_puzzles::ErrorCode::{Invalid, Syntax};
use interlock_puzzles::Puzzle;

use crate::{assert_refused, parse};

/// Version 1 of the form, which every later release must read. Add to these, and change none.
pub const SAMPLES: [(&str, &str); 3] = [
    (
        r#"interlock edges 1
rows: 1
cols: 2
rotate: yes
flip: no
border: 0
# top, right, bottom, left
pieces:
  0 "+sea turtle" 0 0
  0 0             0 "-sea turtle"
fixed:
  piece 2 row 1 col 1 turns 2 face up
"#,
        r#"{"kind":"edges","rows":1,"cols":2,"border":"0","pieces":[["0","+sea turtle","0","0"],["0","0","0","-sea turtle"]],
            "fixed":[{"cell":0,"piece":1,"turns":2,"flipped":false}]}"#,
    ),
    (
        "interlock sliding 1\nrows: 2\ncols: 2\ntiles:\n  1 _\n  2 3\ngoal:\n  _ 1\n  2 3\n",
        r#"{"kind":"sliding","rows":2,"cols":2,"tiles":[1,0,2,3],"goal":[0,1,2,3]}"#,
    ),
    (
        "interlock dominoes 1\nlayout: frame\nsize: 2\nsum: 4\nmatch: yes\ndominoes:\n  2-2 2-2 12-0\n",
        r#"{"kind":"dominoes","layout":"frame","size":2,"sum":4,"match":true,"dominoes":[[2,2],[2,2],[12,0]]}"#,
    ),
];

#[test]
fn the_form_and_the_json_of_a_puzzle_are_both_read_exactly() {
    for (text, json) in SAMPLES {
        let puzzle: Puzzle = serde_json::from_str(json).unwrap();
        assert_eq!(puzzle.format().unwrap(), text);
        assert_eq!(parse(text).unwrap(), puzzle);
        assert_eq!(parse(format!("\n    {}", text.replace('\n', " # note\r\n    "))).unwrap(), puzzle);
        assert_eq!(parse(json).unwrap(), puzzle);
    }
}

#[test]
fn an_edit_that_breaks_the_form_is_named() {
    let text = SAMPLES[0].0;
    assert_refused(text.replace("edges 1", "edges 2"), Invalid, Some(1), "newer");
    assert_refused(text.replace("flip", "filp"), Invalid, Some(5), "filp");
    assert_refused(text.replace("flip: no", "rotate: no"), Invalid, Some(5), "second time");
    assert_refused(text.replace("yes", "maybe"), Invalid, Some(4), "yes or no");
    assert_refused(text.replace("turtle\" 0 0", "turtle 0 0"), Syntax, Some(9), "not closed");
    assert_refused(text.replace("col 1", "col 3"), Invalid, Some(12), "1 to 2");
    assert_refused(text.replace("rows: 1\n", ""), Invalid, Some(1), "rows:");
}
