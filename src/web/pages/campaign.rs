//! `/play/campaign`: the levels, and the player's stars.

use askama::Template;

use crate::store::{self, progress};
use crate::tiles::campaign::{self, LEVELS, Level};
use crate::web::Reply;
use crate::web::visit::Visit;

struct Stop {
    number: u8,
    level: Level,
    stars: u8,
    unlocked: bool,
}

#[derive(Template)]
#[template(path = "pages/campaign.html")]
struct Page<'a> {
    v: &'a Visit,
    stops: Vec<Stop>,
    total_stars: u8,
}

/// The stars of each level that the visitor has won.
pub(super) async fn own_stars(visit: &Visit) -> store::Result<Vec<u8>> {
    let Some(player) = visit.player_id() else { return Ok(Vec::new()) };
    visit.live().store.read(move |db| progress::stars(db, player)).await
}

pub async fn show(visit: Visit) -> Reply {
    let stars = own_stars(&visit).await?;
    let stop = |(index, number): (usize, u8)| {
        let level = campaign::level(number)?;
        Some(Stop { number, level, stars: stars.get(index).copied().unwrap_or(0), unlocked: index <= stars.len() })
    };
    let stops = (1..=LEVELS).enumerate().filter_map(stop).collect();
    visit.html(&Page { v: &visit, stops, total_stars: stars.iter().sum() })
}
