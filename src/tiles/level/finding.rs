//! What was found in a refused file, where a `LevelError` tells only the place.

use std::fmt;

use strum::{IntoStaticStr, VariantArray};

use super::error::LevelError;
use crate::variants::named;

/// Why a file is no level, in full.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unreadable {
    pub error: LevelError,
    /// With a piece of the file, safe to print.
    pub finding: Option<(Finding, String)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Finding {
    // Something else where one of these four belongs.
    Value,
    Comma,
    Colon,
    Key,
    Number,
    Escape,
    OpenQuote,
    Trailing,
    Depth,
    /// A mark of a Chinese keyboard or a word processor.
    Punctuation,
    Python,
    /// A format that is not JSON at all.
    Foreign,
    /// What a document holds in place of a level.
    Contents,
    /// The keys that tiles have in place of their coordinates.
    Axes,
}
named!(Finding);

impl Finding {
    pub(super) fn explains(self, error: LevelError, found: String) -> Unreadable {
        Unreadable { error, finding: Some((self, found)) }
    }
}

impl<E: Into<LevelError>> From<E> for Unreadable {
    fn from(error: E) -> Self {
        Self { error: error.into(), finding: None }
    }
}

impl fmt::Display for Unreadable {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Some((finding, found)) = &self.finding else { return self.error.fmt(out) };
        write!(out, "{}: ", self.error)?;
        match finding {
            Finding::Value => write!(out, "it has `{found}` where a value should be"),
            Finding::Comma => write!(out, "it has `{found}` where a comma or a closing bracket should be"),
            Finding::Colon => write!(out, "it has `{found}` where a colon should be"),
            Finding::Key => write!(out, "it has `{found}` where a key should be"),
            Finding::Number => write!(out, "`{found}` is no number"),
            Finding::Escape => write!(out, "a backslash before `{found}` begins no escape; double it"),
            Finding::OpenQuote => write!(out, "a quotation mark on that line is never closed"),
            Finding::Trailing => write!(out, "`{found}` follows the end of the level, and a file holds one level"),
            Finding::Depth => write!(out, "its brackets are nested more than {found} deep"),
            Finding::Punctuation => write!(out, "`{found}` is full-width or curly punctuation; type the ASCII mark"),
            Finding::Python => write!(out, "`{found}` is Python; write null, true or false, or save it with json.dump"),
            Finding::Foreign => write!(
                out,
                "it begins with `{found}`, and only a board file or a level of the original game can be read, \
                 as JSON or JavaScript"
            ),
            Finding::Contents => write!(out, "it holds {found}"),
            Finding::Axes => {
                write!(out, r#"its tiles have {found}, but a tile's place is read from "rolNum" and "rowNum""#)
            }
        }
    }
}
