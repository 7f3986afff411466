//! The first stage: a text as words, each with the gap before it. Comments end here, and so do quotes.
//!
//! No syntax is known beyond that. A gap only says how strongly it parts its two words.

use std::cmp::Reverse;
use std::ops::Range;
use std::rc::Rc;

use super::say;
use crate::error::Result;
use crate::json;
use crate::message::Argument;
use crate::text::limits::{MAX_CELLS, MAX_DEPTH};
use crate::text::refuse_line;

pub(super) const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];

/// What stands between two words, from the weakest to the strongest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Mark {
    /// Between the labels of "7151".
    #[default]
    None,
    /// A dot or a colon that touches both.
    Joint,
    Space,
    Open,
    Colon,
    Close,
    Tab,
    Comma,
    Bar,
    Semicolon,
    Line,
    Paragraph,
}

/// The fewer brackets it is in, the stronger it is. Then its strongest mark counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Gap {
    pub depth: Reverse<usize>,
    pub mark: Mark,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Word {
    pub text: Rc<str>,
    pub line: usize,
    /// In bytes of the text.
    pub span: Range<usize>,
    /// How many bytes, and how many separators, stand before it in its line.
    pub column: usize,
    pub cell: usize,
    pub gap: Gap,
    /// How many brackets it is in.
    pub depth: usize,
    pub is_quoted: bool,
    /// It names what follows, as in "top:", "x =", "3." and "3)".
    pub is_key: bool,
    /// The index of the key that it stands under.
    pub key: Option<usize>,
}

impl Word {
    /// Whether a bracket opens just before it.
    pub fn opens(&self) -> bool {
        self.depth > self.gap.depth.0
    }

    pub fn has_letters(&self) -> bool {
        self.text.contains(char::is_alphabetic)
    }
}

pub(super) fn joined(words: &[Word]) -> String {
    words.iter().map(|word| &*word.text).collect::<Vec<_>>().join(" ")
}

#[derive(Default)]
pub(super) struct Text {
    /// With spaces where the comments were.
    pub source: String,
    pub words: Vec<Word>,
    /// Each line of each comment, after its number.
    pub comments: Vec<(usize, String)>,
    /// The lines of digits that end in "@".
    pub marked_lines: Vec<usize>,
}

impl Text {
    /// Puts spaces in `source` for the words within `span`, and for their colon.
    pub fn blank(&mut self, span: Range<usize>) {
        let mut blank = self.source[span.clone()].replace([':', '='], " ");
        for word in self.words.iter().filter(|word| span.contains(&word.span.start)) {
            blank.replace_range(word.span.start - span.start..word.span.end - span.start, &" ".repeat(word.span.len()));
        }
        self.source.replace_range(span, &blank.replace('.', " "));
    }

    pub fn scan(source: String) -> Result<Self> {
        // Among nothing but numbers, one "#" marks a place and begins no comment.
        let hash_is_word = source.matches('#').count() == 1 && !source.contains(char::is_alphabetic);
        let next = Word { line: 1, gap: Gap { depth: Reverse(0), mark: Mark::Paragraph }, ..Word::default() };
        let (text, levels) = (Self::default(), vec![Level::default()]);
        let mut scanner = Scanner { source: &source, hash_is_word, at: 0, line_start: 0, next, levels, text };
        while let Some(first) = source[scanner.at..].chars().next() {
            scanner.step(first)?;
        }
        match scanner.levels.iter().rfind(|level| matches!(level.bracket, '[' | '{')) {
            Some(level) => refuse_line!(Syntax, say::open_bracket(level.line)),
            None => Ok(scanner.text),
        }
    }
}

/// A bracket that is open, and the key that is in force within it.
#[derive(Default)]
struct Level {
    bracket: char,
    line: usize,
    key: Option<usize>,
}

struct Scanner<'a> {
    source: &'a str,
    hash_is_word: bool,
    at: usize,
    line_start: usize,
    /// What is known of the word to come.
    next: Word,
    levels: Vec<Level>,
    text: Text,
}

