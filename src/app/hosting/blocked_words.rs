//! The words that no name may hold, from a file that the host may change while the server runs.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use parking_lot::{Mutex, MutexGuard};

use super::Finding;
use super::word_list::WordList;
use crate::app::Rejection;
use crate::name::Name;
use crate::store::file::DataDir;
use crate::text::{self, NotText};

/// The time and length that a file had when it was read.
type FileVersion = Option<(SystemTime, u64)>;

pub struct BlockedWords {
    file: PathBuf,
    /// A copy of the last list that could be read, so that it outlasts a restart.
    last_good: PathBuf,
    state: Mutex<State>,
}

struct State {
    version: FileVersion,
    list: WordList,
    finding: Option<Finding>,
}

impl BlockedWords {
    pub(super) fn new(data: &DataDir) -> Self {
        let last_good = data.cache_folder().join("last-good-words.txt");
        let list = WordList::parse(&read(&last_good).unwrap_or_default());
        // No file has this version, so the first look reads it or finds it gone.
        let state = State { version: Some((SystemTime::UNIX_EPOCH, u64::MAX)), list, finding: None };
        let words = Self { file: data.blocked_words(), last_good, state: state.into() };
        drop(words.current());
        words
    }

    pub fn check(&self, name: &Name) -> Result<(), Rejection> {
        if self.allows(name.as_str()) { Ok(()) } else { Err(Rejection::NameBlocked) }
    }

    pub fn allows(&self, name: &str) -> bool {
        !self.current().list.refuses(name)
    }

    pub fn count(&self) -> usize {
        self.current().list.count()
    }

    /// The file as the host wrote it.
    pub fn text(&self) -> io::Result<String> {
        read(&self.file)
    }

    pub fn save(&self, list: &str) -> io::Result<()> {
        let mut state = self.state.lock();
        replace(&self.file, list)?;
        state.version = None;
        Ok(())
    }

    pub(super) fn finding(&self) -> Option<Finding> {
        self.current().finding.clone()
    }

    fn current(&self) -> MutexGuard<'_, State> {
        let mut state = self.state.lock();
        let version = fs::metadata(&self.file).and_then(|file| Ok((file.modified()?, file.len()))).ok();
        // Mending a file's permissions does not change its version.
        if version != state.version || matches!(state.finding, Some(Finding::WordsUnreadable(_))) {
            state.version = version;
            self.load(&mut state);
        }
        state
    }

    fn load(&self, state: &mut State) {
        let finding = match read(&self.file) {
            Ok(list) => {
                state.list = WordList::parse(&list);
                state.finding = None;
                if read(&self.last_good).ok().as_ref() != Some(&list) {
                    // On a full disk, the list in memory serves until the next start.
                    let _ = replace(&self.last_good, &list);
                }
                return;
            }
            Err(error) => match error.downcast() {
                Ok(NotText { line }) => Finding::WordsNotText { line },
                Err(error) => Finding::WordsUnreadable(error.to_string()),
            },
        };
        if state.finding.as_ref() != Some(&finding) {
            tracing::warn!("{finding}");
        }
        state.finding = Some(finding);
    }
}

/// A missing file is an empty one.
fn read(file: &Path) -> io::Result<String> {
    match fs::read(file) {
        Ok(bytes) => text::decode(&bytes).map(String::from).map_err(io::Error::other),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(String::new()),
        Err(error) => Err(error),
    }
}

/// A reader finds the old text or the new, and never a part.
fn replace(file: &Path, text: &str) -> io::Result<()> {
    let draft = file.with_extension("new");
    file.parent().map(fs::create_dir_all).transpose()?;
    fs::write(&draft, text)?;
    fs::File::options().write(true).open(&draft)?.sync_all()?;
    fs::rename(draft, file)
}
