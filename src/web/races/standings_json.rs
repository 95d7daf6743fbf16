//! `/races/{id}.json`: the standings, for programs.

use actix_web::HttpResponse;
use actix_web::web::{Data, Path};
use serde::Serialize;

use crate::app::races::{self, room::RacePhase};
use crate::model::RaceSlug;
use crate::model::results::Finish;
use crate::store::racers::Racer;
use crate::web::http::{AppState, Reply};

/// A stable format, given in `docs/races.md`.
#[derive(Serialize)]
struct RaceJson<'a> {
    phase: &'static str,
    code: &'a str,
    round: u8,
    rounds: u8,
    tiles: usize,
    standings: Vec<RacerJson<'a>>,
}

#[derive(Serialize)]
struct RacerJson<'a> {
    place: usize,
    name: &'a str,
    points: u32,
    moves: usize,
    cleared: usize,
    status: &'static str,
}

fn status(racer: &Racer, phase: RacePhase) -> &'static str {
    match (&racer.result, phase) {
        (Some(result), _) => result.finish.name(),
        (None, RacePhase::Running) => "playing",
        (None, RacePhase::Over) if racer.game.is_some() => Finish::Lost.name(),
        (None, _) => "waiting",
    }
}

pub async fn show(app: Data<AppState>, slug: Path<RaceSlug>) -> Reply {
    let room = races::find(&app, *slug).await?;
    let state = room.state();
    let race = &state.race;
    let phase = state.phase(app.clock.now());
    let standings = state.standings().into_iter().map(|(place, racer)| RacerJson {
        place,
        name: &racer.name,
        points: racer.points(),
        moves: racer.moves,
        cleared: racer.cleared,
        status: status(racer, phase),
    });
    Ok(HttpResponse::Ok().json(RaceJson {
        phase: phase.name(),
        code: race.code.as_str(),
        round: race.round,
        rounds: race.last_round(),
        tiles: state.tiles,
        standings: standings.collect(),
    }))
}
