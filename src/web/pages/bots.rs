//! `/bots`: the player's own bots, and the best published ones.

use actix_web::http::StatusCode;
use askama::Template;

use crate::store::bots::{self, Bot, MAX_PER_PLAYER};
use crate::store::standings::{self, Chart, Score, Standing};
use crate::web::Reply;
use crate::web::problem::Problem;
use crate::web::visit::Visit;

const SHOWN_OF_LADDER: usize = 10;

#[derive(Template)]
#[template(path = "pages/bots.html")]
struct Page<'a> {
    v: &'a Visit,
    own: Vec<Bot>,
    ladder: Vec<Standing>,
}

pub(super) fn require_scripts(visit: &Visit) -> Result<(), Problem> {
    if visit.live().policy.bot_scripts { Ok(()) } else { Err(Problem::new(StatusCode::FORBIDDEN, "bots-off")) }
}

pub async fn show(visit: Visit) -> Reply {
    let player = visit.player_id();
    let read = visit.live().store.read(move |db| {
        let own = player.map(|player| bots::of_player(db, player)).transpose()?;
        Ok((own.unwrap_or_default(), standings::page(db, Chart::Ladder, None, SHOWN_OF_LADDER)?))
    });
    let (own, ladder) = read.await?;
    visit.html(&Page { v: &visit, own, ladder })
}
