//! `/races/{id}.json`: the standings, for programs.

use actix_web::HttpResponse;
use actix_web::web::{Data, Path};
use serde::Serialize;

use crate::app::races::{self, room::RacePhase};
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

pub async fn show(app: Data<AppState>, slug: Path<String>) -> Reply {
    let room = races::find(&app, &slug).await?;
    let field = room.field();
    let phase = field.phase(app.clock.now());
    let unfinished = if phase == RacePhase::Running { "playing" } else { "waiting" };
    let standings = field.standings().into_iter().map(|(place, Racer { name, moves, cleared, result, .. })| {
        let status = result.as_ref().map_or(unfinished, |result| result.finish.name());
        RacerJson { place, name, moves: *moves, cleared: *cleared, status }
    });
    Ok(HttpResponse::Ok().json(RaceJson { phase: phase.name(), tiles: field.tiles, standings: standings.collect() }))
}
