//! Copying the database while a server may go on writing.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::Db;
use super::file::{DataDir, OpenError, check_copy, make_private_folder, private_file};
use crate::model::secret;

/// A copy goes to the disk in pieces of about this size. A move's commit waits for the piece that is on its way.
const PIECE_BYTES: u64 = 1 << 20;
/// SQLite copies a row in a few steps.
const STEPS_BETWEEN_LOOKS: i32 = 1000;

impl DataDir {
    /// Writes a consistent, compact copy. It gets its name only once it is whole, checked and on the disk.
    pub fn back_up(&self, target: &Path) -> Result<(), OpenError> {
        let mut db = self.connect()?;
        let unusable = |error: io::Error| match error.kind() {
            io::ErrorKind::AlreadyExists => OpenError::BackupExists(target.into()),
            _ => OpenError::Path(target.into(), error),
        };
        require_absent(target).map_err(unusable)?;
        let draft = std::path::absolute(target).map_err(unusable)?;
        let draft = draft.with_file_name(format!("sheepstack-{}.partial", secret::new_secret()));
        let copy = private_file().create_new(true).open(&draft).map_err(unusable)?;
        let outcome = match copy_in_pieces(&mut db, &draft) {
            Ok(()) => check_copy(&draft, &self.database())
                .and_then(|()| copy.sync_all().and_then(|()| give_name(&draft, target)).map_err(unusable)),
            Err(error) => Err(OpenError::Sqlite(target.into(), error.to_string())),
        };
        // It is gone already if it was renamed.
        let _ = fs::remove_file(draft);
        outcome
    }

    /// Where the server keeps the copies that it makes by itself.
    pub fn backup_folder(&self) -> PathBuf {
        self.0.join("backups")
    }

    pub fn make_backup_folder(&self) -> Result<PathBuf, OpenError> {
        let folder = self.backup_folder();
        make_private_folder(&folder).map_err(|error| OpenError::Path(folder.clone(), error))?;
        Ok(folder)
    }

    /// Each format has one such copy, so that a migration which keeps failing cannot fill the disk.
    pub(super) fn copy_before_migrating(&self, format: usize) -> Result<(), OpenError> {
        let copy = self.make_backup_folder()?.join(format!("before-format-{format}.db"));
        if copy.exists() {
            fs::remove_file(&copy).map_err(|error| OpenError::Path(copy.clone(), error))?;
        }
        self.back_up(&copy)?;
        tracing::info!(file = %copy.display(), "copied the database before migrating it");
        Ok(())
    }
}

fn copy_in_pieces(db: &mut Db, draft: &Path) -> rusqlite::Result<()> {
    let path = draft.to_owned();
    let mut flushed = 0;
    let flush = move || {
        let length = fs::metadata(&path).map_or(0, |file| file.len());
        if length >= flushed + PIECE_BYTES {
            // The caller's own handle hears of a failure too, when it flushes the rest.
            let _ = private_file().open(&path).and_then(|file| file.sync_data());
            flushed = length;
        }
        false
    };
    db.progress_handler(STEPS_BETWEEN_LOOKS, Some(flush))?;
    db.execute("VACUUM INTO ?", [draft.to_string_lossy()]).map(drop)
}

fn require_absent(path: &Path) -> io::Result<()> {
    if path.symlink_metadata().is_ok() { Err(io::ErrorKind::AlreadyExists.into()) } else { Ok(()) }
}

/// Unlike a rename, a link never replaces a file. Some file systems have no links.
fn give_name(draft: &Path, target: &Path) -> io::Result<()> {
    fs::hard_link(draft, target).or_else(|_| require_absent(target).and_then(|()| fs::rename(draft, target)))
}
