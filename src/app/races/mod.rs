//! Races: first tries on one deal, begun together and against one clock. `docs/races.md` gives the rules.
//!
//! The database holds everything. A race in use also has a `Room` in memory, so that a move and its place cost no query.

pub mod course;
pub mod entry;
pub mod names;
pub mod room;
pub mod setup;

use std::sync::Arc;

use super::{App, Rejection, Result, games};
use crate::clock::{DAY, Millis};
use crate::model::RaceSlug;
use crate::store::{self, Db, races};
use room::Room;

const KEEP_UNSTARTED: Millis = 7 * DAY;
const KEEP_ENDED: Millis = 30 * DAY;

/// A race as it is now, with its clock judged.
pub async fn find(app: &App, slug: RaceSlug) -> Result<Arc<Room>> {
    let race = app.read(move |db| races::by_slug(db, slug)).await?.ok_or(Rejection::NoRace)?;
    let room = room::open(app, race.id).await?.ok_or(Rejection::NoRace)?;
    if room.state().race.version < race.version {
        room.reload(app).await?;
    }
    course::end_if_due(app, &room).await?;
    Ok(room)
}

/// Ends the races that are due, and brings rooms up to date with what was changed around them, such as a deleted player.
pub(super) async fn tend(app: &App) -> Result<()> {
    let rooms = app.rooms.in_use();
    let now = app.clock.now();
    let ids = Vec::from_iter(rooms.iter().map(|room| room.id));
    let read = app.read(move |db| {
        let stored: store::Result<Vec<_>> = ids.into_iter().map(|id| races::load(db, id)).collect();
        Ok((stored?, races::due(db, now)?))
    });
    let (stored, due) = read.await?;
    for (room, race) in rooms.iter().zip(stored) {
        if race.is_none_or(|race| room.state().race.version < race.version) {
            room.reload(app).await?;
        }
    }
    for id in due {
        if let Some(room) = room::open(app, id).await? {
            room.reload(app).await?;
            course::end_if_due(app, &room).await?;
        }
    }
    Ok(())
}

/// Deletes up to `limit` races that have outlived their time, and returns how many. Their records stay.
pub(super) fn prune(db: &Db, now: Millis, limit: usize) -> store::Result<usize> {
    games::drop_unused(db, races::delete_old(db, now - KEEP_UNSTARTED, now - KEEP_ENDED, limit)?)
}
