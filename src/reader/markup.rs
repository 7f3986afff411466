//! A text made plain, with XML and links as keys and values, so that one scanner takes them all.

use super::say;
use crate::error::{Result, refuse};
use crate::json;
use crate::text::xml;

pub(super) fn rewritten(text: &str) -> Result<String> {
    let content = text.trim();
    let above = "\n".repeat(text[..text.len() - text.trim_start().len()].matches('\n').count());
    if content.starts_with('<') && content.contains("<eqnpairs") {
        refuse!(Invalid, say::tarsia());
    } else if content.starts_with("<?xml")
        || content.starts_with('<') && (content.contains("</") || content.contains("/>"))
    {
        xml::in_brackets(content, above)
    } else {
        Ok(link(content).map_or_else(|| plain(text), |parameters| above + &parameters))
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

/// The parameters of a link, or of its query alone. Mail may have broken it into lines.
fn link(text: &str) -> Option<String> {
    let query: String = text.lines().map(str::trim).collect();
    let parameter = |(name, value): (&str, &str)| {
        let value = value.trim_end_matches(['>', '"', ')']).replace("%20", " ").replace('_', " ");
        format!("{}: {}, ", json::write(name.trim_start_matches("amp;")), json::write(&value))
    };
    let is_query = query.contains('&') && query.contains('=') && !query.contains([' ', ',', '\t']);
    is_query.then(|| query.split(['?', '#', '&']).filter_map(|pair| pair.split_once('=')).map(parameter).collect())
}
