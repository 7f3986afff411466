//! Reads JSON into types, with errors that name the field and are worded for people.
//!
//! serde_json can do this too, with serde_path_to_error for the field. But they compile every type for
//! every shape of JSON that it might meet, which was a sixth of the download. This reader checks the
//! shape first, and so each type is compiled for its own shape alone.

use std::fmt::Display;

use serde::de::value::BorrowedStrDeserializer;
use serde::de::{self, DeserializeOwned, DeserializeSeed, Expected, Unexpected, Visitor};

use super::Value;
use crate::error::{Error, ErrorCode, Result};
use crate::words::{excerpt, listed};

/// `name` is what the caller knows the value as, such as "puzzle".
#[inline(never)]
pub(crate) fn read<T: DeserializeOwned>(value: &Value, name: &str) -> Result<T> {
    T::deserialize(Reader(value)).map_err(|fault| fault.explain(name))
}

/// What is wrong, and the path to it, such as ".pieces[2]".
#[derive(Debug, thiserror::Error)]
#[error("{}", .0[0])]
struct Fault(Box<[String; 2]>);

type Reading<T> = std::result::Result<T, Fault>;

impl Fault {
    fn new(message: String) -> Self {
        Self(Box::new([message, String::new()]))
    }

    #[inline(never)]
    fn within(mut self, step: std::fmt::Arguments) -> Self {
        self.0[1].insert_str(0, &step.to_string());
        self
    }

    #[inline(never)]
    fn explain(self, name: &str) -> Error {
        let [message, path] = &*self.0;
        Error::new(ErrorCode::Invalid, format!("In {name}{}: {message}.", excerpt(path, 80)))
    }
}

impl de::Error for Fault {
    fn custom<T: Display>(message: T) -> Self {
        Self::new(message.to_string())
    }

    /// Only a whole number can have the right shape and a wrong value.
    fn invalid_value(_: Unexpected, _: &dyn Expected) -> Self {
        Self::new("the number is too large".to_owned())
    }

    fn invalid_type(_: Unexpected, expected: &dyn Expected) -> Self {
        Self::new(format!("expected {expected}"))
    }

    fn unknown_field(field: &str, known: &'static [&'static str]) -> Self {
        Self::new(format!("there is no key `{}`; the keys are {}", excerpt(field, 40), listed(known)))
    }

    fn unknown_variant(variant: &str, known: &'static [&'static str]) -> Self {
        Self::new(format!("found \"{}\", expected one of {}", excerpt(variant, 40), listed(known)))
    }
}

#[derive(Clone, Copy)]
struct Reader<'a>(&'a Value<'a>);

impl<'a> Reader<'a> {
    #[inline(never)]
    fn is_not(self, expected: &str) -> Fault {
        let found = match self.0 {
            Value::Null => "nothing".to_owned(),
            Value::Bool(truth) => truth.to_string(),
            Value::Whole(number) => number.to_string(),
            Value::Negative(number) => number.to_string(),
            Value::Fraction => "a fraction or a huge number".to_owned(),
            Value::Text(text) => format!("\"{}\"", excerpt(text, 40)),
            Value::List(items) => format!("a list of {}", items.len()),
            Value::Object(_) => "an object".to_owned(),
        };
        Fault::new(format!("found {found}, expected {expected}"))
    }

    #[inline(never)]
    fn whole(self) -> Reading<u64> {
        if let Value::Whole(number) = self.0 { Ok(*number) } else { Err(self.is_not("a whole number, 0 or more")) }
    }

    #[inline(never)]
    fn text(self) -> Reading<&'a str> {
        self.0.as_text().ok_or_else(|| self.is_not("a string"))
    }

    #[inline(never)]
    fn items(self, length: Option<usize>) -> Reading<Items<'a>> {
        match (self.0, length) {
            (Value::List(items), _) if length.is_none_or(|length| length == items.len()) => {
                Ok(Items { items, next: 0 })
            }
            (_, Some(length)) => Err(self.is_not(&format!("a list of {length}"))),
            _ => Err(self.is_not("a list")),
        }
    }

    #[inline(never)]
    fn fields(self) -> Reading<Fields<'a>> {
        let Value::Object(fields) = self.0 else { return Err(self.is_not("an object")) };
        Ok(Fields { fields: fields.as_chunks().0.iter(), key: "", value: &Value::Null })
    }
}

macro_rules! read_as {
    ($visit:ident($shape:ident): $($method:ident)+) => {$(
        fn $method<V: Visitor<'a>>(self, visitor: V) -> Reading<V::Value> {
            visitor.$visit(self.$shape()?)
        }
    )+};
}

