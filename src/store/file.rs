//! The data folder: creating, checking and migrating the database.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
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
/// Enough for SQLite's index of the log, and for some moves.
const LEAST_ROOM_BYTES: usize = 256 << 10;
/// A larger file under `tiles/` is neither shown nor backed up.
pub const MOST_PICTURE_MB: u64 = 128;
/// How long a connection waits for another program to let go of the database.
pub(super) const LOCK_PATIENCE: Duration = Duration::from_secs(1);
const MIGRATIONS: &[M] = &[
    M::up(include_str!("migrations/1.sql")),
    M::up(include_str!("migrations/2.sql")),
    M::up(include_str!("migrations/3.sql")),
];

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

    /// Holds a folder of pictures for each of the host's tile sets.
    pub fn tiles_folder(&self) -> PathBuf {
        self.0.join("tiles")
    }

    pub fn blocked_words(&self) -> PathBuf {
        self.0.join("blocked-words.txt")
    }

    /// Holds what the server has worked out from the host's files. No backup needs it.
    pub fn cache_folder(&self) -> PathBuf {
        self.0.join("cache")
    }

    /// A file beside the database, such as its write-ahead log.
    pub(super) fn side_file(&self, suffix: &str) -> PathBuf {
        self.database().with_extension(format!("db-{suffix}"))
    }

    /// The bytes that the database takes, with its log.
    pub fn size(&self) -> u64 {
        [self.database(), self.side_file("wal")].iter().filter_map(|file| Some(fs::metadata(file).ok()?.len())).sum()
    }

    /// What root makes must stay usable by the server. Anyone else owns it already.
    pub(super) fn hand_to_owner(&self, file: &Path) {
        #[cfg(unix)]
        if let Ok(folder) = fs::metadata(&self.0) {
            use std::os::unix::fs::{MetadataExt, lchown};
            let _ = lchown(file, Some(folder.uid()), Some(folder.gid()));
        }
    }

    /// Creates the folder if need be. The lock lasts as long as the returned file is open.
    pub(super) fn lock(&self) -> Result<File, OpenError> {
        let unusable = |error| OpenError::Path(self.0.clone(), error);
        make_private_folder(&self.0).map_err(unusable)?;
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
        if !path.try_exists().map_err(unusable)? {
            self.create()?;
        }
        let mut db = self.connect()?;
        self.check_pages(&db)?;
        for file in [self.database(), self.side_file("wal"), self.side_file("shm")] {
            make_private(&file).map_err(unusable)?;
        }
        if (1..MIGRATIONS.len()).contains(&self.format_of(&db)?) {
            self.copy_before_migrating(MIGRATIONS.len())?;
        }
        let synchronous = if durability == Durability::Full { "FULL" } else { "NORMAL" };
        // `Checkpoints` takes the place of SQLite's automatic ones.
        db.execute_batch(&format!(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = {synchronous}; PRAGMA journal_size_limit = 33554432;
             PRAGMA wal_autocheckpoint = 0;"
        ))
        .map_err(|error| self.explain(error))?;
        Migrations::from_slice(MIGRATIONS)
            .to_latest(&mut db)
            .map_err(|error| OpenError::Sqlite(path, error.to_string()))?;
        Ok(db)
    }

    /// The database gets its name only once it is marked as ours, so an empty file under that name is always damage.
    fn create(&self) -> Result<(), OpenError> {
        let draft = self.side_file("new");
        let unusable = |error| OpenError::Path(self.database(), error);
        let file = private_file().create(true).truncate(true).open(&draft).map_err(unusable)?;
        let mark = format!("PRAGMA journal_mode = OFF; PRAGMA application_id = {APPLICATION_ID}");
        let unnamed = std::path::absolute(&draft).map_err(unusable)?;
        Db::open(unnamed).and_then(|db| db.execute_batch(&mark)).map_err(|error| self.explain(error))?;
        file.sync_all().and_then(|()| fs::rename(draft, self.database())).map_err(unusable)
    }

    /// Whether the disk takes a small file.
    pub(super) fn has_room(&self) -> bool {
        let path = self.side_file("probe");
        let written =
            private_file().create(true).open(&path).and_then(|mut file| file.write_all(&vec![1; LEAST_ROOM_BYTES]));
        fs::remove_file(path).and(written).is_ok()
    }

    /// A connection that reads without writing a byte. It keeps the log's index in memory, so it must be the only one.
    pub(super) fn connect_alone(&self) -> Result<Db, OpenError> {
        let db = self.connect_with("PRAGMA locking_mode = EXCLUSIVE; PRAGMA query_only = ON")?;
        match db.pragma_query_value(None, "user_version", |row| row.get::<_, usize>(0)) {
            Ok(version) if version == MIGRATIONS.len() => Ok(db),
            _ => Err(OpenError::Sqlite(self.database(), "it must be migrated".into())),
        }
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
        self.connect_with("")
    }

    /// For commands that need today's tables. Only a server migrates.
    pub fn connect_current(&self) -> Result<Db, OpenError> {
        let db = self.connect()?;
        if self.format_of(&db)? < MIGRATIONS.len() {
            let cause = io::Error::other("it is from an older release, so start the server once to migrate it");
            return Err(OpenError::Path(self.database(), cause));
        }
        Ok(db)
    }

    fn format_of(&self, db: &Db) -> Result<usize, OpenError> {
        db.pragma_query_value(None, "user_version", |row| row.get(0)).map_err(|error| self.explain(error))
    }

    /// The `pragmas` run before anything is read.
    pub(super) fn connect_with(&self, pragmas: &str) -> Result<Db, OpenError> {
        let path = self.database();
        if !path.exists() {
            return Err(OpenError::Missing(path));
        }
        let open = || {
            let db = Db::open_with_flags(&path, OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX)?;
            // Closing would otherwise write to a database that was just refused.
            db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
            db.busy_timeout(LOCK_PATIENCE)?;
            db.set_prepared_statement_cache_capacity(128);
            db.execute_batch(pragmas)?;
            // In kilobytes. The system caches the file too, so a larger cache only takes memory.
            db.execute_batch("PRAGMA cache_size = -512")?;
            db.execute_batch("PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY; PRAGMA secure_delete = ON")?;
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
            (db, (APPLICATION_ID, ..)) => Ok(db),
            (_, (0, 0, 0)) => Err(OpenError::Corrupt(path, "it is empty".into())),
            _ => Err(OpenError::Corrupt(path, "it belongs to another program".into())),
        }
    }

    pub(super) fn explain(&self, error: rusqlite::Error) -> OpenError {
        use rusqlite::ErrorCode::{DatabaseCorrupt, NotADatabase};
        match error.sqlite_error_code() {
            Some(DatabaseCorrupt | NotADatabase) => OpenError::Corrupt(self.database(), error.to_string()),
            _ => OpenError::Sqlite(self.database(), error.to_string()),
        }
    }
}

