//! What lets a site be left alone: backups, watching the disk, the blocked words, and what the host should hear of.

pub mod backups;
pub mod blocked_words;
pub mod disk;
mod findings;
mod word_list;

use std::path::PathBuf;

use parking_lot::Mutex;

use crate::store::file::DataDir;
use backups::Backups;
use blocked_words::BlockedWords;
use disk::Disk;
pub use findings::{Finding, Skip};

/// A page lists this many. A whole camera roll may have been copied into a set's folder.
const MOST_FINDINGS: usize = 50;

pub struct Hosting {
    pub disk: Disk,
    pub backups: Backups,
    pub blocked_words: BlockedWords,
    found_at_start: Mutex<Vec<Finding>>,
}

impl Hosting {
    pub fn new(data: PathBuf, keep_backups: u16, reserve_bytes: u64) -> Self {
        Self {
            blocked_words: BlockedWords::new(&DataDir(data.clone())),
            backups: Backups::new(data.clone(), keep_backups.into()),
            disk: Disk::new(data, reserve_bytes),
            found_at_start: Mutex::default(),
        }
    }

    /// Logs it, and keeps it for the host's page.
    pub fn note(&self, finding: Finding) {
        tracing::warn!("{finding}");
        self.found_at_start.lock().push(finding);
    }

    /// All that is amiss with the host's files and settings. Skipped pictures come last.
    pub fn findings(&self) -> Vec<Finding> {
        let mut findings = Vec::from_iter(self.blocked_words.finding());
        findings.extend_from_slice(&self.found_at_start.lock());
        findings.sort_by_key(|finding| matches!(finding, Finding::Skipped { .. }));
        let more = findings.len().saturating_sub(MOST_FINDINGS);
        findings.truncate(MOST_FINDINGS);
        findings.extend((more > 0).then_some(Finding::More(more)));
        findings
    }
}
