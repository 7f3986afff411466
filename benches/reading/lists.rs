//! Random puzzles, written in random styles, and a judge of what is read from them. It shares no code with the reader.

use interlock_puzzles::{Hints, Puzzle};
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg64Mcg;

struct Dice(Pcg64Mcg);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == 0
    }

    /// One of the choices, which "¦" parts.
    fn pick<'a>(&mut self, choices: &'a str) -> &'a str {
        choices.split('¦').nth(self.below(choices.split('¦').count())).unwrap()
    }

    fn shuffled<T>(&mut self, mut items: Vec<T>) -> Vec<T> {
        (1..items.len()).for_each(|last| items.swap(last, self.below(last + 1)));
        items
    }
}

/// A picture, and which half of it if it has halves.
type Side = (usize, Option<bool>);

pub struct Sample {
    pub text: String,
    /// The kind of syntax.
    pub style: &'static str,
    /// Each piece's sides, clockwise.
    pieces: Vec<Vec<Side>>,
}

#[derive(Debug, PartialEq)]
pub enum Verdict {
    Read,
    Refused(String),
    Misread(String),
}

impl Sample {
    pub fn new(seed: u64) -> Self {
        let dice = &mut Dice(Pcg64Mcg::seed_from_u64(seed));
        let (sides, count) =
            [(4, 9), (4, 9), (4, 9), (4, 16), (4, 25), (4, 4), (3, 9), (3, 16), (6, 7), (6, 19)][dice.below(10)];
        let (pictures, has_halves) = (if count == 4 { 3 } else { 3 + dice.below(5) }, !dice.one_in(3));
        // Each label comes about as often as its mate, as in a puzzle that can be solved.
        let side = |at: usize| (at / 2 % pictures, has_halves.then_some(at.is_multiple_of(2)));
        let pieces: Vec<Vec<Side>> =
            dice.shuffled((0..sides * count).map(side).collect()).chunks(sides).map(Vec::from).collect();
        let (style, write) = STYLES[dice.below(STYLES.len())];
        let spelling = Spelling::new(dice, has_halves, style == "code");
        let mut listed: Vec<Vec<String>> =
            pieces.iter().map(|it| it.iter().map(|&side| spelling.of(side)).collect()).collect();
        let mut above = Vec::new();
        if matches!(style, "lines" | "code") && dice.one_in(8) {
            above.push(dice.pick("# anticlockwise¦// The sides go counter-clockwise.¦order: anticlockwise").to_owned());
            listed.iter_mut().for_each(|piece| piece[1..].reverse());
        }
        let mut text = write(dice, &listed);
        if !matches!(style, "JSON" | "XML") {
            above.extend((0..dice.below(3)).map(|_| dice.pick(PROSE).to_owned() + dice.pick("¦\n")));
            above.dedup_by_key(|line| line.trim().to_owned());
            text = above.into_iter().chain([text]).collect::<Vec<_>>().join("\n") + dice.pick(ENDINGS);
        }
        Self { text: text.replace('\n', dice.pick("\n¦\n¦\r\n")), style, pieces }
    }

    /// Labels may have any names, as long as the same sides are equal and the same sides mate.
    pub fn judge(&self) -> Verdict {
        let read: Vec<Vec<String>> = match Puzzle::parse(&self.text, &Hints::default()) {
            Ok(Puzzle::Edges(it)) if it.rotate && it.border.is_none() => it.pieces.into_iter().map(Vec::from).collect(),
            Ok(Puzzle::Tiling(it)) if it.rotate && it.border.is_none() => it.pieces,
            Ok(other) => return Verdict::Misread(format!("{other:?}")),
            Err(error) => return Verdict::Refused(error.message),
        };
        let mate = |label: &String| match label.split_at_checked(1) {
            Some(("+", symbol)) => format!("-{symbol}"),
            Some(("-", symbol)) => format!("+{symbol}"),
            _ => label.clone(),
        };
        let truth = pattern(&self.pieces, |&(picture, half)| (picture, half.map(|it| !it)));
        if pattern(&read, mate) == truth { Verdict::Read } else { Verdict::Misread(format!("{read:?}")) }
    }
}

