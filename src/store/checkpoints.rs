//! Copies the write-ahead log into the database on a thread of its own. SQLite would do it on the writing thread,
//! where every move would wait for the disk.

use std::io;
use std::sync::mpsc::{Receiver, Sender, channel};

use super::Db;

/// About 12 MB. A move that has a commit to itself adds one page.
const LONG_LOG_PAGES: i64 = 3000;
const ROWS_BETWEEN_LOOKS: u64 = 100;

pub(super) struct Checkpoints {
    begin: Sender<()>,
    done: Receiver<()>,
    is_running: bool,
    /// The writer's count of changed rows when the log was last measured.
    looked_at: u64,
}

impl Checkpoints {
    pub fn start(db: Db) -> io::Result<Self> {
        let ((begin, begun), (finish, done)) = (channel(), channel());
        std::thread::Builder::new().name("db-checkpoint".into()).spawn(move || {
            while begun.recv().is_ok() {
                checkpoint(&db);
                // It fails only once the writer is gone.
                let _ = finish.send(());
            }
        })?;
        Ok(Self { begin, done, is_running: false, looked_at: 0 })
    }

    /// For the writing thread to call between transactions.
    pub fn tend(&mut self, writer: &Db) {
        if self.done.try_recv().is_ok() {
            // The log starts over only once all of it is copied, so the writer copies what came meanwhile.
            checkpoint(writer);
            (self.is_running, self.looked_at) = (false, writer.total_changes());
        } else if !self.is_running && writer.total_changes() >= self.looked_at + ROWS_BETWEEN_LOOKS {
            self.looked_at = writer.total_changes();
            self.is_running = is_log_long(writer) && self.begin.send(()).is_ok();
        }
    }
}

fn is_log_long(db: &Db) -> bool {
    db.query_row("PRAGMA wal_checkpoint(NOOP)", [], |row| row.get(1)).is_ok_and(|pages: i64| pages >= LONG_LOG_PAGES)
}

fn checkpoint(db: &Db) {
    if let Err(error) = db.execute_batch("PRAGMA wal_checkpoint(PASSIVE)") {
        tracing::warn!(%error, "a checkpoint failed, and will be tried again");
    }
}
