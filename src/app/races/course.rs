//! What a race means for its racers' games and their pages.

use serde::Deserialize;

use super::room::{self, Placing, RacePhase, Room};
use super::rounds;
use crate::app::{App, Result};
use crate::clock::{Millis, SECOND};
use crate::model::mode::Mode;
use crate::model::{GameSlug, PlayerId, RaceId, RaceSlug};
use crate::store::games::{self, Header};
use crate::store::racers::Racer;
use crate::tiles::game::Game;

/// How long a racer has to read their result before the standings take its place.
const RESULT_TIME: Millis = 4 * SECOND;

/// How the round of a game that is still on stands, with its clock judged. It is over for a game that is no longer its
/// racer's. While it runs, this asks nothing of the store.
pub async fn current_phase(app: &App, race: RaceId, game: &Header) -> Result<RacePhase> {
    let Some(room) = room::open(app, race).await? else { return Ok(RacePhase::Over) };
    let phase = || {
        let state = room.state();
        let is_current = state.racer(game.player).is_some_and(|racer| racer.game == Some(game.slug));
        if is_current { state.phase(app.clock.now()) } else { RacePhase::Over }
    };
    if phase() != RacePhase::Running {
        // The room may be behind, as it is after the clock has jumped.
        room.reload(app).await?;
        rounds::judge(app, &room).await;
    }
    Ok(phase())
}

/// Tells a game's race, if it has one, how far the game has got, as journalled.
pub async fn report(app: &App, stored: &games::StoredGame) -> Result<()> {
    let header = &stored.header;
    let Mode::Race(race) = header.mode else { return Ok(()) };
    let Some(room) = room::open(app, race).await? else { return Ok(()) };
    room.note(stored);
    let is_playing_it = |racer: &Racer| racer.game == Some(header.slug) && racer.result.is_none();
    if header.record.is_some() && room.state().racers.iter().any(is_playing_it) {
        room.reload(app).await?;
        rounds::judge(app, &room).await;
    }
    Ok(())
}

/// Where the player of a game stands, if it is a race's.
pub async fn placing(app: &App, mode: Mode, player: PlayerId) -> Result<Option<Placing>> {
    let Mode::Race(race) = mode else { return Ok(None) };
    Ok(room::open(app, race).await?.and_then(|room| room.state().placing(player, app.clock.now())))
}

/// What the page of a racer's game shows.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GameShown {
    Board,
    /// A result from before the round's end, whose place may have changed since.
    EarlyResult,
    Result,
    /// The game was closed without a result.
    Void,
}

/// What that page should do about its race.
#[derive(Clone, Copy, PartialEq)]
pub enum Onward {
    /// Stay, and keep looking, for the race may go on.
    Wait,
    /// Go to the race's page, which leads on from there.
    Go(RaceSlug),
}

/// `None` if the game is no race's, or its race is long over.
pub async fn onward(
    app: &App,
    mode: Mode,
    player: PlayerId,
    game: GameSlug,
    shown: GameShown,
) -> Result<Option<Onward>> {
    let Mode::Race(race) = mode else { return Ok(None) };
    let Some(room) = room::open(app, race).await? else { return Ok(None) };
    let now = app.clock.now();
    let mut state = room.state();
    state.attend(player, now);
    let race = &state.race;
    let is_current = race.successor.is_none() && state.racer(player).is_some_and(|racer| racer.game == Some(game));
    let has_news = race.is_between_rounds() || shown == GameShown::EarlyResult;
    let has_read_result = race.ended_at.is_some_and(|ended_at| now - ended_at >= RESULT_TIME);
    Ok(match shown {
        GameShown::Void => Some(Onward::Go(race.slug)),
        _ if !state.is_recent(now) => None,
        _ if !is_current || has_news && has_read_result => Some(Onward::Go(race.slug)),
        _ => Some(Onward::Wait),
    })
}

/// Another racer's game as it is now. Only those who have finished may see it.
pub async fn watch(app: &App, room: &Room, viewer: PlayerId, watched: &Racer) -> Result<Option<Game>> {
    let has_finished = room.state().racer(viewer).is_some_and(|racer| racer.result.is_some());
    let Some(slug) = watched.game.filter(|_| has_finished) else { return Ok(None) };
    let player = watched.player;
    Ok(app.read(move |db| games::load(db, player, slug)).await?.map(|stored| stored.game))
}
