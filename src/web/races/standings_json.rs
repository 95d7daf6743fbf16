//! `/races/{id}.json`: the standings, for programs.

use actix_web::HttpResponse;
use actix_web::web::{Data, Path};
use serde::Serialize;

use crate::app::races::{self, room::RacePhase};
use crate::model::RaceSlug;
use crate::store::races::Racer;
use crate::web::http::{AppState, Reply};

/// A stable format, given in `docs/races.md`.
#[derive(Serialize)]
struct RaceJson<'a> {
    phase: &'static str,
    tiles: usize,
    standings: Vec<RacerJson<'a>>,
}

#[derive(Serialize)]
struct RacerJson<'a> {
    place: usize,
    name: &'a str,
    moves: usize,
    cleared: usize,
    status: &'static str,
}

pub async fn show(app: Data<AppState>, slug: Path<RaceSlug>) -> Reply {
    let room = races::find(&app, *slug).await?;
    let state = room.state();
    let phase = state.phase(app.clock.now());
    let unfinished = if phase == RacePhase::Running { "playing" } else { "waiting" };
    let standings = state.standings().into_iter().map(|(place, Racer { name, moves, cleared, result, .. })| {
        let status = result.as_ref().map_or(unfinished, |result| result.finish.name());
        RacerJson { place, name, moves: *moves, cleared: *cleared, status }
    });
    Ok(HttpResponse::Ok().json(RaceJson { phase: phase.name(), tiles: state.tiles, standings: standings.collect() }))
}
