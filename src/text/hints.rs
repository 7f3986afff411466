//! What a caller can say about a text.

use serde::{Deserialize, Deserializer, de};

/// What a text cannot say itself. Where it does, by a header or a named setting, the text holds.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(deny_unknown_fields, default)]
#[non_exhaustive]
pub struct Hints {
    /// The family.
    #[cfg_attr(feature = "wasm", tsify(type = "Puzzle[\"kind\"] | undefined"))]
    pub kind: Option<String>,
    /// The sides as they are listed, such as "LTRB". The default is "TRBL".
    pub order: Option<String>,
    /// Which labels mate.
    #[cfg_attr(feature = "wasm", tsify(type = "\"sign\" | \"same\" | \"case\" | `sum:${number}` | undefined"))]
    pub mates: Option<Mates>,
    /// Whether pieces may be turned. The default is true.
    pub rotate: Option<bool>,
    /// The label, as it is typed, that every outer side must show.
    pub border: Option<String>,
    /// The board's height.
    pub rows: Option<usize>,
    /// The board's width.
    pub cols: Option<usize>,
}

/// A rule for which labels of a text mate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mates {
    /// Opposite signs, or opposite halves such as head and tail.
    Sign,
    /// Equal labels.
    Same,
    /// A capital and its small letter.
    Case,
    /// Numbers that add up to this.
    Sum(u32),
}

impl Mates {
    pub(crate) fn named(name: &str) -> Option<Self> {
        match name {
            "sign" => Some(Self::Sign),
            "same" => Some(Self::Same),
            "case" => Some(Self::Case),
            _ => name.strip_prefix("sum:")?.trim().parse().ok().map(Self::Sum),
        }
    }
}

impl<'de> Deserialize<'de> for Mates {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::named(&String::deserialize(deserializer)?)
            .ok_or_else(|| de::Error::custom(r#"expected "sign", "same", "case", or a sum such as "sum:9""#))
    }
}
