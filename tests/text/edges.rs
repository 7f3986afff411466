use interlock_puzzles::ErrorCode::{Ambiguous, Invalid, Syntax};
use interlock_puzzles::Puzzle;
use interlock_puzzles::edges::Edges;

use crate::{assert_refused, parse, parse_with};

pub const PIECES: [[&str; 4]; 9] = [
    ["+A", "-B", "+C", "-D"],
    ["-A", "+D", "+B", "-C"],
    ["+B", "+B", "-D", "-A"],
    ["-C", "+A", "+D", "-B"],
    ["+C", "-A", "-B", "+D"],
    ["-D", "-C", "+A", "+B"],
    ["+D", "+C", "-A", "-A"],
    ["-B", "-D", "+C", "+A"],
    ["+A", "+B", "-C", "-D"],
];

#[track_caller]
pub fn edges_with(text: impl AsRef<[u8]>, hints: &str) -> Edges {
    match parse_with(&text, hints) {
        Ok(Puzzle::Edges(puzzle)) => puzzle,
        other => panic!("{other:?} from\n{}", String::from_utf8_lossy(text.as_ref())),
    }
}

#[track_caller]
pub fn edges(text: impl AsRef<[u8]>) -> Edges {
    edges_with(text, "{}")
}

/// `PIECES`, a line each. In `line`, N is the piece's number and T, R, B and L in angles are its labels.
pub fn typed(line: &str, label: impl Fn(bool, usize) -> String) -> String {
    let write = |(index, piece): (usize, &[&str; 4])| {
        let labels = piece.map(|it| label(it.starts_with('+'), usize::from(it.as_bytes()[1] - b'A')));
        let marks = ["<T>", "<R>", "<B>", "<L>"].into_iter().zip(labels);
        marks.fold(line.replace("<N>", &(index + 1).to_string()), |line, (mark, label)| line.replace(mark, &label))
    };
    PIECES.iter().enumerate().map(write).collect::<Vec<_>>().join("\n")
}

pub fn signed(line: &str) -> String {
    typed(line, |plus, symbol| format!("{}{}", if plus { '+' } else { '-' }, ["A", "B", "C", "D"][symbol]))
}

const PLAIN: &str = "<T> <R> <B> <L>";

