//! Duels in progress. A duel changes once a turn at most, so it lives in the journal alone, and each change is
//! judged inside the transaction that writes it.

pub mod matchmaking;
pub mod turns;

use std::time::Duration;

use super::work::notifier::Topic;
use super::{Live, Result};
use crate::clock::{Millis, SECOND};
use crate::duel::game::Side;
use crate::model::PlayerId;
use crate::store::duels::{self, Fixture, Phase};
use crate::store::{self, Db};

pub const TURN_TIME: Millis = 30 * SECOND;
/// How long a waiting page's request is held before it is answered unchanged.
const LONGEST_WAIT: Duration = Duration::from_secs(15);
/// Beyond this many held requests, waiting pages are answered at once and ask again.
pub(super) const MOST_WAITERS: usize = 256;

/// A duel, with its clock judged.
pub(crate) async fn find(live: &Live, slug: &str) -> Result<Option<Fixture>> {
    let (wanted, now) = (slug.to_owned(), live.clock.now());
    match live.read(move |db| duels::load(db, &wanted)).await? {
        Some(fixture) if turns::is_overdue(&fixture, now) => {
            Ok(change_duel(live, slug, |_, _, _| Ok(())).await?.map(|(fixture, ())| fixture))
        }
        found => Ok(found),
    }
}

/// Like `find`, and notes that a waiting host is still there. While the duel is at version `after`, it first waits
/// a while for a change.
pub(crate) async fn watch(live: &Live, player: PlayerId, slug: &str, after: Option<i64>) -> Result<Option<Fixture>> {
    let mut listener = live.notifier.listen(Topic::Duel(slug.into()));
    let Some(fixture) = find(live, slug).await? else { return Ok(None) };
    if fixture.phase == Phase::Waiting && fixture.side_of(player) == Some(Side::A) {
        let (slug, now) = (slug.to_owned(), live.clock.now());
        live.store.write(move |db| duels::mark_seen(db, &slug, now)).await?;
    }
    let room = live.duel_waiters.try_acquire();
    if after != Some(fixture.version) || live.is_stopping() || room.is_err() {
        return Ok(Some(fixture));
    }
    let _ = tokio::time::timeout(LONGEST_WAIT, listener.changed()).await;
    find(live, slug).await
}

/// Gives every running turn its whole time again, so that being down times nobody out.
pub(crate) async fn restart_clocks(live: &Live) -> Result<()> {
    let deadline = live.clock.now() + TURN_TIME;
    Ok(live.store.write(move |db| duels::reset_deadlines(db, deadline)).await?)
}

/// Ends the duels whose time is up, and pairs those who wait in the lobby.
pub(crate) async fn tend(live: &Live) -> Result<()> {
    let now = live.clock.now();
    let has_work = move |db: &Db| Ok(!duels::overdue(db, now)?.is_empty() || matchmaking::waiting(db, now)?.len() > 1);
    if !live.read(has_work).await? {
        return Ok(());
    }
    let changed = live.store.write(move |db| {
        let mut changed = matchmaking::pair_lobby(db, now)?;
        for mut fixture in duels::overdue(db, now)? {
            turns::time_out(db, &mut fixture, now)?;
            changed.push(fixture.slug);
        }
        Ok(changed)
    });
    announce(live, changed.await?);
    Ok(())
}

/// Runs `change` on a duel whose clock has been judged. `None` if there is no such duel.
async fn change_duel<T: Send + 'static>(
    live: &Live,
    slug: &str,
    change: impl FnOnce(&Db, &mut Fixture, Millis) -> store::Result<T> + Send + 'static,
) -> Result<Option<(Fixture, T)>> {
    let (wanted, now) = (slug.to_owned(), live.clock.now());
    let changed = live.store.write(move |db| {
        let Some(mut fixture) = duels::load(db, &wanted)? else { return Ok(None) };
        if turns::is_overdue(&fixture, now) {
            turns::time_out(db, &mut fixture, now)?;
        }
        let outcome = change(db, &mut fixture, now)?;
        Ok(Some((fixture, outcome)))
    });
    let changed = changed.await?;
    announce(live, [slug.into()]);
    Ok(changed)
}

/// Wakes the pages that wait on these duels.
pub(super) fn announce(live: &Live, slugs: impl IntoIterator<Item = String>) {
    slugs.into_iter().for_each(|slug| live.notifier.announce(&Topic::Duel(slug)));
}
