//! The words that no name may hold, from a file that the host may change while the server runs.

use std::fs;
use std::io::ErrorKind;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};
use std::time::SystemTime;

use crate::app::{Rejection, Result};
use crate::name::Name;
use crate::text;

/// The time and length that a file had when it was read.
type FileVersion = Option<(SystemTime, u64)>;

#[derive(Default)]
pub struct BlockedWords {
    file: PathBuf,
    read: Mutex<(FileVersion, Vec<BlockedWord>)>,
}

/// Each is in the form of `text::bare_words`.
enum BlockedWord {
    /// Without its spaces.
    Anywhere(String),
    /// With a space before and after. The file has it in quotes.
    Whole(String),
}

impl BlockedWord {
    fn parse(line: &str) -> Option<Self> {
        let words = text::bare_words(line);
        match line.trim_start_matches('\u{FEFF}').trim().chars().next()? {
            first if first == '#' || words.is_empty() => None,
            '"' | '“' => Some(Self::Whole(format!(" {} ", words.join(" ")))),
            _ => Some(Self::Anywhere(words.concat())),
        }
    }
}

impl BlockedWords {
    pub(super) fn in_file(file: PathBuf) -> Self {
        Self { file, read: Mutex::default() }
    }

    pub fn check(&self, name: &Name) -> Result<()> {
        let words = text::bare_words(name.as_str());
        let joined = words.concat();
        let spaced = format!(" {} {joined} ", words.join(" "));
        let (version, blocked) = &mut *self.read.lock().unwrap_or_else(PoisonError::into_inner);
        self.refresh(version, blocked);
        let is_held = |word: &BlockedWord| match word {
            BlockedWord::Anywhere(word) => joined.contains(word),
            BlockedWord::Whole(word) => spaced.contains(word),
        };
        if blocked.iter().any(is_held) { Err(Rejection::NameBlocked) } else { Ok(()) }
    }

    fn refresh(&self, version: &mut FileVersion, blocked: &mut Vec<BlockedWord>) {
        let current = fs::metadata(&self.file).and_then(|file| Ok((file.modified()?, file.len()))).ok();
        if current == *version {
            return;
        }
        let decode = |bytes: Vec<u8>| text::decode(&bytes).map(String::from).map_err(std::io::Error::other);
        match fs::read(&self.file).and_then(decode) {
            Ok(text) => (*version, *blocked) = (current, text.lines().filter_map(BlockedWord::parse).collect()),
            Err(error) if error.kind() == ErrorKind::NotFound => (*version, *blocked) = (None, Vec::new()),
            Err(error) => {
                tracing::warn!(%error, file = %self.file.display(), "the blocked words cannot be read as UTF-8 text");
            }
        }
    }
}
