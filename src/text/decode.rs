//! From bytes to text whose lines all end in "\n".

use yore::code_pages::CP1252;

use super::limits::MAX_BYTES;
use super::say;
use crate::error::{Result, refuse};

/// Bytes are UTF-16 if they begin with its byte-order mark, UTF-8 if they can be, and else Windows-1252.
pub(crate) fn decode(bytes: &[u8]) -> Result<String> {
    if bytes.len() > MAX_BYTES {
        refuse!(TooLarge, say::too_long());
    }
    let text = match bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(bytes) {
        [b'P', b'K', 3, 4, ..] | [0xD0, 0xCF, 0x11, 0xE0, ..] => refuse!(Syntax, say::workbook()),
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes)?.into(),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes)?.into(),
        bytes => str::from_utf8(bytes).map_or_else(|_| CP1252.decode(bytes), Into::into),
    };
    // Some programs pad a file, or mark its end.
    let text = text.trim_start_matches('\u{FEFF}').trim_end_matches(['\0', '\x1A']);
    if text.bytes().any(|byte| byte < b' ' && !matches!(byte, b'\t'..=b'\r')) {
        refuse!(Syntax, say::not_text());
    }
    Ok(text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n"))
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String> {
    let (pairs, odd) = bytes.as_chunks();
    match char::decode_utf16(pairs.iter().copied().map(unit)).collect() {
        Ok(text) if odd.is_empty() => Ok(text),
        _ => refuse!(Syntax, say::broken_utf16()),
    }
}
