//! JSON as a tree that borrows its strings. serde_json's own tree copies each, and sorts each object's keys.

use std::borrow::Cow;

use serde::de::{Deserialize, Deserializer, Error, MapAccess, SeqAccess, Visitor};

#[derive(Default)]
pub(crate) enum Value<'a> {
    #[default]
    Null,
    Bool(bool),
    Whole(u64),
    Negative(i64),
    /// No puzzle has a use for one.
    Fraction,
    Text(Cow<'a, str>),
    List(Vec<Self>),
    /// Each key is a `Text`, and its value comes next.
    Object(Vec<Self>),
}

impl Value<'_> {
    pub fn as_text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    /// The text under the key "kind", which tells the families apart.
    pub fn kind(&self) -> Option<&str> {
        let Self::Object(fields) = self else { return None };
        fields.as_chunks().0.iter().find(|[key, _]| key.as_text() == Some("kind")).and_then(|[_, kind]| kind.as_text())
    }
}

impl<'a> Deserialize<'a> for Value<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Builder)
    }
}

struct Builder;

macro_rules! leaves {
    ($($method:ident($($given:ident: $type:ty)?) => $value:expr,)+) => {$(
        fn $method<E: Error>(self $(, $given: $type)?) -> Result<Value<'a>, E> {
            Ok($value)
        }
    )+};
}

impl<'a> Visitor<'a> for Builder {
    type Value = Value<'a>;

    fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("JSON")
    }

    leaves! {
        visit_unit() => Value::Null,
        visit_none() => Value::Null,
        visit_bool(truth: bool) => Value::Bool(truth),
        visit_u64(number: u64) => Value::Whole(number),
        visit_i64(number: i64) => number.try_into().map_or(Value::Negative(number), Value::Whole),
        visit_f64(number: f64) => if number == f64::from(number as u32) { Value::Whole(number as u64) } else { Value::Fraction },
        visit_borrowed_str(text: &'a str) => Value::Text(text.into()),
        visit_str(text: &str) => Value::Text(text.to_owned().into()),
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut list: A) -> Result<Value<'a>, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = list.next_element()? {
            items.push(item);
        }
        Ok(Value::List(items))
    }

    fn visit_map<A: MapAccess<'a>>(self, mut object: A) -> Result<Value<'a>, A::Error> {
        let mut fields = Vec::with_capacity(8);
        while let Some((key, value)) = object.next_entry()? {
            fields.extend([key, value]);
        }
        Ok(Value::Object(fields))
    }
}
