//! Labels as small numbers, and which mates which.

/// An index into [`Labels`].
pub(crate) type Label = u16;

/// A label's sign, if it has one, and the symbol that follows.
pub(crate) fn split(label: &str) -> (Option<char>, &str) {
    match label.as_bytes().first() {
        Some(&sign @ (b'+' | b'-')) => (Some(sign.into()), &label[1..]),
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
pub(crate) struct Numbering<'a> {
    pub labels: Labels,
    /// A hash table of the symbols, each with whether it is signed and its first label.
    known: Vec<Option<(&'a str, bool, Label)>>,
}

impl<'a> Numbering<'a> {
    /// For at most so many symbols.
    pub fn new(most: usize) -> Self {
        let labels = Labels { text: String::with_capacity(most), entries: Vec::with_capacity(most) };
        Self { labels, known: vec![None; (most + most / 2).next_power_of_two()] }
    }

    pub fn number(&mut self, label: &'a str) -> Label {
        let (sign, symbol) = split(label);
        let hash = symbol.bytes().fold(0_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x9e37_79b9));
        let (mut slot, last) = ((hash >> 16) as usize, self.known.len() - 1);
        loop {
            let entry = &mut self.known[slot & last];
            let &mut (known, signed, first) =
                entry.get_or_insert_with(|| (symbol, sign.is_some(), self.labels.add(symbol, sign.is_some())));
            if signed == sign.is_some() && known == symbol {
                return first + Label::from(sign == Some('-'));
            }
            slot += 1;
        }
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
