//! `/races/{id}/racers`: everyone in a race. For its organiser it has every control, and it holds still while they use it.

use actix_web::web::{Data, Path};
use askama::Template;

use super::pieces::SteadyPieces;
use super::standings;
use super::view::{RaceView, Role, Showing};
use crate::app::races;
use crate::app::races::room::{RacePhase, RaceState};
use crate::model::RaceSlug;
use crate::store::racers::Racer;
use crate::web::http::{AppState, Reply, Visit, html};
use crate::web::view::Context;

#[derive(Template)]
#[template(path = "pages/race-roster.html")]
struct RosterPage<'a> {
    v: &'a Context,
    role: Role,
    state: &'a RaceState,
    steady: SteadyPieces<'a>,
}

impl RosterPage<'_> {
    /// Everyone with their place. An organiser gets them in the order that they joined, where a flood lies together.
    fn racers(&self) -> Vec<(usize, &Racer)> {
        let mut racers = self.state.standings();
        if self.role.organises && !self.role.is_over {
            racers.sort_by_key(|(_, racer)| racer.id.0);
        }
        racers
    }

    fn joined_after(&self, racer: &Racer) -> usize {
        let is_later = |other: &&Racer| other.id.0 > racer.id.0 && Some(other.player) != self.v.player_id();
        self.state.racers.iter().filter(is_later).count()
    }

    fn way_back(&self) -> String {
        let race = &self.state.race;
        let showing = if race.successor.is_some() { Showing::Results } else { Showing::Plain };
        showing.path(race.slug)
    }

    fn score(&self, racer: &Racer) -> String {
        standings::score(self.v, self.state, racer)
    }
}

pub async fn show(visit: Visit, app: Data<AppState>, slug: Path<RaceSlug>) -> Reply {
    let room = races::find(&app, *slug).await?;
    let view = RaceView::new(visit, app, room, Showing::Racers, None);
    let v = &view.visit.context;
    let role = view.role();
    let state = &view.room.state().clone();
    html(&RosterPage { v, role, state, steady: SteadyPieces { v, role, state, typed: None } })
}
