//! A race from its countdown to its end, and what its clock means for its games.

use super::room::{self, Placing, RacePhase, Room};
use crate::app::results;
use crate::app::work::notifier::Topic;
use crate::app::{App, Rejection, Result};
use crate::clock::{Millis, SECOND};
use crate::model::mode::Mode;
use crate::model::{PlayerId, RaceId};
use crate::store::games::{self, NewGame};
use crate::store::races::{self, Race, Racer};
use crate::store::{self, Db, deals};
use crate::tiles::game::Game;

const COUNTDOWN: Millis = 4 * SECOND;

/// Begins the countdown. Starting again changes nothing.
pub async fn start(app: &App, room: &Room, player: PlayerId) -> Result<()> {
    check_leader(room, player)?;
    room.change(app, move |db, race, now| {
        if RacePhase::of(race, now) == RacePhase::Waiting {
            races::set_start(db, race.id, now + COUNTDOWN)?;
            give_games(db, race, races::racers(db, race.id)?.iter().map(|racer| racer.player), now + COUNTDOWN)?;
        }
        Ok(())
    })
    .await
}

/// Every game is timed from the start, a latecomer's too.
pub(super) fn give_games(
    db: &Db,
    race: &Race,
    players: impl IntoIterator<Item = PlayerId>,
    starts_at: Millis,
) -> store::Result<()> {
    let new = NewGame::new(Mode::Race(race.id), deals::load(db, race.deal)?, false);
    let give = |player| races::set_game(db, race.id, player, games::add(db, player, race.deal, &new, starts_at)?);
    players.into_iter().try_for_each(give)
}

/// Ends the race before its time.
pub async fn end_early(app: &App, room: &Room, player: PlayerId) -> Result<()> {
    check_leader(room, player)?;
    Ok(end(app, room, true).await?)
}

fn check_leader(room: &Room, player: PlayerId) -> Result<()> {
    room.state().is_led_by(player).then_some(()).ok_or(Rejection::NotRaceLeader)
}

/// Ends the race if its time is up, or all of its racers have finished.
pub async fn end_if_due(app: &App, room: &Room) -> Result<()> {
    let is_due = {
        let state = room.state();
        state.race.ended_at.is_none() && is_due(state.phase(app.clock.now()), &state.racers)
    };
    if is_due { end(app, room, false).await } else { Ok(()) }
}

fn is_due(phase: RacePhase, racers: &[Racer]) -> bool {
    phase == RacePhase::Over || !racers.is_empty() && racers.iter().all(|racer| racer.result.is_some())
}

/// The games that are still on are given up where they stand.
async fn end(app: &App, room: &Room, is_early: bool) -> Result<()> {
    let id = room.id;
    let now = app.clock.now();
    let stopped = app.store.write(move |db| {
        let Some(race) = races::load(db, id)?.filter(|race| race.ended_at.is_none()) else { return Ok(Vec::new()) };
        let mut racers = races::racers(db, id)?;
        // Someone may have joined since the room looked due.
        if !is_early && !is_due(RacePhase::of(&race, now), &racers) {
            return Ok(Vec::new());
        }
        let ended_at = race.starts_at.map_or(now, |start| now.min(start + race.terms.time_limit));
        racers.retain(|racer| racer.result.is_none());
        for Racer { player, game, .. } in &racers {
            if let Some(stored) = game.map(|slug| games::load(db, *player, slug)).transpose()?.flatten() {
                results::give_up(db, stored, ended_at)?;
            }
        }
        races::set_end(db, id, ended_at).map(|()| racers)
    });
    let stopped = stopped.await?;
    room.reload(app).await?;
    stopped.iter().for_each(|racer| app.notifier.announce(&Topic::Games(racer.player)));
    app.notifier.announce(&Topic::Race(id));
    Ok(())
}

/// How the race of a game that is still on stands, with its clock judged. While it runs, this asks nothing of the store.
pub async fn current_phase(app: &App, race: RaceId) -> Result<RacePhase> {
    let Some(room) = room::open(app, race).await? else { return Ok(RacePhase::Over) };
    let phase = || room.state().phase(app.clock.now());
    if phase() != RacePhase::Running {
        // The room may be behind, as it is after the clock has jumped.
        room.reload(app).await?;
        end_if_due(app, &room).await?;
    }
    Ok(phase())
}

/// Tells a game's race, if it has one, how far the game has got, as journalled.
pub async fn report(app: &App, stored: &games::StoredGame) -> Result<()> {
    let Mode::Race(race) = stored.header.mode else { return Ok(()) };
    let Some(room) = room::open(app, race).await? else { return Ok(()) };
    room.note(stored);
    let is_unfinished = room.state().racer(stored.header.player).is_none_or(|racer| racer.result.is_none());
    if stored.header.record.is_some() && is_unfinished {
        room.reload(app).await?;
        end_if_due(app, &room).await?;
    }
    Ok(())
}

/// Where the player of a game stands, if it is a race's.
pub async fn placing(app: &App, mode: Mode, player: PlayerId) -> Result<Option<Placing>> {
    let Mode::Race(race) = mode else { return Ok(None) };
    Ok(room::open(app, race).await?.and_then(|room| room.state().placing(player, app.clock.now())))
}

/// Another racer's game as it is now. Only those who have finished may see it.
pub async fn watch(app: &App, room: &Room, viewer: PlayerId, watched: &Racer) -> Result<Option<Game>> {
    let has_finished = room.state().racer(viewer).is_some_and(|racer| racer.result.is_some());
    let (player, Some(slug)) = (watched.player, watched.game.filter(|_| has_finished)) else { return Ok(None) };
    Ok(app.read(move |db| games::load(db, player, slug)).await?.map(|stored| stored.game))
}
