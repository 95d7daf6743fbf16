//! Copying the database, with the host's files, while a server may go on writing.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::Db;
use super::file::{DataDir, OpenError, beside, check_copy, make_private_folder, private_file};
use crate::model::secret;

/// A copy goes to the disk in pieces of about this size. A move's commit waits for the piece that is on its way.
const PIECE_BYTES: u64 = 1 << 20;
/// SQLite copies a row in a few steps.
const STEPS_BETWEEN_LOOKS: i32 = 1000;

/// A copy that has no name of its own yet. Dropping it deletes it.
struct Draft {
    path: PathBuf,
    /// A shared lock on its folder, which tells `sweep` that the draft is not left over.
    _lock: Option<File>,
}

impl Drop for Draft {
    fn drop(&mut self) {
        // They are gone already if all went well.
        let _ = fs::remove_file(&self.path);
        let _ = fs::remove_file(beside(&self.path, "-journal"));
    }
}

/// Deletes the drafts whose names begin so that killed backups left in a folder, unless one is being made there now.
fn sweep(folder: &Path, prefix: &str) {
    let Some(_lock) = File::open(folder).ok().filter(|folder| folder.try_lock().is_ok()) else { return };
    for file in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = file.file_name().to_string_lossy().into_owned();
        if name.starts_with(prefix) && name.trim_end_matches("-journal").ends_with(".partial") {
            let _ = fs::remove_file(file.path());
        }
    }
}

impl DataDir {
    /// Writes a consistent, compact copy. It gets its name only once it is whole, checked and on the disk.
    pub fn back_up(&self, target: &Path) -> Result<(), OpenError> {
        self.copy_to(target, true)
    }

    /// A backup to send elsewhere. It has no name, so it is gone when it is closed.
    pub fn nameless_backup(&self) -> Result<File, OpenError> {
        let mut db = self.connect()?;
        let draft = self.draft(&mut db, &self.make_backup_folder()?.join("backup"), true)?;
        File::open(&draft.path).map_err(|error| OpenError::Path(self.backup_folder(), error))
    }

    /// About how many bytes a backup takes.
    pub fn backup_size(&self) -> u64 {
        self.size() + self.host_files().iter().map(|(_, size)| size).sum::<u64>()
    }

    /// The time is that of an empty file. Failing to keep it is no reason to fail the backup.
    pub fn note_taken_away(&self) {
        let mark = self.taken_away_mark();
        let _ = private_file().create(true).open(&mark).and_then(|file| file.set_modified(SystemTime::now()));
        self.hand_to_owner(&mark);
    }

    /// When a backup last left this machine.
    pub fn last_taken_away(&self) -> Option<SystemTime> {
        fs::metadata(self.taken_away_mark()).and_then(|mark| mark.modified()).ok()
    }

    fn taken_away_mark(&self) -> PathBuf {
        self.0.join("backup-taken-away")
    }

    pub fn sweep_drafts(&self) {
        sweep(&self.backup_folder(), "");
    }

    fn copy_to(&self, target: &Path, with_files: bool) -> Result<(), OpenError> {
        let mut db = self.connect()?;
        let unusable = |error: io::Error| match error.kind() {
            io::ErrorKind::AlreadyExists => OpenError::BackupExists(target.into()),
            _ => OpenError::Path(target.into(), error),
        };
        require_absent(target).map_err(unusable)?;
        give_name(&self.draft(&mut db, target, with_files)?.path, target).map_err(unusable)
    }

    /// Beside the `target`, which errors name.
    fn draft(&self, db: &mut Db, target: &Path, with_files: bool) -> Result<Draft, OpenError> {
        let unusable = |error| OpenError::Path(target.into(), error);
        let unwritten = |error: &dyn ToString| OpenError::Sqlite(target.into(), error.to_string());
        let mut folder = std::path::absolute(target).map_err(unusable)?;
        folder.pop();
        sweep(&folder, "sheepstack-");
        let draft = Draft {
            _lock: File::open(&folder).ok().filter(|folder| folder.try_lock_shared().is_ok()),
            path: folder.join(format!("sheepstack-{}.partial", secret::new_secret())),
        };
        let copy = private_file().create_new(true).open(&draft.path).map_err(unusable)?;
        copy_in_pieces(db, &draft.path).map_err(|error| unwritten(&error))?;
        if with_files {
            self.pack_into(&draft.path).map_err(|error| unwritten(&error))?;
        }
        check_copy(&draft.path, &self.database())?;
        copy.sync_all().map_err(unusable)?;
        Ok(draft)
    }

    /// Where the server keeps the copies that it makes by itself.
    pub fn backup_folder(&self) -> PathBuf {
        self.0.join("backups")
    }

    pub fn make_backup_folder(&self) -> Result<PathBuf, OpenError> {
        let folder = self.backup_folder();
        make_private_folder(&folder).map_err(|error| OpenError::Path(folder.clone(), error))?;
        self.hand_to_owner(&folder);
        Ok(folder)
    }

    /// Each format has one such copy, so that a migration which keeps failing cannot fill the disk.
    pub(super) fn copy_before_migrating(&self, format: usize) -> Result<(), OpenError> {
        let copy = self.make_backup_folder()?.join(format!("before-format-{format}.db"));
        if copy.exists() {
            fs::remove_file(&copy).map_err(|error| OpenError::Path(copy.clone(), error))?;
        }
        // The release before could not unpack files, and an upgrade leaves them alone.
        self.copy_to(&copy, false)?;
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
