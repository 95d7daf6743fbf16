//! Threads for work that takes long, so that it never delays a move.

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{SyncSender, sync_channel};
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use tokio::sync::oneshot;

use super::fair_queue::{Caller, FairQueue};

#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("the server is busy")]
pub struct Busy;

/// One thread each, which also bounds the memory of searches and scripts.
pub struct Pools {
    /// Deals, shuffles, bots' turns and autoplay: a player is waiting, and each takes milliseconds.
    pub quick: Pool,
    /// Hints, reviews, custom deals, level files, trials of scripts and images: each may take seconds.
    pub search: Pool,
    /// The stock of deals and the ladder: nobody is waiting.
    pub background: Pool,
}

impl Pools {
    pub fn start() -> io::Result<Self> {
        Ok(Self {
            quick: Pool::start("quick", 128, Duration::from_secs(15), 10)?,
            search: Pool::start("search", 48, Duration::from_secs(6), 15)?,
            background: Pool::start("background", 32, Duration::MAX, 19)?,
        })
    }
}

type Job = Box<dyn FnOnce() + Send>;

pub struct Pool {
    jobs: Arc<Mutex<FairQueue<Job>>>,
    /// One for each job. They bound the queue and wake the thread, which ends with the pool.
    tickets: SyncSender<()>,
    patience: Duration,
}

impl Pool {
    fn start(name: &str, queue_length: usize, patience: Duration, niceness: i32) -> io::Result<Self> {
        let (tickets, issued) = sync_channel(queue_length);
        let jobs = Arc::new(Mutex::new(FairQueue::<Job>::new()));
        let waiting = jobs.clone();
        std::thread::Builder::new().name(name.into()).spawn(move || {
            yield_to_requests(niceness);
            for job in issued.iter().filter_map(|()| waiting.lock().pop()) {
                if catch_unwind(AssertUnwindSafe(job)).is_err() {
                    tracing::error!("a pool job panicked");
                }
            }
        })?;
        Ok(Self { jobs, tickets, patience })
    }

    /// A full queue fails the caller who has the most in it. Work that waited too long, or that nobody awaits, is
    /// not begun.
    pub async fn run<T: Send + 'static>(
        &self,
        caller: Caller,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Busy> {
        let (answer, answered) = oneshot::channel();
        let queued = Instant::now();
        let patience = self.patience;
        self.spawn(caller, move || {
            if queued.elapsed() < patience && !answer.is_closed() {
                drop(answer.send(work()));
            }
        })?;
        answered.await.map_err(|_| Busy)
    }

    /// For work that nobody waits for.
    pub fn spawn(&self, caller: Caller, work: impl FnOnce() + Send + 'static) -> Result<(), Busy> {
        let mut jobs = self.jobs.lock();
        if self.tickets.try_send(()).is_err() && jobs.displace_for(caller).is_none() {
            return Err(Busy);
        }
        jobs.push(caller, Box::new(work));
        Ok(())
    }
}

/// A `go_on` that tells a search to stop this long from now.
pub fn time_budget(budget: Duration) -> impl FnMut() -> bool {
    let began = Instant::now();
    move || began.elapsed() < budget
}

/// On Linux a nice value belongs to one thread. Elsewhere it would slow the whole process.
pub fn yield_to_requests(niceness: i32) {
    #[cfg(target_os = "linux")]
    if let Err(error) = rustix::process::nice(niceness) {
        tracing::warn!(%error, "could not lower a pool's priority");
    }
    #[cfg(not(target_os = "linux"))]
    let _ = niceness;
}
