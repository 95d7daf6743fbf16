//! Making a race, and dealing its rounds. It is prepared first and made after, so that a refusal makes no player.

use super::organiser::Organiser;
use crate::app::start::{self, Prepared};
use crate::app::work::fair_queue::Caller;
use crate::app::{App, Rejection, Result};
use crate::clock::{MINUTE, Millis};
use crate::model::race_code::RaceCode;
use crate::model::start::Start;
use crate::model::{BoardHash, PlayerId, RaceSlug};
use crate::store::games::NewGame;
use crate::store::races::{self, Race, RaceTerms, RoundDeal};
use crate::store::{self, Db, deals, racers};
use crate::tiles::puzzle::Grade;

pub const MOST_MINUTES: u64 = 60;
pub const MOST_ROUNDS: u64 = 10;
/// For one creator.
pub const MOST_UNFINISHED: usize = 10;

/// A race that is ready for a creator.
pub struct RacePlan {
    terms: RaceTerms,
    first: NewGame,
}

/// Deals the first board. Any `Start` will do that can deal another like it.
pub async fn prepare(app: &App, caller: Caller, start: &Start, rounds: u64, minutes: u64) -> Result<RacePlan> {
    if !(1..=MOST_MINUTES).contains(&minutes) {
        return Err(Rejection::RaceTooLong(MOST_MINUTES));
    } else if !(1..=MOST_ROUNDS).contains(&rounds) {
        return Err(Rejection::TooManyRounds(MOST_ROUNDS));
    }
    // A seed would let anyone deal the same board.
    let origin = start.again().ok_or(Rejection::NotRaceable)?;
    let terms = RaceTerms { origin, rounds: rounds as u8, time_limit: minutes as Millis * MINUTE };
    Ok(RacePlan { first: deal(app, caller, &terms, 1).await?, terms })
}

/// Puzzles of no given grade begin at the first, and rise by at most one a round.
pub(super) async fn deal(app: &App, caller: Caller, terms: &RaceTerms, round: u8) -> Result<NewGame> {
    let mut start = terms.origin.clone();
    if let Start::Puzzle { grade: grade @ None, .. } = &mut start {
        let grades = Grade::ALL.len();
        *grade = Grade::ALL.get(usize::from(round - 1) * grades / grades.max(terms.rounds.into())).copied();
    }
    match start::prepare(app, caller, None, &start).await? {
        Prepared::Game(new, _) => Ok(*new),
        _ => Err(Rejection::NotRaceable),
    }
}

pub(super) fn keep(db: &Db, NewGame { mode, deal, .. }: &NewGame) -> store::Result<RoundDeal> {
    Ok(RoundDeal { mode: *mode, deal: deals::keep(db, deal)?, board: BoardHash::of(&deal.board) })
}

pub async fn create(app: &App, creator: PlayerId, plan: RacePlan) -> Result<RaceSlug> {
    let now = app.clock.now();
    let create = move |db: &Db| {
        let mut code = RaceCode::random();
        while races::by_code(db, code)?.is_some() {
            code = RaceCode::random();
        }
        add(db, creator, code, &plan, now)
    };
    Ok(app.store.try_write(create).await?.slug)
}

/// Makes the next race, on new boards with the same people and code, unless it has been made.
pub async fn repeat(app: &App, caller: Caller, Organiser { player, room }: &Organiser) -> Result<RaceSlug> {
    let race = room.state().race.clone();
    if !race.is_finished() {
        return Err(Rejection::RaceNotOver);
    }
    let plan = RacePlan { first: deal(app, caller, &race.terms, 1).await?, terms: race.terms };
    let player = *player;
    let repeat = move |db: &Db, race: &Race, now| {
        if let Some(next) = race.successor {
            return Ok(next);
        }
        let next = add(db, race.creator.unwrap_or(player), race.code, &plan, now)?;
        races::set_stand_in(db, next.id, race.stand_in)?;
        races::set_locked(db, next.id, race.is_locked)?;
        racers::carry_over(db, race.id, next.id)?;
        Ok(next.slug)
    };
    room.change(app, repeat).await
}

fn add(db: &Db, creator: PlayerId, code: RaceCode, plan: &RacePlan, now: Millis) -> Result<Race> {
    if races::count_unfinished_by(db, creator)? >= MOST_UNFINISHED {
        return Err(Rejection::TooManyRaces(MOST_UNFINISHED));
    }
    Ok(races::add(db, creator, code, &plan.terms, &keep(db, &plan.first)?, now)?)
}
