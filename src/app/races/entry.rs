//! Joining and leaving a race.

use super::course;
use super::names::free_name;
use super::room::{RacePhase, Room};
use crate::app::{App, Rejection, Result};
use crate::model::PlayerId;
use crate::name::{Name, look_alike};
use crate::store::races::{self, Race};
use crate::store::{Db, moderation};
use crate::text;

pub const MOST_RACERS: usize = 200;

/// Whether someone who is no player yet could join under this name. A refusal then makes no player.
pub fn check(app: &App, room: &Room, name: &Name) -> Result<()> {
    let state = room.state();
    let is_taken = state.racers.iter().any(|racer| look_alike(&racer.name, name.as_str()));
    admit(state.phase(app.clock.now()), state.racers.len(), is_taken.then_some(name))
}

/// Joining again changes nothing. A latecomer gets their game at once.
pub async fn join(app: &App, room: &Room, player: PlayerId, name: Name) -> Result<()> {
    let join = move |db: &Db, race: &Race, now| {
        if races::has_racer(db, race.id, player)? {
            return Ok(());
        }
        // Someone whom the host has named cannot choose another name.
        let is_locked = moderation::has_locked_name(db, player)?;
        let own = if is_locked { free_name(db, race.id, player, &name)? } else { name.as_str().into() };
        let taken = races::named(db, race.id, &own)?.map(|_| &name);
        admit(RacePhase::of(race, now), races::count_racers(db, race.id)?, taken)?;
        races::add_racer(db, race.id, player, &own, &text::key(&own))?;
        Ok(race.starts_at.map_or(Ok(()), |start| course::give_games(db, race, [player], start))?)
    };
    room.change(app, join).await
}

fn admit(phase: RacePhase, racers: usize, taken: Option<&Name>) -> Result<()> {
    match taken {
        _ if phase == RacePhase::Over => Err(Rejection::RaceOver),
        _ if racers >= MOST_RACERS => Err(Rejection::RaceFull(MOST_RACERS)),
        Some(name) => Err(Rejection::RaceNameTaken(name.as_str().into())),
        None => Ok(()),
    }
}

/// Only before the start, since leaving and joining again would be a second try.
pub async fn leave(app: &App, room: &Room, player: PlayerId) -> Result<()> {
    let leave = move |db: &Db, race: &Race, _| match race.starts_at {
        Some(_) if races::has_racer(db, race.id, player)? => Err(Rejection::RaceStarted),
        _ => Ok(races::remove_racer(db, race.id, player)?),
    };
    room.change(app, leave).await
}
