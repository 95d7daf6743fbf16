//! The daily backup, and how many are kept.

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use jiff::civil::Date;
use tokio::sync::oneshot;

use crate::app::work::pool::{Busy, yield_to_requests};
use crate::app::{App, Result};
use crate::store::file::DataDir;
use crate::store::stats;

/// How long the copy from before an upgrade or a restore is kept.
const SAFETY_COPY_LIFE: Duration = Duration::from_hours(30 * 24);
/// A backup leaves at least this free, however small the reserve.
const LEAST_FREE_BYTES: u64 = 32 << 20;

#[derive(Default)]
pub struct Backups {
    data: PathBuf,
    keep: usize,
}

/// Makes today's backup if there is none, on a thread of its own, since that can take minutes.
pub async fn make_due(app: &Arc<App>) -> Result<()> {
    if app.hosting.backups.keep == 0 || app.read(stats::is_unused).await? {
        return Ok(());
    }
    let app = app.clone();
    let (finish, finished) = oneshot::channel::<()>();
    let work = move || {
        yield_to_requests(10);
        if let Err(error) = app.hosting.backups.make(app.clock.today(), app.hosting.disk.low_mark()) {
            tracing::warn!(%error, "today's backup failed, and will be tried again");
        }
        drop(finish);
    };
    std::thread::Builder::new().name("backup".into()).spawn(work).map_err(|_| Busy)?;
    let _ = finished.await;
    Ok(())
}

impl Backups {
    pub(super) fn new(data: PathBuf, keep: usize) -> Self {
        Self { data, keep }
    }

    /// When the latest daily backup was made.
    pub fn latest(&self) -> Option<SystemTime> {
        self.dailies().iter().filter_map(|file| fs::metadata(file).ok()?.modified().ok()).max()
    }

    fn make(&self, today: Date, leave_free: u64) -> std::result::Result<(), Box<dyn Error>> {
        let data = DataDir(self.data.clone());
        let target = data.make_backup_folder()?.join(format!("{today}.db"));
        if target.exists() {
            return Ok(());
        }
        self.files().iter().filter(|file| is_litter(file)).try_for_each(fs::remove_file)?;
        let needed = data.size() + leave_free.max(LEAST_FREE_BYTES);
        let earlier = self.dailies();
        let lacking = needed.saturating_sub(fs4::available_space(&self.data)?);
        let sizes: Vec<u64> = earlier.iter().map(|file| fs::metadata(file).map_or(0, |file| file.len())).collect();
        let given_up = fewest_to_free(&sizes, lacking).ok_or("it would leave the disk too full")?;
        earlier[..given_up].iter().try_for_each(fs::remove_file)?;
        data.back_up(&target)?;
        tracing::info!(file = %target.display(), "backed up");
        Ok(earlier[given_up..].iter().rev().skip(self.keep - 1).try_for_each(fs::remove_file)?)
    }

    fn files(&self) -> Vec<PathBuf> {
        let entries = fs::read_dir(DataDir(self.data.clone()).backup_folder());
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

/// A backup that was cut short, or a safety copy whose time is up.
fn is_litter(file: &Path) -> bool {
    let name = name_of(file);
    let age = fs::metadata(file).ok().and_then(|file| file.modified().ok()?.elapsed().ok());
    let is_safety_copy = name.starts_with("before-format-") || name.starts_with("before-restore-");
    name.ends_with(".partial") || is_safety_copy && age.is_some_and(|age| age > SAFETY_COPY_LIFE)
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
