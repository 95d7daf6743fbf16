//! Making a race. It is prepared first and made after, so that a refusal makes no player.

use super::room::{RacePhase, Room};
use crate::app::games::start::{self, Prepared};
use crate::app::work::fair_queue::Caller;
use crate::app::{App, Attempt, Rejection};
use crate::clock::{MINUTE, Millis};
use crate::model::PlayerId;
use crate::model::faces::Faces;
use crate::model::start::Start;
use crate::store::races::{self, Race, RaceTerms};
use crate::store::{self, Db, deals};
use crate::tiles::board::Board;

pub const MOST_MINUTES: u16 = 60;
/// For one creator.
pub const MOST_UNFINISHED: usize = 10;

/// A race that is ready for a creator.
pub struct RacePlan {
    terms: RaceTerms,
    board: Board,
    faces: Option<Faces>,
}

/// Deals the board. Any `Start` will do that can deal another like it.
pub async fn prepare(app: &App, caller: Caller, start: &Start, minutes: u16) -> Attempt<RacePlan> {
    if !(1..=MOST_MINUTES).contains(&minutes) {
        return Err(Rejection::RaceTooLong(MOST_MINUTES));
    }
    // Its encoding leaves out any seed, which would let anyone deal the same board.
    deal(app, caller, &start.encode(), Millis::from(minutes) * MINUTE).await
}

async fn deal(app: &App, caller: Caller, fields: &str, time_limit: Millis) -> Attempt<RacePlan> {
    let start: Start = fields.parse().map_err(|_| Rejection::NotRaceable)?;
    let Prepared::Game(new, making) = start::prepare(app, caller, None, &start).await? else {
        return Err(Rejection::NotRaceable);
    };
    let another = new.another.ok_or(Rejection::NotRaceable)?;
    Ok(RacePlan {
        terms: RaceTerms { mode: new.mode, another, time_limit },
        board: new.game.board().clone(),
        faces: making.faces,
    })
}

/// Returns the race's slug.
pub async fn create(app: &App, creator: PlayerId, plan: RacePlan) -> Attempt<String> {
    let now = app.clock.now();
    Ok(app.store.write(move |db| add(db, creator, &plan, now)).await??.slug)
}

/// Makes the next race, on a new board with the same people, unless it has been made. Returns its slug.
pub async fn repeat(app: &App, caller: Caller, room: &Room, player: PlayerId) -> Attempt<String> {
    let field = room.field().clone();
    if let Some(next) = field.race.successor {
        return Ok(next);
    } else if !field.is_led_by(player) {
        return Err(Rejection::NotRaceLeader);
    } else if field.phase(app.clock.now()) != RacePhase::Over {
        return Err(Rejection::RaceNotOver);
    }
    let plan = deal(app, caller, &field.race.terms.another, field.race.terms.time_limit).await?;
    super::change(app, room, move |db, race, now| {
        if let Some(next) = &race.successor {
            return Ok(Ok(next.clone()));
        }
        let next = add(db, player, &plan, now)?;
        next.iter().try_for_each(|next| races::set_successor(db, race.id, next))?;
        Ok(next.map(|next| next.slug))
    })
    .await
}

fn add(
    db: &Db,
    creator: PlayerId,
    RacePlan { terms, board, faces }: &RacePlan,
    now: Millis,
) -> store::Result<Attempt<Race>> {
    if races::count_unfinished_by(db, creator)? >= MOST_UNFINISHED {
        return Ok(Err(Rejection::TooManyRaces(MOST_UNFINISHED)));
    }
    let deal = deals::keep_with(db, board, Some(&terms.another), faces.as_ref())?;
    races::add(db, creator, terms, deal, board, now).map(Ok)
}
