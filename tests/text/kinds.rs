//! Ways in which puzzles are published that a careless reader gets wrong in silence.

use interlock_puzzles::ErrorCode::{Ambiguous, Invalid, Syntax, TooLarge};
use interlock_puzzles::Puzzle;
use interlock_puzzles::edges::Edges;
use interlock_puzzles::sliding::{Sliding, Solution};

use crate::edges::{PIECES, edges, edges_with, signed, typed};
use crate::{assert_refused, parse, parse_with};

fn halves(line: &str, label: &str) -> String {
    typed(line, |plus, symbol| {
        label.replace('?', ["A", "B", "C", "D"][symbol]).replace('!', if plus { "head" } else { "tail" })
    })
}

#[test]
fn what_leads_up_to_a_piece_is_its_name() {
    for line in [
        "Tile X<N> = (<T>, <R>, <B>, <L>)",
        "Card X<N> := [<T>; <R>; <B>; <L>]",
        "deck[<N>] = Card(<T>, <R>, <B>, <L>)",
        "deck[<N>] = new Card([<T>, <R>, <B>, <L>]);",
        "static final Piece p<N> = new Piece(<T>, <R>, <B>, <L>);",
        "pieces.add(new Piece(<N>, <T>, <R>, <B>, <L>));",
        "Piece <N>\n<T>, <R>, <B>, <L>",
        "a) <T>, <R>, <B>, <L>",
        "<T>, <R>, <B>, <L>  % number <N>",
        "<N> -> <T>, <R>, <B>, <L>",
        "<T>, <R>, <B>, <L> (card <N>)",
        "\t\tbag[<N>] = new Wedge(<T>, <R>, <B>, <L>);",
        "set <T> <R> <B>\nand <L> to <N>",
        "`<T> <R> <B> <L>`",
        "<T> <R> <B> <L>.",
        "<T> <R> <B> <L><br>",
        "<T> top, <B> bottom, <L> left, <R> right",
        "top <T>, bottom <B>, left <L>, right <R>",
    ] {
        for text in [signed(line), halves(line, "?_!"), halves(line, "? !")] {
            assert_eq!(edges(&text), Edges::new(3, 3, PIECES), "{text}");
        }
    }
    assert_eq!(edges(halves("Card(<T>, <R>, <B>, <L>),", "!(?)")), Edges::new(3, 3, PIECES));
}

#[test]
fn words_that_are_neither_labels_nor_names_are_refused() {
    let turned = signed("<T> <R> <B> <L> 0").replacen(" 0\n", " 3\n", 4);
    assert_refused(turned, Syntax, Some(1), "5 sides");
    assert_refused(signed("<T> <R> <B> <L>").replacen("-A\n", "-A /* worn\n", 1), Syntax, Some(3), "never closed");
}

#[test]
fn tiles_may_be_drawn_three_lines_high() {
    let draw = |across: usize, tile: [&str; 3]| {
        let lines = tile.map(signed);
        let band = |first| lines.iter().map(move |all| all.lines().skip(first).take(across).collect::<String>() + "\n");
        (0..9).step_by(across).flat_map(band).collect::<String>()
    };
    for across in [1, 3, 4, 9] {
        for tile in [["  <T>   ", "<L> <R> ", "  <B>   "], ["|   <T>   |", "|<L> <N> <R>|", "|   <B>   |"]] {
            let text = format!("From the lid\n{}", draw(across, tile));
            assert_eq!(edges(&text), Edges::new(3, 3, PIECES), "{text}");
        }
    }
    assert_eq!(edges(" 1   5\n4 2 2 6\n 3   7\n 3   7\n8 9 9 1\n 2   4").pieces[1], ["5", "6", "7", "2"]);
    let slip = draw(3, [" <T> ", "<L> <R> ", " <B> "]).replacen("-B +A +D", "-B +D", 1);
    assert_refused(slip, Syntax, Some(4), "not laid out");
}

