//! Putting a backup in the database's place.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::file::{DataDir, OpenError, private_file};

#[derive(Debug, thiserror::Error)]
pub enum RestoreError {
    #[error("the backup is corrupt or not a Sheepstack database ({0}). Nothing was changed: try another")]
    Unsound(String),
    #[error("another server is using {0}. Stop it before restoring")]
    Running(PathBuf),
    #[error(transparent)]
    Other(OpenError),
}

impl From<OpenError> for RestoreError {
    fn from(error: OpenError) -> Self {
        match error {
            OpenError::Corrupt(_, cause) => Self::Unsound(cause),
            OpenError::InUse(folder) => Self::Running(folder),
            other => Self::Other(other),
        }
    }
}

impl DataDir {
    /// Changes nothing unless the server is stopped and the backup is sound. The backup `-` is standard input.
    /// Returns where the database that it replaced is kept, if there was one.
    pub fn restore(&self, backup: &Path) -> Result<Option<PathBuf>, RestoreError> {
        let _lock = self.lock()?;
        let draft = self.side_file("new");
        let outcome = self.draft_from(backup, &draft).and_then(|()| self.replace_with(&draft));
        // It is gone already if all went well.
        let _ = fs::remove_file(draft);
        self.hand_to_owner(&self.0.join("server.lock"));
        Ok(outcome?)
    }

    fn draft_from(&self, backup: &Path, draft: &Path) -> Result<(), OpenError> {
        let unreadable = |error| OpenError::Path(backup.into(), error);
        if fs::metadata(beside(backup, "-wal")).is_ok_and(|log| log.len() > 0) {
            return Err(OpenError::Corrupt(backup.into(), "part of it is in the -wal file beside it".into()));
        }
        let mut source: Box<dyn io::Read> =
            if backup == "-" { Box::new(io::stdin()) } else { Box::new(File::open(backup).map_err(unreadable)?) };
        let mut copy = private_file().create(true).truncate(true).open(draft).map_err(unreadable)?;
        io::copy(&mut source, &mut copy).and_then(|_| copy.sync_all()).map_err(unreadable)?;
        super::file::check_copy(draft, backup)
    }

    /// There is a database at every moment, so that a server that starts after a crash cannot begin afresh.
    fn replace_with(&self, draft: &Path) -> Result<Option<PathBuf>, OpenError> {
        let database = self.database();
        let unusable = |error| OpenError::Path(self.0.clone(), error);
        let mut kept = None;
        if database.exists() {
            // A damaged one cannot be settled, and is kept with its log.
            let _ = self.settle();
            let name = jiff::Timestamp::now().strftime("before-restore-%Y-%m-%dT%H%M%S%.3f.db").to_string();
            let aside = self.make_backup_folder()?.join(name);
            for suffix in ["", "-wal"] {
                let from = beside(&database, suffix);
                let to = beside(&aside, suffix);
                if suffix.is_empty() || fs::metadata(&from).is_ok_and(|file| file.len() > 0) {
                    fs::hard_link(&from, &to).or_else(|_| fs::copy(&from, &to).map(drop)).map_err(unusable)?;
                }
            }
            self.hand_to_owner(&self.backup_folder());
            kept = Some(aside);
        }
        self.hand_to_owner(draft);
        fs::rename(draft, &database).map_err(unusable)?;
        for stale in ["wal", "shm"].map(|suffix| self.side_file(suffix)).iter().filter(|file| file.exists()) {
            fs::remove_file(stale).map_err(unusable)?;
        }
        Ok(kept)
    }

    /// What root makes must stay usable by the server. Anyone else owns it already.
    fn hand_to_owner(&self, file: &Path) {
        #[cfg(unix)]
        if let Ok(folder) = fs::metadata(&self.0) {
            use std::os::unix::fs::{MetadataExt, lchown};
            let _ = lchown(file, Some(folder.uid()), Some(folder.gid()));
        }
    }
}

fn beside(file: &Path, suffix: &str) -> PathBuf {
    let mut name = file.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}
