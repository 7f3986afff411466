//! Labels as small numbers, and which mates which.

use std::collections::BTreeMap;

/// An index into [`Labels`].
pub(crate) type Label = u16;

/// A label's sign, if it has one, and the symbol that follows.
pub(crate) fn split(label: &str) -> (Option<char>, &str) {
    match label.chars().next() {
        Some(sign @ ('+' | '-')) => (Some(sign), &label[1..]),
        _ => (None, label),
    }
}

/// Every label of a puzzle, and the mate of each, whether or not a piece shows it.
#[derive(Clone, Default)]
pub(crate) struct Labels {
    /// The symbols, end to end.
    text: String,
    entries: Vec<Entry>,
}

#[derive(Clone)]
struct Entry {
    sign: &'static str,
    symbol: std::ops::Range<usize>,
    mate: Label,
}

/// Numbers labels in the order in which they first appear. A tab comes just before its socket.
#[derive(Default)]
pub(crate) struct Numbering<'a> {
    pub labels: Labels,
    /// By whether it is signed, and its symbol. A hash comes first, since comparing texts is slow.
    known: BTreeMap<(u32, bool, &'a str), Label>,
}

impl<'a> Numbering<'a> {
    pub fn number(&mut self, label: &'a str) -> Label {
        let (sign, symbol) = split(label);
        let hash = symbol.bytes().fold(u32::from(sign.is_some()), |hash, byte| hash.rotate_left(7) ^ u32::from(byte));
        let key = (hash, sign.is_some(), symbol);
        let first = *self.known.entry(key).or_insert_with(|| self.labels.add(symbol, sign.is_some()));
        first + Label::from(sign == Some('-'))
    }
}

impl Labels {
    fn add(&mut self, symbol: &str, signed: bool) -> Label {
        let first = self.entries.len() as Label;
        let range = self.text.len()..self.text.len() + symbol.len();
        self.text.push_str(symbol);
        let mut push = |sign, mate| self.entries.push(Entry { sign, symbol: range.clone(), mate });
        if signed {
            push("+", first + 1);
            push("-", first);
        } else {
            push("", first);
        }
        first
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn all(&self) -> std::ops::Range<Label> {
        0..self.len() as Label
    }

    pub fn mate(&self, label: Label) -> Label {
        self.entries[usize::from(label)].mate
    }

    pub fn text(&self, label: Label) -> String {
        let Entry { sign, symbol, .. } = &self.entries[usize::from(label)];
        [sign, &self.text[symbol.clone()]].concat()
    }

    /// The label as messages write it, in double quotes. The page finds it by those to give it its name.
    pub fn quoted(&self, label: Label) -> String {
        format!("\"{}\"", self.text(label))
    }
}
