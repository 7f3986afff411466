//! The one place that lists the families.

use serde::{Deserialize, Deserializer, Serialize, de};

use crate::edges::{Spec as EdgesSpec, TilingSpec};
use crate::error::{Result, refuse};
use crate::family::Family;
use crate::json::{self, Value};
use crate::message::Argument;
use crate::sliding::Spec as SlidingSpec;
use crate::text::form::{Form, Notation, Writer};

mod say {
    crate::message::messages! { "puzzle":
        unknown_kind(kind, kinds) "There is no kind \"{kind}\". The kinds are {kinds}.";
        no_kind(kinds) "A puzzle is an object with a `kind`. The kinds are {kinds}.";
        no_spec() "A spec is an object whose `kind` is \"edges\", \"tiling\" or \"sliding\".";
    }
}

/// Defines [`Puzzle`] and `with_family!`. The first argument is a dollar sign, which the inner macro needs.
macro_rules! families {
    ($dollar:tt $($kind:literal => $module:ident::$family:ident,)+) => {
        /// A puzzle of any family. In JSON, `kind` tells which.
        #[derive(Clone, Debug, PartialEq, Serialize)]
        #[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
        #[serde(untagged)]
        #[non_exhaustive]
        pub enum Puzzle {
            $(
                #[doc = concat!("`kind: \"", $kind, "\"`")]
                $family(crate::$module::$family),
            )+
        }

        pub(crate) const KINDS: &[&str] = &[$($kind),+];

        impl Puzzle {
            fn kind(&self) -> &'static str {
                match self {
                    $(Self::$family(_) => $kind,)+
                }
            }

            /// Gives nothing if the form is of no known kind.
            pub(crate) fn from_form(form: &mut Form) -> Option<Result<Self>> {
                match &*form.kind {
                    $($kind => Some(Notation::from_form(form).map(Self::$family)),)+
                    _ => None,
                }
            }

            /// Reads the shape only. The rules are checked by whatever uses the puzzle.
            pub(crate) fn from_value(value: &Value) -> Result<Self> {
                let kinds = || Argument::list([$(concat!('"', $kind, '"')),+]);
                match value.kind() {
                    $(Some($kind) => json::read(value, "puzzle").map(Self::$family),)+
                    Some(kind) => refuse!(Invalid, say::unknown_kind(Argument::excerpt(kind, 40), kinds())),
                    None => refuse!(Invalid, say::no_kind(kinds())),
                }
            }
        }

        /// Runs the same code on whichever family a puzzle is of: `with_family!(&puzzle, it => it.validate())`.
        macro_rules! with_family {
            ($dollar puzzle:expr, $dollar name:ident => $dollar body:expr) => {
                match $dollar puzzle {
                    $(crate::Puzzle::$family($dollar name) => $dollar body,)+
                }
            };
        }
        pub(crate) use with_family;
    };
}

families! { $
    "edges" => edges::Edges,
    "tiling" => edges::Tiling,
    "sliding" => sliding::Sliding,
    "dominoes" => dominoes::Dominoes,
}

impl Puzzle {
    /// Checks the puzzle against its family's rules and limits.
    pub fn validate(&self) -> Result<()> {
        with_family!(self, puzzle => Family::validate(puzzle))
    }

    /// Text that a person can read and edit, and that [`parse`](Self::parse) reads back with no hints.
    pub fn format(&self) -> Result<String> {
        self.format_titled("")
    }

    pub(crate) fn format_titled(&self, title: &str) -> Result<String> {
        self.validate()?;
        let mut writer = Writer::new(self.kind(), title);
        with_family!(self, puzzle => puzzle.write(&mut writer));
        writer.finish()
    }
}

impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        let text = serde_json::Value::deserialize(deserializer)?.to_string();
        Self::from_value(&Value(&text)).map_err(de::Error::custom)
    }
}

/// A wish for a new puzzle, of any family that can make them.
#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(untagged)]
pub(crate) enum Spec {
    Edges(EdgesSpec),
    Tiling(TilingSpec),
    Sliding(SlidingSpec),
}

impl Spec {
    pub fn from_value(value: &Value) -> Result<Self> {
        match value.kind() {
            Some("edges") => json::read(value, "spec").map(Self::Edges),
            Some("tiling") => json::read(value, "spec").map(Self::Tiling),
            Some("sliding") => json::read(value, "spec").map(Self::Sliding),
            _ => refuse!(Invalid, say::no_spec()),
        }
    }
}
