//! The form that `format` writes: a first line such as "interlock edges 1", then entries.
//!
//! An entry is "key: words", or "key:" with rows of words below it. A word that is not plain is a
//! JSON string. Reading it guesses nothing and changes no word.

use std::fmt::Display;

use super::limits::{MAX_BYTES, MAX_TOKENS};
use super::quoting::{quoted, refuse_line};
use super::say;
use super::values::{whole_number, yes_or_no};
use crate::error::{Result, refuse};
use crate::json;
use crate::message::Message;

const MAGIC: &str = "interlock";
const VERSION: usize = 1;

/// How a family is written in the form.
pub(crate) trait Notation: Sized {
    /// Takes from `form` every entry that the family knows.
    fn from_form(form: &mut Form) -> Result<Self>;

    fn write(&self, writer: &mut Writer);
}

pub(crate) struct Form {
    pub kind: String,
    line: usize,
    entries: Vec<(String, Entry)>,
}

/// A line's words, and the rows below it if it has a key.
pub(crate) struct Entry {
    pub line: usize,
    pub words: Vec<String>,
    pub rows: Vec<Entry>,
}

impl Form {
    /// Gives nothing if the text does not begin as the form does.
    pub fn read(text: &str) -> Result<Option<Self>> {
        let lines = (1..).zip(text.split('\n').map(str::trim));
        let mut lines = lines.filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
        let Some((line, first)) = lines.next() else { return Ok(None) };
        let head: Vec<&str> = first.split_whitespace().take_while(|word| !word.starts_with('#')).take(4).collect();
        let [magic, kind, version] = head[..] else { return Ok(None) };
        match whole_number(version).filter(|_| magic.eq_ignore_ascii_case(MAGIC)) {
            None => return Ok(None),
            Some(VERSION) => {}
            Some(other) => {
                refuse_line!(Invalid, say::newer_form(line, other, VERSION))
            }
        }
        let mut form = Self { kind: kind.to_ascii_lowercase(), line, entries: Vec::new() };
        let mut room = MAX_TOKENS;
        for (line, text) in lines {
            let keyed = text.split_once(':').filter(|(key, _)| key.bytes().all(|byte| byte.is_ascii_alphabetic()));
            let entry =
                Entry { line, words: words(line, keyed.map_or(text, |pair| pair.1), &mut room)?, rows: Vec::new() };
            match (keyed, form.entries.last_mut()) {
                (Some((key, _)), _) => form.entries.push((key.to_ascii_lowercase(), entry)),
                (None, Some((_, last))) if last.words.is_empty() => last.rows.push(entry),
                (None, _) => refuse_line!(Syntax, say::no_key(line)),
            }
        }
        Ok(Some(form))
    }

    pub fn optional(&mut self, key: &str) -> Result<Option<Entry>> {
        let mut found = self.entries.extract_if(.., |entry| entry.0 == key).map(|entry| entry.1);
        match (found.next(), found.next()) {
            (_, Some(again)) => refuse_line!(Invalid, say::key_twice(again.line, key)),
            (first, None) => Ok(first),
        }
    }

    pub fn required(&mut self, key: &str) -> Result<Entry> {
        match self.optional(key)? {
            Some(entry) => Ok(entry),
            None => refuse_line!(Invalid, say::key_missing(self.line, key)),
        }
    }

    pub fn switch(&mut self, key: &str, default: bool) -> Result<bool> {
        self.optional(key)?.map_or(Ok(default), |entry| entry.value(say::yes_or_no(), yes_or_no))
    }

    pub fn finish(self) -> Result<()> {
        match self.entries.first() {
            Some((key, entry)) => {
                refuse_line!(Invalid, say::key_unknown(entry.line, quoted(key), quoted(&self.kind)))
            }
            None => Ok(()),
        }
    }
}

impl Entry {
    /// Its one word, as `read` takes it. `wanted` says what that is.
    pub fn value<T>(&self, wanted: Message, read: fn(&str) -> Option<T>) -> Result<T> {
        match self.words.first().filter(|_| self.words.len() == 1).and_then(|word| read(word)) {
            Some(value) => Ok(value),
            None => refuse_line!(Invalid, say::bad_value(self.line, quoted(&self.words.join(" ")), wanted)),
        }
    }

