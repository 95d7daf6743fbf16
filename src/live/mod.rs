//! Games in progress: the map of open games, what starts and ends them, and the pools that think for them.

mod chores;
pub mod daily;
pub mod dealer;
pub mod duels;
pub mod fair_queue;
pub(crate) mod notifier;
pub mod play;
pub mod pool;
mod results;
pub mod seats;

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use tokio::sync::broadcast;

use crate::clock::{Clock, Millis};
use crate::store::{Store, StoreError};
use dealer::Stock;
use pool::{Busy, Pools};
use seats::Seats;

#[derive(Debug, thiserror::Error)]
pub enum LiveError {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    Busy(#[from] Busy),
}

pub type Result<T> = std::result::Result<T, LiveError>;

pub struct Policy {
    /// How many bytes of open games stay in memory.
    pub game_memory: usize,
    /// How long an untouched game is kept.
    pub keep_games: Millis,
    pub bot_scripts: bool,
}

pub struct Live {
    pub store: Store,
    pub clock: Clock,
    pub policy: Policy,
    pub seats: Seats,
    pub pools: Pools,
    stock: Stock,
    /// The slugs of duels as they change. `None` wakes every waiting page.
    duel_changes: broadcast::Sender<Option<String>>,
    pub(crate) notifier: notifier::Notifier,
    /// How often this server has renamed or removed a player.
    roster_changes: AtomicU64,
    stopping: AtomicBool,
}

impl Live {
    pub fn new(store: Store, clock: Clock, policy: Policy) -> std::io::Result<Self> {
        Ok(Self {
            seats: Seats::new(policy.game_memory),
            pools: Pools::start()?,
            stock: Stock::default(),
            duel_changes: broadcast::Sender::new(256),
            notifier: Default::default(),
            roster_changes: AtomicU64::new(0),
            stopping: AtomicBool::new(false),
            store,
            clock,
            policy,
        })
    }

    /// Changes whenever a player may have been renamed or removed, here or from the command line.
    pub(crate) fn roster_version(&self) -> u64 {
        self.roster_changes.load(Ordering::SeqCst) + self.store.outside_commits()
    }

    pub(crate) fn note_roster_change(&self) {
        self.roster_changes.fetch_add(1, Ordering::SeqCst);
    }
}
