//! What lets a site be left alone: backups, watching the disk, and the host's blocked words.

pub mod backups;
pub mod blocked_words;
pub mod disk;

use std::path::PathBuf;

use backups::Backups;
use blocked_words::BlockedWords;
use disk::Disk;

/// The default does nothing, and refuses nothing.
#[derive(Default)]
pub struct Hosting {
    pub disk: Disk,
    pub backups: Backups,
    pub blocked_words: BlockedWords,
}

impl Hosting {
    pub fn new(data: PathBuf, keep_backups: u16, reserve_bytes: u64) -> Self {
        Self {
            blocked_words: BlockedWords::in_file(data.join("blocked-words.txt")),
            backups: Backups::new(data.clone(), keep_backups.into()),
            disk: Disk::new(data, reserve_bytes),
        }
    }
}