impl<'a> de::Deserializer<'a> for Reader<'a> {
    type Error = Fault;

    read_as!(visit_u64(whole): deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64);
    read_as!(visit_str(text): deserialize_str deserialize_string);
    serde::forward_to_deserialize_any! {
        <V: Visitor<'a>> i8 i16 i32 i64 f32 f64 char bytes byte_buf map identifier unit unit_struct ignored_any
    }

    /// For a value that is ignored or empty. The crate reads none of the other types that come here.
    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Reading<V::Value> {
        visitor.visit_unit()
    }

    fn deserialize_bool<V: Visitor<'a>>(self, visitor: V) -> Reading<V::Value> {
        if let Value::Bool(truth) = self.0 { visitor.visit_bool(*truth) } else { Err(self.is_not("true or false")) }
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Reading<V::Value> {
        if matches!(self.0, Value::Null) { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'a>>(self, _: &str, visitor: V) -> Reading<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'a>>(self, visitor: V) -> Reading<V::Value> {
        visitor.visit_seq(self.items(None)?)
    }

    fn deserialize_tuple<V: Visitor<'a>>(self, length: usize, visitor: V) -> Reading<V::Value> {
        visitor.visit_seq(self.items(Some(length))?)
    }

    fn deserialize_tuple_struct<V: Visitor<'a>>(self, _: &str, length: usize, visitor: V) -> Reading<V::Value> {
        self.deserialize_tuple(length, visitor)
    }

    fn deserialize_struct<V: Visitor<'a>>(self, _: &str, _: &[&str], visitor: V) -> Reading<V::Value> {
        visitor.visit_map(self.fields()?)
    }

    /// A variant is its name, or an object with its name as the one key.
    fn deserialize_enum<V: Visitor<'a>>(self, _: &str, _: &[&str], visitor: V) -> Reading<V::Value> {
        visitor.visit_enum(match self.0 {
            Value::Object(field) if field.len() == 2 => Variant(Reader(&field[0]).text()?, Reader(&field[1])),
            _ => Variant(self.text()?, Reader(&Value::Null)),
        })
    }
}

struct Items<'a> {
    items: &'a [Value<'a>],
    next: usize,
}

impl<'a> de::SeqAccess<'a> for Items<'a> {
    type Error = Fault;

    fn next_element_seed<T: DeserializeSeed<'a>>(&mut self, seed: T) -> Reading<Option<T::Value>> {
        let (index, Some(item)) = (self.next, self.items.get(self.next)) else { return Ok(None) };
        self.next += 1;
        seed.deserialize(Reader(item)).map(Some).map_err(|fault| fault.within(format_args!("[{index}]")))
    }

    fn size_hint(&self) -> Option<usize> {
        Some(self.items.len() - self.next)
    }
}

struct Fields<'a> {
    fields: std::slice::Iter<'a, [Value<'a>; 2]>,
    key: &'a str,
    value: &'a Value<'a>,
}

impl Fields<'_> {
    #[inline(never)]
    fn advance(&mut self) -> bool {
        self.fields
            .next()
            .map(|[key, value]| (self.key, self.value) = (key.as_text().unwrap_or_default(), value))
            .is_some()
    }
}

impl<'a> de::MapAccess<'a> for Fields<'a> {
    type Error = Fault;

    fn next_key_seed<K: DeserializeSeed<'a>>(&mut self, seed: K) -> Reading<Option<K::Value>> {
        self.advance().then(|| seed.deserialize(BorrowedStrDeserializer::new(self.key))).transpose()
    }

    #[inline(never)]
    fn next_value_seed<V: DeserializeSeed<'a>>(&mut self, seed: V) -> Reading<V::Value> {
        seed.deserialize(Reader(self.value)).map_err(|fault| fault.within(format_args!(".{}", self.key)))
    }
}

struct Variant<'a>(&'a str, Reader<'a>);

impl<'a> de::EnumAccess<'a> for Variant<'a> {
    type Error = Fault;
    type Variant = Reader<'a>;

    fn variant_seed<V: DeserializeSeed<'a>>(self, seed: V) -> Reading<(V::Value, Reader<'a>)> {
        Ok((seed.deserialize(BorrowedStrDeserializer::new(self.0))?, self.1))
    }
}

impl<'a> de::VariantAccess<'a> for Reader<'a> {
    type Error = Fault;

    fn unit_variant(self) -> Reading<()> {
        if matches!(self.0, Value::Null) {
            Ok(())
        } else {
            Err(Fault::new("found an object, expected a string".to_owned()))
        }
    }

    fn newtype_variant_seed<T: DeserializeSeed<'a>>(self, seed: T) -> Reading<T::Value> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'a>>(self, length: usize, visitor: V) -> Reading<V::Value> {
        visitor.visit_seq(self.items(Some(length))?)
    }

    fn struct_variant<V: Visitor<'a>>(self, _: &[&str], visitor: V) -> Reading<V::Value> {
        visitor.visit_map(self.fields()?)
    }
}
