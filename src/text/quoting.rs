//! Pointing at the text: its words in a message, and its line in an error.

use crate::error::{Error, ErrorCode};
use crate::message::{Argument, Message};

/// The start of `text`.
pub(crate) fn excerpt(text: &str, characters: usize) -> String {
    Argument::excerpt(text, characters).to_string()
}

/// A piece of the text, as a message shows it.
pub(crate) fn quoted(text: &str) -> String {
    format!("\"{}\"", excerpt(text.trim(), 40))
}

/// Returns with an error whose line is the message's argument `line`.
macro_rules! refuse_line {
    ($code:ident, $fact:expr) => {
        return Err($crate::text::at_line($crate::ErrorCode::$code, $fact))
    };
}
pub(crate) use refuse_line;

pub(crate) fn at_line(code: ErrorCode, fact: Message) -> Error {
    let line = fact.args.iter().find_map(|(name, value)| match value {
        &Argument::Number(line) if name == "line" => usize::try_from(line).ok(),
        _ => None,
    });
    let mut error = Error::new(code, fact);
    error.line = line;
    error
}
