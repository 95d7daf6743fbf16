//! `/races/{id}.csv`: the results, for the organiser's spreadsheet.

use actix_web::HttpResponse;
use actix_web::http::header;
use actix_web::web::{Data, Path};

use crate::app::{Rejection, races};
use crate::clock::SECOND;
use crate::model::RaceSlug;
use crate::model::results::Finish;
use crate::store::racers::{self, RoundResult};
use crate::text;
use crate::web::http::{AppState, Reply, Visit};
use crate::web::view::Context;

/// By this a spreadsheet knows UTF-8.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";
const ROUND_COLUMNS: [&str; 4] = ["points", "cleared", "seconds", "replay"];

pub async fn show(visit: Visit, app: Data<AppState>, slug: Path<RaceSlug>) -> Reply {
    let v = &visit.context;
    let state = races::find(&app, *slug).await?.state().clone();
    if !v.player_id().is_some_and(|player| state.is_organiser(player)) {
        return Err(Rejection::NotRaceOrganiser.into());
    }
    let race = state.race.id;
    let mut results = app.read(move |db| racers::earlier_results(db, race)).await?;
    results.extend(state.racers.iter().filter_map(|racer| {
        let result = racer.result.clone()?;
        let round = state.race.round;
        Some(RoundResult { racer: racer.id, round, points: racer.round_points, cleared: racer.cleared, result })
    }));
    let rounds = 1..=state.race.round;
    let headings = rounds.clone().flat_map(|round| ROUND_COLUMNS.map(|column| format!(",round_{round}_{column}")));
    let mut csv = format!("{BYTE_ORDER_MARK}place,name,points{}\r\n", String::from_iter(headings));
    for (place, racer) in state.standings() {
        let of_round = |round| results.iter().find(|result| result.racer == racer.id && result.round == round);
        let cells = String::from_iter(rounds.clone().map(|round| round_cells(v, of_round(round))));
        csv += &format!("{place},{},{}{cells}\r\n", text_cell(&racer.name), racer.points());
    }
    let disposition = format!("attachment; filename=\"sheepstack-race-{}.csv\"", state.race.code);
    let mut response = HttpResponse::Ok();
    Ok(response
        .content_type("text/csv; charset=utf-8")
        .insert_header((header::CONTENT_DISPOSITION, disposition))
        .body(csv))
}

/// Only a win has a time.
fn round_cells(v: &Context, round: Option<&RoundResult>) -> String {
    let Some(RoundResult { points, cleared, result, .. }) = round else { return ",0,,,".into() };
    let seconds = (result.finish == Finish::Won).then(|| format!("{:.1}", result.millis as f64 / SECOND as f64));
    let replay = text_cell(&v.absolute(format_args!("/r/{}", result.record)));
    format!(",{points},{cleared},{},{replay}", seconds.unwrap_or_default())
}

/// A spreadsheet would take a cell that begins with a sign or a digit for a formula, a number or a date.
fn text_cell(cell: &str) -> String {
    let needs_guard = text::plain(cell).starts_with(|first: char| first.is_ascii() && !first.is_ascii_alphabetic());
    format!("\"{}{}\"", if needs_guard { "'" } else { "" }, cell.replace('"', "\"\""))
}
