//! The host's pictures and blocked words inside a backup, so that the one file moves the whole site.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Component, Path, PathBuf};

use super::Db;
use super::file::{DataDir, MOST_PICTURE_MB, make_private_folder, private_file};

/// A file is stored in rows of this size, so that none is ever whole in memory.
const PIECE_BYTES: u64 = 1 << 20;

#[derive(Debug, thiserror::Error)]
pub(super) enum PackingError {
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("it holds a file that does not belong in a data folder")]
    Foreign,
}

impl DataDir {
    /// With their sizes: the word list, and what lies in each set's folder.
    pub(super) fn host_files(&self) -> Vec<(PathBuf, u64)> {
        let inside = |folder: PathBuf| fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let sized = |path: PathBuf| {
            let size = fs::metadata(&path).ok().filter(fs::Metadata::is_file)?.len();
            (size <= MOST_PICTURE_MB << 20).then_some((path, size))
        };
        inside(self.tiles_folder()).flat_map(inside).chain([self.blocked_words()]).filter_map(sized).collect()
    }

    /// Adds those files to a copy of the database that nothing else uses.
    pub(super) fn pack_into(&self, copy: &Path) -> Result<(), PackingError> {
        let db = Db::open(copy)?;
        db.execute_batch(
            "PRAGMA journal_mode = DELETE; DROP TABLE IF EXISTS host_files;
             CREATE TABLE host_files (piece INTEGER PRIMARY KEY, path BLOB NOT NULL, bytes BLOB NOT NULL) STRICT",
        )?;
        let mut add = db.prepare("INSERT INTO host_files (path, bytes) VALUES (?, ?)")?;
        for (path, _) in self.host_files() {
            let Ok(file) = File::open(&path).inspect_err(|error| {
                tracing::warn!(%error, file = ?path, "this file cannot be read, and is left out of the backup");
            }) else {
                continue;
            };
            let name = path.strip_prefix(&self.0).unwrap_or(&path).as_os_str().as_encoded_bytes();
            // Each piece is a commit, so that moves never wait for the disk to take much at once.
            loop {
                let mut piece = Vec::new();
                (&file).take(PIECE_BYTES).read_to_end(&mut piece)?;
                add.execute((name, &piece))?;
                if (piece.len() as u64) < PIECE_BYTES {
                    break;
                }
            }
        }
        Ok(())
    }

    /// Makes this folder what the backup holds: its files, and its database without them.
    /// Does nothing, and says so, for a backup from before files were packed.
    pub(super) fn unpack_from(&self, backup: &Path) -> Result<bool, PackingError> {
        let db = Db::open(backup)?;
        if !db.table_exists(None, "host_files")? {
            return Ok(false);
        }
        make_private_folder(&self.0)?;
        self.write_pieces(&db)?;
        db.execute_batch("PRAGMA journal_mode = OFF; PRAGMA secure_delete = OFF; DROP TABLE host_files")?;
        let database = private_file().create_new(true).open(self.database())?;
        db.execute("VACUUM INTO ?", [std::path::absolute(self.database())?.to_string_lossy()])?;
        database.sync_all()?;
        Ok(true)
    }

    fn write_pieces(&self, db: &Db) -> Result<(), PackingError> {
        let mut query = db.prepare("SELECT path, bytes FROM host_files ORDER BY piece")?;
        for piece in query.query_map([], |row| <(Vec<u8>, Vec<u8>)>::try_from(row))? {
            let (name, bytes) = piece?;
            let name = path_of(name);
            let path = self.0.join(&name);
            let is_plain = name.components().all(|part| matches!(part, Component::Normal(_)));
            let is_picture = path.ancestors().nth(2) == Some(&self.tiles_folder());
            if !is_plain || !is_picture && path != self.blocked_words() {
                return Err(PackingError::Foreign);
            }
            path.parent().map(make_private_folder).transpose()?;
            let mut file = private_file().create(true).append(true).open(path)?;
            file.write_all(&bytes)?;
            if (bytes.len() as u64) < PIECE_BYTES {
                file.sync_all()?;
            }
        }
        Ok(())
    }
}

/// A name from a Windows archive may not be UTF-8.
fn path_of(bytes: Vec<u8>) -> PathBuf {
    #[cfg(unix)]
    return <std::ffi::OsString as std::os::unix::ffi::OsStringExt>::from_vec(bytes).into();
    #[cfg(not(unix))]
    String::from_utf8_lossy(&bytes).into_owned().into()
}
