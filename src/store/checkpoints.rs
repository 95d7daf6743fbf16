//! Copies the write-ahead log into the database on a thread of its own. SQLite would do it on the writing thread,
//! where every move would wait for the disk.

use std::io;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};

use super::Db;
use super::file::LOCK_PATIENCE;

/// About 12 MB. A move that has a commit to itself adds one page.
const LONG_LOG_PAGES: i64 = 3000;
const ROWS_BETWEEN_LOOKS: u64 = 100;
/// Emptying the log waits this long for readers, while moves wait for it. A backup reads for longer.
const EMPTYING_PATIENCE: Duration = Duration::from_millis(20);
const EMPTYING_GAP: Duration = Duration::from_secs(1);

pub(super) struct Checkpoints {
    begin: Sender<()>,
    done: Receiver<()>,
    is_running: bool,
    /// The writer's count of changed rows when the log was last measured.
    looked_at: u64,
    /// Whether the log holds something that was erased.
    is_emptying: bool,
    /// The log is not emptied again before this.
    rests_until: Instant,
}

impl Checkpoints {
    pub fn start(db: Db) -> io::Result<Self> {
        let (begin, begun) = channel();
        let (finish, done) = channel();
        std::thread::Builder::new().name("db-checkpoint".into()).spawn(move || {
            while begun.recv().is_ok() {
                checkpoint(&db);
                // It fails only once the writer is gone.
                let _ = finish.send(());
            }
        })?;
        Ok(Self { begin, done, is_running: false, looked_at: 0, is_emptying: false, rests_until: Instant::now() })
    }

    /// Has the log cut to nothing once it is copied. Otherwise its old pages stay until they are overwritten.
    pub fn empty_soon(&mut self) {
        self.is_emptying = true;
    }

    pub fn is_emptying(&self) -> bool {
        self.is_emptying
    }

    /// For the writing thread to call between transactions.
    pub fn tend(&mut self, writer: &Db) {
        let should_empty = self.is_emptying && Instant::now() >= self.rests_until;
        if self.done.try_recv().is_ok() {
            // The log starts over only once all of it is copied, so the writer copies what came meanwhile.
            checkpoint(writer);
            (self.is_running, self.looked_at) = (false, writer.total_changes());
            if should_empty {
                (self.is_emptying, self.rests_until) = (empty_log(writer) != Ok(true), Instant::now() + EMPTYING_GAP);
            }
        } else if !self.is_running && should_empty {
            self.is_running = self.begin.send(()).is_ok();
        } else if !self.is_running && writer.total_changes() >= self.looked_at + ROWS_BETWEEN_LOOKS {
            self.looked_at = writer.total_changes();
            self.is_running = is_log_long(writer) && self.begin.send(()).is_ok();
        }
    }
}

fn is_log_long(db: &Db) -> bool {
    db.query_row("PRAGMA wal_checkpoint(NOOP)", [], |row| row.get(1)).is_ok_and(|pages: i64| pages >= LONG_LOG_PAGES)
}

/// Says whether it could.
fn empty_log(db: &Db) -> rusqlite::Result<bool> {
    db.busy_timeout(EMPTYING_PATIENCE)?;
    let was_blocked = db.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get::<_, bool>(0));
    db.busy_timeout(LOCK_PATIENCE)?;
    Ok(!was_blocked?)
}

fn checkpoint(db: &Db) {
    if let Err(error) = db.execute_batch("PRAGMA wal_checkpoint(PASSIVE)") {
        tracing::warn!(%error, "a checkpoint failed, and will be tried again");
    }
}
