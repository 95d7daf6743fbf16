//! The data folder: creating, checking, migrating and copying the database.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::OpenFlags;
use rusqlite::config::DbConfig;
use rusqlite_migration::{M, Migrations};

use super::Db;

/// "Shep", so that another program's database is never migrated.
const APPLICATION_ID: i32 = 0x5368_6570;
/// Reading every page of a larger database would keep a small machine down for minutes at each restart.
const LARGEST_CHECKED_BYTES: u64 = 256 << 20;
const MIGRATIONS: &[M] = &[M::up(include_str!("migrations/1.sql")), M::up(include_str!("migrations/2.sql"))];

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Durability {
    /// A crash loses nothing; a power cut can lose the last moves
    Normal,
    /// Every commit waits for the disk
    Full,
}

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("cannot use {0}: {1}. Check the path and its permissions")]
    Path(PathBuf, io::Error),
    #[error("another server is using {0}. Stop it, or give this one its own --data folder")]
    InUse(PathBuf),
    #[error("there is no database at {0}. Pass the server's --data folder")]
    Missing(PathBuf),
    #[error(
        "{0} is corrupt or not a Sheepstack database ({1}). Nothing was changed: restore a backup, or start afresh. Either way, first move the file away, with any -wal and -shm files beside it"
    )]
    Corrupt(PathBuf, String),
    #[error("{path} was written by a newer Sheepstack (format {found}; this one reads up to {known}). Upgrade, or restore an older backup", known = MIGRATIONS.len())]
    TooNew { path: PathBuf, found: usize },
    #[error("{0} already exists. Choose a new file name for the backup")]
    BackupExists(PathBuf),
    #[error("cannot use {0}: {1}. Check that the disk has room and that no other program holds the file")]
    Sqlite(PathBuf, String),
    #[error("cannot start a thread: {0}")]
    Thread(io::Error),
}

pub struct DataDir(pub PathBuf);

impl DataDir {
    pub fn database(&self) -> PathBuf {
        self.0.join("sheepstack.db")
    }

    /// The database's write-ahead log, or its index.
    fn side_file(&self, suffix: &str) -> PathBuf {
        self.database().with_extension(format!("db-{suffix}"))
    }