/// For each side, where its label first comes, and where its mate does.
fn pattern<T: PartialEq + Clone>(pieces: &[Vec<T>], mate: impl Fn(&T) -> T) -> Vec<Vec<[Option<usize>; 2]>> {
    let all = pieces.concat();
    let first = |label: &T| all.iter().position(|it| it == label);
    pieces.iter().map(|piece| piece.iter().map(|label| [first(label), first(&mate(label))]).collect()).collect()
}

const PROSE: &str = "Grandma's puzzle¦Found at a flea market, with one corner chewed.¦My very old puzzle¦# typed from the box\
    ¦// do not edit by hand¦Here are the pieces:¦/* From the lid.\n   Checked twice. */¦Can anyone solve this? I have tried for 2 weeks!\
    ¦Puzzle 12¦Source: the attic¦It took us all of the holidays (and then some) to type these in¦% second attempt";
const ENDINGS: &str =
    "¦¦\n¦\n\n¦\nThanks in advance!¦\n\nGood luck, and have fun with it.¦\n# end of list¦\nTyped on Sunday by Ann";

/// How labels are written: a form for each half, in which "?" is the picture.
struct Spelling {
    pictures: Vec<String>,
    forms: Vec<&'static str>,
}

impl Spelling {
    fn new(dice: &mut Dice, has_halves: bool, is_code: bool) -> Self {
        let words = "owl fox hare newt stoat heron adder¦red blue green gold teal pink black¦Igel Fuchs Bär Eule Dachs Reh Maus\
            ¦RUST MINT SAND PLUM SKY ASH LIME";
        let (forms, pictures) = match dice.below(6) {
            0 | 1 if !has_halves => ("?", dice.pick("1 2 3 5 6 7 9¦11 12 14 17 20 23 31¦A B C D F G H¦p q k m x y z")),
            _ if !has_halves => {
                (if is_code { dice.pick("?¦?¦Colour.?¦Paint::?¦side(?)") } else { "?" }, dice.pick(words))
            }
            0 => (dice.pick("?§-?¦+?§-?"), "1 2 3 4 5 6 7"),
            1 => (dice.pick("+?§-?¦?+§?-¦?1§?0¦?H§?T¦?§?'"), "A B C D F G K"),
            2 if is_code => {
                let calls = "head(?)§tail(?)¦Edge(?, TOP)§Edge(?, BOTTOM)¦new Half(Kind.?, true)§new Half(Kind.?, false)¦(?, 1)§(?, -1)";
                (dice.pick(calls), dice.pick(words))
            }
            _ => {
                let forms = "+?§-?¦?§-?¦?§?*¦? head§? tail¦?_top§?_bottom¦?-front§?-back¦?/out§?/in¦upper ?§lower ?¦? Kopf§? Beine¦?.face§?.paws";
                (dice.pick(forms), dice.pick(words))
            }
        };
        Self {
            pictures: dice.shuffled(pictures.split(' ').map(str::to_owned).collect()),
            forms: forms.split('§').collect(),
        }
    }

    fn of(&self, (picture, half): Side) -> String {
        self.forms[usize::from(half == Some(false))].replace('?', &self.pictures[picture])
    }
}

type Pieces = [Vec<String>];
type Style = fn(&mut Dice, &Pieces) -> String;

const STYLES: [(&str, Style); 7] = [
    ("lines", lines),
    ("lines", lines),
    ("code", code),
    ("code", code),
    ("table", table),
    ("JSON", json),
    ("XML", xml),
];

/// Fills in `form` for each piece: "§" is its sides, "№" its number and "¤" its letter.
fn each(dice: &mut Dice, pieces: &Pieces, form: &str, sides: impl Fn(&[String]) -> String) -> Vec<String> {
    let first = dice.below(2);
    let fill = |(index, piece): (usize, &Vec<String>)| {
        let letter = char::from(b'a' + index as u8).to_string();
        form.replace('№', &(first + index).to_string()).replace('¤', &letter).replace('§', &sides(piece))
    };
    pieces.iter().enumerate().map(fill).collect()
}

