//! Two formats that say more than a list of sides can: Legespiel's XML, and links to the Bucas viewer.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Listing, Order, Piece, say};
use crate::edges::Edges;
use crate::edges::validate::MAX_LABEL_LENGTH;
use crate::error::{Result, refuse};
use crate::message::Message;
use crate::reader::notes::Notes;
use crate::reader::settings::Settings;
use crate::reader::tokens::{Text, Word};
use crate::text::{excerpt, quoted, refuse_line};

pub(super) fn read(text: &Text, settings: &Settings, notes: &mut Notes) -> Result<Option<Listing>> {
    let listing = Listing { order: Order::of_letters("TRBL"), is_named: true, mated: true, ..Listing::default() };
    if let Some((line, board)) = &settings.board {
        let frame = board.contains('a').then(|| "a".to_owned());
        return Ok(Some(Listing { pieces: bucas(*line, board)?, frame, ..listing }));
    }
    let elements = text.words.chunk_by(|last, next| next.gap.depth.0 >= last.depth && !next.opens());
    let elements: Vec<Element> = elements.map(|words| Element { line: words[0].line, words }).collect();
    let pictures: Vec<&Element> = elements.iter().filter(|element| element.named(MATCHES).is_some()).collect();
    if pictures.is_empty() {
        return Ok(None);
    }
    notes.remark(say::by_list());
    Ok(Some(Listing { pieces: legespiel(&elements, &pictures)?, ..listing }))
}

/// An innermost element of XML.
struct Element<'a> {
    line: usize,
    words: &'a [Word],
}

impl Element<'_> {
    fn named(&self, name: &str) -> Option<&str> {
        let is_named = |pair: &&[Word]| pair[0].is_key && !pair[1].is_key && pair[0].text.eq_ignore_ascii_case(name);
        self.words.windows(2).find(is_named).map(|pair| &*pair[1].text)
    }
}

/// Four letters to a cell, clockwise from the top, with "a" for the frame.
fn bucas(line: usize, board: &str) -> Result<Vec<Piece>> {
    let letters: Vec<&str> = board.split_inclusive(|_| true).collect();
    let (cells, rest) = letters.as_chunks::<4>();
    if !rest.is_empty() || !board.bytes().all(|byte| byte.is_ascii_lowercase()) {
        refuse_line!(Syntax, say::link_cut(line));
    }
    if let Some(cell) = cells.iter().position(|sides| sides.iter().all(|&side| side == "a")) {
        refuse_line!(Invalid, say::link_incomplete(line, cell + 1));
    }
    let piece = |sides: &[&str; 4]| Piece { line, sides: sides.map(str::to_owned).into(), held: false };
    Ok(cells.iter().map(piece).collect())
}

/// How well the pieces of a link match, as they lie.
pub(super) fn score(Edges { rows, cols, pieces, .. }: &Edges) -> Message {
    let across = pieces.chunks(*cols).flat_map(|row| row.windows(2)).filter(|pair| pair[0][1] == pair[1][3]);
    let down = pieces.iter().zip(&pieces[*cols..]).filter(|(above, below)| above[2] == below[0]);
    say::linked(across.count() + down.count(), 2 * rows * cols - rows - cols)
}

const MATCHES: &str = "matchwithids";

/// Pictures, each with the id of its mate, and cards that show them.
fn legespiel(elements: &[Element], pictures: &[&Element]) -> Result<Vec<Piece>> {
    let mut by_id: FxHashMap<&str, &Element> = FxHashMap::default();
    for &picture in pictures {
        let id = picture.named("id").unwrap_or_default();
        if by_id.insert(id, picture).is_some() {
            refuse_line!(Invalid, say::picture_twice(picture.line, quoted(id)));
        }
    }
    let mut labels = Labels { by_id, known: FxHashMap::default(), symbols: FxHashSet::default() };
    let (sides, mut pieces) = (["north", "east", "south", "west"], Vec::new());
    for card in elements.iter().filter(|element| sides.iter().any(|side| element.named(side).is_some())) {
        let label = |side| match card.named(side) {
            Some(id) => labels.of(id, card.line),
            None => refuse_line!(Invalid, say::card_incomplete(card.line, side)),
        };
        pieces.push(Piece {
            line: card.line,
            sides: sides.into_iter().map(label).collect::<Result<_>>()?,
            held: false,
        });
    }
    if pieces.is_empty() {
        refuse!(Syntax, say::none());
    }
    Ok(pieces)
}

struct Labels<'a> {
    by_id: FxHashMap<&'a str, &'a Element<'a>>,
    known: FxHashMap<&'a str, String>,
    symbols: FxHashSet<String>,
}

impl<'a> Labels<'a> {
    fn of(&mut self, id: &'a str, line: usize) -> Result<String> {
        if let Some(label) = self.known.get(id) {
            return Ok(label.clone());
        }
        let Some(&picture) = self.by_id.get(id) else {
            refuse_line!(Invalid, say::picture_unknown(line, quoted(id)));
        };
        let mate_id = picture.named(MATCHES).unwrap_or_default();
        let mate = self.by_id.get(mate_id).copied();
        if mate_id.contains([',', ' ', ';']) || mate.is_some_and(|mate| mate.named(MATCHES) != Some(id)) {
            refuse_line!(Invalid, say::picture_unpaired(picture.line));
        }
        let name = |row: &'a Element| row.named("name").unwrap_or_default();
        let mut symbol = shared_name(name(picture), mate.map_or("", name));
        let stem = excerpt(&symbol, MAX_LABEL_LENGTH / 2);
        let mut number = self.symbols.len();
        while symbol.is_empty() || !self.symbols.insert(symbol.clone()) {
            number += 1;
            symbol = format!("{stem} {number}").trim().to_owned();
        }
        let is_second = mate.is_some_and(|mate| mate.line < picture.line);
        let (own, other) = if is_second { ("-", "+") } else { ("+", "-") };
        self.known.extend(mate.map(|_| (mate_id, format!("{other}{symbol}"))));
        let label = if mate_id == id { symbol } else { format!("{own}{symbol}") };
        self.known.insert(id, label.clone());
        Ok(label)
    }
}

/// "Pippi" from "Pippi 1" and "Pippi 2". Else the first name.
fn shared_name(first: &str, second: &str) -> String {
    let words = |name| str::split_whitespace(name).take(16).map(|word| word.trim_matches(['+', '-', ',']));
    let shared = words(first).zip(words(second)).filter(|(a, b)| a == b && !a.is_empty()).map(|pair| pair.0);
    let shared = shared.collect::<Vec<_>>().join(" ");
    excerpt(if shared.is_empty() { first.trim_start_matches(['+', '-', ' ']) } else { &shared }, MAX_LABEL_LENGTH - 2)
}