#[test]
fn a_header_is_read_in_four_languages_and_is_a_doubt_in_others() {
    let text = |header: &str, between: &str| format!("{header}\n{}", signed("<T> <B> <L> <R>")).replace(' ', between);
    for between in [" ", ";", "\t"] {
        for header in ["Oben Unten Links Rechts", "haut bas gauche droite", "arriba abajo izquierda derecha", "O U L R"]
        {
            assert_eq!(edges(text(header, between)), Edges::new(3, 3, PIECES), "{header}");
        }
        for header in ["ylä ala vasen oikea", "Su Giù Sinistra Destra", "上 下 左 右"] {
            assert_refused(text(header, between), Ambiguous, Some(1), "`order`");
            assert_eq!(edges_with(text(header, between), r#"{"order":"TBLR"}"#), Edges::new(3, 3, PIECES));
        }
    }
    assert_refused(signed("{ylä: <T>, ala: <B>, vasen: <L>, oikea: <R>}"), Ambiguous, Some(1), "vasen");
    assert_eq!(edges(format!("# clockwise from the left\n{}", signed("<L> <T> <R> <B>"))), Edges::new(3, 3, PIECES));
    assert_eq!(edges(format!("red,green,blue,yellow\n{}", signed("<T>,<R>,<B>,<L>"))), Edges::new(3, 3, PIECES));
    assert_eq!(edges("top,right,bottom,left\n1,2,3,4\n5,6,7,8\n9,10,11,12\n13,14,15,0").pieces.len(), 4);
}

#[test]
fn halves_are_known_in_four_languages() {
    for [plus, minus] in [["Kopf", "Schwanz"], ["tête", "queue"], ["macho", "hembra"]] {
        let text = halves("<T>, <R>, <B>, <L>", "? !").replace("head", plus).replace("tail", minus);
        assert_eq!(edges(text), Edges::new(3, 3, PIECES));
    }
}

#[test]
fn a_label_without_its_half_is_named() {
    for line in ["<T>,<R>,<B>,<L>", "<T> <R> <B> <L>"] {
        let error = parse(halves(line, "? !").replacen("D tail", "D", 1)).unwrap_err();
        assert!(error.line == Some(1) && error.message.contains("\"D\"") && error.message.contains("half"), "{error}");
    }
}

#[test]
fn a_cell_of_csv_is_kept_whole() {
    let puzzle = edges("a,=1+1,\"b,\"\"c\"\"\",d\n=1+1,a,d,a\nd,a,a,=1+1\na,d,d,a");
    assert_eq!(puzzle.pieces[0], ["a", "=1+1", "b,\"c\"", "d"]);
}

#[test]
fn digits_may_stand_several_pieces_to_a_line_or_be_marked_as_fixed() {
    assert_eq!(edges("0102 2341\n5626 1603").pieces[2], ["5", "6", "2", "6"]);
    let marked = edges("1042\n3631 @\n2445\n0312");
    assert_eq!((marked.rotate, marked.fixed.len(), marked.fixed[0].cell), (false, 1, 1));
    assert_eq!(marked.pieces[1], ["3", "3", "1", "6"]);
}

#[test]
fn sliding_blocks_are_no_pieces() {
    for text in
        ["ABBC\nABBC\nD..E\nDFGE", "1 2 2 3\n1 2 2 3\n4 5 5 6\n4 7 8 6\n9 0 0 10", "AA...O\nP..Q.O\nPXXQ.O\nP..Q.."]
    {
        assert_refused(text, Invalid, None, "sliding blocks");
    }
    assert_eq!(edges("kind: edges\nABBC\nABBC\nD..E\nDFGE").pieces.len(), 4);
}

#[test]
fn any_one_mark_may_join_the_tiles_of_a_row() {
    let puzzle = Ok(Puzzle::Sliding(Sliding::new(4, 4, [1, 2, 8, 3, 5, 6, 7, 4, 9, 0, 11, 12, 13, 10, 14, 15])));
    for (mark, between) in [("-", "\n"), (" - ", "\n"), (".", "\n"), (":", "\n"), ("-", " "), ("-", "-")] {
        let text = "1,2,8,3;5,6,7,4;9,_,11,12;13,10,14,15".replace(',', mark).replace(';', between);
        assert_eq!(parse(&text), puzzle, "{text}");
    }
}

#[test]
fn a_goal_may_be_named_or_follow_from_a_claim() {
    let goal = |text: &str, hints| match parse_with(text, hints) {
        Ok(Puzzle::Sliding(puzzle)) => puzzle.goal,
        other => panic!("{other:?}"),
    };
    let spiral = Some(vec![1, 2, 3, 8, 0, 4, 7, 6, 5]);
    assert_eq!(goal("# This puzzle is solvable\n3\n1 2 3\n8 4 0\n7 6 5", "{}"), spiral);
    assert_eq!(goal("# This puzzle is unsolvable\n3\n1 2 3\n4 5 6\n7 0 8", "{}"), spiral);
    assert_eq!(goal("# This puzzle is solvable\n3\n1 2 3\n4 5 6\n7 0 8", "{}"), None);
    assert_refused("# It is solvable\n1 2 3\n8 4 0\n7 6 5", Ambiguous, None, "`goal`");
    assert_eq!(goal("goal: spiral\n1 2 3\n4 5 0", "{}"), Some(vec![1, 2, 3, 0, 5, 4]));
    assert_eq!(goal("7  1 0 2 3 4 5 6 7 8", r#"{"goal":"gap-first"}"#), Some((0..9).collect()));
}

#[test]
fn an_empty_column_is_passed_over_or_named() {
    assert_eq!(parse(",1,,2\n,3,,0"), Ok(Puzzle::Sliding(Sliding::new(2, 2, [1, 2, 3, 0]))));
    assert_refused("1,,3\n4,,6\n7,,0", Invalid, Some(1), "Column 2 is empty");
    assert_refused("a,b,c,d\n1,2,3,\n5,6,7,\n9,10,11,\n13,14,0,", Invalid, Some(2), "Column 4 is empty");
    assert_refused("a,b\n6,\n0,\n2,\n6,", Invalid, Some(2), "Column 2 is empty");
}

#[test]
fn one_huge_word_is_refused() {
    assert_refused("1/".repeat(500_000), Syntax, None, "no puzzle");
    assert_refused(format!("a b c {}", "d".repeat(1_000_000)), TooLarge, Some(1), "64 characters");
}

#[test]
fn moves_are_checked_as_people_write_them() {
    let problem = |moves: &str| {
        let solution: Solution = serde_json::from_value(serde_json::json!({ "moves": moves })).unwrap();
        Sliding::new(2, 3, [4, 1, 2, 0, 5, 3]).check(&solution).unwrap().problems.pop().map(|it| it.message)
    };
    for moves in ["DLLU", "D L2 U", "d, l, l,\nu", "D1L2U1"] {
        assert_eq!(problem(moves), None, "{moves}");
    }
    assert!(problem("DL2").unwrap().contains("1 tile out of place"));
    assert!(problem("DL99999999999999").unwrap().starts_with("Move 4 is L"));
    assert!(problem("2D").unwrap().starts_with("Move 1 is \"2\""));
}

#[test]
fn hexadecimal_numbers_are_no_dominoes() {
    let (pieces, grid) = ("1 2 3 1\n2 2 1 12\n3 12 1 2\n2 1 1 3", "1 2 8 3\n5 6 7 4\n9 0 11 12\n13 10 14 15");
    let framed = "0 1 2 0\n0 0 3 1\n2 4 0 0\n3 0 0 4";
    let spellings: [fn(usize) -> String; 3] =
        [|it| format!("{it:#04x}"), |it| format!("{it:#X}"), |it| format!("0X{it:02X},")];
    for (text, spell) in [pieces, grid, framed].into_iter().flat_map(|text| spellings.map(|spell| (text, spell))) {
        let line = |line: &str| line.split(' ').map(|it| spell(it.parse().unwrap())).collect::<Vec<_>>().join(" ");
        let hexadecimal = text.lines().map(line).collect::<Vec<_>>().join("\n");
        assert_eq!(parse(&hexadecimal), Ok(parse(text).unwrap()), "{hexadecimal}");
    }
    let set: Vec<String> = (0..7).flat_map(|low| (low..7).map(move |high| format!("{low}x{high}"))).collect();
    for count in [8, 28] {
        assert!(matches!(parse(set[..count].join(" ")), Ok(Puzzle::Dominoes(it)) if it.dominoes.len() == count));
    }
}

#[test]
fn numbered_pictures_with_numbered_halves_are_no_dominoes() {
    let text = typed("<T> <R> <B> <L>", |plus, symbol| format!("{}-{}", symbol + 1, u8::from(plus)));
    assert_eq!(edges(text).pieces[0], ["+1", "-2", "+3", "-4"]);
}
