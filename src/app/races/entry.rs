//! Joining and leaving a race.

use super::room::{RacePhase, Room};
use super::rounds;
use crate::app::{App, Rejection, Result};
use crate::model::PlayerId;
use crate::name::{Name, resembles};
use crate::store::racers::{self, Racer};
use crate::store::races::{self, Race};
use crate::store::{self, Db, moderation, race_claims};

pub const MOST_RACERS: usize = 200;

/// The racer who has this name, or else one that looks like it.
pub(super) fn named<'a>(racers: &'a [Racer], name: &str) -> Option<&'a Racer> {
    let exact = racers.iter().find(|racer| racer.name == name);
    let is_alike = resembles(name);
    exact.or_else(|| racers.iter().find(|racer| is_alike(&racer.name)))
}

/// A name that the host gave, with a number after it if one of these racers has it. Its player cannot choose another.
pub(super) fn unused_form(name: &str, racers: &[Racer]) -> String {
    let mut form = name.to_owned();
    let mut number = 1;
    while named(racers, &form).is_some() {
        number += 1;
        form = format!("{name} {number}");
    }
    form
}

/// Whether someone who is no player yet could join under this name. A refusal then makes no player.
pub fn check(room: &Room, name: &Name) -> Result<()> {
    let state = room.state().clone();
    admit(&state.race, &state.racers, None, name.as_str())
}

fn admit(race: &Race, racers: &[Racer], player: Option<PlayerId>, name: &str) -> Result<()> {
    let is_creator = player.is_some() && player == race.creator;
    if race.is_finished() {
        Err(Rejection::RaceOver)
    } else if named(racers, name).is_some() {
        Err(Rejection::RaceNameTaken(name.into()))
    } else if race.is_locked && !is_creator {
        Err(Rejection::RaceLocked)
    } else if racers.len() >= MOST_RACERS {
        Err(Rejection::RaceFull(MOST_RACERS))
    } else {
        Ok(())
    }
}

/// Joining again changes nothing. A latecomer gets their game at once.
pub async fn join(app: &App, room: &Room, player: PlayerId, name: Name) -> Result<()> {
    let join = move |db: &Db, race: &Race, _| {
        let others = racers::of_race(db, race.id)?;
        if others.iter().any(|racer| racer.player == player) {
            return Ok(());
        } else if racers::removed(db, race.id)?.contains(&player) {
            return Err(Rejection::RemovedFromRace);
        }
        let is_given = moderation::has_locked_name(db, player)?;
        let name = if is_given { unused_form(name.as_str(), &others) } else { name.as_str().into() };
        admit(race, &others, Some(player), &name)?;
        racers::add(db, race.id, player, &name)?;
        race_claims::withdraw(db, race.id, player)?;
        if let (Some(start), None) = (race.starts_at, race.ended_at) {
            rounds::give_games(db, race, [player], start)?;
        }
        Ok(())
    };
    room.change(app, join).await
}

/// Not during a round, since leaving and joining again would be a second try. It also withdraws a claim.
pub async fn leave(app: &App, room: &Room, player: PlayerId) -> Result<()> {
    let leave = move |db: &Db, race: &Race, now| {
        race_claims::withdraw(db, race.id, player)?;
        match racers::of_race(db, race.id)?.iter().find(|racer| racer.player == player) {
            None => Ok(races::touch(db, race.id)?),
            Some(racer) if RacePhase::of(race, now) == RacePhase::Waiting || race.is_between_rounds() => {
                Ok(take_out(db, race, racer)?)
            }
            Some(_) => Err(Rejection::RaceStarted),
        }
    };
    room.change(app, leave).await
}

/// Takes a racer out of a race, with their points. A game that they are playing leaves no record.
pub(super) fn take_out(db: &Db, race: &Race, racer: &Racer) -> store::Result<()> {
    if race.stand_in == Some(racer.player) {
        races::set_stand_in(db, race.id, None)?;
    }
    racers::void_game(db, racer)?;
    racers::delete(db, racer.id)
}
