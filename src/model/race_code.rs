//! The short code by which a room finds its race.

use std::fmt;

use rand::RngExt;

use crate::text;

/// No two of these are taken for each other from across a room, and without vowels they spell no word.
const ALPHABET: &[u8] = b"3479CDFHJKMNPRTWXY";
const LENGTH: usize = 6;

#[derive(Clone, Copy, PartialEq)]
pub struct RaceCode([u8; LENGTH]);

impl RaceCode {
    pub fn random() -> Self {
        Self(std::array::from_fn(|_| ALPHABET[rand::rng().random_range(0..ALPHABET.len())]))
    }

    /// Reads it in any case or width, with any spaces or dashes. Anything else gives a code that names nothing.
    pub fn read(typed: &str) -> Self {
        let typed = text::plain(typed);
        let mut letters = typed.bytes().filter(u8::is_ascii_alphanumeric);
        Self(std::array::from_fn(|_| letters.next().unwrap_or(b'-').to_ascii_uppercase()))
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default()
    }
}

impl fmt::Display for RaceCode {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.as_str())
    }
}
