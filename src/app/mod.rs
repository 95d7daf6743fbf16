//! Every rule and every write, by feature, for the web and the command line alike.
//!
//! A use case is a function that takes `&App`, and returns a `Rejection` if it does not do what was asked.
//! Rules that must share a transaction are functions that take `&Db`.

pub mod accounts;
pub mod bots;
pub mod campaign;
pub mod challenges;
mod chores;
pub mod contests;
pub mod custom;
pub mod daily;
pub mod duels;
pub mod games;
pub mod host;
pub mod hosting;
pub mod inbox;
pub mod play;
pub mod puzzles;
pub mod races;
pub mod ratings;
mod rejection;
pub mod replays;
mod results;
pub mod start;
mod timekeeping;
pub mod work;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicI64, AtomicU64, Ordering::SeqCst};

use crate::clock::{Clock, Millis};
use crate::store::{self, Db, Store};
use games::dealer::Stock;
use games::seats::Seats;
use hosting::Hosting;
pub use rejection::{Rejection, Result};
use work::notifier::Notifier;
use work::pool::Pools;

/// The host's settings that rules depend on.
pub struct Settings {
    /// How many bytes of open games stay in memory.
    pub game_memory: usize,
    /// How long an untouched game is kept.
    pub keep_games: Millis,
    pub bot_scripts: bool,
}

/// The state of a running server, which every use case shares.
pub struct App {
    /// For use cases alone. Pages go through `read`.
    store: Store,
    pub clock: Clock,
    pub settings: Settings,
    pub seats: Seats,
    pub pools: Pools,
    pub notifier: Notifier,
    pub hosting: Hosting,
    stock: Arc<Stock>,
    blames: replays::review::Blames,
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
    pub fn new(store: Store, clock: Clock, settings: Settings, hosting: Hosting) -> std::io::Result<Self> {
        Ok(Self {
            seats: Seats::new(settings.game_memory),
            pools: Pools::start()?,
            notifier: Notifier::default(),
            hosting,
            stock: Arc::default(),
            blames: Default::default(),
            rooms: Default::default(),
            duel_outages: Arc::default(),
            roster_changes: AtomicU64::new(0),
            pruned_at: clock.now().into(),
            stopping: AtomicBool::new(false),
            store,
            clock,
            settings,
        })
    }

    /// Runs a query on a connection that cannot write.
    pub async fn read<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Db) -> store::Result<T> + Send + 'static,
    ) -> store::Result<T> {
        self.store.read(query).await
    }

    /// Succeeds only if the database can be written right now.
    pub async fn check_health(&self) -> store::Result<()> {
        self.store.check_health().await
    }

    pub fn require_scripts(&self) -> Result<()> {
        if self.settings.bot_scripts { Ok(()) } else { Err(Rejection::ScriptsOff) }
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

/// For tests that write past the use cases.
pub fn store_of(app: &App) -> &Store {
    &app.store
}
