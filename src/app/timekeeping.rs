//! Keeping a wall clock that jumps, or is wrong for a while, from costing anyone a game.

use std::sync::atomic::Ordering::SeqCst;

use super::{App, Result};
use crate::clock::{Millis, SECOND};
use crate::store::times;

/// Less than this is no jump, only the time between two readings.
const SMALLEST_JUMP: Millis = 2 * SECOND;

/// Sets our clock by the wall clock, if that has jumped. Running games and turns move with it, and keep their times.
pub async fn follow_wall_clock(app: &App) -> Result<()> {
    let jump = app.clock.behind_wall_clock();
    if jump.abs() >= SMALLEST_JUMP {
        app.store.write(move |db| times::shift(db, jump)).await?;
        app.clock.adjust(jump);
        tracing::warn!(seconds = jump / SECOND, "the system's clock jumped, and running games were moved with it");
    }
    Ok(())
}

/// The time to prune by. It gains on the clock only as the server runs, so one odd reading at a start deletes nothing.
pub async fn trusted_now(app: &App) -> Result<Millis> {
    let now = app.clock.now();
    let run = (now - app.pruned_at.swap(now, SeqCst)).max(0);
    let advance = move |db: &_| {
        let trusted = times::trusted(db)?.map_or(now, |before| now.min(before + 2 * run));
        times::set_trusted(db, trusted).map(|()| trusted)
    };
    Ok(app.store.write(advance).await?)
}
