//! One thread reads and one writes. Writes that arrive together share a commit.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};

use tokio::sync::oneshot;

use super::checkpoints::Checkpoints;
use super::file::{DataDir, Durability, OpenError};
use super::query::Query;
use super::{Db, Result, StoreError};

const QUEUE_LENGTH: usize = 2048;
const LARGEST_BATCH: usize = 256;

type Read = Box<dyn FnOnce(&Db) + Send>;
/// Does its work if the transaction stands, and returns how to answer once the commit is known.
type Write = Box<dyn FnOnce(Result<&Db>) -> Answer + Send>;
type Answer = Box<dyn FnOnce(Result<()>)>;

pub struct Store {
    reads: SyncSender<Read>,
    writes: SyncSender<Write>,
    /// SQLite's `data_version`, as the writer last saw it.
    outside_commits: Arc<AtomicU64>,
    /// Keeps a second server off the same data.
    _lock: std::fs::File,
}

impl Store {
    pub fn open(data: &DataDir, durability: Durability) -> std::result::Result<Self, OpenError> {
        let lock = data.lock()?;
        let writer = data.prepare(durability)?;
        let reader = data.connect()?;
        reader.pragma_update(None, "query_only", true).map_err(|error| data.explain(error))?;
        let checkpoints = Checkpoints::start(data.connect()?).map_err(OpenError::Thread)?;
        let (reads, read_queue) = sync_channel::<Read>(QUEUE_LENGTH);
        let (writes, write_queue) = sync_channel(QUEUE_LENGTH);
        let thread = |name: &str| std::thread::Builder::new().name(name.into());
        thread("db-read").spawn(move || read_queue.iter().for_each(|read| read(&reader))).map_err(OpenError::Thread)?;
        let outside_commits = Arc::new(AtomicU64::new(0));
        let version = outside_commits.clone();
        thread("db-write")
            .spawn(move || write_batches(&writer, &write_queue, checkpoints, &version))
            .map_err(OpenError::Thread)?;
        Ok(Self { reads, writes, outside_commits, _lock: lock })
    }

    /// Rises, at our next write, when another process has written to the database.
    pub(crate) fn outside_commits(&self) -> u64 {
        self.outside_commits.load(Ordering::SeqCst)
    }

    pub async fn read<T: Send + 'static>(&self, work: impl FnOnce(&Db) -> Result<T> + Send + 'static) -> Result<T> {
        let (answer, answered) = oneshot::channel();
        let read: Read = Box::new(move |db| {
            if !answer.is_closed() {
                drop(answer.send(atomically(db, work)));
            }
        });
        self.reads.try_send(read).map_err(|_| StoreError::Busy)?;
        answered.await.unwrap_or(Err(StoreError::Busy))
    }

    /// Returns once the work is committed. Work that fails leaves nothing behind.
    pub async fn write<T: Send + 'static>(&self, work: impl FnOnce(&Db) -> Result<T> + Send + 'static) -> Result<T> {
        let (answer, answered) = oneshot::channel();
        let write: Write = Box::new(move |db| {
            let outcome = db.and_then(|db| atomically(db, work));
            Box::new(move |commit| drop(answer.send(outcome.and_then(|value| commit.map(|()| value)))))
        });
        self.writes.try_send(write).map_err(|_| StoreError::Busy)?;
        answered.await.unwrap_or(Err(StoreError::Busy))
    }

    /// Succeeds only if the database can be written right now.
    pub async fn check_health(&self) -> Result<()> {
        self.write(|db| db.run("INSERT OR REPLACE INTO health VALUES (1, randomblob(16))", []).map(drop)).await
    }
}

fn atomically<T>(db: &Db, work: impl FnOnce(&Db) -> Result<T>) -> Result<T> {
    db.run("SAVEPOINT work", [])?;
    let outcome = catch_unwind(AssertUnwindSafe(|| work(db)))
        .unwrap_or_else(|_| Err(StoreError::Failed("the work panicked".into())));
    if outcome.is_err() && db.run("ROLLBACK TO work", []).is_err() {
        return outcome;
    }
    db.run("RELEASE work", [])?;
    outcome
}

fn write_batches(db: &Db, queue: &Receiver<Write>, mut checkpoints: Checkpoints, outside_commits: &AtomicU64) {
    while let Ok(first) = queue.recv() {
        let mut transaction = db.run("BEGIN IMMEDIATE", []).map(drop);
        if let Ok(Some(version)) = db.value("PRAGMA data_version", []) {
            outside_commits.store(version, Ordering::SeqCst);
        }
        let mut answers = Vec::new();
        for write in std::iter::once(first).chain(queue.try_iter()).take(LARGEST_BATCH) {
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
        checkpoints.tend(db);
    }
}
