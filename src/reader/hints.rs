//! What a caller can say about a text.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::sliding::goals::SlidingGoal;

/// What a text cannot say itself. Where it does, by a header or a named setting, the text holds.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(deny_unknown_fields, default)]
#[non_exhaustive]
pub struct Hints {
    /// The family.
    #[cfg_attr(feature = "wasm", tsify(type = "Puzzle[\"kind\"] | undefined"))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kind: Option<String>,
    /// The sides as they are listed, such as "LTRB". The default is "TRBL".
    #[serde(skip_serializing_if = "Option::is_none")]
    pub order: Option<String>,
    /// Which labels mate.
    #[cfg_attr(feature = "wasm", tsify(type = "\"sign\" | \"same\" | \"case\" | `sum:${number}` | undefined"))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mates: Option<Mates>,
    /// Whether pieces may be turned. The default is true.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rotate: Option<bool>,
    /// The label, as it is typed, that every outer side must show.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub border: Option<String>,
    /// The board's height.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rows: Option<usize>,
    /// The board's width.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cols: Option<usize>,
    /// The goal of a sliding puzzle. The default has the gap last.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub goal: Option<SlidingGoal>,
}

impl Hints {
    pub(super) fn with_mates(&self, rule: Mates) -> Self {
        Self { mates: Some(rule), ..self.clone() }
    }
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
    pub(crate) fn name(self) -> String {
        match self {
            Self::Sign => "sign".into(),
            Self::Same => "same".into(),
            Self::Case => "case".into(),
            Self::Sum(sum) => format!("sum:{sum}"),
        }
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        match name {
            "sign" => Some(Self::Sign),
            "same" => Some(Self::Same),
            "case" => Some(Self::Case),
            _ => name.strip_prefix("sum:")?.trim().parse().ok().map(Self::Sum),
        }
    }
}

impl Serialize for Mates {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.name())
    }
}

impl<'de> Deserialize<'de> for Mates {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        Self::named(&name).ok_or_else(|| de::Error::unknown_variant(&name, &["sign", "same", "case", "sum:N"]))
    }
}
