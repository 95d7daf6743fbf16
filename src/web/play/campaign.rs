//! `/play/campaign`: the levels, and the player's stars.

use actix_web::web::Data;
use askama::Template;

use crate::app::campaign::Progress;
use crate::tiles::campaign::{self, CampaignLevel, LEVELS};
use crate::web::http::{AppState, Reply, Visit, html};
use crate::web::view::Context;

#[derive(Template)]
#[template(path = "pages/campaign.html")]
struct CampaignPage<'a> {
    v: &'a Context,
    levels: Vec<(u8, CampaignLevel)>,
    progress: Progress,
}

pub async fn show(visit: Visit, app: Data<AppState>) -> Reply {
    let player = visit.context.player_id();
    let progress = app.read(move |db| Progress::load(db, player)).await?;
    let levels = (1..=LEVELS).filter_map(|number| Some((number, campaign::level(number)?))).collect();
    html(&CampaignPage { v: &visit.context, levels, progress })
}
