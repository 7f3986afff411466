//! Legespiel's files: pictures, each with the id of its mate, and cards that show them.

use rustc_hash::{FxHashMap, FxHashSet};

use super::say;
use crate::edges::validate::MAX_LABEL_LENGTH;
use crate::error::Result;
use crate::text::{excerpt, quoted, refuse_line};

const MATCHES: &str = "matchWithIds";
const SIDES: [&str; 4] = ["north", "east", "south", "west"];

/// An innermost element of XML.
pub(crate) struct Element<'a> {
    pub line: usize,
    pub attributes: Vec<[&'a str; 2]>,
}

impl Element<'_> {
    fn named(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|[own, _]| own.eq_ignore_ascii_case(name)).map(|[_, value]| *value)
    }

    pub fn is_picture(&self) -> bool {
        self.named(MATCHES).is_some()
    }
}

/// The line and the labels of each card.
pub(crate) fn cards(elements: &[Element]) -> Result<Vec<(usize, Vec<String>)>> {
    let mut labels = Labels::default();
    for picture in elements.iter().filter(|element| element.is_picture()) {
        let id = picture.named("id").unwrap_or_default();
        if labels.by_id.insert(id, picture).is_some() {
            refuse_line!(Invalid, say::picture_twice(picture.line, quoted(id)));
        }
    }
    let mut cards = Vec::new();
    for card in elements.iter().filter(|element| SIDES.iter().any(|side| element.named(side).is_some())) {
        let label = |side| match card.named(side) {
            Some(id) => labels.of(id, card.line),
            None => refuse_line!(Invalid, say::card_incomplete(card.line, side)),
        };
        cards.push((card.line, SIDES.into_iter().map(label).collect::<Result<_>>()?));
    }
    Ok(cards)
}

#[derive(Default)]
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
