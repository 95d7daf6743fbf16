//! The fields of a form or a query string, read into serde structs with errors that name the field.
//!
//! Text is trimmed, a blank field is a missing one, the first of a name counts, and a `bool` is one of `FLAG_WORDS`.
//! Numbers, dates and choices read the same in full-width characters.

use std::borrow::Cow;

use jiff::civil::Date;
use serde::de::value::MapDeserializer;
use serde::de::{self, DeserializeOwned, Deserializer, IntoDeserializer, Visitor};
use serde::{Deserialize, forward_to_deserialize_any};

use crate::text;

/// The drawing grid has a field for each cell.
const MOST_FIELDS: usize = 128;
const QUOTED_CHARS: usize = 40;
/// Yes and no, by turns.
const FLAG_WORDS: &[&str] = &["1", "0", "true", "false", "on", "off", "yes", "no"];

/// Names and values, as they were sent.
#[derive(Default)]
pub struct Fields(Vec<(String, String)>);

/// Text that is not trimmed, such as a script.
#[derive(Default, Deserialize)]
pub struct Verbatim(pub String);

/// A date, whose error says how one is written.
#[derive(Clone, Copy, Deserialize)]
pub struct Day(pub Date);

/// Digits at the end of a link. Whatever a chat app added after them is ignored.
#[derive(Default, Deserialize)]
pub struct LeadingNumber(pub usize);

impl Fields {
    pub fn parse(encoded: &[u8]) -> Self {
        let mut fields = Self::default();
        for (name, value) in form_urlencoded::parse(encoded).take(MOST_FIELDS) {
            if fields.0.iter().all(|(earlier, _)| *earlier != name) {
                fields.0.push((name.into(), value.into()));
            }
        }
        fields
    }

    pub fn read<T: DeserializeOwned>(&self) -> Result<T, FieldError> {
        let sent = self.0.iter().filter(|(_, text)| !text::trim(text).is_empty());
        T::deserialize(MapDeserializer::new(sent.map(|(name, text)| (name.as_str(), Value { name, text }))))
    }

    /// One field, for a form whose fields come from a list.
    pub fn text(&self, field: &str) -> Option<&str> {
        self.verbatim(field).map(text::trim).filter(|text| !text.is_empty())
    }

    /// Whether one field says yes.
    pub fn is_on(&self, name: &str) -> bool {
        self.text(name).is_some_and(|text| bool::deserialize(Value { name, text }).unwrap_or(false))
    }

    /// One field as it was sent, even if blank.
    pub fn verbatim(&self, field: &str) -> Option<&str> {
        self.0.iter().find(|(name, _)| name == field).map(|(_, text)| text.as_str())
    }
}

/// Encodes fields as a query string, leaving out the absent ones.
pub fn encode(fields: impl IntoIterator<Item = (&'static str, Option<String>)>) -> String {
    let present = fields.into_iter().filter_map(|(name, value)| Some((name, value?)));
    form_urlencoded::Serializer::new(String::new()).extend_pairs(present).finish()
}

/// The start of what was sent, safe to show in a message.
pub fn quote(sent: &str) -> String {
    text::harmless(&sent.trim().chars().take(QUOTED_CHARS).collect::<String>())
}

/// A field that could not be read, and the start of what it held.
#[derive(Debug, thiserror::Error)]
#[error("{field} cannot be {value:?}")]
pub struct FieldError {
    pub field: String,
    pub value: String,
    pub flaw: Flaw,
}

#[derive(Debug)]
pub enum Flaw {
    Missing,
    NotNumber,
    NotDay,
    NotOneOf(&'static [&'static str]),
    Malformed,
}

impl From<Flaw> for FieldError {
    fn from(flaw: Flaw) -> Self {
        Self { field: String::new(), value: String::new(), flaw }
    }
}

impl FieldError {
    pub fn missing(field: &str) -> Self {
        Self { field: field.into(), ..Flaw::Missing.into() }
    }
}

impl de::Error for FieldError {
    fn custom<T>(_: T) -> Self {
        Flaw::Malformed.into()
    }

    fn unknown_variant(_: &str, options: &'static [&'static str]) -> Self {
        Flaw::NotOneOf(options).into()
    }

    fn missing_field(field: &'static str) -> Self {
        Self::missing(field)
    }
}

/// One field's text, which serde reads as whatever type the struct gives it.
#[derive(Clone, Copy)]
struct Value<'a> {
    name: &'a str,
    text: &'a str,
}

impl<'a> Value<'a> {
    fn plain(self) -> Cow<'a, str> {
        text::plain(text::trim(self.text))
    }

    fn blame(self, error: impl Into<FieldError>) -> FieldError {
        FieldError { field: self.name.into(), value: quote(self.text), ..error.into() }
    }
}

impl IntoDeserializer<'_, FieldError> for Value<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

macro_rules! whole_numbers {
    ($($method:ident => $visit:ident),+) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, FieldError> {
            visitor.$visit(self.plain().parse().map_err(|_| self.blame(Flaw::NotNumber))?)
        }
    )+};
}

impl<'de> Deserializer<'de> for Value<'_> {
    type Error = FieldError;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, FieldError> {
        visitor.visit_str::<FieldError>(text::trim(self.text)).map_err(|error| self.blame(error))
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, FieldError> {
        visitor.visit_some(self).map_err(|error| self.blame(error))
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, FieldError> {
        // A chat app may have run punctuation into the end of a link.
        let plain = self.plain().to_ascii_lowercase();
        let word = plain.trim_end_matches(|letter: char| !letter.is_ascii_alphanumeric());
        let place = FLAG_WORDS.iter().position(|&known| known == word);
        visitor.visit_bool(place.ok_or_else(|| self.blame(Flaw::NotOneOf(FLAG_WORDS)))? % 2 == 0)
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value, FieldError> {
        visitor.visit_enum(self.plain().into_deserializer()).map_err(|error: FieldError| self.blame(error))
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, name: &str, visitor: V) -> Result<V::Value, FieldError> {
        match name {
            "Verbatim" => visitor.visit_newtype_struct(self.text.into_deserializer()),
            "Day" => visitor
                .visit_newtype_struct(self.plain().into_deserializer())
                .map_err(|_: FieldError| self.blame(Flaw::NotDay)),
            "LeadingNumber" => {
                let plain = self.plain();
                let digits = plain.split(|letter: char| !letter.is_ascii_digit()).next();
                let digits = digits.filter(|digits| !digits.is_empty()).ok_or_else(|| self.blame(Flaw::NotNumber))?;
                visitor.visit_newtype_struct(digits.parse().unwrap_or(usize::MAX).into_deserializer())
            }
            _ => visitor.visit_newtype_struct(self),
        }
    }

    whole_numbers!(deserialize_u16 => visit_u16, deserialize_u64 => visit_u64, deserialize_i64 => visit_i64);

    forward_to_deserialize_any! {
        i8 i16 i32 u8 u32 f32 f64 char str string bytes byte_buf unit unit_struct seq tuple tuple_struct map struct
        identifier ignored_any
    }
}
