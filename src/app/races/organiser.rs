//! Who may run a race.

use std::sync::Arc;

use super::room::Room;
use crate::app::{App, Rejection, Result};
use crate::model::PlayerId;
use crate::store::Db;
use crate::store::races::{self, Race};

/// A player who may run this race. Only `take_charge` makes one.
pub struct Organiser {
    pub(super) player: PlayerId,
    pub room: Arc<Room>,
}

/// A racer takes over if the organiser is gone, and a creator who is back takes the race back.
pub async fn take_charge(app: &App, room: Arc<Room>, player: PlayerId) -> Result<Organiser> {
    let now = app.clock.now();
    let (before, after) = {
        let state = room.state();
        if !state.is_organiser(player) && !state.can_take_over(player, now) {
            return Err(Rejection::NotRaceOrganiser);
        }
        (state.race.stand_in, Some(player).filter(|_| state.race.creator != Some(player)))
    };
    if after != before {
        let hand_over = move |db: &Db, race: &Race, _| {
            // Another racer may have been quicker.
            if after.is_some() && ![before, after].contains(&race.stand_in) {
                return Err(Rejection::NotRaceOrganiser);
            }
            Ok(races::set_stand_in(db, race.id, after)?)
        };
        room.change(app, hand_over).await?;
    }
    room.state().attend(player, now);
    Ok(Organiser { player, room })
}
