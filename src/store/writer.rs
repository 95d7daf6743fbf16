//! The writing thread. Writes that arrive together share a commit.

use std::iter::once;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::SeqCst};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::Duration;

use parking_lot::Mutex;

use super::checkpoints::Checkpoints;
use super::file::{DataDir, Durability, OpenError};
use super::query::Query;
use super::{Db, Result, StoreError};

const LARGEST_BATCH: usize = 256;
/// How often an idle writer looks after a log that is to be emptied.
const TENDING_PAUSE: Duration = Duration::from_millis(20);

/// Does its work if the transaction stands, and returns how to answer once the commit is known.
pub(super) type Write = Box<dyn FnOnce(Result<&Db>) -> Answer + Send>;
type Answer = Box<dyn FnOnce(Result<()>)>;

/// What the writing thread has in common with the rest of the store.
#[derive(Default)]
pub(super) struct Common {
    /// The reading thread's connection. The writer replaces it when a disk that was full at the start has room.
    pub reader: Mutex<Option<Db>>,
    /// SQLite's `data_version`, as the writer last saw it.
    pub outside_commits: AtomicU64,
    /// Set by a write that deletes something personal.
    pub has_erased: AtomicBool,
}

pub(super) struct Writer {
    data: DataDir,
    durability: Durability,
    common: Arc<Common>,
    /// `None` while the disk has been too full to open the database for writing.
    open: Option<(Db, Checkpoints)>,
}

impl Writer {
    /// Opens every connection. On a full disk it opens the reader alone, and tries again at each write.
    pub fn open(data: DataDir, durability: Durability, common: Arc<Common>) -> Result<Self, OpenError> {
        let mut writer = Self { data, durability, common, open: None };
        match writer.connect() {
            Err(error @ OpenError::Sqlite(..)) if !writer.data.has_room() => {
                *writer.common.reader.lock() = Some(writer.data.connect_alone().map_err(|_| error)?);
                tracing::warn!("the disk is full: replays are served, and play resumes when there is room");
            }
            connected => connected?,
        }
        Ok(writer)
    }

    fn connect(&mut self) -> Result<(), OpenError> {
        let mut reader = self.common.reader.lock();
        *reader = None;
        let db = self.data.prepare(self.durability)?;
        let checkpoints = Checkpoints::start(self.data.connect()?).map_err(OpenError::Thread)?;
        *reader = Some(self.data.connect_with("PRAGMA query_only = ON")?);
        self.open = Some((db, checkpoints));
        Ok(())
    }

    /// Returns when the store is dropped.
    pub fn serve(mut self, queue: &Receiver<Write>) {
        loop {
            let is_emptying = self.open.as_ref().is_some_and(|(_, checkpoints)| checkpoints.is_emptying());
            match if is_emptying { queue.recv_timeout(TENDING_PAUSE) } else { queue.recv().map_err(Into::into) } {
                Ok(first) => self.commit(once(first).chain(queue.try_iter()).take(LARGEST_BATCH).collect()),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return,
            }
            if let Some((db, checkpoints)) = &mut self.open {
                if self.common.has_erased.swap(false, SeqCst) {
                    checkpoints.empty_soon();
                }
                checkpoints.tend(db);
            }
        }
    }

    /// The batch is closed before it is tried, so that no write is refused for a failure that is older than it.
    fn commit(&mut self, batch: Vec<Write>) {
        if self.open.is_none()
            && self.data.has_room()
            && let Err(error) = self.connect()
        {
            tracing::error!(%error, "the database still cannot be written");
            *self.common.reader.lock() = self.data.connect_alone().ok();
        }
        let Some((db, _)) = &self.open else {
            return batch.into_iter().for_each(|write| write(Err(StoreError::Full))(Err(StoreError::Full)));
        };
        let mut transaction = db.run("BEGIN IMMEDIATE", []).map(drop);
        if let Ok(Some(version)) = db.value("PRAGMA data_version", []) {
            self.common.outside_commits.store(version, SeqCst);
        }
        let mut answers = Vec::new();
        for write in batch {
            answers.push(write(transaction.clone().map(|()| db)));
            // After some errors, such as a full disk, SQLite ends the whole transaction by itself.
            if transaction.is_ok() && db.is_autocommit() {
                transaction = Err(StoreError::Failed("the transaction was rolled back".into()));
            }
        }
        let commit = transaction.and_then(|()| db.run("COMMIT", []).map(drop));
        if !db.is_autocommit()
            && let Err(error) = db.run("ROLLBACK", [])
        {
            tracing::error!(%error, "could not roll back");
        }
        for answer in answers {
            answer(commit.clone());
        }
    }
}
