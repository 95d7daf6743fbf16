//! A player's own tile faces: one emoji or character for each kind.

use std::fmt;
use std::iter::successors;
use std::ops::RangeInclusive;
use std::str::FromStr;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use unicode_segmentation::UnicodeSegmentation;

use super::fields;
use crate::portable::SUFFIX;
use crate::tiles::board::{Board, Kind, MAX_KINDS};
use crate::{name, text};

/// The longest emoji has this many code points.
const LONGEST_FACE: usize = 10;
const SEPARATORS: [char; 3] = [',', '，', '、'];
/// They draw nothing by themselves, but are all that tells Scotland's flag from Wales's.
const TAGS: RangeInclusive<char> = '\u{E0020}'..='\u{E007F}';

/// Places count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FacesError {
    #[error("there are {given} faces, and this board needs {needed}")]
    TooFew { given: usize, needed: usize },
    #[error("faces {first} and {second} are both {face}")]
    Twins { face: String, first: usize, second: usize },
    #[error("there is no face")]
    Empty,
    #[error("{word} is a word, and a face is one character")]
    Word { word: String },
    #[error("face {place} cannot be shown on a tile")]
    Unfit { place: usize },
}

/// At least one, in the order of the kinds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Faces(Vec<String>);

impl Faces {
    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// Decorations show kinds that the board lacks, so the faces repeat.
    pub fn of(&self, kind: Kind) -> &str {
        &self.0[usize::from(kind) % self.0.len()]
    }

    pub fn check_count(&self, needed: usize) -> Result<(), FacesError> {
        if self.count() < needed { Err(FacesError::TooFew { given: self.count(), needed }) } else { Ok(()) }
    }

    /// Whether each of its kinds has a face.
    pub fn cover(&self, board: &Board) -> bool {
        board.kinds().iter().all(|&kind| usize::from(kind) < self.count())
    }

    /// What follows a portable code. It ends in a letter or digit, since chat apps take `-` and `_` for punctuation.
    pub fn code_suffix(&self) -> String {
        let spell = |padding| format!("{SUFFIX}{}", URL_SAFE_NO_PAD.encode(format!("{self}{padding}")));
        Some(spell("")).filter(|suffix| !suffix.ends_with(['-', '_'])).unwrap_or_else(|| spell(" "))
    }

    /// The faces that follow a portable code, unless they are garbled. A last `-` or `_` may be theirs or punctuation.
    pub fn in_code(code: &str) -> Option<Self> {
        let read = |suffix: &str| String::from_utf8(URL_SAFE_NO_PAD.decode(suffix).ok()?).ok()?.parse().ok();
        let endings = |suffix| successors(Some(suffix), |suffix: &&str| suffix.strip_suffix(['-', '_'])).take(4);
        code.split(SUFFIX).skip(1).take(2).flat_map(endings).find_map(read)
    }
}

/// Spaces and commas between faces are ignored, as are faces beyond the last kind. A list of words is refused.
impl FromStr for Faces {
    type Err = FacesError;

    fn from_str(typed: &str) -> Result<Self, FacesError> {
        let typed = typed.replace(text::is_stray, "");
        let words = typed.split(|letter: char| letter.is_whitespace() || SEPARATORS.contains(&letter));
        let words = Vec::from_iter(words.filter(|word| !word.is_empty()).take(MAX_KINDS));
        let faces = Vec::from_iter(words.iter().flat_map(|word| word.graphemes(true)).take(MAX_KINDS));
        if faces.is_empty() {
            return Err(FacesError::Empty);
        }
        if let Some(unfit) = faces.iter().position(|face| !is_fit(face)) {
            return Err(FacesError::Unfit { place: unfit + 1 });
        }
        if let Some(word) = words.iter().find(|word| words.len() > 1 && is_word(word)) {
            return Err(FacesError::Word { word: fields::quote(word) });
        }
        for (place, &face) in faces.iter().enumerate() {
            if let Some(twin) = faces[..place].iter().position(|earlier| look(earlier) == look(face)) {
                return Err(FacesError::Twins { face: face.into(), first: twin + 1, second: place + 1 });
            }
        }
        Ok(Self(faces.into_iter().map(Into::into).collect()))
    }
}

/// Several letters or digits. An emoji such as 🅰️ or 1️⃣ is neither.
fn is_word(word: &str) -> bool {
    word.graphemes(true).filter(|face| face.starts_with(char::is_alphanumeric) && !face.contains('\u{FE0F}')).count()
        > 1
}

/// With spaces between, since two faces side by side may join into one.
impl fmt::Display for Faces {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0.join(" "))
    }
}

fn is_fit(face: &str) -> bool {
    face.chars().count() <= LONGEST_FACE && !face.starts_with(name::is_invisible) && !face.contains(text::steers)
}

/// What faces are compared by. Unlike names, they may differ in case alone.
fn look(face: &str) -> String {
    text::plain(face).chars().filter(|letter| !text::is_ignorable(*letter) || TAGS.contains(letter)).collect()
}