#[test]
fn every_layout_gives_the_same_pieces() {
    let layouts = [
        ("", PLAIN, ""),
        ("\n\n", "\t <T>   <R> <B> <L>  ", "\n\n"),
        ("sep=;\n", "<T>;<R>;<B>;<L>;;", "\n;;;;;"),
        ("", "\"<T>,<R>,<B>,<L>\"", ""),
        ("", "'<T>\t'<R>\t'<B>\t'<L>", ""),
        ("", "“<T>” “<R>” “<B>” “<L>”", ""),
        ("", "<T><R><B><L>", ""),
        ("", "<T>/<R>/<B>/<L>", ""),
        ("", "<T> / <R> / <B> / <L>", ""),
        ("", "- <T> <R> <B> <L>", ""),
        ("# from the box\n", "<N>. <T> <R> <B> <L> # checked", ""),
        ("", "<N>) <T> <R> <B> <L>", ""),
        ("", "(<N>) <T> <R> <B> <L>", ""),
        ("", "#<N> <T> <R> <B> <L>", ""),
        ("", "Piece <N>: <T>, <R>, <B>, <L>", ""),
        ("", "Piece <N> <T> <R> <B> <L>", ""),
        ("", "<N>:<T>,<R>,<B>,<L>", ""),
        ("", "<T> <R> <B> <L> p<N>", ""),
        ("My very old puzzle\nPictures: A, B, C, D\n3 x 3\n", PLAIN, "\nTyped on Sunday by Ann"),
        ("id,side 1,side 2,side 3,side 4\n", "<N>,<T>,<R>,<B>,<L>", ""),
        ("Left\tTop\tBottom\tRight\n", "<L>\t<T>\t<B>\t<R>", ""),
        (",N,S,W,E\n", "<N>,<T>,<B>,<L>,<R>", ""),
        ("Nr;Oben;Unten;Links;Rechts;Notiz\n", "<N>;<T>;<B>;<L>;<R>;\"ein, zwei\ndrei\"", "\nSumme;;;;;"),
        ("| # | top | bottom | left | right |\n|---|---|---|---|---|\n", "| <N> | <T> | <B> | <L> | <R> |", ""),
        ("# top bottom left right\n", "<T> <B> <L> <R>", ""),
        ("order: TBLR\n", "<T> <B> <L> <R>", ""),
        ("", "left=<L> top=<T> right=<R> bottom=<B>", ""),
        ("", "<N>: left: <L>, top: <T>, right: <R>, bottom: <B>", ""),
        ("pieces:\n", "  - top: <T>\n    left: <L>\n    right: <R>\n    bottom: <B>", ""),
        ("pieces = [\n", "  ('<T>', '<R>', '<B>', '<L>'),  # <N>", "\n]"),
        ("Piece[] all = {\n", "new Piece(\"<T>\", \"<R>\", \"<B>\", \"<L>\"), // <N>", "\n};"),
        ("[\n", "\"<T>\", \"<R>\", \"<B>\", \"<L>\",", "\n]"),
        (
            "{\"colours\": [\"A\", \"B\", \"C\", \"D\"], \"width\": 3, \"tiles\": [\n",
            "{\"id\": <N>, \"edges\": [\"<T>\", \"<R>\", \"<B>\", \"<L>\"]},",
            "]}",
        ),
        ("", "{\"w\": \"<L>\", \"n\": \"<T>\", \"e\": \"<R>\", \"s\": \"<B>\"}", ""),
        ("<pieces>\n", "<piece><up><T></up><down><B></down><left><L></left><right><R></right></piece>", "</pieces>"),
    ];
    for (before, line, after) in layouts {
        let text = format!("{before}{}{after}", signed(line));
        assert_eq!(edges(&text), Edges::new(3, 3, PIECES), "{text}");
    }
    for between in [" ", ", ", "; "] {
        assert_eq!(edges(signed(PLAIN).replace('\n', between)), Edges::new(3, 3, PIECES));
    }
}

#[test]
fn every_way_to_tell_halves_apart_gives_signs() {
    let ways = [
        (PLAIN, "+?", "-?"),
        (PLAIN, "?+", "?−"),
        (PLAIN, "?", "-?"),
        (PLAIN, "?", "?'"),
        (PLAIN, "+ ?", "- ?"),
        (PLAIN, "?1", "?0"),
        (PLAIN, "?H", "?T"),
        (PLAIN, "?Head", "?Tail"),
        (PLAIN, "? out", "? in"),
        (PLAIN, "top_?", "bottom_?"),
        (PLAIN, "?/face", "?/paws"),
        ("<T>, <R>, <B>, <L>", "? (head)", "? (tail)"),
        ("<T><R><B><L>", "?1", "?0"),
        ("[<T>, <R>, <B>, <L>]", "[\"?\", 1]", "[\"?\", 0]"),
        (
            "{topSide: <T>, rightSide: <R>, bottomSide: <B>, leftSide: <L>}",
            "{art: '?', half: 1}",
            "{half: 0, art: '?'}",
        ),
    ];
    for (line, plus, minus) in ways {
        let text = typed(line, |is_plus, symbol| {
            if is_plus { plus } else { minus }.replace('?', ["A", "B", "C", "D"][symbol])
        });
        assert_eq!(edges(&text), Edges::new(3, 3, PIECES), "{text}");
    }
    for line in [PLAIN, "<T><R><B><L>"] {
        let text = typed(line, |plus, symbol| char::from(if plus { b'A' } else { b'a' } + symbol as u8).into());
        assert_eq!(edges(text), Edges::new(3, 3, PIECES));
    }
}

