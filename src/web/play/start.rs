//! `POST /games`: starting a tile game.

use actix_web::web::Data;

use super::custom::CustomPage;
use crate::live::games::start::{self, Prepared};
use crate::live::{Live, Rejection};
use crate::model::fields::Fields;
use crate::model::start::{ModeField, Start, StartMode};
use crate::web::http::metrics::Metrics;
use crate::web::http::{Input, Limit, Problem, Reply, Visit, redirect, show_again};
use crate::web::i18n::Notice;
use crate::web::view::site::shared;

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
    let mut address = match start::prepare(live, visit.caller(), visit.context.player_id(), &start).await {
        Err(Rejection::RankedFirst) => Notice::RankedFirst.at("/play/daily"),
        prepared => begin(visit, live, prepared?).await?,
    };
    if let Some(asked) = start.rounded_from() {
        address += &format!("?asked={asked}");
    }
    redirect(&visit.context, address)
}

/// Gives the game to the visitor, who becomes a player if need be. Returns its address.
pub(super) async fn begin(visit: &mut Visit, live: &Live, prepared: Prepared) -> Result<String, Problem> {
    visit.enrol().await?;
    let begun = start::begin(live, &*visit.take_seat().await?, prepared).await?;
    let address = format!("/games/{}", begun.slug);
    if begun.resumed.is_none() {
        shared::<Metrics>(&visit.request).games.inc();
    }
    Ok(if begun.resumed.is_some_and(|day| day < live.clock.today()) {
        Notice::EarlierDaily.at(address)
    } else {
        address
    })
}
