//! Starting and ending a round.

use super::organiser::Organiser;
use super::room::{RacePhase, RaceState, Room};
use super::{points, setup};
use crate::app::work::fair_queue::Caller;
use crate::app::work::notifier::Topic;
use crate::app::{App, Rejection, Result, results};
use crate::clock::{Millis, SECOND};
use crate::model::PlayerId;
use crate::model::mode::Mode;
use crate::store::games::{self, NewGame};
use crate::store::racers::{self, Racer};
use crate::store::races::{self, Race};
use crate::store::{self, Db, deals};

const COUNTDOWN: Millis = 4 * SECOND;

/// The round that could be started now.
pub fn next(race: &Race) -> Option<u8> {
    match (race.starts_at, race.ended_at) {
        (None, None) => Some(race.round),
        _ => race.is_between_rounds().then_some(race.round + 1),
    }
}

/// Begins the countdown of this round, if it is still the next.
pub async fn start(app: &App, caller: Caller, Organiser { room, .. }: &Organiser, round: u8) -> Result<()> {
    let RaceState { race, tiles, .. } = room.state().clone();
    let dealt = if round > race.round { Some(setup::deal(app, caller, &race.terms, round).await?) } else { None };
    let start = move |db: &Db, race: &Race, now| {
        if next(race) != Some(round) {
            return Ok(());
        }
        let mut all = racers::of_race(db, race.id)?;
        if all.is_empty() {
            return Err(Rejection::RaceEmpty);
        }
        if let Some(dealt) = dealt {
            points::score(&mut all, tiles);
            racers::close_round(db, race.id, race.round, &all)?;
            races::set_next_round(db, race.id, &setup::keep(db, &dealt)?)?;
            deals::remove_if_unused(db, race.deal)?;
        }
        races::set_start(db, race.id, now + COUNTDOWN, now)?;
        let race = races::load(db, race.id)?.ok_or(Rejection::NoRace)?;
        Ok(give_games(db, &race, all.iter().map(|racer| racer.player), now + COUNTDOWN)?)
    };
    room.change(app, start).await
}

/// Every game is timed from the start, a latecomer's too.
pub(super) fn give_games(
    db: &Db,
    race: &Race,
    players: impl IntoIterator<Item = PlayerId>,
    starts_at: Millis,
) -> store::Result<()> {
    let new = NewGame::new(Mode::Race(race.id), deals::load(db, race.deal)?, false);
    let give = |player| racers::set_game(db, race.id, player, games::add(db, player, race.deal, &new, starts_at)?);
    players.into_iter().try_for_each(give)
}

/// Why a round is ended.
#[derive(Clone, Copy, PartialEq)]
enum Cause {
    Due,
    /// The organiser ends the round with this number.
    EndRound(u16),
    EndRace,
}

/// Ends this round before its time. Before the first round, that ends the race.
pub async fn end_round(app: &App, organiser: &Organiser, round: u16) -> Result<()> {
    end(app, &organiser.room, Cause::EndRound(round)).await
}

/// Makes the current round the last, and ends it.
pub async fn end_race(app: &App, organiser: &Organiser) -> Result<()> {
    end(app, &organiser.room, Cause::EndRace).await
}

/// Ends the round if its time is up, or nobody is still playing.
pub(super) async fn end_if_due(app: &App, room: &Room) -> Result<()> {
    let is_due = {
        let state = room.state();
        is_due(&state.race, &state.racers, app.clock.now())
    };
    if is_due { end(app, room, Cause::Due).await } else { Ok(()) }
}

/// The same, for a page. While nothing can be written, the race is shown as its clock has it, and the chores try again.
pub async fn judge(app: &App, room: &Room) {
    if let Err(error) = end_if_due(app, room).await {
        tracing::debug!(%error, "a round's end has yet to be written");
    }
}

fn is_due(race: &Race, racers: &[Racer], now: Millis) -> bool {
    let is_on = race.starts_at.is_some() && race.ended_at.is_none();
    is_on && (RacePhase::of(race, now) == RacePhase::Over || racers.iter().all(|racer| racer.result.is_some()))
}

async fn end(app: &App, room: &Room, cause: Cause) -> Result<()> {
    let end = move |db: &Db, race: &Race, now: Millis| {
        let mut all = racers::of_race(db, race.id)?;
        let is_meant = match cause {
            // Someone may have joined since the room looked due.
            Cause::Due => is_due(race, &all, now),
            Cause::EndRound(round) => round == u16::from(race.round),
            Cause::EndRace => true,
        };
        if is_meant && (cause == Cause::EndRace || race.starts_at.is_none()) {
            races::cut_short(db, race.id)?;
        }
        if !is_meant || race.ended_at.is_some() {
            return Ok(Vec::new());
        }
        let ended_at = race.starts_at.map_or(now, |start| now.min(start + race.terms.time_limit));
        all.retain(|racer| racer.result.is_none());
        all.iter().try_for_each(|racer| stop_game(db, racer, ended_at))?;
        races::set_end(db, race.id, ended_at)?;
        Ok(all)
    };
    let stopped = room.change(app, end).await?;
    stopped.iter().for_each(|racer| app.notifier.announce(&Topic::Games(racer.player)));
    Ok(())
}

/// A game is lost where it stands. One without a pick leaves no record, since its racer may never have seen it.
fn stop_game(db: &Db, racer: &Racer, now: Millis) -> store::Result<()> {
    match racer.game.map(|slug| games::load(db, racer.player, slug)).transpose()?.flatten() {
        Some(stored) if stored.has_pick() => results::give_up(db, stored, now),
        _ => racers::void_game(db, racer),
    }
}
