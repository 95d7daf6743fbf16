//! Putting a backup in the place of the database, and of the host's pictures and words.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::file::{DataDir, OpenError, beside, make_private_folder, private_file};
use super::packing::PackingError;

#[derive(Debug, thiserror::Error)]
pub enum RestoreError {
    #[error("the backup is corrupt or not a Sheepstack database ({0}). Nothing was changed: try another")]
    Unsound(String),
    #[error("another server is using {0}. Stop it before restoring")]
    Running(PathBuf),
    #[error("there is no site at {0}. Check --data, or add --new to make a new site there")]
    NoSite(PathBuf),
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
    pub fn restore(&self, backup: &Path, may_be_new: bool) -> Result<Option<PathBuf>, RestoreError> {
        if !may_be_new && !self.is_meant_for_a_site() {
            return Err(RestoreError::NoSite(self.0.clone()));
        }
        let _lock = self.lock()?;
        self.hand_to_owner(&self.0.join("server.lock"));
        let scratch = self.0.join("restoring");
        let _ = fs::remove_dir_all(&scratch);
        let outcome = self.restore_through(&scratch, backup);
        let _ = fs::remove_dir_all(scratch);
        Ok(outcome?)
    }

    /// It holds a site, or held one, or was made empty for one.
    fn is_meant_for_a_site(&self) -> bool {
        [self.database(), self.0.join("server.lock")].iter().any(|file| file.exists())
            || fs::read_dir(&self.0).is_ok_and(|mut entries| entries.next().is_none())
    }

    fn restore_through(&self, scratch: &Path, backup: &Path) -> Result<Option<PathBuf>, OpenError> {
        let unusable = |error| OpenError::Path(self.0.clone(), error);
        make_private_folder(scratch).map_err(unusable)?;
        let copy = std::path::absolute(scratch.join("backup.db")).map_err(unusable)?;
        self.draft_from(backup, &copy)?;
        let unpacked = DataDir(scratch.join("site"));
        let has_files = unpacked.unpack_from(&copy).map_err(|error| match error {
            PackingError::Foreign => OpenError::Corrupt(backup.into(), error.to_string()),
            _ => OpenError::Sqlite(self.0.clone(), error.to_string()),
        })?;

        let name = jiff::Timestamp::now().strftime("before-restore-%Y-%m-%dT%H%M%S%.3f.db").to_string();
        let aside = self.make_backup_folder()?.join(name);
        let kept = self.database().exists().then(|| aside.clone());
        kept.iter().try_for_each(|aside| self.keep_aside(aside))?;
        if has_files {
            let displaced = DataDir(aside.with_extension("files"));
            self.swap_files(&unpacked, &displaced).map_err(unusable)?;
        }
        self.swap_database(&if has_files { unpacked.database() } else { copy }).map_err(unusable)?;
        Ok(kept)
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

    /// Backs up the site as it is. A damaged database cannot be, and is kept as it is, with its log.
    fn keep_aside(&self, aside: &Path) -> Result<(), OpenError> {
        let is_whole = self.back_up(aside).is_ok();
        for suffix in ["", "-wal"] {
            let from = beside(&self.database(), suffix);
            let to = beside(aside, suffix);
            if !is_whole && (suffix.is_empty() || fs::metadata(&from).is_ok_and(|file| file.len() > 0)) {
                // It is deleted 30 days after its date, which a link shares.
                let date = |()| private_file().open(&to)?.set_modified(SystemTime::now());
                let linked = fs::hard_link(&from, &to).or_else(|_| fs::copy(&from, &to).map(drop));
                linked.and_then(date).map_err(|error| OpenError::Path(to.clone(), error))?;
            }
            self.hand_to_owner(&to);
        }
        Ok(())
    }

    /// The site's own files go to the folder `displaced`, since no backup holds those that are too large or unreadable.
    fn swap_files(&self, unpacked: &Self, displaced: &Self) -> io::Result<()> {
        make_private_folder(&displaced.0)?;
        for place in [Self::tiles_folder, Self::blocked_words] {
            for (from, to) in [(self, displaced), (unpacked, self)] {
                if place(from).symlink_metadata().is_ok() {
                    fs::rename(place(from), place(to))?;
                }
            }
        }
        for (file, _) in self.host_files() {
            file.ancestors().take_while(|&path| path != self.0).for_each(|path| self.hand_to_owner(path));
        }
        self.hand_to_owner(&displaced.0);
        // This succeeds only if there were none.
        let _ = fs::remove_dir(&displaced.0);
        Ok(())
    }

    /// There is a database at every moment, so that a server that starts after a crash cannot begin afresh.
    fn swap_database(&self, new: &Path) -> io::Result<()> {
        // A log that is left over must not be played into the new database. A damaged one cannot be settled.
        let _ = self.settle();
        self.hand_to_owner(new);
        fs::rename(new, self.database())?;
        ["wal", "shm"]
            .map(|suffix| self.side_file(suffix))
            .iter()
            .filter(|file| file.exists())
            .try_for_each(fs::remove_file)
    }
}
