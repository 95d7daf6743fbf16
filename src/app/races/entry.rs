//! Joining and leaving a race.

use super::course;
use super::room::{RacePhase, Room};
use crate::app::{App, Attempt, Rejection};
use crate::clock::Millis;
use crate::model::PlayerId;
use crate::name::Name;
use crate::store::races::{self, Race};
use crate::store::{self, Db};
use crate::text;

pub const MOST_RACERS: usize = 200;

/// Whether someone who is no player yet could join under this name. A refusal then makes no player.
pub async fn check(app: &App, room: &Room, name: &Name) -> Attempt<()> {
    let race = room.field().race.clone();
    let name = name.clone();
    let now = app.clock.now();
    app.read(move |db| admit(db, &race, &name, now)).await?
}

/// Joining again changes nothing. A latecomer gets their game at once.
pub async fn join(app: &App, room: &Room, player: PlayerId, name: Name) -> Attempt<()> {
    super::change(app, room, move |db, race, now| {
        if races::has_racer(db, race.id, player)? {
            return Ok(Ok(()));
        }
        let admitted = admit(db, race, &name, now)?;
        if admitted.is_ok() {
            races::add_racer(db, race.id, player, name.as_str(), &text::key(name.as_str()))?;
            race.starts_at.map(|start| course::give_games(db, race.id, [player], start)).transpose()?;
        }
        Ok(admitted)
    })
    .await
}

fn admit(db: &Db, race: &Race, name: &Name, now: Millis) -> store::Result<Attempt<()>> {
    Ok(if RacePhase::of(race, now) == RacePhase::Over {
        Err(Rejection::RaceOver)
    } else if races::count_racers(db, race.id)? >= MOST_RACERS {
        Err(Rejection::RaceFull(MOST_RACERS))
    } else if races::named(db, race.id, &text::key(name.as_str()))?.is_some() {
        Err(Rejection::RaceNameTaken(name.as_str().into()))
    } else {
        Ok(())
    })
}

/// Only before the start, since leaving and joining again would be a second try.
pub async fn leave(app: &App, room: &Room, player: PlayerId) -> Attempt<()> {
    super::change(app, room, move |db, race, _| match race.starts_at {
        Some(_) if races::has_racer(db, race.id, player)? => Ok(Err(Rejection::RaceStarted)),
        _ => races::remove_racer(db, race.id, player).map(Ok),
    })
    .await
}
