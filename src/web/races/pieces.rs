//! The parts of a race's page that change. As on the live board, each replaces the last one of its name.

use std::sync::Arc;

use actix_web::web::{Bytes, Data};
use askama::Template;

use crate::app::races::course;
use crate::app::races::room::{Placing, RacePhase, RaceState, Room};
use crate::clock::{Millis, SECOND};
use crate::model::RacerId;
use crate::model::results::Finish;
use crate::store::races::Racer;
use crate::web::http::shared_pieces::{SharedPiece, Version};
use crate::web::http::{AppState, Problem, Visit};
use crate::web::view::Context;
use crate::web::view::scene::Scene;

/// A projector's column holds this many racers. There are at most `MOST_COLUMNS`.
const COLUMN_ROWS: usize = 16;
const MOST_COLUMNS: usize = 4;

/// The clock, the buttons, the watched board, the choice of whom to watch, and the standings.
pub type RacePieces = [Bytes; 5];

/// What a visitor is to a race.
#[derive(Clone, Copy, PartialEq)]
pub struct Role {
    pub phase: RacePhase,
    pub leads: bool,
    pub races: bool,
    pub has_finished: bool,
}

impl Role {
    pub fn can_join(&self) -> bool {
        !self.races && self.phase != RacePhase::Over
    }

    pub fn has_board(&self) -> bool {
        self.races && !self.has_finished && self.phase == RacePhase::Running
    }

    pub fn can_watch(&self) -> bool {
        self.has_finished && self.phase == RacePhase::Running
    }
}

#[derive(Template)]
#[template(path = "parts/race-clock.html")]
struct ClockPiece<'a> {
    v: &'a Context,
    role: Role,
    /// Rounded up to whole seconds.
    time_left: Millis,
    placing: Option<Placing>,
}

#[derive(Template)]
#[template(path = "parts/race-actions.html")]
struct ActionsPiece<'a> {
    v: &'a Context,
    role: Role,
    state: &'a RaceState,
    name: &'a str,
}

#[derive(Template)]
#[template(path = "parts/race-watched.html")]
struct WatchedPiece<'a> {
    v: &'a Context,
    /// A racer's name and board.
    watched: Option<(&'a str, Scene)>,
}

#[derive(Template)]
#[template(path = "parts/race-choices.html")]
struct ChoicesPiece<'a> {
    v: &'a Context,
    playing: Vec<&'a Racer>,
    chosen: Option<RacerId>,
}

#[derive(Template)]
#[template(path = "parts/race-standings.html")]
struct StandingsPiece<'a> {
    v: &'a Context,
    phase: RacePhase,
    tiles: usize,
    standings: Vec<(usize, &'a Racer)>,
}

impl StandingsPiece<'_> {
    fn is_under_way(&self) -> bool {
        matches!(self.phase, RacePhase::Running | RacePhase::Over)
    }

    fn columns(&self) -> usize {
        self.standings.len().div_ceil(COLUMN_ROWS).clamp(1, MOST_COLUMNS)
    }

    fn podium(&self) -> Vec<&(usize, &Racer)> {
        let has_earned_it = |(_, racer): &&(usize, &Racer)| self.phase == RacePhase::Over && racer.cleared > 0;
        self.standings.iter().take(3).filter(has_earned_it).collect()
    }

    /// The time of a racer who cleared the board.
    fn winning_time(&self, racer: &Racer) -> Option<String> {
        racer.result.as_ref().filter(|result| result.finish == Finish::Won).map(|won| self.v.duration(&won.millis))
    }
}

/// One visitor's view of a race.
pub struct RaceView {
    pub visit: Visit,
    pub app: Data<AppState>,
    pub room: Arc<Room>,
    /// The racer that they asked to watch. Without one, or once that one has finished, it is the best who is still playing.
    pub chosen: Option<RacerId>,
    standings: Arc<SharedPiece>,
    /// Held so that others who watch the same racer share its drawing.
    watched: Option<Arc<SharedPiece>>,
}

impl RaceView {
    pub fn new(visit: Visit, app: Data<AppState>, room: Arc<Room>, chosen: Option<RacerId>) -> Self {
        visit.context.show_deal(&room.state().deal);
        let standings = app.pieces.get(&visit.context, &format!("standings {:?}", room.id));
        Self { visit, app, room, chosen, standings, watched: None }
    }

    pub fn role(&self) -> Role {
        let state = self.room.state();
        let player = self.visit.context.player_id();
        let racer = player.and_then(|player| state.racer(player));
        Role {
            phase: state.phase(self.app.clock.now()),
            leads: player.is_some_and(|player| state.is_led_by(player)),
            races: racer.is_some(),
            has_finished: racer.is_some_and(|racer| racer.result.is_some()),
        }
    }

    /// The address of the page that stays open.
    pub fn live_path(&self) -> String {
        let chosen = self.chosen.map(|racer| format!("&watch={racer}")).unwrap_or_default();
        format!("/races/{}?view=live{chosen}", self.room.state().race.slug)
    }

    /// `typed_name` goes in the form to join, in place of the player's own.
    pub async fn draw(&mut self, role: Role, typed_name: Option<&str>) -> Result<RacePieces, Problem> {
        let v = &self.visit.context;
        let now = self.app.clock.now();
        let ([clock, actions, choices], watched, version) = {
            let state = self.room.state();
            let time_left = state.whole_time_left(now);
            let placing = v.player_id().and_then(|player| state.placing(player, now));
            let name = typed_name.or(v.player.as_ref().map(|player| player.name.as_str())).unwrap_or_default();
            let playing =
                Vec::from_iter(state.racers.iter().filter(|racer| role.can_watch() && racer.result.is_none()));
            let chosen = playing.iter().find(|racer| Some(racer.id) == self.chosen);
            let watched = chosen.or(playing.iter().rev().max_by_key(|racer| racer.cleared)).map(|&racer| racer.clone());
            let own = [
                ClockPiece { v, role, time_left, placing }.render()?,
                ActionsPiece { v, role, state: &state, name }.render()?,
                ChoicesPiece { v, chosen: self.chosen, playing }.render()?,
            ];
            let stage = (state.race.version, role.phase == RacePhase::Running);
            (own.map(Bytes::from), watched, Version { stage, progress: state.changes })
        };
        let standings = self.standings.show(version, async || {
            let state = self.room.state();
            Ok(StandingsPiece { v, phase: state.phase(now), tiles: state.tiles, standings: state.standings() }
                .render()?)
        });
        let standings = standings.await?;
        Ok([clock, actions, self.draw_watched(watched, version).await?, choices, standings])
    }

    async fn draw_watched(&mut self, racer: Option<Racer>, version: Version) -> Result<Bytes, Problem> {
        let v = &self.visit.context;
        let Some((racer, viewer)) = racer.zip(v.player_id()) else {
            return Ok(WatchedPiece { v, watched: None }.render()?.into());
        };
        let piece = self.app.pieces.get(v, &format!("board {:?} {}", self.room.id, racer.id));
        let drawing =
            self.watched.insert(piece).show(Version { progress: racer.moves as u64, ..version }, async || {
                let game = course::watch(&self.app, &self.room, viewer, &racer).await?;
                let watched = game.map(|game| (racer.name.as_str(), Scene::new(game.board(), game.position())));
                Ok(WatchedPiece { v, watched }.render()?)
            });
        drawing.await
    }
}