fn quoted(labels: &[String], quote: &str) -> Vec<String> {
    let is_plain = |label: &String| !label.contains(['(', '\'', ':']);
    labels
        .iter()
        .map(|it| if labels.iter().all(is_plain) { format!("{quote}{it}{quote}") } else { it.clone() })
        .collect()
}

fn with_comments(dice: &mut Dice, mut lines: Vec<String>) -> Vec<String> {
    let (mark, odds) = (dice.pick("  # ¦ // ¦ -- ¦ % "), [3, 1000][dice.below(2)]);
    for line in &mut lines {
        if dice.one_in(odds) {
            *line += &format!("{mark}{}", dice.pick("chipped¦not sure, check again¦the one with 2 marks"));
        }
    }
    lines
}

fn side_names(dice: &mut Dice, sides: usize) -> Vec<&'static str> {
    let names = match sides {
        3 => "right bottom left",
        4 => "top right bottom left¦north east south west¦N E S W¦up right down left¦oben rechts unten links",
        _ => "NE E SE SW W NW¦upper_right right lower_right lower_left left upper_left",
    };
    dice.pick(names).split(' ').collect()
}

fn lines(dice: &mut Dice, pieces: &Pieces) -> String {
    let lead = dice.pick("¦¦¦№. ¦№) ¦№: ¦№ ¦Piece №: ¦Card № - ¦#№ ¦- ¦* ¦tile№ = ¦№ -> ¦Piece №\n¦P№\t");
    let body = dice.pick("§¦§¦§¦§.¦§;¦(§)¦[§]¦{§},¦<§>");
    let form = dice.pick("¦¦  ¦\t").to_owned() + lead + body;
    let between = dice.pick(" ¦ ¦   ¦, ¦,¦;¦; ¦\t¦ | ¦ / ");
    let lines = each(dice, pieces, &form, |sides| sides.join(between));
    with_comments(dice, lines).join(dice.pick("\n¦\n¦\n¦\n\n"))
}

fn code(dice: &mut Dice, pieces: &Pieces) -> String {
    let shapes = "pieces = [\n~[§],~\n]¦const TILES = [~[§],~\n];¦int deck[][] = {\n~{§},~\n};¦~bag[№] = new Wedge(§);~¦~piece(¤, §).~\
        ¦~tile(№, [§]).~¦let cards = vec![\n~Card::new(№, [§]),~\n];¦(define pieces '(\n~(§)~))¦~(make-tile № §)~\
        ¦void setUp() {\n~all.add(new Piece(\"p№\", §));~\n}¦~Piece p№ = new Piece(§);~¦tiles = {\n~'¤': (§),~\n}\
        ¦cards <- list(\n~c(§),~\n)¦~val t№ = Tile(listOf(§))~¦import solver\n\nPUZZLE = (\n~Tile(§),~\n)\nprint(solver.solve(PUZZLE))\
        ¦local set = {\n~{ id = №, edges = { § } },~\n}¦~INSERT INTO pieces VALUES (№, §);~";
    let [before, form, after] = dice.pick(shapes).split('~').collect::<Vec<_>>()[..] else { unreachable!() };
    let is_lisp = form.starts_with('(');
    let between = if is_lisp { " " } else { dice.pick(", ¦, ¦,¦,\n        ") };
    let (quote, form) = (dice.pick("¦¦\"¦'"), dice.pick("¦  ¦    ¦\t¦\t\t").to_owned() + form);
    let lines = each(dice, pieces, &form, |sides| quoted(sides, quote).join(between));
    let list = if dice.one_in(6) { lines.join(" ") } else { with_comments(dice, lines).join("\n") };
    format!("{before}{list}{after}")
}

