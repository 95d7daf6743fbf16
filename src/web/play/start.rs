//! `POST /games`: starting a tile game.

use actix_web::web::Data;
use serde::Deserialize;

use super::custom::CustomPage;
use super::moves::GameView;
use crate::live::games::start::{self, Prepared};
use crate::live::{Live, Rejection, challenges};
use crate::model::fields::{self, Fields};
use crate::model::start::{ModeField, Start, StartMode};
use crate::web::http::metrics::Metrics;
use crate::web::http::{Input, Limit, Problem, Reply, Visit, redirect, show_again};
use crate::web::i18n::Notice;
use crate::web::view::site::shared;

/// A game that is started from the text view opens in it.
#[derive(Deserialize)]
struct ViewField {
    view: Option<GameView>,
}

/// A replay's page sends this, since a guest has no cookie by which their watching could be remembered.
#[derive(Deserialize)]
struct WatchedField {
    #[serde(default)]
    watched: bool,
}

pub async fn start(mut visit: Visit, live: Data<Live>, fields: Input<Fields>) -> Reply {
    let ModeField { mode } = fields.read()?;
    visit.spend(Limit::NewGames)?;
    match launch(&mut visit, &live, &fields).await {
        Err(problem) if mode == StartMode::Custom => {
            let complaint = Some(visit.context.say(&problem.phrase));
            show_again(&CustomPage { complaint, ..CustomPage::new(&visit.context, &fields) }, &problem)
        }
        reply => reply,
    }
}

async fn launch(visit: &mut Visit, live: &Live, fields: &Fields) -> Reply {
    let start = Start::decode(fields)?;
    let prepared = match start::prepare(live, visit.caller(), visit.context.player_id(), &start).await {
        Err(Rejection::RankedFirst) => return redirect(&visit.context, Notice::RankedFirst.at("/play/daily")),
        prepared => prepared?,
    };
    let watched = match (&prepared, fields.read()?) {
        (Prepared::Game(new), WatchedField { watched: true }) => Some(new.game.board().clone()),
        _ => None,
    };
    let address = begin(visit, live, prepared).await?;
    if let Some((player, board)) = visit.context.player_id().zip(watched) {
        challenges::note_watched(live, player, &board).await;
    }
    let view = (fields.read::<ViewField>()?.view == Some(GameView::Text)).then(|| "text".into());
    let query = fields::encode([("asked", start.rounded_from().map(|asked| asked.to_string())), ("view", view)]);
    redirect(&visit.context, format_args!("{address}{}{query}", if query.is_empty() { "" } else { "?" }))
}

/// Gives the game to the visitor, who becomes a player if need be. Returns its address.
pub(super) async fn begin(visit: &mut Visit, live: &Live, prepared: Prepared) -> Result<String, Problem> {
    visit.enrol().await?;
    let begun = start::begin(live, &*visit.take_seat().await?, prepared).await?;
    if !begun.is_resumed {
        shared::<Metrics>(&visit.request).games.inc();
    }
    Ok(format!("/games/{}", begun.slug))
}
