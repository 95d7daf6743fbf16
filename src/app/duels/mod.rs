//! Duels in progress. A duel changes once a turn at most, so it lives in the journal alone, and each change is
//! judged inside the transaction that writes it.

pub(crate) mod clock;
pub mod matchmaking;
pub mod turns;

use super::work::notifier::Topic;
use super::{App, Result};
use crate::clock::{Millis, SECOND};
use crate::duel::game::Side;
use crate::model::PlayerId;
use crate::store::duels::{self, Fixture, Phase};
use crate::store::{self, Db};

pub const TURN_TIME: Millis = 30 * SECOND;
/// A waiting host's presence is written at most this often.
const SEEN_EVERY: Millis = 3 * SECOND;

/// A duel, with its clock judged. While nothing can be written it is shown as it stands.
pub(crate) async fn find(app: &App, slug: &str) -> Result<Option<Fixture>> {
    let wanted = slug.to_owned();
    let now = app.clock.now();
    match app.read(move |db| duels::load(db, &wanted)).await? {
        Some(fixture) if clock::is_overdue(&fixture, now) => {
            let judged = change_duel(app, slug, |_, _, _| Ok(())).await;
            Ok(judged.map_or(Some(fixture), |judged| judged.map(|(fixture, ())| fixture)))
        }
        found => Ok(found),
    }
}

/// Notes that a player is there, if that is news. A page that goes unnoted is still worth showing, and costs them nothing.
pub(crate) async fn attend(app: &App, fixture: Fixture, player: PlayerId) -> Result<Fixture> {
    let slug = fixture.slug.clone();
    let now = app.clock.now();
    let is_waiting_host = fixture.phase == Phase::Waiting && fixture.side_of(player) == Some(Side::A);
    if is_waiting_host && now - fixture.seen_at >= SEEN_EVERY {
        let _ = app.store.write(move |db| duels::mark_seen(db, &slug, now)).await;
    } else if is_away(app, &fixture, player).await? {
        let arrived = change_duel(app, &slug, move |db, fixture, now| clock::arrive(db, fixture, player, now));
        if let Ok(Some((fixture, ()))) = arrived.await {
            return Ok(fixture);
        }
    }
    Ok(fixture)
}

/// Whether a player of a running duel has yet to show that they are there.
pub(crate) async fn is_away(app: &App, fixture: &Fixture, player: PlayerId) -> Result<bool> {
    let fixture = fixture.clone();
    Ok(app.read(move |db| clock::is_away(db, &fixture, player)).await?)
}

/// Has every running clock wait for its players, so that being down times nobody out. If that cannot be written now,
/// it is written before any clock is judged.
pub(crate) async fn restart_clocks(app: &App) -> Result<()> {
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

/// Runs `change` on a duel whose clock has been judged. `None` if there is no such duel.
async fn change_duel<T: Send + 'static>(
    app: &App,
    slug: &str,
    change: impl FnOnce(&Db, &mut Fixture, Millis) -> store::Result<T> + Send + 'static,
) -> Result<Option<(Fixture, T)>> {
    let wanted = slug.to_owned();
    let changed = clock::write(app, move |db, now| {
        let Some(mut fixture) = duels::load(db, &wanted)? else { return Ok(None) };
        if clock::is_overdue(&fixture, now) {
            clock::run_out(db, &mut fixture, now)?;
        }
        let outcome = change(db, &mut fixture, now)?;
        Ok(Some((fixture, outcome)))
    });
    let changed = changed.await?;
    announce(app, [slug.into()]);
    Ok(changed)
}

/// Wakes the pages that wait on these duels.
pub(super) fn announce(app: &App, slugs: impl IntoIterator<Item = String>) {
    slugs.into_iter().for_each(|slug| app.notifier.announce(&Topic::Duel(slug)));
}
