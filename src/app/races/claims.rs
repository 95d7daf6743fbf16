//! Getting one's place back from another browser. The organiser decides, and only the place moves: nobody is signed in
//! as anyone else.

use super::entry::named;
use super::organiser::Organiser;
use super::room::Room;
use crate::app::{App, Rejection, Result};
use crate::model::PlayerId;
use crate::name::Name;
use crate::store::races::{self, Race};
use crate::store::{Db, race_claims, racers};

/// A newer claim pushes out the oldest.
const MOST_CLAIMS: usize = 50;

/// Whether there is such a place to ask for. A refusal then makes no player.
pub fn check(room: &Room, name: &Name) -> Result<()> {
    let racers = room.state().racers.clone();
    named(&racers, name.as_str()).map(drop).ok_or_else(|| Rejection::NoRacer(name.as_str().into()))
}

/// Asks for the place of the racer with this name, instead of any other. It changes nothing for someone who has a place.
pub async fn ask(app: &App, room: &Room, player: PlayerId, name: Name) -> Result<()> {
    let ask = move |db: &Db, race: &Race, _| {
        let all = racers::of_race(db, race.id)?;
        if all.iter().any(|racer| racer.player == player) {
            return Ok(());
        } else if racers::removed(db, race.id)?.contains(&player) {
            return Err(Rejection::RemovedFromRace);
        }
        let racer = named(&all, name.as_str()).ok_or_else(|| Rejection::NoRacer(name.as_str().into()))?;
        race_claims::withdraw(db, race.id, player)?;
        race_claims::add(db, race.id, racer.id, player, MOST_CLAIMS)?;
        Ok(races::touch(db, race.id)?)
    };
    room.change(app, ask).await
}

/// Gives the asker the place, its points and its open game. A claim that has gone since is ignored.
pub async fn allow(app: &App, organiser: &Organiser, claim: i64) -> Result<()> {
    let allow = move |db: &Db, race: &Race, _| {
        let Some(claim) = race_claims::of_race(db, race.id)?.into_iter().find(|each| each.id == claim) else {
            return Ok(());
        };
        for racer in racers::of_race(db, race.id)?.iter().filter(|racer| racer.id == claim.racer) {
            racers::hand_over(db, racer, claim.player)?;
        }
        race_claims::withdraw(db, race.id, claim.player)?;
        Ok(race_claims::refuse_for(db, claim.racer)?)
    };
    organiser.room.change(app, allow).await
}

pub async fn refuse_all(app: &App, organiser: &Organiser) -> Result<()> {
    let refuse = |db: &Db, race: &Race, _| {
        race_claims::refuse_all(db, race.id)?;
        Ok(races::touch(db, race.id)?)
    };
    organiser.room.change(app, refuse).await
}
