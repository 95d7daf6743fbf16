//! The parts of a race's page. As on the live board, each replaces the last one of its name.

use actix_web::web::Bytes;
use askama::Template;

use super::standings::StandingsPiece;
use super::view::{RaceView, Role, Showing};
use crate::app::races::room::{Placing, RacePhase, RaceState};
use crate::app::races::{course, rounds};
use crate::clock::{MINUTE, Millis, SECOND};
use crate::model::RacerId;
use crate::store::race_claims::Claim;
use crate::store::racers::Racer;
use crate::tiles::board::Kind;
use crate::web::http::Problem;
use crate::web::http::shared_pieces::Version;
use crate::web::i18n::Phrase;
use crate::web::view::Context;
use crate::web::view::scene::Scene;

/// What a visitor is shown of the claims, so that a flood of them does not fill the page.
const SHOWN_CLAIMS: usize = 3;
/// The most racers that a visitor is offered to watch.
const WATCH_CHOICES: usize = 20;
/// The tiny board to try while waiting: each tile's kind, and its place. Every third lies on the next two.
/// `race.css` knows which are alike.
const TINY_BOARD: [(Kind, u8, u8); 9] =
    [(0, 1, 1), (1, 0, 0), (2, 2, 0), (1, 5, 1), (0, 4, 0), (2, 6, 0), (0, 9, 1), (2, 8, 0), (1, 10, 0)];

/// A name that was refused.
#[derive(Clone, Copy)]
pub struct Typed<'a> {
    pub name: &'a str,
    /// A racer has it, so the visitor may be that racer.
    pub is_taken: bool,
}

/// The pieces that change only with the race's version or the visitor's role. None changes with the clock or the moves, so
/// no update costs a tap or a name that is being typed.
#[derive(Template)]
#[template(path = "parts/race/steady.html", blocks = ["title", "invite", "entry", "controls", "claims", "lesson"])]
pub struct SteadyPieces<'a> {
    pub v: &'a Context,
    pub role: Role,
    pub state: &'a RaceState,
    pub typed: Option<Typed<'a>>,
}

impl SteadyPieces<'_> {
    pub fn title(&self) -> Phrase {
        let race = &self.state.race;
        match race.terms.rounds {
            1 => self.v.t("race-title").with("board", self.v.mode(&race.mode)),
            rounds if self.role.phase == RacePhase::Waiting => self.v.t("race-of-rounds").with("rounds", rounds),
            _ if self.role.is_over => self.v.t("race-final").with("rounds", race.round),
            _ => self.v.t("race-round").with("round", race.round).with("rounds", race.last_round()),
        }
    }

    pub fn terms(&self) -> Phrase {
        let race = &self.state.race;
        let terms = self.v.t(if race.terms.rounds == 1 { "race-terms" } else { "race-round-terms" });
        let terms = terms.with("board", self.v.mode(&race.mode)).with("tiles", self.state.tiles);
        terms.with("minutes", race.terms.time_limit / MINUTE)
    }

    fn address(&self, rest: &str) -> String {
        self.v.url(format_args!("/races/{}{rest}", self.state.race.slug))
    }

    /// What to type into a browser: the link without its scheme, up to the code.
    fn short_address(&self) -> String {
        let link = self.v.absolute("/j/");
        link.split_once("://").map_or(link.as_str(), |(_, rest)| rest).into()
    }

    fn name(&self) -> &str {
        let own = self.v.player.as_ref().map(|player| player.name.as_str());
        self.typed.map(|typed| typed.name).or(own).unwrap_or_default()
    }

    fn is_name_taken(&self) -> bool {
        self.typed.is_some_and(|typed| typed.is_taken)
    }

    fn next_round(&self) -> Option<u8> {
        rounds::next(&self.state.race)
    }

    fn can_leave(&self) -> bool {
        self.role.races && self.next_round().is_some()
    }

    fn claimed_name(&self, claim: &Claim) -> &str {
        self.state.racers.iter().find(|racer| racer.id == claim.racer).map_or("", |racer| &racer.name)
    }

    fn open_claims(&self) -> Vec<&Claim> {
        let open = self.state.claims.iter().filter(|claim| self.role.organises && !claim.is_refused);
        open.take(SHOWN_CLAIMS).collect()
    }

    /// The tiny board's tiles that lie before this one in the bar, with their kinds.
    fn tiny_before(&self, tile: usize) -> Vec<(usize, Kind)> {
        let all = TINY_BOARD.iter().map(|&(kind, ..)| kind).enumerate();
        all.filter(|&(other, kind)| (kind, other) < (TINY_BOARD[tile].0, tile)).collect()
    }

    pub fn render_each(&self) -> askama::Result<Vec<Bytes>> {
        let pieces = [
            self.as_title().render()?,
            self.as_invite().render()?,
            self.as_entry().render()?,
            self.as_controls().render()?,
            self.as_claims().render()?,
            self.as_lesson().render()?,
        ];
        Ok(pieces.map(Bytes::from).into())
    }
}

#[derive(Template)]
#[template(path = "parts/race/clock.html")]
struct ClockPiece<'a> {
    v: &'a Context,
    role: Role,
    /// Rounded up to whole seconds.
    time_left: Millis,
    placing: Option<Placing>,
}

#[derive(Template)]
#[template(path = "parts/race/watched.html")]
struct WatchedPiece<'a> {
    v: &'a Context,
    /// A racer's name and board.
    watched: Option<(&'a str, Scene)>,
}

#[derive(Template)]
#[template(path = "parts/race/choices.html")]
struct ChoicesPiece<'a> {
    v: &'a Context,
    /// The race's open page.
    path: String,
    playing: Vec<&'a Racer>,
    chosen: Option<RacerId>,
}

impl RaceView {
    pub fn draw_steady(&self, role: Role, typed: Option<Typed>) -> Result<Vec<Bytes>, Problem> {
        Ok(SteadyPieces { v: &self.visit.context, role, state: &self.room.state(), typed }.render_each()?)
    }

    /// The clock, the watched board, the choice of whom to watch, and the standings.
    pub async fn draw_moving(&mut self, role: Role) -> Result<Vec<Bytes>, Problem> {
        let v = &self.visit.context;
        let now = self.app.clock.now();
        let (clock, choices, watched, version) = {
            let state = self.room.state();
            let placing = v.player_id().and_then(|player| state.placing(player, now));
            let clock = ClockPiece { v, role, time_left: state.whole_time_left(now), placing }.render()?;
            let playing = state.racers.iter().filter(|racer| role.can_watch() && racer.result.is_none());
            let chosen = playing.clone().find(|racer| Some(racer.id) == self.chosen);
            let watched = chosen.or(playing.clone().rev().max_by_key(|racer| racer.cleared)).cloned();
            let path = Showing::Live.path(state.race.slug);
            let playing = playing.take(WATCH_CHOICES).collect();
            let choices = ChoicesPiece { v, path, playing, chosen: self.chosen }.render()?;
            let stage = (state.race.version, role.phase == RacePhase::Running);
            (clock, choices, watched, Version { stage, progress: state.changes })
        };
        let draw = async || Ok(StandingsPiece::new(v, &self.room.state(), now).render()?);
        let standings = self.standings.show(version, draw).await?;
        Ok(vec![clock.into(), self.draw_watched(watched, version).await?, choices.into(), standings])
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
