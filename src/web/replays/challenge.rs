//! `/c/{deal}`: play a friend's deal unseen, and compare results on it.

use actix_web::web::{Data, Path};
use askama::Template;

use super::link::{Format, Link};
use crate::live::{Live, Rejection};
use crate::store::deals;
use crate::store::records::{self, Record};
use crate::web::http::{Reply, Visit, html, images};
use crate::web::view::Context;
use crate::web::view::scene::Scene;

const SHOWN_RESULTS: usize = 50;

#[derive(Template)]
#[template(path = "pages/challenge.html")]
struct ChallengePage<'a> {
    v: &'a Context,
    deal: &'a str,
    scene: Scene,
    tiles: usize,
    results: Vec<Record>,
    /// Replays are offered only to those who have played.
    has_played: bool,
}

pub async fn show(visit: Visit, live: Data<Live>, segment: Path<String>) -> Reply {
    let (slug, link) = Link::read("c", &segment);
    let (wanted, player) = (slug.to_owned(), visit.context.player_id());
    let found = live.read(move |db| {
        let Some((deal, board)) = deals::by_slug(db, &wanted)? else { return Ok(None) };
        let own = player.map(|player| records::own_best_on_deal(db, deal, player)).transpose()?.flatten();
        Ok(Some((board, records::best_on_deal(db, deal, SHOWN_RESULTS)?, own)))
    });
    let (board, mut results, own) = found.await?.ok_or(Rejection::NoDeal)?;
    if link.format == Format::Png {
        return images::of_layout(&visit, &board).await;
    }
    let has_played = own.is_some();
    results.extend(own.filter(|own| results.iter().all(|listed| listed.summary.player != own.summary.player)));
    let (scene, tiles) = (Scene::start(&board, true), board.layout().tile_count());
    html(&ChallengePage { v: &visit.context, deal: slug, scene, tiles, results, has_played })
}