impl Scanner<'_> {
    fn step(&mut self, first: char) -> Result<()> {
        let (before, rest) = (&self.source[self.line_start..self.at], &self.source[self.at..]);
        let after = &rest[first.len_utf8()..];
        let last = self.text.words.last().filter(|last| last.line == self.next.line);
        let (opens_line, touches) = (last.is_none(), last.is_some() && !before.ends_with([' ', ',', ';', '\t', '|']));
        let opens_cell = self.next.depth == 0 && (before.is_empty() || before.ends_with(SEPARATORS));
        let is_tight = touches && after.starts_with(|next| !ends_word(next));
        let closes = self.levels.last().is_some_and(|level| level.bracket == '<');
        if let Some(length) = before.is_empty().then(|| ornament(rest)).flatten() {
            self.blank(length);
        } else if is_comment(rest, opens_line) && !(self.hash_is_word && first == '#') {
            self.comment(rest)?;
        } else if let Some((symbol, length)) = negative(rest, opens_cell) {
            self.word(&format!("-{symbol}"), length, false)?;
        } else if let Some((content, length)) = quotation(rest) {
            self.word(&content, length, true)?;
        } else if matches!(first, '[' | '(' | '{') || first == '<' && is_in_angles(after) {
            if self.next.depth == MAX_DEPTH {
                refuse_line!(TooLarge, say::too_deep(self.next.line, MAX_DEPTH));
            }
            self.levels.push(Level { bracket: first, line: self.next.line, key: None });
            self.next.depth += 1;
            self.mark(Mark::Open);
        } else {
            match first {
                '\n' => self.new_line(),
                ' ' | '`' => self.mark(Mark::Space),
                ',' | ';' | '\t' | '|' => self.separator(first),
                // A spreadsheet puts these before a cell that begins with a sign.
                '=' | '\'' if opens_cell && after.starts_with(['+', '-', '"']) => self.blank(1),
                ':' | '=' if !opens_cell || after.starts_with(ends_word) => {
                    self.key(if is_tight { Mark::Joint } else { Mark::Colon })
                }
                ')' if self.next.depth == 0 => self.key(Mark::Colon),
                ']' | ')' | '}' => self.close(),
                '>' if closes => self.close(),
                '.' if is_tight && after.starts_with(char::is_alphanumeric) => self.mark(Mark::Joint),
                '.' if touches && last.is_some_and(|last| last.gap.mark >= Mark::Line) => self.key(Mark::Colon),
                '.' if touches => self.mark(Mark::Colon),
                '@' if ends_digits(before, after) => {
                    self.text.marked_lines.push(self.next.line);
                    self.blank(1);
                }
                _ => {
                    let word = &rest[..word_length(rest, closes)];
                    if is_spreadsheet_error(word) {
                        refuse_line!(Invalid, say::spreadsheet_error(self.next.line, Argument::excerpt(word, 20)));
                    }
                    self.word(word, word.len(), false)?;
                }
            }
        }
        Ok(())
    }

    fn pass(&mut self, length: usize) {
        self.text.source += &self.source[self.at..][..length];
        self.at += length;
    }

    fn blank(&mut self, length: usize) {
        self.text.source.extend(std::iter::repeat_n(' ', length));
        self.at += length;
    }

    fn mark(&mut self, mark: Mark) {
        self.next.gap.mark = self.next.gap.mark.max(mark);
        self.pass(1);
    }

    fn separator(&mut self, separator: char) {
        let marks = [Mark::Comma, Mark::Semicolon, Mark::Tab, Mark::Bar];
        self.next.cell += 1;
        self.levels[self.next.depth].key.take_if(|_| separator == ';');
        self.mark(marks[SEPARATORS.iter().position(|&it| it == separator).unwrap_or(0)]);
    }

    fn new_line(&mut self) {
        self.mark(if self.next.gap.mark >= Mark::Line { Mark::Paragraph } else { Mark::Line });
        (self.next.line, self.next.cell, self.line_start) = (self.next.line + 1, 0, self.at);
        if !self.text.words.last().is_some_and(|last| last.is_key && self.next.depth > 0) {
            self.levels[self.next.depth].key = None;
        }
    }

    fn close(&mut self) {
        self.next.depth = self.next.depth.saturating_sub(1);
        self.levels.truncate(self.next.depth + 1);
        self.next.gap.depth = self.next.gap.depth.max(Reverse(self.next.depth));
        self.mark(Mark::Close);
    }

    /// Makes a key of the last word.
    fn key(&mut self, mark: Mark) {
        let (index, depth) = (self.text.words.len().wrapping_sub(1), self.next.depth);
        if let Some(last) = self.text.words.last_mut().filter(|last| last.line == self.next.line && !last.is_key) {
            (last.is_key, last.key) = (true, self.levels[..depth].iter().rev().find_map(|level| level.key));
            self.levels[depth].key = Some(index);
        }
        self.mark(mark);
    }

    fn word(&mut self, text: &str, length: usize, is_quoted: bool) -> Result<()> {
        if self.text.words.len() == MAX_CELLS {
            refuse_line!(TooLarge, say::too_many_cells(self.next.line, MAX_CELLS));
        }
        if !text.is_empty() {
            let (span, column) = (self.at..self.at + length, self.at - self.line_start);
            let key = self.levels.iter().rev().find_map(|level| level.key);
            self.text.words.push(Word { text: text.into(), span, column, is_quoted, key, ..self.next.clone() });
            self.next.gap = Gap { depth: Reverse(self.next.depth), mark: Mark::Joint };
        }
        self.pass(length);
        Ok(())
    }

    fn comment(&mut self, rest: &str) -> Result<()> {
        let length = match rest.strip_prefix("/*").map(|inside| inside.find("*/")) {
            Some(Some(inside)) => inside + 4,
            Some(None) => refuse_line!(Syntax, say::open_comment(self.next.line)),
            None => rest.find('\n').unwrap_or(rest.len()),
        };
        for (index, line) in rest[..length].split('\n').enumerate() {
            if index > 0 {
                self.new_line();
            }
            let content = line.trim_matches([' ', '\t', '#', '/', '*', '%', '-', ';', '`']);
            self.text.comments.extend((!content.is_empty()).then(|| (self.next.line, content.to_owned())));
            self.blank(line.len());
        }
        Ok(())
    }
}

