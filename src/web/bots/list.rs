//! `/bots`: the player's own bots, and the best published ones.

use actix_web::web::Data;
use askama::Template;

use crate::app::bots::MAX_PER_PLAYER;
use crate::model::charts::{Chart, Score};
use crate::store::bots::{self, PlayerBot};
use crate::store::standings::{self, Standing};
use crate::web::http::{AppState, Reply, Visit, html};
use crate::web::view::Context;

const SHOWN_OF_LADDER: usize = 10;

#[derive(Template)]
#[template(path = "pages/bots.html")]
struct BotsPage<'a> {
    v: &'a Context,
    own: Vec<PlayerBot>,
    ladder: Vec<Standing>,
    runs_scripts: bool,
}

impl BotsPage<'_> {
    fn has_published(&self) -> bool {
        self.own.iter().any(|bot| bot.published)
    }
}

pub async fn show(visit: Visit, app: Data<AppState>) -> Reply {
    let player = visit.context.player_id();
    let read = app.read(move |db| {
        let own = player.map(|player| bots::of_player(db, player)).transpose()?;
        Ok((own.unwrap_or_default(), standings::page(db, Chart::Ladder, None, SHOWN_OF_LADDER)?))
    });
    let (own, ladder) = read.await?;
    html(&BotsPage { v: &visit.context, own, ladder, runs_scripts: app.settings.bot_scripts })
}