/// Reads every page of a copy that nothing else uses, and leaves it needing no side file. Errors call it `name`.
pub(super) fn check_copy(copy: &Path, name: &Path) -> Result<(), OpenError> {
    let sql = "SELECT application_id, user_version, (SELECT quick_check FROM pragma_quick_check LIMIT 1)
               FROM pragma_application_id, pragma_user_version";
    let read = || -> rusqlite::Result<(i32, usize, String)> {
        let db = Db::open_with_flags(copy, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
        db.execute_batch("PRAGMA journal_mode = DELETE")?;
        db.query_row(sql, [], |row| row.try_into())
    };
    let corrupt = |cause| OpenError::Corrupt(name.into(), cause);
    match read().map_err(|error| corrupt(error.to_string()))? {
        (APPLICATION_ID, found, _) if found > MIGRATIONS.len() => Err(OpenError::TooNew { path: name.into(), found }),
        (APPLICATION_ID, _, verdict) if verdict == "ok" => Ok(()),
        (APPLICATION_ID, _, verdict) => Err(corrupt(verdict)),
        _ => Err(corrupt("it is empty, or belongs to another program".into())),
    }
}

pub(super) fn beside(file: &Path, suffix: &str) -> PathBuf {
    let mut name = file.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

pub(super) fn make_private_folder(path: &Path) -> io::Result<()> {
    let mut folder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut folder, 0o700);
    folder.recursive(true).create(path)
}

/// SQLite gives its side files the permissions of the database.
pub(super) fn private_file() -> fs::OpenOptions {
    let mut options = File::options();
    options.write(true);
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
