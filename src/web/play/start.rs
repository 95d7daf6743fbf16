//! `POST /games`: starting a tile game.

use actix_web::web::Data;
use serde::Deserialize;

use super::custom::CustomPage;
use super::draw::{self, Sketch};
use super::launch::launch;
use super::moves::GameView;
use crate::app::start::{self, Prepared};
use crate::app::{App, Rejection, challenges};
use crate::model::fields::Fields;
use crate::model::start::{ModeField, Start, StartMode, is_drawn};
use crate::web::http::{AppState, Input, Limit, Reply, Visit, redirect, show_again, watched};
use crate::web::i18n::Notice;

/// A game that is started from the text view opens in it.
#[derive(Deserialize)]
struct ViewField {
    view: Option<GameView>,
}

/// A page that shows moves sends this, since the database does not remember a guest.
#[derive(Deserialize)]
struct WatchedField {
    #[serde(default)]
    watched: bool,
}

pub async fn start(mut visit: Visit, app: Data<AppState>, fields: Input<Fields>) -> Reply {
    let ModeField { mode } = fields.read()?;
    visit.spend(Limit::NewGames)?;
    match start_from(&mut visit, &app, &fields).await {
        Err(problem) if mode == StartMode::Custom && is_drawn(&fields) => {
            draw::refuse(&visit.context, &Sketch::read(&fields), &problem)
        }
        Err(problem) if mode == StartMode::Custom => {
            let complaint = Some(visit.context.say(&problem.phrase));
            show_again(&CustomPage { complaint, ..CustomPage::new(&visit.context, &fields) }, &problem)
        }
        reply => reply,
    }
}

async fn start_from(visit: &mut Visit, app: &App, fields: &Fields) -> Reply {
    let start = Start::decode(fields)?;
    let prepared = match start::prepare(app, visit.caller(), visit.context.player_id(), &start).await {
        Err(Rejection::RankedFirst) => return redirect(&visit.context, Notice::RankedFirst.at("/play/daily")),
        prepared => prepared?,
    };
    let WatchedField { watched: is_watched } = fields.read()?;
    let watched = match &prepared {
        Prepared::Game(new, _) | Prepared::Challenge(new, _) if !new.fresh => {
            (is_watched || watched::has(&visit.request, &new.deal.board)).then(|| new.deal.board.clone())
        }
        _ => None,
    };
    let view = (fields.read::<ViewField>()?.view == Some(GameView::Text)).then_some(("view", "text"));
    let onward = launch(visit, app, prepared, "", view).await?;
    if let Some((player, board)) = visit.context.player_id().zip(watched) {
        challenges::note_watched(app, player, &board).await;
    }
    Ok(onward)
}
