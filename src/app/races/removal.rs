//! The organiser's say over who is in a race.

use super::organiser::Organiser;
use super::{entry, rounds};
use crate::app::{App, Rejection, Result};
use crate::store::races::{self, Race};
use crate::store::{Db, racers};

/// Removes a racer, who cannot join again. With `and_later` it also removes all who joined after them, and locks the race.
pub async fn remove(app: &App, organiser: &Organiser, name: String, and_later: bool) -> Result<()> {
    let own = organiser.player;
    let remove = move |db: &Db, race: &Race, _| {
        let all = racers::of_race(db, race.id)?;
        let first = entry::named(&all, &name).ok_or(Rejection::NoRacer(name))?.id;
        let later = all.iter().filter(|racer| and_later && racer.id.0 > first.0 && racer.player != own);
        for racer in all.iter().filter(|racer| racer.id == first).chain(later) {
            entry::take_out(db, race, racer)?;
            if racer.player != own && Some(racer.player) != race.creator {
                racers::add_removal(db, race.id, racer.player)?;
            }
        }
        Ok(races::set_locked(db, race.id, race.is_locked || and_later)?)
    };
    organiser.room.change(app, remove).await?;
    rounds::end_if_due(app, &organiser.room).await
}

/// Lets everyone who was removed join again.
pub async fn readmit(app: &App, organiser: &Organiser) -> Result<()> {
    let readmit = |db: &Db, race: &Race, _| {
        racers::forget_removals(db, race.id)?;
        Ok(races::touch(db, race.id)?)
    };
    organiser.room.change(app, readmit).await
}

pub async fn set_locked(app: &App, organiser: &Organiser, is_locked: bool) -> Result<()> {
    organiser.room.change(app, move |db, race, _| Ok(races::set_locked(db, race.id, is_locked)?)).await
}