#[test]
fn numbers_that_add_up_need_their_hint() {
    let text = "1761 6415 6841 6543 4572 3268 8137 7437 5327";
    let error = parse(text).unwrap_err();
    assert!(error.code == Ambiguous && error.message.contains("sum:9"), "{error}");
    assert_eq!(edges_with(text, r#"{"mates":"sum:9"}"#).pieces[0], ["-1", "+2", "+3", "-1"]);
    assert_eq!(edges_with(text, r#"{"mates":"same"}"#).pieces[0], ["1", "7", "6", "1"]);
    assert_eq!(parse_with(text, r#"{"mates":"sum:7"}"#).unwrap_err().line, Some(1));
}

#[test]
fn bytes_are_read_in_three_encodings() {
    let text = "+Bär -Bär +€ -€\r\n".repeat(4);
    let utf16 = |order: fn(u16) -> [u8; 2]| format!("\u{FEFF}{text}").encode_utf16().flat_map(order).collect();
    let windows = b"+B\xE4r \x96B\xC4R +\x80 -\x80\r".repeat(4);
    for bytes in [format!("\u{FEFF}{text}").into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), windows] {
        assert_eq!(edges(bytes).pieces, [["+Bär", "-Bär", "+€", "-€"]; 4]);
    }
}

const FRAMED: &str = "0 1 2 0\n0 3 4 1\n0 0 5 3\n2 6 0 0\n4 7 0 6\n5 0 0 7";

#[test]
fn zeros_are_a_frame_only_when_they_make_one() {
    let puzzle = edges(FRAMED);
    assert_eq!((puzzle.rows, puzzle.cols, puzzle.border.as_deref()), (2, 3, Some("0")));
    let sideways = edges_with(FRAMED, r#"{"rotate":false,"order":"RBLT"}"#);
    assert_eq!((sideways.rows, sideways.cols), (3, 2));
    let open = edges("0 0 1 -1\n0 0 0 1\n0 -1 2 1\n0 0 -2 1");
    assert_eq!((open.border, &open.pieces[0]), (None, &["0", "0", "+1", "-1"].map(String::from)));
}

#[test]
fn corners_show_an_order_that_does_not_go_round() {
    assert_eq!(edges("0 2 0 1\n0 4 1 3\n0 5 3 0\n2 0 0 6\n4 0 6 7\n5 0 7 0"), edges(FRAMED));
    assert_refused("0 1 0 2\n0 1 0 2\n0 2 0 1\n0 2 0 1", Ambiguous, None, "`order`");
}

#[test]
fn a_size_comes_from_the_text_or_the_hints() {
    let six = "a b c d\n".repeat(6);
    assert_refused(&six, Ambiguous, None, "6 pieces");
    assert_eq!(edges(format!("2x3\n{six}")).cols, 3);
    assert_eq!(edges(format!("height: 3\n{six}")).cols, 2);
    assert_eq!(edges_with(&six, r#"{"cols":6}"#).rows, 1);
    let sized = |hints| edges_with(format!("size: 2x3\n{six}"), hints).rows;
    assert_eq!([r#"{"rows":1}"#, r#"{"rows":3}"#].map(sized), [2, 3]);
    assert_refused(format!("3 3\n{six}"), Invalid, Some(1), "6 pieces");
    assert_eq!(parse_with(format!("3 2\n{six}"), r#"{"rotate":false}"#).unwrap_err().code, Ambiguous);
}

#[test]
fn a_header_holds_against_a_hint() {
    let text = format!("left top right bottom\n{}", signed("<L> <T> <R> <B>"));
    assert_eq!(edges_with(text, r#"{"order":"BLTR"}"#), Edges::new(3, 3, PIECES));
}

#[test]
fn a_slip_is_named_with_its_line() {
    let slip = |text: String, line: usize, with: &str| {
        text.lines()
            .enumerate()
            .map(|(index, it)| if index + 1 == line { with } else { it })
            .collect::<Vec<_>>()
            .join("\n")
    };
    for line in [1, 5, 9] {
        assert_refused(slip(signed(PLAIN), line, "+A -B +C"), Syntax, Some(line), "3 sides");
        assert_refused(slip(signed(PLAIN), line, "+A -B +C +A -D"), Syntax, Some(line), "5 sides");
        assert_refused(slip(signed(PLAIN), line, "+A B +C -D"), Invalid, Some(line), "\"B\"");
        assert_refused(slip(signed("<N>,<T>,<R>,<B>,<L>"), line, "7,+A,,+C,-D"), Syntax, Some(line), "3 sides");
        assert_refused(slip(signed("[<T>, <R>, <B>, <L>],"), line, "[+A, -B, +C],"), Syntax, Some(line), "3 sides");
        let halves = typed(PLAIN, |plus, symbol| format!("{symbol}/{}", if plus { "head" } else { "tail" }));
        assert_refused(slip(halves, line, "0/head 1/haed 2/tail 3/tail"), Invalid, Some(line), "head or tail");
    }
    assert_refused(slip(signed(PLAIN), 2, "#NAME? #NAME? #NAME? #NAME?"), Invalid, Some(2), "spreadsheet");
    assert_refused(format!("top,bottom,lfet,right\n{}", signed(PLAIN)), Ambiguous, Some(1), "lfet");
    assert_refused(
        "Red blue red blue\nBlue red red blue\nRed red red blue\nBlue blue red blue\n".repeat(4),
        Ambiguous,
        None,
        "`mates`",
    );
}

const LEGESPIEL: &str = r#"<?xml version="1.0"?>
<legespielConfiguration xmlns="urn:example">
  <numberOfRows>1</numberOfRows><numberOfColumns>2</numberOfColumns>
  <pictures>
    <picture id="1" name="Cat &amp; dog 1" matchWithIds="2"/>
    <picture id="2" name="Cat &amp; dog 2" matchWithIds="1"/>
    <picture id="3" name="Grass" matchWithIds="3"/>
  </pictures>
  <cards>
    <card north="2" west="1" east ="3" south="3"/>
    <!-- worn --><card south="1" north="3" west="2" east="1"/>
  </cards>
</legespielConfiguration>"#;

#[test]
fn legespiel_pictures_mate_as_listed() {
    let (plus, minus) = ("+Cat & dog", "-Cat & dog");
    assert_eq!(edges(LEGESPIEL), Edges::new(1, 2, [[minus, "Grass", "Grass", plus], ["Grass", plus, plus, minus]]));
    assert_refused(LEGESPIEL.replace(r#"south="1""#, r#"south="9""#), Invalid, Some(11), "not listed");
    assert_refused(LEGESPIEL.replace(r#"Ids="1""#, r#"Ids="1,3""#), Invalid, Some(6), "one pair");
}

#[test]
fn a_bucas_link_gives_its_board() {
    let link = "https://example.org/#puzzle=Small&board_w=2&board_h=1&board_edges=abaaaaab";
    let mut puzzle = Edges::new(1, 2, [["a", "b", "a", "a"], ["a", "a", "a", "b"]]);
    puzzle.border = Some("a".into());
    assert_eq!(edges(link), puzzle);
    assert_refused(&link[..link.len() - 1], Syntax, Some(1), "cut short");
    assert_refused(link.replace("aaab", "aaaa"), Invalid, Some(1), "empty");
}

#[test]
fn a_spreadsheet_may_put_negative_numbers_in_brackets() {
    let puzzle = edges_with("(1),2,(3),4\n1,(2),3,(4)\n2,2,(1),(1)\n3,(3),4,1", "{}");
    assert_eq!(puzzle.pieces[..2], [["-1", "+2", "-3", "+4"], ["+1", "-2", "+3", "-4"]]);
}

#[test]
fn an_empty_column_or_a_line_that_was_left_out_is_named() {
    let text = "piece,top,right,bottom,left\n1,a,b,c,\n2,b,c,a,\n3,c,a,b,\n4,a,a,b,";
    assert_refused(text, Syntax, Some(2), "3 sides");
    assert_refused(
        "+a -b +a -b\n+b -a +a -b\nI lost this one, sorry\n+a -a +b -b",
        Ambiguous,
        None,
        "Line 3 is left out",
    );
}
