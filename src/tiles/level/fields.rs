//! Typed values out of JSON, with errors that say where.

use std::ops::RangeInclusive;

use serde_json::Value;

use super::error::{LevelError, Place};

pub type Object = serde_json::Map<String, Value>;

/// A message quotes at most this many characters of the file.
const EXCERPT_LENGTH: usize = 24;
const LISTED_KEYS: usize = 4;

pub const COORDINATES: RangeInclusive<i16> = i16::MIN..=i16::MAX;

/// An object of the file, and where it is.
#[derive(Clone, Copy)]
pub struct FieldReader<'a> {
    pub object: &'a Object,
    pub place: Place,
}

impl<'a> FieldReader<'a> {
    /// A `null` counts as left out.
    pub fn get(self, field: &str) -> Option<&'a Value> {
        self.object.get(field).filter(|value| !value.is_null())
    }

    pub fn require(self, field: &str) -> Result<&'a Value, LevelError> {
        self.get(field).ok_or_else(|| LevelError::Missing { place: self.place, field: field.into() })
    }

    pub fn number<N: Whole>(self, field: &str, range: RangeInclusive<N>) -> Result<N, LevelError> {
        number(self.require(field)?, self.place, field, range)
    }

    pub fn number_or_zero<N: Whole>(self, field: &str, range: RangeInclusive<N>) -> Result<N, LevelError> {
        self.get(field).map_or(Ok(N::default()), |value| number(value, self.place, field, range))
    }
}

pub trait Whole: Copy + Default + PartialOrd + Into<i64> + TryFrom<i64> {}

impl<N: Copy + Default + PartialOrd + Into<i64> + TryFrom<i64>> Whole for N {}

/// Exporters also write 4 as `4.0` or `"4"`.
pub fn number<N: Whole>(value: &Value, place: Place, field: &str, range: RangeInclusive<N>) -> Result<N, LevelError> {
    let whole = match value {
        Value::String(text) => text.trim().parse().ok(),
        _ => value.as_f64().filter(|number| number.fract() == 0.0).map(|number| number as i64),
    };
    in_range(whole, &range).ok_or_else(|| LevelError::Number {
        place,
        field: shorten(field),
        found: excerpt(value),
        low: (*range.start()).into(),
        high: (*range.end()).into(),
    })
}

/// A key of the object under `field`, as a number.
pub fn key<N: Whole>(key: &str, field: &'static str, range: RangeInclusive<N>) -> Result<N, LevelError> {
    in_range(key.trim().parse().ok(), &range).ok_or_else(|| LevelError::Key {
        field,
        found: excerpt(&key.into()),
        low: (*range.start()).into(),
        high: (*range.end()).into(),
    })
}

pub fn wrong_shape(value: &Value, place: Place, field: &str, example: &'static str) -> LevelError {
    LevelError::Shape { place, field: shorten(field), found: excerpt(value), example }
}

fn in_range<N: Whole>(number: Option<i64>, range: &RangeInclusive<N>) -> Option<N> {
    N::try_from(number?).ok().filter(|number| range.contains(number))
}

/// The first few, in quotation marks.
pub fn key_list<'a>(keys: impl ExactSizeIterator<Item = &'a String>) -> String {
    let more = (keys.len() > LISTED_KEYS).then(|| "…".into());
    Vec::from_iter(keys.take(LISTED_KEYS).map(|key| format!("\"{}\"", shorten(key))).chain(more)).join(", ")
}

pub fn excerpt(value: &Value) -> String {
    shorten(&value.to_string())
}

/// The start of a file's text, safe to print.
pub fn shorten(text: &str) -> String {
    let text = crate::text::harmless(text);
    match text.char_indices().nth(EXCERPT_LENGTH) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text,
    }
}
