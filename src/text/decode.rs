//! From bytes to text whose lines all end in "\n".

use super::MAX_BYTES;
use crate::error::{Result, refuse};

/// The characters of the bytes 0x80 to 0x9F. All others are as in Latin-1.
const WINDOWS_1252: &str = "€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ";

/// Bytes are UTF-16 if they begin with its byte-order mark, UTF-8 if they can be, and else Windows-1252.
pub(crate) fn decode(bytes: &[u8]) -> Result<String> {
    if bytes.len() > MAX_BYTES {
        refuse!(TooLarge, "The text is longer than 1 MiB, which is the most that can be read.");
    }
    let text = match bytes {
        [b'P', b'K', 3, 4, ..] | [0xD0, 0xCF, 0x11, 0xE0, ..] => {
            refuse!(Syntax, "This is a workbook, a document or an archive. Save it as CSV or text, or paste its cells.")
        }
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes)?,
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes)?,
        _ => str::from_utf8(bytes).map_or_else(|_| windows_1252(bytes), str::to_owned),
    };
    // Some programs pad a file, or mark its end.
    let text = text.trim_start_matches('\u{FEFF}').trim_end_matches(['\0', '\x1A']);
    if text.bytes().any(|byte| byte < b' ' && !matches!(byte, b'\t'..=b'\r')) {
        refuse!(
            Syntax,
            "This is not text in UTF-8, Windows-1252, or UTF-16 with a byte-order mark. Save it as one of those."
        );
    }
    Ok(text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n"))
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String> {
    let (pairs, odd) = bytes.as_chunks();
    match char::decode_utf16(pairs.iter().copied().map(unit)).collect() {
        Ok(text) if odd.is_empty() => Ok(text),
        _ => refuse!(Syntax, "The text begins as UTF-16, but is damaged or cut short."),
    }
}

fn windows_1252(bytes: &[u8]) -> String {
    let special: Vec<char> = WINDOWS_1252.chars().collect();
    let character = |&byte: &u8| special.get(usize::from(byte).wrapping_sub(0x80)).copied().unwrap_or(char::from(byte));
    bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(bytes).iter().map(character).collect()
}
