//! Every rule and every write, by feature, for the web and the command line alike.
//!
//! A use case is a function that takes `&App`. Rules that must share a transaction are functions that take `&Db`.

pub(crate) mod accounts;
pub(crate) mod bots;
pub(crate) mod campaign;
pub(crate) mod challenges;
mod chores;
pub mod daily;
pub mod duels;
pub(crate) mod games;
pub(crate) mod hosting;
pub(crate) mod puzzles;
pub(crate) mod races;
pub(crate) mod ratings;
mod rejection;
pub(crate) mod replays;
mod timekeeping;
pub(crate) mod work;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicI64, AtomicU64, Ordering::SeqCst};

use crate::clock::{Clock, Millis};
use crate::store::{self, Db, Store, StoreError};
use games::dealer::Stock;
use games::seats::Seats;
use hosting::Hosting;
pub(crate) use rejection::{Attempt, Rejection};
use work::notifier::Notifier;
use work::pool::{Busy, Pools};

/// A failure of the server, as against a request that the rules refuse.
#[derive(Debug, thiserror::Error)]
pub enum AppError {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    Busy(#[from] Busy),
}

pub type Result<T> = std::result::Result<T, AppError>;

/// The host's settings that rules depend on.
pub struct Policy {
    /// How many bytes of open games stay in memory.
    pub game_memory: usize,
    /// How long an untouched game is kept.
    pub keep_games: Millis,
    pub bot_scripts: bool,
}

/// The state of a running server, which every use case shares.
pub struct App {
    /// For use cases alone. Pages go through `read`.
    pub store: Store,
    pub clock: Clock,
    pub policy: Policy,
    pub seats: Seats,
    pub pools: Pools,
    pub(crate) notifier: Notifier,
    pub(crate) hosting: Hosting,
    stock: Stock,
    rooms: races::room::Rooms,
    /// How often duels could not be written since their clocks were last made good.
    duel_outages: Arc<AtomicU64>,
    /// How often this server has renamed or removed a player.
    roster_changes: AtomicU64,
    /// When old games were last looked for, or the server started.
    pruned_at: AtomicI64,
    stopping: AtomicBool,
}

impl App {
    pub fn new(store: Store, clock: Clock, policy: Policy) -> std::io::Result<Self> {
        Ok(Self {
            seats: Seats::new(policy.game_memory),
            pools: Pools::start()?,
            notifier: Notifier::default(),
            hosting: Hosting::default(),
            stock: Stock::default(),
            rooms: Default::default(),
            duel_outages: Arc::default(),
            roster_changes: AtomicU64::new(0),
            pruned_at: clock.now().into(),
            stopping: AtomicBool::new(false),
            store,
            clock,
            policy,
        })
    }

    /// Runs a query on a connection that cannot write.
    pub(crate) async fn read<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Db) -> store::Result<T> + Send + 'static,
    ) -> store::Result<T> {
        self.store.read(query).await
    }

    /// Succeeds only if the database can be written right now.
    pub(crate) async fn check_health(&self) -> store::Result<()> {
        self.store.check_health().await
    }

    /// Answers every waiting page now, and holds no more, before a shutdown.
    pub fn release_waiters(&self) {
        self.stopping.store(true, SeqCst);
        self.notifier.announce_all();
    }

    pub fn is_stopping(&self) -> bool {
        self.stopping.load(SeqCst)
    }
}
