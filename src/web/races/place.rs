//! `/races/{id}/place`: what shows beside a racer's board, which htmx asks for between moves.

use actix_web::web::{Data, Path};
use askama::Template;
use serde::Deserialize;

use crate::app::Rejection;
use crate::app::races;
use crate::app::races::course::{self, GameShown, Onward};
use crate::app::races::room::{Placing, RacePhase};
use crate::model::mode::Mode;
use crate::model::{GameSlug, RaceSlug};
use crate::web::http::{AppState, Input, Reply, Seated, html, redirect};
use crate::web::view::Context;

#[derive(Template)]
#[template(path = "parts/race-place.html")]
struct PlacePiece<'a> {
    v: &'a Context,
    placing: Placing,
}

/// What the asking page shows.
#[derive(Deserialize)]
pub struct PlaceQuery {
    game: Option<GameSlug>,
    shown: Option<GameShown>,
}

/// A page that is out of date is sent on: to its game's result once the round is over, and then to the race.
pub async fn show(seated: Seated, app: Data<AppState>, slug: Path<RaceSlug>, query: Input<PlaceQuery>) -> Reply {
    let v = &seated.visit.context;
    let player = seated.seat.player;
    let room = races::find(&app, *slug).await?;
    let now = app.clock.now();
    if let Some((game, shown)) = query.game.zip(query.shown) {
        let onward = course::onward(&app, Mode::Race(room.id), player, game, shown).await?;
        if let Some(Onward::Go(race)) = onward {
            return redirect(v, format_args!("/races/{race}"));
        } else if onward.is_none() || shown == GameShown::Board && room.state().phase(now) == RacePhase::Over {
            return redirect(v, format_args!("/games/{game}"));
        }
    }
    let placing = room.state().placing(player, now).ok_or(Rejection::NoGame)?;
    html(&PlacePiece { v, placing })
}
