use interlock_puzzles::ErrorCode::{Invalid, Syntax};
use interlock_puzzles::Puzzle;
use interlock_puzzles::edges::{Shape, Tiling};

use crate::edges::{PIECES, signed, typed};
use crate::{assert_refused, parse, parse_with};

#[track_caller]
pub fn tiling(text: &str, hints: &str) -> Tiling {
    match parse_with(text, hints) {
        Ok(Puzzle::Tiling(puzzle)) => puzzle,
        other => panic!("{other:?} from\n{text}"),
    }
}

pub fn first_lines(text: &str, count: usize) -> String {
    text.lines().take(count).collect::<Vec<_>>().join("\n")
}

#[test]
fn triangles_and_hexagons_have_the_spellings_that_squares_have() {
    let triangle = Tiling::new(Shape::Triangle, ["..^..", ".^v^.", "^v^v^"], PIECES.map(|[t, r, b, _]| [t, r, b]));
    let hexagons = PIECES[..7].iter().map(|&[t, r, b, l]| [t, r, b, l, r, t]);
    let hexagon = Tiling::new(Shape::Hexagon, [".#.#.", "#.#.#", ".#.#."], hexagons);
    for (puzzle, sides) in [(triangle, "<T>|<R>|<B>"), (hexagon, "<T>|<R>|<B>|<L>|<R>|<T>")] {
        for (line, between) in
            [("?", " "), ("?", ";"), ("<N>,?", ","), ("Piece <N>: ?", " "), ("p<N> = Piece(?)", ", ")]
        {
            for (plus, minus) in [("+?", "-?"), ("?", "-?"), ("? head", "? tail"), ("?1", "?0")] {
                let line = line.replace('?', &sides.replace('|', between));
                let text = typed(&line, |is_plus, symbol| {
                    if is_plus { plus } else { minus }.replace('?', ["A", "B", "C", "D"][symbol])
                });
                assert_eq!(tiling(&first_lines(&text, puzzle.pieces.len()), "{}"), puzzle, "{text}");
            }
        }
        let packed = first_lines(&signed(&sides.replace('|', "")), puzzle.pieces.len());
        assert_eq!(tiling(&format!("4\n{}\n{packed}", puzzle.pieces.len()), "{}"), puzzle);
    }
    assert_eq!(tiling("1 2 3\n4 2 1\n3 3 1\n4 4 2", r#"{"mates":"sum:5"}"#).pieces[0], ["-1", "-2", "+2"]);
    assert_eq!(tiling("left,right,bottom\na,b,c\na,a,b\nb,b,c\nc,c,a", "{}").pieces[0], ["b", "c", "a"]);
}

#[test]
fn zeros_on_just_the_rim_are_a_frame() {
    assert_eq!(tiling("0 0 1\n0 2 0\n1 0 0\n1 2 1", "{}").border.as_deref(), Some("0"));
    assert_eq!(tiling("0 0 1\n0 2 2\n1 0 0\n1 2 1", "{}").border, None);
}

#[test]
fn a_slip_among_them_is_named() {
    assert_refused(first_lines(&signed("<T> <R> <B>"), 7), Invalid, None, "7 pieces with three sides");
    assert_refused(signed("<T> <R> <B>").replacen("+B +B -D", "+B +B", 1), Syntax, Some(3), "a piece needs 3");
    assert_refused(format!("8\n{}", signed("<T> <R> <B>")), Invalid, Some(1), "says 8");
}

/// Version 1 of the form, which every later release must read.
#[test]
fn the_form_of_a_tiling_is_read_exactly() {
    let text = "interlock tiling 1\nshape: triangle\nboard:\n  \"^v\"\nrotate: yes\nflip: yes\n# clockwise\npieces:\n  +a b c\n  \
                d  e -a\nframe:\n  cell 1 side 2 label \"sea turtle\"\nfixed:\n  piece 2 cell 1 turns 2 face down\n";
    let json = r#"{"kind":"tiling","shape":"triangle","board":["^v"],"pieces":[["+a","b","c"],["d","e","-a"]],"flip":true,
        "frame":[{"cell":0,"side":1,"label":"sea turtle"}],"fixed":[{"cell":0,"piece":1,"turns":2,"flipped":true}]}"#;
    let puzzle = parse(json).unwrap();
    assert_eq!(puzzle.format().unwrap(), text);
    assert_eq!(parse(text), Ok(puzzle));
    assert_refused(text.replace("side 2", "side 4"), Invalid, Some(12), "1 to 3");
}
