//! How much text is read. These bound the time and the memory that a text can take.

pub(crate) const MAX_BYTES: usize = 1 << 20;

/// Words of the form, or tokens of XML: several times what the largest puzzle needs.
pub(crate) const MAX_TOKENS: usize = 200_000;

/// Twice what the largest puzzle needs.
pub(crate) const MAX_CELLS: usize = 50_000;

/// Of brackets, or of XML elements.
pub(crate) const MAX_DEPTH: usize = 32;