fn ends_word(character: char) -> bool {
    " \n`,;\t|:=[](){}".contains(character)
}

/// A dot ends a word, unless it is a decimal point or one of several.
fn word_length(text: &str, is_in_angles: bool) -> usize {
    let ends = |&(at, next): &(usize, char)| {
        let (before, after) = (&text[..at], &text[at + next.len_utf8()..]);
        match next {
            '.' if before.ends_with(['.', '_']) => false,
            '.' => after.is_empty() || after.starts_with(|it: char| it.is_alphabetic() || ends_word(it)),
            '<' => self::is_in_angles(after),
            '>' => is_in_angles,
            '@' => ends_digits(before, after),
            _ => ends_word(next),
        }
    };
    text.char_indices().skip(1).find(ends).map_or(text.len(), |end| end.0)
}

/// Whether an "@" between these marks a tile of digits. Among other signs it is a label.
fn ends_digits(before: &str, after: &str) -> bool {
    let is_last = after.trim_start_matches(' ').chars().next().is_none_or(|next| next == '\n');
    is_last && before.len() >= 4 && before.bytes().all(|it| it.is_ascii_digit() || b" ,;\t".contains(&it))
}

/// Whether what follows a "<" is closed by a ">". Otherwise these are arrows, or part of a label.
fn is_in_angles(text: &str) -> bool {
    let end = text.bytes().take(200).position(|byte| b"<>\n".contains(&byte));
    let is_closed = end.is_some_and(|end| text[end..].starts_with('>') && !text[..end].ends_with(ends_word));
    is_closed && !text.starts_with(|it| ends_word(it) || it == '>')
}

