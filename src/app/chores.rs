//! What the server does by itself, as time passes.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::sleep;

use super::hosting::backups;
use super::{App, Rejection, Result, bots, duels, games, races, ratings, timekeeping};
use crate::clock::MINUTE;
use crate::store::{self, StoreError};

const IDLE_MINUTES: i64 = 30;
/// Small enough that a move never waits long behind the pruning.
const PRUNE_BATCH: usize = 100;
/// Each takes its racers with it.
const PRUNE_RACES: usize = 5;
const QUICK_RETRIES: u32 = 5;

impl App {
    /// Keeps the clocks of duels and races, the stock of deals and the bot ladder going, and prunes old games, backs up and watches the disk.
    /// Never returns.
    pub async fn do_chores(self: Arc<Self>) {
        tokio::join!(
            repeat("clock", 1, || timekeeping::follow_wall_clock(&self)),
            repeat("duels", 1, || duels::tend(&self)),
            repeat("races", 1, || races::tend(&self)),
            repeat("tidy", 60, || self.tidy()),
            repeat("ladder", 30, || bots::bouts::play_ladder(&self)),
            repeat("backup", 600, || backups::make_due(&self)),
            repeat("disk", 5, || async {
                self.hosting.disk.measure();
                Ok(())
            }),
        );
    }

    /// Tops up the stock of deals, lets idle games leave memory, prunes abandoned ones, and ages ratings.
    pub async fn tidy(&self) -> Result<()> {
        games::dealer::restock_all(self);
        self.seats.evict_idle(self.clock.now() - IDLE_MINUTES * MINUTE);
        self.rooms.evict_idle(self.clock.now());
        let now = timekeeping::trusted_now(self).await?;
        while self.store.write(move |db| races::prune(db, now, PRUNE_RACES)).await? == PRUNE_RACES {}
        let cutoff = now - self.settings.keep_games;
        for prune in [games::prune, store::duels::prune] {
            while self.store.write(move |db| prune(db, cutoff, PRUNE_BATCH)).await? == PRUNE_BATCH {}
        }
        Ok(ratings::unsettle_idle(self).await?)
    }
}

/// A chore that was only crowded out tries again in a second. A run of failures is logged once.
async fn repeat<F: Future<Output = Result<()>>>(chore: &str, pause_seconds: u64, work: impl Fn() -> F) {
    let mut crowded_out = 0;
    let mut is_failing = false;
    loop {
        let mut pause = pause_seconds;
        match work().await {
            Ok(()) => (crowded_out, is_failing) = (0, false),
            Err(Rejection::Busy(_) | Rejection::Store(StoreError::Busy)) if crowded_out < QUICK_RETRIES => {
                (crowded_out, pause) = (crowded_out + 1, 1);
            }
            Err(_) if is_failing => {}
            Err(error) => {
                tracing::warn!(%error, chore, "a chore failed, and will be tried again");
                is_failing = true;
            }
        }
        sleep(Duration::from_secs(pause)).await;
    }
}
