//! What a single word can say.

/// Digits, or a whole number as a spreadsheet or a program may write it: "12.0", "1.20E+01", or the byte "0x0C".
pub(crate) fn whole_number(text: &str) -> Option<usize> {
    let (number, exponent) = match text.as_bytes() {
        [b'0', b'x' | b'X', first, ..] if first.is_ascii_hexdigit() && text.len() <= 4 => {
            return usize::from_str_radix(&text[2..], 16).ok();
        }
        [.., b'E' | b'e', b'+', b'0', digit @ b'0'..=b'8'] => {
            (&text[..text.len() - 4], Some(usize::from(digit - b'0')))
        }
        _ => (text, None),
    };
    let (whole, decimals) = number.split_once(['.', ',']).unwrap_or((number, "0"));
    // Without an exponent, "1,000" may be a thousand.
    let is_short = exponent.is_some() || matches!(decimals.len(), 1 | 2);
    let (mut decimals, shift) = (decimals.bytes(), exponent.unwrap_or(0));
    let mut digits = whole.bytes().chain(decimals.by_ref().chain(std::iter::repeat(b'0')).take(shift));
    // As wide as on every machine, and narrow enough that sums do not overflow.
    let value = (is_short && !whole.is_empty() && whole.len() + shift <= 9).then(|| {
        digits.try_fold(0, |value, digit| digit.is_ascii_digit().then(|| 10 * value + usize::from(digit - b'0')))
    })??;
    decimals.all(|digit| digit == b'0').then_some(value)
}

pub(crate) fn yes_or_no(word: &str) -> Option<bool> {
    match &*word.to_ascii_lowercase() {
        "yes" | "true" | "on" | "1" | "ja" | "oui" | "sí" => Some(true),
        "no" | "false" | "off" | "0" | "nein" | "non" => Some(false),
        _ => None,
    }
}
