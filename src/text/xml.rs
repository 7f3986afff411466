//! XML, rewritten line for line as keys, values and brackets.

use xmlparser::{ElementEnd, Token, Tokenizer};

use super::limits::{MAX_DEPTH, MAX_TOKENS};
use super::{quoted, refuse_line, say};
use crate::error::Result;
use crate::json;

/// `<card north="1">x</card>` becomes `card: {north: "1", "x"}`, after the lines in `written`.
pub(crate) fn in_brackets(text: &str, mut written: String) -> Result<String> {
    let first_line = 1 + written.len();
    let (mut line, mut counted, mut open) = (first_line, 0, Vec::new());
    let value = |text: &str| json::write(text.trim()) + ", ";
    for (count, token) in Tokenizer::from(text).enumerate() {
        let token = match token {
            Ok(token) => token,
            Err(fault) => refuse_line!(Syntax, say::bad_xml(first_line + fault.pos().row as usize - 1)),
        };
        let start = token.span().start().max(counted);
        let breaks = text[std::mem::replace(&mut counted, start)..start].matches('\n').count();
        line += breaks;
        written += &"\n".repeat(breaks);
        if open.len() >= MAX_DEPTH || count > MAX_TOKENS {
            refuse_line!(TooLarge, say::too_much_xml(line));
        }
        match token {
            Token::ElementStart { local, .. } => {
                open.push((line, local.as_str()));
                written += &format!("{}: {{", json::write(local.as_str()));
            }
            Token::Attribute { prefix, local, value: text, .. } if prefix.is_empty() && local != "xmlns" => {
                written += &format!("{}: {}", json::write(local.as_str()), value(&unescaped(&text)));
            }
            Token::Text { text } if !text.trim().is_empty() => written += &value(&unescaped(&text)),
            Token::Cdata { text, .. } => written += &value(&text),
            Token::ElementEnd { end: end @ (ElementEnd::Close(..) | ElementEnd::Empty), .. } => {
                let (_, name) = open.pop().unwrap_or_default();
                if let ElementEnd::Close(_, closed) = end
                    && closed != name
                {
                    refuse_line!(Syntax, say::wrong_end_tag(line, quoted(&closed), quoted(name)));
                }
                written += "}, ";
            }
            _ => {}
        }
    }
    match open.pop() {
        Some((line, name)) => refuse_line!(Syntax, say::open_element(line, quoted(name))),
        None => Ok(written),
    }
}

fn unescaped(text: &str) -> String {
    let character = |name: &str| match name {
        "amp" => Some('&'),
        "lt" => Some('<'),
        "gt" => Some('>'),
        "quot" => Some('"'),
        "apos" => Some('\''),
        _ => char::from_u32(match name.strip_prefix("#x") {
            Some(hex) => u32::from_str_radix(hex, 16).ok()?,
            None => name.strip_prefix('#')?.parse().ok()?,
        }),
    };
    let mut parts = text.split('&');
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (first, rest) =
            part.split_once(';').and_then(|(name, rest)| Some((character(name)?, rest))).unwrap_or(('&', part));
        plain.push(first);
        plain.push_str(rest);
    }
    plain
}
