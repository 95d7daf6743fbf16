//! Making a race. It is prepared first and made after, so that a refusal makes no player.

use super::room::{RacePhase, Room};
use crate::app::start::{self, Prepared};
use crate::app::work::fair_queue::Caller;
use crate::app::{App, Rejection, Result};
use crate::clock::{MINUTE, Millis};
use crate::model::deal::Deal;
use crate::model::start::Start;
use crate::model::{BoardHash, PlayerId, RaceSlug};
use crate::store::races::{self, Race, RaceTerms};
use crate::store::{Db, deals};

pub const MOST_MINUTES: u16 = 60;
/// For one creator.
pub const MOST_UNFINISHED: usize = 10;

/// A race that is ready for a creator.
pub struct RacePlan {
    terms: RaceTerms,
    deal: Deal,
}

/// Deals the board. Any `Start` will do that can deal another like it.
pub async fn prepare(app: &App, caller: Caller, start: &Start, minutes: u16) -> Result<RacePlan> {
    if !(1..=MOST_MINUTES).contains(&minutes) {
        return Err(Rejection::RaceTooLong(MOST_MINUTES));
    }
    // A seed would let anyone deal the same board.
    deal(app, caller, &start.again().ok_or(Rejection::NotRaceable)?, Millis::from(minutes) * MINUTE).await
}

async fn deal(app: &App, caller: Caller, start: &Start, time_limit: Millis) -> Result<RacePlan> {
    let Prepared::Game(new, _) = start::prepare(app, caller, None, start).await? else {
        return Err(Rejection::NotRaceable);
    };
    Ok(RacePlan { terms: RaceTerms { mode: new.mode, origin: start.clone(), time_limit }, deal: new.deal })
}

pub async fn create(app: &App, creator: PlayerId, plan: RacePlan) -> Result<RaceSlug> {
    let now = app.clock.now();
    Ok(app.store.try_write(move |db| add(db, creator, &plan, now)).await?.slug)
}

/// Makes the next race, on a new board with the same people, unless it has been made.
pub async fn repeat(app: &App, caller: Caller, room: &Room, player: PlayerId) -> Result<RaceSlug> {
    let state = room.state().clone();
    if let Some(next) = state.race.successor {
        return Ok(next);
    } else if !state.is_led_by(player) {
        return Err(Rejection::NotRaceLeader);
    } else if state.phase(app.clock.now()) != RacePhase::Over {
        return Err(Rejection::RaceNotOver);
    }
    let plan = deal(app, caller, &state.race.terms.origin, state.race.terms.time_limit).await?;
    let repeat = move |db: &Db, race: &Race, now| {
        if let Some(next) = race.successor {
            return Ok(next);
        }
        let next = add(db, player, &plan, now)?;
        races::set_successor(db, race.id, &next)?;
        Ok(next.slug)
    };
    room.change(app, repeat).await
}

fn add(db: &Db, creator: PlayerId, RacePlan { terms, deal }: &RacePlan, now: Millis) -> Result<Race> {
    if races::count_unfinished_by(db, creator)? >= MOST_UNFINISHED {
        return Err(Rejection::TooManyRaces(MOST_UNFINISHED));
    }
    Ok(races::add(db, creator, terms, deals::keep(db, deal)?, BoardHash::of(&deal.board), now)?)
}
