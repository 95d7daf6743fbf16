//! One visitor's view of a race: what they are to it, and which of its pages they are on.

use std::sync::Arc;

use actix_web::web::Data;
use serde::Deserialize;
use strum::IntoStaticStr;

use crate::app::races::room::{RacePhase, RaceState, Room};
use crate::clock::Millis;
use crate::model::{GameSlug, PlayerId, RaceSlug, RacerId};
use crate::store::race_claims::Claim;
use crate::web::http::shared_pieces::SharedPiece;
use crate::web::http::{AppState, Visit, held};

/// The field `view`.
#[derive(Clone, Copy, PartialEq, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Showing {
    /// The page stays open.
    Live,
    /// Likewise, and it never turns into a board.
    Screen,
    /// A race that is over, without being led to the next.
    Results,
    /// The list of all racers.
    Racers,
    #[serde(other)]
    Plain,
}

impl Showing {
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn path(self, race: RaceSlug) -> String {
        match self {
            Self::Plain => format!("/races/{race}"),
            Self::Racers => format!("/races/{race}/racers"),
            _ => format!("/races/{race}?view={}", self.name()),
        }
    }
}

/// What a visitor is to a race.
#[derive(Clone, Copy, PartialEq)]
pub struct Role {
    pub phase: RacePhase,
    /// The last round is over.
    pub is_over: bool,
    pub showing: Showing,
    pub organises: bool,
    pub can_take_over: bool,
    pub races: bool,
    /// They have a result in the current round.
    pub has_finished: bool,
    /// Their game, while they can play it.
    pub board: Option<GameSlug>,
    pub is_removed: bool,
    pub claim: Option<Claim>,
}

impl Role {
    pub fn of(state: &RaceState, player: Option<PlayerId>, showing: Showing, now: Millis) -> Self {
        let phase = state.phase(now);
        let racer = player.and_then(|player| state.racer(player));
        let has_finished = racer.is_some_and(|racer| racer.result.is_some());
        Self {
            phase,
            is_over: state.is_finished(now),
            showing,
            organises: player.is_some_and(|player| state.is_organiser(player)),
            can_take_over: player.is_some_and(|player| state.can_take_over(player, now)),
            races: racer.is_some(),
            has_finished,
            board: racer.and_then(|racer| racer.game).filter(|_| phase == RacePhase::Running && !has_finished),
            is_removed: player.is_some_and(|player| state.removed.contains(&player)),
            claim: state.claims.iter().find(|claim| Some(claim.player) == player).copied(),
        }
    }

    pub fn is_screen(&self) -> bool {
        self.showing == Showing::Screen
    }

    /// The game that this page should turn into.
    pub fn turns_into(&self) -> Option<GameSlug> {
        self.board.filter(|_| !self.is_screen())
    }

    pub fn open_claim(&self) -> Option<Claim> {
        self.claim.filter(|claim| !claim.is_refused)
    }

    pub fn can_join(&self) -> bool {
        !self.races && !self.is_over && !self.is_removed && !self.is_screen() && self.open_claim().is_none()
    }

    pub fn can_watch(&self) -> bool {
        self.has_finished && self.phase == RacePhase::Running && !self.is_screen()
    }

    pub fn sees_invitation(&self) -> bool {
        let has_use_for_it = self.is_screen() || self.organises || !self.races || self.phase == RacePhase::Waiting;
        has_use_for_it && !self.is_over && !self.is_removed && !self.can_watch()
    }

    pub fn sees_lesson(&self) -> bool {
        self.phase == RacePhase::Waiting && self.races && !self.organises && !self.is_screen()
    }
}

pub struct RaceView {
    pub visit: Visit,
    pub app: Data<AppState>,
    pub room: Arc<Room>,
    pub showing: Showing,
    /// The racer that they asked to watch. Without one, or once that one has finished, it is the best who is still playing.
    pub chosen: Option<RacerId>,
    pub standings: Arc<SharedPiece>,
    /// Held so that others who watch the same racer share its drawing.
    pub watched: Option<Arc<SharedPiece>>,
}

impl RaceView {
    pub fn new(visit: Visit, app: Data<AppState>, room: Arc<Room>, showing: Showing, chosen: Option<RacerId>) -> Self {
        visit.context.show_deal(&room.state().deal);
        let standings = app.pieces.get(&visit.context, &format!("standings {:?}", room.id));
        Self { visit, app, room, showing, chosen, standings, watched: None }
    }

    /// Asking also shows that the visitor is there.
    pub fn role(&self) -> Role {
        let mut state = self.room.state();
        let player = self.visit.context.player_id();
        let now = self.app.clock.now();
        if let Some(player) = player {
            state.attend(player, now);
        }
        Role::of(&state, player, self.showing, now)
    }

    /// How this view is shown once it stays open.
    pub fn held_showing(&self) -> Showing {
        if self.showing == Showing::Screen { Showing::Screen } else { Showing::Live }
    }

    pub fn live_path(&self) -> String {
        let chosen = self.chosen.map(|racer| format!("&watch={racer}")).unwrap_or_default();
        self.held_showing().path(self.room.slug()) + chosen.as_str()
    }

    /// Where this page goes to show a racer's board.
    pub fn board_path(&self, game: GameSlug) -> String {
        if self.visit.context.is_framed() {
            held::stream_address(&format!("/games/{game}?arrived=1"))
        } else {
            format!("/games/{game}")
        }
    }

    /// Where it goes to show a race afresh.
    pub fn race_path(&self, race: RaceSlug) -> String {
        let path = self.held_showing().path(race);
        if self.visit.context.is_framed() { held::stream_address(&path) } else { path }
    }

    /// Whether the page may have more to show. A podium waits a while for the next race.
    pub fn may_change(&self, role: Role) -> bool {
        self.showing != Showing::Results && (!role.is_over || self.room.state().is_recent(self.app.clock.now()))
    }
}