    pub fn number(&self) -> Result<usize> {
        self.value(say::a_whole_number(), whole_number)
    }

    /// The rows below the key, or its own words if they are on its line.
    pub fn body(&self) -> &[Entry] {
        if self.words.is_empty() { &self.rows } else { std::slice::from_ref(self) }
    }
}

fn words(line: usize, text: &str, room: &mut usize) -> Result<Vec<String>> {
    let mut words = Vec::new();
    let mut rest = text.trim_start();
    loop {
        let Some(less) = room.checked_sub(1) else {
            refuse_line!(TooLarge, say::too_many_words(line, MAX_TOKENS));
        };
        *room = less;
        let length = match rest.chars().next() {
            None | Some('#') => return Ok(words),
            Some('"') => {
                let mut escaped = false;
                let closes = |next| {
                    let closes = next == '"' && !escaped;
                    escaped = next == '\\' && !escaped;
                    closes
                };
                let length = rest[1..].find(closes).map_or(rest.len(), |end| end + 2);
                let Some(word) = json::unquote(&rest[..length]) else {
                    refuse_line!(Syntax, say::open_quote(line));
                };
                words.push(word);
                length
            }
            Some(_) => {
                let length = rest.find(char::is_whitespace).unwrap_or(rest.len());
                words.push(rest[..length].to_owned());
                length
            }
        };
        rest = rest[length..].trim_start();
    }
}

pub(crate) struct Writer {
    text: String,
}

impl Writer {
    /// An empty title is left out.
    pub fn new(kind: &str, title: &str) -> Self {
        let mut writer = Self { text: format!("{MAGIC} {kind} {VERSION}\n") };
        if !title.is_empty() {
            writer.value("title", &title);
        }
        writer
    }

    pub fn value(&mut self, key: &str, value: &dyn Display) {
        self.text += &format!("{key}: {}\n", word(&value.to_string()));
    }

    pub fn comment(&mut self, text: &str) {
        self.text += &format!("# {text}\n");
    }

    pub fn switch(&mut self, key: &str, on: bool) {
        self.value(key, &if on { "yes" } else { "no" });
    }

    /// Writes `rows` below the key, all in quotes so that they line up.
    pub fn drawing(&mut self, key: &str, rows: &[String]) {
        self.text += &format!("{key}:\n");
        self.text.extend(rows.iter().map(|row| format!("  {}\n", json::write(row))));
    }

    /// Writes `words` below the key, `per_row` to a row, in columns.
    pub fn rows(&mut self, key: &str, words: &[String], per_row: usize) {
        const WIDEST_PADDING: usize = 16;
        let words: Vec<String> = words.iter().map(|text| word(text)).collect();
        let numeric = words.iter().all(|word| word.len() == 1 || whole_number(word).is_some());
        let widest = |column| words.iter().skip(column).step_by(per_row).map(|word| word.chars().count()).max();
        let widths: Vec<usize> = (0..per_row).map(|column| widest(column).unwrap_or(0).min(WIDEST_PADDING)).collect();
        self.text += &format!("{key}:\n");
        for row in words.chunks(per_row) {
            let pad = |(word, &width): (&String, &usize)| {
                if numeric { format!(" {word:>width$}") } else { format!(" {word:width$}") }
            };
            self.text += &format!(" {}\n", row.iter().zip(&widths).map(pad).collect::<String>().trim_end());
        }
    }

    pub fn finish(self) -> Result<String> {
        if self.text.len() > MAX_BYTES {
            refuse!(TooLarge, say::too_long_to_write());
        }
        Ok(self.text)
    }
}

fn word(text: &str) -> String {
    let is_plain = |next: char| match next {
        '\0'..='\x7F' => next.is_ascii_alphanumeric() || "+-_./".contains(next),
        _ => !next.is_whitespace() && !next.is_control(),
    };
    if !text.is_empty() && text.chars().all(is_plain) { text.to_owned() } else { json::write(text) }
}
