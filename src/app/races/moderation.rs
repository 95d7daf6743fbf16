//! What the host's decisions about a player do in their races.

use super::entry::{take_out, unused_form};
use crate::model::PlayerId;
use crate::name::Name;
use crate::store::{Db, Result, race_claims, racers, races};

/// In every race that they are in, and on the replays of those that they were in.
pub fn rename(db: &Db, player: PlayerId, name: &Name) -> Result<()> {
    for race in racers::races_of(db, player)? {
        let mut others = racers::of_race(db, race)?;
        others.retain(|racer| racer.player != player);
        racers::rename(db, race, player, &unused_form(name.as_str(), &others))?;
    }
    racers::forget_names(db, player)
}

/// Takes a banned player out of every race that is not over.
pub fn expel(db: &Db, player: PlayerId) -> Result<()> {
    races::forget_organiser(db, player)?;
    race_claims::withdraw_everywhere(db, player)?;
    for race in races::unfinished_of(db, player, i32::MAX as usize)? {
        for racer in racers::of_race(db, race.id)?.iter().filter(|racer| racer.player == player) {
            take_out(db, &race, racer)?;
        }
    }
    Ok(())
}
