//! Races: rounds of first tries on one deal, begun together and against one clock. `docs/races.md` gives the rules.
//!
//! The database holds everything. A race in use also has a `Room` in memory, so that a move and its place cost no query.

pub mod claims;
pub mod course;
pub mod entry;
pub mod moderation;
pub mod organiser;
mod points;
pub mod removal;
pub mod room;
pub mod rounds;
pub mod setup;
mod standings;

use std::sync::Arc;

use super::{App, Rejection, Result, games};
use crate::clock::{DAY, Millis};
use crate::model::RaceSlug;
use crate::model::race_code::RaceCode;
use crate::store::{self, Db, races};
use room::Room;

const KEEP_UNSTARTED: Millis = 7 * DAY;
const KEEP_ENDED: Millis = 30 * DAY;

/// A race as it is now, with its clock judged.
pub async fn find(app: &App, slug: RaceSlug) -> Result<Arc<Room>> {
    let race = app.read(move |db| races::by_slug(db, slug)).await?.ok_or(Rejection::NoRace)?;
    let room = room::open(app, race.id).await?.ok_or(Rejection::NoRace)?;
    if room.state().is_behind(&race) {
        room.reload(app).await?;
    }
    rounds::judge(app, &room).await;
    Ok(room)
}

/// The same, but if its people have gone on to another race, that one.
pub async fn find_current(app: &App, slug: RaceSlug) -> Result<Arc<Room>> {
    let room = find(app, slug).await?;
    let successor = room.state().race.successor;
    match successor {
        Some(current) => find(app, current).await,
        None => Ok(room),
    }
}

pub async fn by_code(app: &App, code: RaceCode) -> Result<Option<RaceSlug>> {
    Ok(app.read(move |db| races::by_code(db, code)).await?)
}

/// At the server's start, gives each round that is under way the time that it had left when the server stopped.
pub async fn resume(app: &App) -> Result<()> {
    let now = app.clock.now();
    app.rooms.note_start(now);
    let resume = move |db: &Db| races::under_way(db)?.into_iter().try_for_each(|id| races::skip_downtime(db, id, now));
    Ok(app.store.write(resume).await?)
}

/// Ends the rounds that are due, and brings rooms up to date with what was changed around them, such as a deleted player.
pub async fn tend(app: &App) -> Result<()> {
    let in_use = app.rooms.in_use();
    let read = app.read(move |db| {
        let under_way = races::under_way(db)?;
        let ids = in_use.into_iter().chain(under_way.iter().copied());
        let stored: store::Result<Vec<_>> = ids.map(|id| Ok((id, races::load(db, id)?))).collect();
        Ok((stored?, !under_way.is_empty()))
    });
    let (stored, is_any_under_way) = read.await?;
    for (id, race) in stored {
        let Some(room) = room::open(app, id).await? else { continue };
        if race.is_none_or(|race| room.state().is_behind(&race)) {
            room.reload(app).await?;
        }
        rounds::end_if_due(app, &room).await?;
    }
    if is_any_under_way {
        let now = app.clock.now();
        app.store.write(move |db| races::mark_served(db, now)).await?;
    }
    Ok(())
}

/// Deletes up to `limit` races that have outlived their time, and returns how many. Their records stay.
pub(super) fn prune(db: &Db, now: Millis, limit: usize) -> store::Result<usize> {
    games::drop_unused(db, races::delete_old(db, now - KEEP_UNSTARTED, now - KEEP_ENDED, limit)?)
}
