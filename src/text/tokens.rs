//! Splits text into words and the marks between them. Comments end here, and so do quotes.
//!
//! No CSV or JSON library does this: typed text mixes separators and quotes from line to line, has
//! comments and trailing commas, and every word must keep its line for the message about it.

use std::ops::Range;

use super::refuse_line;
use crate::error::Result;
use crate::json;

/// Several times what the largest puzzle needs. It bounds the memory that a text can take.
pub(super) const MAX_TOKENS: usize = 200_000;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Mark {
    Word(String),
    Quoted(String),
    /// A comma, semicolon, tab or bar.
    Separator(char),
    /// A colon or an equals sign.
    Colon,
    Open,
    Close,
}

#[derive(Debug)]
pub(super) struct Token {
    pub mark: Mark,
    /// The line on which its row began: a quoted cell may run over several.
    pub line: usize,
    /// In bytes of the text.
    pub span: Range<usize>,
}

impl Token {
    pub fn text(&self) -> Option<&str> {
        match &self.mark {
            Mark::Word(text) | Mark::Quoted(text) => Some(text),
            _ => None,
        }
    }
}

/// Undoes what word processors, phone keyboards and web pages do to plain characters.
pub(super) fn plain(text: &str) -> String {
    let plain = |character| match character {
        '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{2060}' | '\u{FEFF}' | '\u{FE0E}' | '\u{FE0F}' | '\u{AD}' => None,
        '\u{2010}'..='\u{2015}' | '−' | '➖' => Some('-'),
        '➕' => Some('+'),
        '“' | '”' | '„' => Some('"'),
        '‘' | '’' | '′' => Some('\''),
        '│' | '┃' | '║' => Some('|'),
        '\u{2500}'..='\u{257F}' | '•' => Some(' '),
        '、' => Some(','),
        '！'..='～' => char::from_u32(u32::from(character) - 0xFEE0),
        '\n' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\t' => Some('\t'),
        _ if character.is_whitespace() => Some(' '),
        _ => Some(character),
    };
    text.chars().filter_map(plain).collect()
}

fn mark_of(character: char) -> Option<Mark> {
    match character {
        ',' | ';' | '\t' | '|' => Some(Mark::Separator(character)),
        ':' | '=' => Some(Mark::Colon),
        '[' | '(' | '{' => Some(Mark::Open),
        ']' | ')' | '}' => Some(Mark::Close),
        _ => None,
    }
}

pub(super) fn tokens(text: &str) -> Result<Vec<Token>> {
    // Among nothing but numbers, one "#" marks a place and begins no comment.
    let hash_is_word = text.matches('#').count() == 1 && !text.contains(char::is_alphabetic);
    let mut tokens: Vec<Token> = Vec::new();
    let (mut at, mut line, mut lines_in_quotes) = (0, 1, 0);
    while let Some(first) = text[at..].chars().next() {
        let rest = &text[at..];
        let opens_line = tokens.last().is_none_or(|last| last.line < line);
        let (mark, length) = if first == '\n' {
            line += 1 + std::mem::take(&mut lines_in_quotes);
            (None, 1)
        } else if first == ' ' {
            (None, 1)
        } else if let Some(length) = comment(rest, opens_line).filter(|_| !(hash_is_word && first == '#')) {
            lines_in_quotes += rest[..length].matches('\n').count();
            (None, length)
        } else if let Some(digits) = negative(rest, tokens.last().filter(|_| !opens_line)) {
            (Some(Mark::Word(format!("-{digits}"))), digits.len() + 2)
        } else if let Some(mark) = mark_of(first) {
            (Some(mark), 1)
        } else if let Some((content, length)) = quotation(rest) {
            lines_in_quotes += rest[..length].matches('\n').count();
            (Some(Mark::Quoted(content)), length)
        } else {
            let length = rest.find(|next| next == ' ' || next == '\n' || mark_of(next).is_some()).unwrap_or(rest.len());
            // A spreadsheet needs an apostrophe before a sign, or takes the cell for a formula.
            let word = rest[..length].strip_prefix('\'').filter(|word| !word.is_empty()).unwrap_or(&rest[..length]);
            (Some(Mark::Word(word.to_owned())), length)
        };
        tokens.extend(mark.map(|mark| Token { mark, line, span: at..at + length }));
        if tokens.len() > MAX_TOKENS {
            refuse_line!(TooLarge, line, "is past the {MAX_TOKENS} words and marks that a text may have.");
        }
        at += length;
    }
    Ok(tokens)
}

/// The digits of a cell such as "(2)", which is how some spreadsheets write -2.
fn negative<'a>(text: &'a str, before: Option<&Token>) -> Option<&'a str> {
    let inner = text.strip_prefix('(')?;
    let (digits, after) = inner.split_at(inner.find(|next: char| !next.is_ascii_digit())?);
    let is_first = before.is_none() && after.strip_prefix(')')?.starts_with([',', ';', '\t']);
    let is_later = before.is_some_and(|token| matches!(token.mark, Mark::Separator(_))) && after.starts_with(')');
    (!digits.is_empty() && (is_first || is_later)).then_some(digits)
}

/// Whether `text` begins with what a spreadsheet shows for a formula that failed: "#NAME?", "#DIV/0!", "#N/A".
pub(crate) fn is_spreadsheet_error(text: &str) -> bool {
    let Some(rest) = text.strip_prefix('#') else { return false };
    let after = rest.trim_start_matches(|next: char| next.is_uppercase() || matches!(next, '/' | '0'));
    rest.starts_with("N/A") || after.len() < rest.len() && after.starts_with(['?', '!'])
}

/// The length of the comment that `text` begins with.
fn comment(text: &str, opens_line: bool) -> Option<usize> {
    let is_comment = match text.as_bytes() {
        [b'/', b'*', ..] => return Some(text.find("*/").map_or(text.len(), |end| end + 2)),
        // A table's first column may be headed so.
        [b'#', b' ', b'|', ..] => false,
        [b'/', b'/', ..] | [b'#', b' ' | b'\n' | b'#', ..] | [b'#'] => true,
        [b'%', b' ' | b'%', ..] | [b'`', b'`', b'`', ..] => opens_line,
        _ if is_spreadsheet_error(text) => false,
        // "#1" numbers a line, and "#ff0000" is a colour.
        [b'#', rest @ ..] => {
            let word = rest.split(|byte| !byte.is_ascii_alphanumeric()).next().unwrap_or_default();
            opens_line && !word.iter().all(u8::is_ascii_hexdigit)
        }
        _ => false,
    };
    is_comment.then(|| text.find('\n').unwrap_or(text.len()))
}

/// The content and length of the quotation that `text` begins with, escaped as in CSV or as in JSON.
fn quotation(text: &str) -> Option<(String, usize)> {
    let quote = text.chars().next().filter(|first| matches!(first, '"' | '\''))?;
    let mut characters = text.char_indices().skip(1).peekable();
    let mut content = String::new();
    let end = loop {
        match characters.next()? {
            (_, '\\') => content.extend(characters.next().map(|(_, escaped)| escaped)),
            (at, next) if next == quote && characters.next_if(|&(_, after)| after == quote).is_none() => break at + 1,
            (_, '\n') if quote == '\'' => return None,
            (_, next) => content.push(next),
        }
    };
    let ends_word =
        text[end..].chars().next().is_none_or(|next| next == ' ' || next == '\n' || mark_of(next).is_some());
    let escaped = text[..end].contains('\\').then(|| json::unquote(&text[..end])).flatten();
    ends_word.then(|| (escaped.map_or(content, |content| plain(&content)).trim().to_owned(), end))
}
