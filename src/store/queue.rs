//! One thread reads and one writes, each from a queue.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::mpsc::{SyncSender, sync_channel};

use tokio::sync::oneshot;

use super::file::{DataDir, Durability, OpenError};
use super::query::Query;
use super::writer::{Common, Write, Writer};
use super::{Db, Result, StoreError, growth};

/// More than there can be connections by default, so that visitors cannot crowd out the chores.
const QUEUE_LENGTH: usize = 4096;

type Read = Box<dyn FnOnce(&Db) + Send>;

pub struct Store {
    reads: SyncSender<Read>,
    writes: SyncSender<Write>,
    common: Arc<Common>,
    /// Keeps a second server off the same data.
    _lock: std::fs::File,
}

impl Store {
    pub fn open(data: &DataDir, durability: Durability) -> Result<Self, OpenError> {
        let lock = data.lock()?;
        let common = Arc::new(Common::default());
        let writer = Writer::open(DataDir(data.0.clone()), durability, common.clone())?;
        let (reads, read_queue) = sync_channel::<Read>(QUEUE_LENGTH);
        let (writes, write_queue) = sync_channel(QUEUE_LENGTH);
        let thread = |name: &str| std::thread::Builder::new().name(name.into());
        let shared = common.clone();
        let serve_reads = move || {
            for read in read_queue {
                if let Some(db) = &*shared.reader.lock() {
                    read(db);
                }
            }
        };
        thread("db-read").spawn(serve_reads).map_err(OpenError::Thread)?;
        thread("db-write").spawn(move || writer.serve(&write_queue)).map_err(OpenError::Thread)?;
        Ok(Self { reads, writes, common, _lock: lock })
    }

    /// Rises, at our next write, when another process has written to the database.
    pub fn outside_commits(&self) -> u64 {
        self.common.outside_commits.load(SeqCst)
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
        self.try_write(work).await
    }

    /// The same, for work that may also refuse. A refusal is an `Err` too, so it writes nothing.
    pub async fn try_write<T: Send + 'static, E: From<StoreError> + Send + 'static>(
        &self,
        work: impl FnOnce(&Db) -> Result<T, E> + Send + 'static,
    ) -> Result<T, E> {
        let (answer, answered) = oneshot::channel();
        let gauge = growth::gauge_of_this_task();
        let write: Write = Box::new(move |db| {
            let work = |db: &Db| if gauge.is_some() { growth::measure(db, work) } else { Ok((work(db)?, 0)) };
            let outcome = db.map_err(E::from).and_then(|db| atomically(db, work));
            Box::new(move |commit| {
                let outcome = outcome.and_then(|done| Ok(commit.map(|()| done)?));
                if let (Some(gauge), Ok((_, bytes))) = (gauge, &outcome) {
                    gauge(*bytes);
                }
                drop(answer.send(outcome.map(|(value, _)| value)));
            })
        });
        self.writes.try_send(write).map_err(|_| StoreError::Busy)?;
        answered.await.map_err(|_| StoreError::Busy)?
    }

    /// Like `write`, for deleting what is personal. The log holds older copies of it, so it is emptied soon after.
    pub async fn erase<T: Send + 'static, E: From<StoreError> + Send + 'static>(
        &self,
        work: impl FnOnce(&Db) -> Result<T, E> + Send + 'static,
    ) -> Result<T, E> {
        let common = self.common.clone();
        self.try_write(move |db| work(db).inspect(|_| common.has_erased.store(true, SeqCst))).await
    }

    /// Succeeds only if the database can be written right now.
    pub async fn check_health(&self) -> Result<()> {
        self.write(|db| db.run("INSERT OR REPLACE INTO health VALUES (1, randomblob(16))", []).map(drop)).await
    }
}

fn atomically<T, E: From<StoreError>>(db: &Db, work: impl FnOnce(&Db) -> Result<T, E>) -> Result<T, E> {
    db.run("SAVEPOINT work", [])?;
    let outcome = catch_unwind(AssertUnwindSafe(|| work(db)))
        .unwrap_or_else(|_| Err(StoreError::Failed("the work panicked".into()).into()));
    if outcome.is_err() && db.run("ROLLBACK TO work", []).is_err() {
        return outcome;
    }
    db.run("RELEASE work", [])?;
    outcome
}
