//! `/play/campaign`: the levels, and the player's stars.

use askama::Template;

use crate::store::progress;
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

pub async fn show(visit: Visit) -> Reply {
    let stars = match visit.player_id() {
        Some(player) => visit.live().store.read(move |db| progress::stars(db, player)).await?,
        None => Vec::new(),
    };
    let stop = |(index, number): (usize, u8)| {
        let level = campaign::level(number)?;
        Some(Stop { number, level, stars: stars.get(index).copied().unwrap_or(0), unlocked: index <= stars.len() })
    };
    let stops = (1..=LEVELS).enumerate().filter_map(stop).collect();
    visit.html(&Page { v: &visit, stops, total_stars: stars.iter().sum() })
}