    /// Creates the folder if need be. The lock lasts as long as the returned file is open.
    pub(super) fn lock(&self) -> Result<File, OpenError> {
        let unusable = |error| OpenError::Path(self.0.clone(), error);
        let mut folder = fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut folder, 0o700);
        folder.recursive(true).create(&self.0).map_err(unusable)?;
        let lock = private_file().create(true).open(self.0.join("server.lock")).map_err(unusable)?;
        match lock.try_lock() {
            Ok(()) => Ok(lock),
            Err(TryLockError::WouldBlock) => Err(OpenError::InUse(self.0.clone())),
            Err(TryLockError::Error(error)) => Err(unusable(error)),
        }
    }

    /// Creates or checks the database, and brings it to the current format.
    pub(super) fn prepare(&self, durability: Durability) -> Result<Db, OpenError> {
        let path = self.database();
        let unusable = |error| OpenError::Path(self.database(), error);
        if self.has_stray_log() {
            return Err(OpenError::Corrupt(path, "the -wal file beside it belongs to another database".into()));
        }
        private_file().create(true).open(&path).map_err(unusable)?;
        let mut db = self.connect()?;
        self.check_pages(&db)?;
        for file in [self.database(), self.side_file("wal"), self.side_file("shm")] {
            make_private(&file).map_err(unusable)?;
        }
        let synchronous = if durability == Durability::Full { "FULL" } else { "NORMAL" };
        // `Checkpoints` takes the place of SQLite's automatic ones.
        db.execute_batch(&format!(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = {synchronous}; PRAGMA journal_size_limit = 33554432;
             PRAGMA wal_autocheckpoint = 0; PRAGMA application_id = {APPLICATION_ID};"
        ))
        .map_err(|error| self.explain(error))?;
        Migrations::from_slice(MIGRATIONS)
            .to_latest(&mut db)
            .map_err(|error| OpenError::Sqlite(path, error.to_string()))?;
        Ok(db)
    }

    fn check_pages(&self, db: &Db) -> Result<(), OpenError> {
        if fs::metadata(self.database()).is_ok_and(|file| file.len() > LARGEST_CHECKED_BYTES) {
            return Ok(());
        }
        let verdict: String =
            db.query_row("PRAGMA quick_check(1)", [], |row| row.get(0)).map_err(|error| self.explain(error))?;
        if verdict == "ok" { Ok(()) } else { Err(OpenError::Corrupt(self.database(), verdict)) }
    }

    /// SQLite would delete a log that lies beside an emptied database, and play it into a restored backup.
    fn has_stray_log(&self) -> bool {
        const WAL_FLAG: (usize, u8) = (18, 2);
        let mut header = [0; WAL_FLAG.0 + 1];
        let was_read = File::open(self.database()).and_then(|mut file| file.read_exact(&mut header));
        let expects_none = match was_read {
            Ok(()) => header[WAL_FLAG.0] != WAL_FLAG.1,
            Err(error) => matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::UnexpectedEof),
        };
        expects_none && fs::metadata(self.side_file("wal")).is_ok_and(|log| log.len() > 0)
    }

    /// Moves the write-ahead log into the database, so that the one file holds everything.
    pub fn settle(&self) -> Result<(), OpenError> {
        self.connect()?.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)").map_err(|error| self.explain(error))
    }

    /// Opens a database that exists, whether or not a server is using it.
    pub fn connect(&self) -> Result<Db, OpenError> {
        let path = self.database();
        if !path.exists() {
            return Err(OpenError::Missing(path));
        }
        let open = || {
            let db = Db::open_with_flags(&path, OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX)?;
            // Closing would otherwise write to a database that was just refused.
            db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
            db.busy_timeout(Duration::from_secs(1))?;
            db.set_prepared_statement_cache_capacity(128);
            db.execute_batch("PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY")?;
            let identity: (i32, usize, usize) = db.query_row(
                "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
                 FROM pragma_application_id, pragma_user_version",
                [],
                |row| row.try_into(),
            )?;
            Ok((db, identity))
        };
        match open().map_err(|error| self.explain(error))? {
            (_, (APPLICATION_ID, found, _)) if found > MIGRATIONS.len() => Err(OpenError::TooNew { path, found }),
            (db, (APPLICATION_ID, ..) | (0, 0, 0)) => Ok(db),
            _ => Err(OpenError::Corrupt(path, "it belongs to another program".into())),
        }
    }

    /// Writes a consistent, compact copy, while a server may go on writing.
    pub fn back_up(&self, target: &Path) -> Result<(), OpenError> {
        let db = self.connect()?;
        let unusable = |error: io::Error| match error.kind() {
            io::ErrorKind::AlreadyExists => OpenError::BackupExists(target.into()),
            _ => OpenError::Path(target.into(), error),
        };
        let copy = private_file().create_new(true).open(target).map_err(unusable)?;
        let absolute = std::path::absolute(target).map_err(unusable)?;
        if let Err(error) = db.execute("VACUUM INTO ?", [absolute.to_string_lossy()]) {
            fs::remove_file(target).map_err(unusable)?;
            return Err(OpenError::Sqlite(target.into(), error.to_string()));
        }
        copy.sync_all().map_err(unusable)
    }

    pub(super) fn explain(&self, error: rusqlite::Error) -> OpenError {
        use rusqlite::ErrorCode::{DatabaseCorrupt, NotADatabase};
        match error.sqlite_error_code() {
            Some(DatabaseCorrupt | NotADatabase) => OpenError::Corrupt(self.database(), error.to_string()),
            _ => OpenError::Sqlite(self.database(), error.to_string()),
        }
    }
}

/// SQLite gives its side files the permissions of the database.
fn private_file() -> fs::OpenOptions {
    let mut options = File::options();
    options.append(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options
}

/// A backup may have been restored with looser permissions than it was made with.
fn make_private(file: &Path) -> io::Result<()> {
    #[cfg(unix)]
    if file.exists() {
        fs::set_permissions(file, std::os::unix::fs::PermissionsExt::from_mode(0o600))?;
    }
    Ok(())
}
