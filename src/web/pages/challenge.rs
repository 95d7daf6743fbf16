//! `/c/{deal}`: play a friend's deal unseen, and compare results on it.

use actix_web::web::Path;
use askama::Template;

use super::replay::tidy;
use crate::store::deals;
use crate::store::records::{self, Record};
use crate::web::problem::Problem;
use crate::web::view::scene::Scene;
use crate::web::visit::Visit;
use crate::web::{Reply, preview};

const SHOWN_RESULTS: usize = 50;

#[derive(Template)]
#[template(path = "pages/challenge.html")]
struct Page<'a> {
    v: &'a Visit,
    deal: &'a str,
    scene: Scene,
    tiles: usize,
    results: Vec<Record>,
    /// Replays are offered only to those who have played.
    has_played: bool,
}

pub async fn show(visit: Visit, segment: Path<String>) -> Reply {
    let image_of = tidy(&segment).strip_suffix(".png");
    let slug = image_of.unwrap_or(tidy(&segment));
    let (wanted, player) = (slug.to_owned(), visit.player_id());
    let found = visit.live().store.read(move |db| {
        let Some((deal, board)) = deals::by_slug(db, &wanted)? else { return Ok(None) };
        let own = player.map(|player| records::own_best_on_deal(db, deal, player)).transpose()?.flatten();
        Ok(Some((board, records::best_on_deal(db, deal, SHOWN_RESULTS)?, own)))
    });
    let (board, mut results, own) = found.await?.ok_or(Problem::not_found("problem-no-deal"))?;
    if image_of.is_some() {
        return preview::of_board(&visit, &board, true).await;
    }
    let has_played = own.is_some();
    results.extend(own.filter(|own| results.iter().all(|listed| listed.summary.player != own.summary.player)));
    let (scene, tiles) = (Scene::start(&board, true), board.layout().tile_count());
    visit.html(&Page { v: &visit, deal: slug, scene, tiles, results, has_played })
}
