//! Text in which nothing is guessed: encodings, CSV, XML, and Interlock's own [`form`]. Nothing here knows a family.

mod decode;
pub(crate) mod form;
pub(crate) mod limits;
mod quoting;
pub(crate) mod say;
pub(crate) mod sheet;
mod values;
pub(crate) mod xml;

pub(crate) use decode::decode;
pub(crate) use quoting::{at_line, excerpt, quoted, refuse_line};
pub(crate) use values::{whole_number, yes_or_no};
