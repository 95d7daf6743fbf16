//! Joining and leaving a race.

use super::course;
use super::room::{RacePhase, Room};
use crate::app::{App, Rejection, Result};
use crate::model::PlayerId;
use crate::name::{Name, look_alike};
use crate::store::Db;
use crate::store::races::{self, Race};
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
        let key = text::key(name.as_str());
        let taken = races::named(db, race.id, name.as_str())?.map(|_| &name);
        admit(RacePhase::of(race, now), races::count_racers(db, race.id)?, taken)?;
        races::add_racer(db, race.id, player, name.as_str(), &key)?;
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
