//! Names of players, flocks and bots.

use icu_normalizer::ComposingNormalizer;
use icu_properties::CodePointSetData;
use icu_properties::props::GraphemeExtend;

use crate::text;

pub const MAX_CHARS: usize = 24;
/// No script puts more marks on a letter. A tower of them would be drawn over other lines.
const MOST_MARKS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    #[error("a name needs at least one visible character")]
    Blank,
    #[error("a name has at most {MAX_CHARS} characters, and this one has {0}")]
    TooLong(usize),
    #[error("a name cannot hold the control or direction character U+{:04X}", u32::from(*.0))]
    Forbidden(char),
}

/// Text in any script that is safe to show in a line with other text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

impl Name {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl std::str::FromStr for Name {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        if let Some(forbidden) = text.chars().find(|&letter| text::steers(letter)) {
            return Err(NameError::Forbidden(forbidden));
        }
        let words = ComposingNormalizer::new_nfc().normalize(text).split_whitespace().collect::<Vec<_>>().join(" ");
        let name = without_towers(&words);
        match name.chars().count() {
            length if length > MAX_CHARS => Err(NameError::TooLong(length)),
            _ if name.chars().all(is_invisible) => Err(NameError::Blank),
            _ => Ok(Self(name)),
        }
    }
}

fn is_mark(letter: char) -> bool {
    CodePointSetData::new::<GraphemeExtend>().contains(letter)
}

fn without_towers(name: &str) -> String {
    let mut marks = 0;
    let fits = |&letter: &char| {
        match letter {
            // Tags spell a flag, and draw nothing.
            _ if text::is_ignorable(letter) => return true,
            _ if is_mark(letter) => marks += 1,
            _ => marks = 0,
        }
        marks <= MOST_MARKS
    };
    name.chars().filter(fits).collect()
}

/// Joiners and marks are needed inside some names, but are not one by themselves. Nor is the blank of Braille.
pub(crate) fn is_invisible(letter: char) -> bool {
    matches!(letter, ' ' | '\u{2800}') || text::is_ignorable(letter) || is_mark(letter)
}
