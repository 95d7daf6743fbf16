//! Duels in progress. A duel changes once a turn at most, so it lives in the journal alone, and each change is
//! judged inside the transaction that writes it.

pub mod clock;
pub mod matchmaking;
pub mod outcome;
pub mod turns;

use super::{App, Result};
use crate::clock::{Millis, SECOND};
use crate::duel::game::Side;
use crate::model::PlayerId;
use crate::store::Db;
use crate::store::duels::{self, Fixture, Phase};
pub use clock::find;
use clock::{announce, change_duel};

/// A waiting host's presence is written at most this often.
const SEEN_EVERY: Millis = 3 * SECOND;

/// Notes that a player is there, if that is news. A page that goes unnoted is still worth showing, and costs them nothing.
pub async fn attend(app: &App, fixture: Fixture, player: PlayerId) -> Result<Fixture> {
    let slug = fixture.slug;
    let now = app.clock.now();
    let is_waiting_host = fixture.phase == Phase::Waiting && fixture.side_of(player) == Some(Side::A);
    if is_waiting_host && now - fixture.seen_at >= SEEN_EVERY {
        let _ = app.store.write(move |db| duels::mark_seen(db, slug, now)).await;
    } else if is_away(app, &fixture, player).await? {
        let arrived = change_duel(app, slug, move |db, fixture, now| Ok(clock::arrive(db, fixture, player, now)?));
        if let Ok((fixture, ())) = arrived.await {
            return Ok(fixture);
        }
    }
    Ok(fixture)
}

/// Whether a player of a running duel has yet to show that they are there.
pub async fn is_away(app: &App, fixture: &Fixture, player: PlayerId) -> Result<bool> {
    let fixture = fixture.clone();
    Ok(app.read(move |db| clock::is_away(db, &fixture, player)).await?)
}

/// Has every running clock wait for its players, so that being down times nobody out. If that cannot be written now,
/// it is written before any clock is judged.
pub async fn restart_clocks(app: &App) -> Result<()> {
    clock::note_outage(app);
    clock::write(app, |_, _| Ok(())).await
}

/// Judges the clocks that have run out, and pairs those who wait in the lobby.
pub async fn tend(app: &App) -> Result<()> {
    let now = app.clock.now();
    let has_work = move |db: &Db| Ok(!duels::overdue(db, now)?.is_empty() || matchmaking::waiting(db, now)?.len() > 1);
    if !clock::has_outage(app) && !app.read(has_work).await? {
        return Ok(());
    }
    let changed = clock::write(app, |db, now| {
        let mut changed = matchmaking::pair_lobby(db, now)?;
        for mut fixture in duels::overdue(db, now)? {
            clock::run_out(db, &mut fixture, now)?;
            changed.push(fixture.slug);
        }
        Ok(changed)
    });
    announce(app, changed.await?);
    Ok(())
}
