//! Names of players, flocks and bots.

use icu_normalizer::ComposingNormalizer;
use icu_properties::CodePointSetData;
use icu_properties::props::GraphemeExtend;
use unicode_security::skeleton;
use unicode_segmentation::UnicodeSegmentation;

use crate::text;

/// As people count them: a family emoji is one.
pub const MAX_CHARS: usize = 24;
/// Room for a dozen of those.
const MAX_BYTES: usize = 320;
/// What the site writes in a name's place, in each language.
const LABELS: [&str; 2] = ["A former player", "已注销的玩家"];
/// They are not spaces to Unicode, but are drawn as one.
const BLANKS: [char; 3] = ['\u{2800}', '\u{3164}', '\u{FFA0}'];
/// No script puts more marks on a letter. A tower of them would be drawn over other lines.
const MOST_MARKS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    #[error("a name needs at least one visible character")]
    Blank,
    #[error("a name has at most {MAX_CHARS} characters, and this one has {0}")]
    TooLong(usize),
    #[error("a name has at most {MAX_BYTES} bytes")]
    TooManyBytes,
    #[error("the site uses that name itself")]
    Label,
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

    fn from_str(typed: &str) -> Result<Self, NameError> {
        let typed = text::trim(typed).replace(text::is_stray, "").replace(BLANKS, " ");
        if let Some(forbidden) = typed.chars().find(|&letter| text::steers(letter)) {
            return Err(NameError::Forbidden(forbidden));
        }
        let words = ComposingNormalizer::new_nfc().normalize(&typed).split_whitespace().collect::<Vec<_>>().join(" ");
        let name = without_towers(&words);
        match name.graphemes(true).count() {
            length if length > MAX_CHARS => Err(NameError::TooLong(length)),
            _ if name.chars().all(is_invisible) => Err(NameError::Blank),
            _ if name.len() > MAX_BYTES => Err(NameError::TooManyBytes),
            _ if LABELS.iter().any(|label| look_alike(label, &name)) => Err(NameError::Label),
            _ => Ok(Self(name)),
        }
    }
}

/// What a name is stored and looked up by. It ignores case, and letters that only look like others.
pub fn key(name: &str) -> String {
    text::key(&outline(&text::key(name)))
}

/// Whether one could pass for the other. A key alone misses capitals, such as I for l.
pub fn look_alike(one: &str, other: &str) -> bool {
    resembles(one)(other)
}

/// The same, for comparing one name with many.
pub fn resembles(name: &str) -> impl Fn(&str) -> bool + use<> {
    let own_key = key(name);
    let own_outline = text::key(&outline(name));
    move |other| key(other) == own_key || text::key(&outline(other)) == own_outline
}

/// Each letter as the one that it is taken for (UTS 39), with single spaces.
fn outline(name: &str) -> String {
    let visible = text::plain(name).replace(BLANKS, " ").replace(text::is_ignorable, "");
    skeleton(&Vec::from_iter(visible.split_whitespace()).join(" ")).collect()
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
    letter == ' ' || BLANKS.contains(&letter) || text::is_ignorable(letter) || is_mark(letter)
}