fn table(dice: &mut Dice, pieces: &Pieces) -> String {
    let sides = pieces[0].len();
    let mut columns: Vec<Vec<String>> =
        (0..sides).map(|side| pieces.iter().map(|it| it[side].clone()).collect()).collect();
    let is_named = dice.one_in(2);
    let counted = dice.pick("side №¦edge_№¦s№¦¤");
    let names: Vec<String> = match is_named {
        true => side_names(dice, sides).into_iter().map(str::to_owned).collect(),
        false => each(dice, &pieces[..sides.min(pieces.len())], counted, |_| String::new()),
    };
    columns.iter_mut().zip(names).for_each(|(column, name)| column.insert(0, name));
    if is_named {
        columns = dice.shuffled(columns);
    }
    if dice.one_in(2) {
        let (name, form) = (dice.pick("id¦piece¦No.¦name").to_owned(), dice.pick("№¦№¦P№¦card №"));
        columns.insert(0, [vec![name], each(dice, pieces, form, |_| String::new())].concat());
    }
    if dice.one_in(3) {
        let (name, values) = EXTRAS[dice.below(EXTRAS.len())];
        columns.push([name].into_iter().chain(pieces.iter().map(|_| dice.pick(values))).map(str::to_owned).collect());
    }
    let case = [str::to_uppercase, str::to_lowercase, str::to_owned][dice.below(3)];
    columns.iter_mut().for_each(|column| column[0] = case(&column[0]));
    let between = dice.pick(",¦,¦;¦\t¦ | ");
    let row = |row: usize| columns.iter().map(|column| &*column[row]).collect::<Vec<_>>().join(between);
    let mut rows: Vec<String> = (0..=pieces.len()).map(row).collect();
    if between == " | " {
        rows.iter_mut().for_each(|row| *row = format!("| {row} |"));
        rows.insert(1, "|---".repeat(columns.len()) + "|");
    }
    rows.join("\n")
}

const EXTRAS: [(&str, &str); 4] = [
    ("note", "¦¦worn¦bent a little¦\"torn, taped\""),
    ("weight", "3¦4¦5¦10"),
    ("owner", "Ann¦Bob"),
    ("found", "yes¦no"),
];

fn json(dice: &mut Dice, pieces: &Pieces) -> String {
    let (names, is_named) = (side_names(dice, pieces[0].len()), dice.one_in(2));
    let order = dice.shuffled((0..names.len()).collect());
    let named =
        |sides: &[String]| order.iter().map(|&at| format!("\"{}\": \"{}\"", names[at], sides[at])).collect::<Vec<_>>();
    let form = match is_named {
        true => dice.pick("{§}¦{\"id\": №, §}¦{\"image\": \"img_№.png\", \"sides\": {§}}"),
        false => dice.pick("[§]¦{\"id\": №, \"edges\": [§]}¦{\"sides\": [§], \"name\": \"card №\", \"used\": false}"),
    };
    let listed = |sides: &[String]| sides.iter().map(|it| format!("\"{it}\"")).collect::<Vec<_>>();
    let list =
        each(dice, pieces, form, |sides| if is_named { named(sides) } else { listed(sides) }.join(", ")).join(", ");
    let text = dice
        .pick("[§]¦{\"pieces\": [§]}¦{\"title\": \"From the attic\", \"version\": 2, \"tiles\": [§]}")
        .replace('§', &list);
    if dice.one_in(2) { text } else { text.replace(", ", ",\n  ").replace('[', "[\n  ").replace(']', "\n]") }
}

fn xml(dice: &mut Dice, pieces: &Pieces) -> String {
    let names = side_names(dice, pieces[0].len());
    let forms = "<piece id=\"№\"§/>~ ¤=\"§\"¦<card>§</card>~<¤>§</¤>¦<tile n=\"№\">§\n</tile>~\n  <edge>§</edge>";
    let (form, side) = dice.pick(forms).split_once('~').unwrap();
    let sides = |labels: &[String]| {
        labels.iter().zip(&names).map(|(it, name)| side.replace('¤', name).replace('§', it)).collect()
    };
    format!("{}<set>\n{}\n</set>", dice.pick("¦<?xml version=\"1.0\"?>\n"), each(dice, pieces, form, sides).join("\n"))
}