/// The length of a line that is a rule such as "+---+---+", or a spreadsheet's "sep=;".
fn ornament(text: &str) -> Option<usize> {
    let line = text.lines().next()?;
    let is_rule = line.chars().all(|it| "-+=_*~:| \t".contains(it)) && line.trim().len() > 2;
    (is_rule || line.starts_with("sep=")).then_some(line.len())
}

/// The symbol and the length of a minus that is written with brackets: Lisp's "(- a)", or a spreadsheet's "(2)".
fn negative(text: &str, opens_cell: bool) -> Option<(&str, usize)> {
    let inner = text.strip_prefix('(')?;
    let rest = inner.strip_prefix("- ").unwrap_or(inner);
    let (symbol, after) = rest.split_at(rest.find(|next: char| !next.is_alphanumeric()).unwrap_or(rest.len()));
    let after = after.strip_prefix(')').filter(|_| !symbol.is_empty())?;
    let is_cell = opens_cell && after.chars().next().is_none_or(|next| ",;\t\n".contains(next));
    let is_minus = rest.len() < inner.len() || is_cell && symbol.bytes().all(|byte| byte.is_ascii_digit());
    is_minus.then_some((symbol, text.len() - after.len()))
}

/// Whether `text` begins with what a spreadsheet shows for a formula that failed: "#NAME?", "#DIV/0!", "#N/A".
pub(super) fn is_spreadsheet_error(text: &str) -> bool {
    let Some(rest) = text.strip_prefix('#') else { return false };
    let after = rest.trim_start_matches(|next: char| next.is_uppercase() || matches!(next, '/' | '0'));
    rest.starts_with("N/A") || after.len() < rest.len() && after.starts_with(['?', '!'])
}

/// Whether `text` begins with a comment.
fn is_comment(text: &str, opens_line: bool) -> bool {
    match text.as_bytes() {
        // A table's first column may be headed so.
        [b'#', b' ', b'|', ..] => false,
        [b'/', b'/' | b'*', ..] | [b'#', b' ' | b'\n' | b'#', ..] | [b'#'] => true,
        [b'%', b' ' | b'%', ..] | [b'`', b'`', b'`', ..] if opens_line => true,
        // These marks may also be labels, the gap or an empty cell, so they need a word after them.
        [b';', b' ', word @ ..] | [b';', b';', b' ', word @ ..] if !opens_line || word.len() < 2 => false,
        [b'%' | b';', b' ', word @ ..]
        | [b'%', word @ ..]
        | [b'-', b'-', b' ', word @ ..]
        | [b';', b';', b' ', word @ ..] => word.get(..2).is_some_and(|start| start.iter().all(u8::is_ascii_alphabetic)),
        // "#1" numbers a line, and "#ff0000" is a colour.
        [b'#', rest @ ..] if opens_line && !is_spreadsheet_error(text) => {
            !rest.iter().take_while(|byte| byte.is_ascii_alphanumeric()).all(u8::is_ascii_hexdigit)
        }
        _ => false,
    }
}

/// The content and length of the quotation that `text` begins with, escaped as programs do.
fn quotation(text: &str) -> Option<(String, usize)> {
    let quote = text.chars().next().filter(|first| matches!(first, '"' | '\''))?;
    let mut characters = text.char_indices().skip(1);
    let mut content = String::new();
    let end = loop {
        match characters.next()? {
            (_, '\n') => return None,
            (_, '\\') => content.push(characters.next().filter(|pair| pair.1 != '\n')?.1),
            (at, next) if next == quote => break at + 1,
            (_, next) => content.push(next),
        }
    };
    let escaped = text[..end].contains('\\').then(|| json::unquote(&text[..end])).flatten();
    let is_whole = text[end..].chars().next().is_none_or(|next| ends_word(next) || ".>".contains(next));
    is_whole.then(|| (escaped.map_or(content, |content| super::markup::plain(&content)).trim().to_owned(), end))
}
