//! The daily backup and how many are kept, and backups to take away.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use jiff::civil::Date;
use tokio::sync::{Mutex, oneshot};

use crate::app::work::pool::yield_to_requests;
use crate::app::{App, Result};
use crate::store::file::DataDir;
use crate::store::stats;

/// How long the copy from before an upgrade or a restore is kept.
const SAFETY_COPY_LIFE: Duration = Duration::from_hours(30 * 24);
/// A backup leaves at least this free, however small the reserve.
const LEAST_FREE_BYTES: u64 = 32 << 20;

pub struct Backups {
    data: DataDir,
    keep: usize,
    /// Held while a backup is made.
    turn: Arc<Mutex<()>>,
}

#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error("another backup is being made")]
    Busy,
    #[error("it would leave the disk too full")]
    NoRoom,
    #[error("{0}")]
    Failed(String),
}

impl BackupError {
    fn failed(cause: impl ToString) -> Self {
        Self::Failed(cause.to_string())
    }
}

type Made<T> = std::result::Result<T, BackupError>;

/// Makes today's backup if there is none.
pub async fn make_due(app: &Arc<App>) -> Result<()> {
    app.hosting.backups.data.sweep_drafts();
    if app.hosting.backups.keep == 0 || app.read(stats::is_unused).await? {
        return Ok(());
    }
    let make = |app: &App| app.hosting.backups.make(app.clock.today(), app.hosting.disk.low_mark());
    if let Err(error) = on_own_thread(app, make).await {
        tracing::warn!(%error, "today's backup failed, and will be tried again");
    }
    Ok(())
}

/// A backup to download, open at its start. It has no name, so it takes room only until it is closed.
pub async fn take_away(app: &Arc<App>) -> Made<File> {
    let make = |app: &App| {
        let backups = &app.hosting.backups;
        // A disk that is running low is when a host most wants one.
        if backups.lacking(0)? > 0 {
            return Err(BackupError::NoRoom);
        }
        backups.data.nameless_backup().map_err(BackupError::failed)
    };
    on_own_thread(app, make).await
}

/// One at a time, and at a low priority, since a backup can take minutes.
async fn on_own_thread<T: Send + 'static>(
    app: &Arc<App>,
    make: impl FnOnce(&App) -> Made<T> + Send + 'static,
) -> Made<T> {
    let turn = app.hosting.backups.turn.clone().try_lock_owned().map_err(|_| BackupError::Busy)?;
    let app = app.clone();
    let (finish, finished) = oneshot::channel();
    let work = move || {
        yield_to_requests(10);
        let made = make(&app);
        drop(turn);
        // The asker may have left.
        let _ = finish.send(made);
    };
    std::thread::Builder::new().name("backup".into()).spawn(work).map_err(BackupError::failed)?;
    finished.await.map_err(BackupError::failed)?
}

impl Backups {
    pub(super) fn new(data: PathBuf, keep: usize) -> Self {
        Self { data: DataDir(data), keep, turn: Arc::default() }
    }

    /// When the latest daily backup was made.
    pub fn latest(&self) -> Option<SystemTime> {
        self.dailies().iter().filter_map(|file| fs::metadata(file).ok()?.modified().ok()).max()
    }

    pub fn note_taken_away(&self) {
        self.data.note_taken_away();
    }

    /// When one was last downloaded, or written to standard output.
    pub fn last_taken_away(&self) -> Option<SystemTime> {
        self.data.last_taken_away()
    }

    fn make(&self, today: Date, leave_free: u64) -> Made<()> {
        let target = self.data.make_backup_folder().map_err(BackupError::failed)?.join(format!("{today}.db"));
        if target.exists() {
            return Ok(());
        }
        self.files().iter().filter(|file| is_old_safety_copy(file)).try_for_each(remove)?;
        let earlier = self.dailies();
        let sizes: Vec<u64> = earlier.iter().map(|file| fs::metadata(file).map_or(0, |file| file.len())).collect();
        let given_up = fewest_to_free(&sizes, self.lacking(leave_free)?).ok_or(BackupError::NoRoom)?;
        earlier[..given_up].iter().try_for_each(remove)?;
        self.data.back_up(&target).map_err(BackupError::failed)?;
        tracing::info!(file = %target.display(), "backed up");
        earlier[given_up..].iter().rev().skip(self.keep - 1).try_for_each(remove)
    }

    /// The bytes that must be freed before a backup can leave so many free.
    fn lacking(&self, leave_free: u64) -> Made<u64> {
        let free = fs4::available_space(&self.data.0).map_err(BackupError::failed)?;
        Ok((self.data.backup_size() + leave_free.max(LEAST_FREE_BYTES)).saturating_sub(free))
    }

    fn files(&self) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.data.backup_folder());
        entries.into_iter().flatten().flatten().map(|entry| entry.path()).collect()
    }

    /// Oldest first.
    fn dailies(&self) -> Vec<PathBuf> {
        let is_day = |day: &str| day.parse::<Date>().is_ok_and(|date| date.to_string() == day);
        let mut files = self.files();
        files.retain(|file| name_of(file).strip_suffix(".db").is_some_and(is_day));
        files.sort();
        files
    }
}

fn name_of(file: &Path) -> &str {
    file.file_name().and_then(|name| name.to_str()).unwrap_or_default()
}

/// The files that a restore displaced are a folder. Root may own some, which is no reason to make no backup.
fn remove(path: impl AsRef<Path>) -> Made<()> {
    let path = path.as_ref();
    if path.is_dir() {
        let _ = fs::remove_dir_all(path);
        return Ok(());
    }
    fs::remove_file(path).map_err(BackupError::failed)
}

fn is_old_safety_copy(file: &Path) -> bool {
    let name = name_of(file);
    let age = fs::metadata(file).ok().and_then(|file| file.modified().ok()?.elapsed().ok());
    let is_safety_copy = name.starts_with("before-format-") || name.starts_with("before-restore-");
    is_safety_copy && age.is_some_and(|age| age > SAFETY_COPY_LIFE)
}

/// How many of the oldest backups must go to free that many bytes. The newest never does.
fn fewest_to_free(sizes: &[u64], bytes: u64) -> Option<usize> {
    (0..sizes.len().max(1)).find(|&count| sizes[..count].iter().sum::<u64>() >= bytes)
}

#[cfg(test)]
mod tests {
    use super::fewest_to_free;

    #[test]
    fn old_backups_make_room_only_if_that_is_enough_and_the_newest_stays() {
        let counts = [0, 5, 6, 10, 11].map(|bytes| fewest_to_free(&[5, 5, 5], bytes));
        assert_eq!(counts, [Some(0), Some(1), Some(2), Some(2), None]);
        assert_eq!([0, 1].map(|bytes| fewest_to_free(&[], bytes)), [Some(0), None]);
    }
}
