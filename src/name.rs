//! Names of players, flocks and bots.

pub const MAX_CHARS: usize = 24;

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
        if let Some(forbidden) = text.chars().find(|&letter| letter.is_control() || steers_layout(letter)) {
            return Err(NameError::Forbidden(forbidden));
        }
        let name = text.split_whitespace().collect::<Vec<_>>().join(" ");
        match name.chars().count() {
            length if length > MAX_CHARS => Err(NameError::TooLong(length)),
            _ if name.chars().all(is_invisible) => Err(NameError::Blank),
            _ => Ok(Self(name)),
        }
    }
}

/// Direction marks, overrides and isolates, and the line and paragraph separators.
fn steers_layout(letter: char) -> bool {
    matches!(letter, '\u{61C}' | '\u{200E}' | '\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// Joiners and selectors are needed inside some names, but are not one by themselves.
fn is_invisible(letter: char) -> bool {
    matches!(
        letter,
        ' ' | '\u{AD}' | '\u{115F}' | '\u{1160}' | '\u{200B}'..='\u{200D}' | '\u{2060}'..='\u{2064}' | '\u{2800}' | '\u{3164}' | '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}' | '\u{FFA0}'
    )
}
