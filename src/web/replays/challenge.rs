//! `/c/{deal}`: play a friend's deal unseen, and compare results on it.

use actix_web::web::{Data, Path};
use askama::Template;

use super::link::{Format, Link};
use crate::app::replays::{self, Shield};
use crate::app::{Rejection, challenges, inbox};
use crate::model::DealSlug;
use crate::model::deal::Deal;
use crate::store::challenges::DealTry;
use crate::store::deals;
use crate::tiles::board::Board;
use crate::web::http::{AppState, Reply, Visit, html, images};
use crate::web::view::Context;
use crate::web::view::cards::Card;
use crate::web::view::scene::Scene;

const SHOWN_RANKED: usize = 50;
const SHOWN_UNRANKED: usize = 20;

#[derive(Template)]
#[template(path = "pages/challenge.html")]
struct ChallengePage<'a> {
    v: &'a Context,
    deal: DealSlug,
    scene: Scene,
    tiles: usize,
    /// First tries, with their places.
    ranked: Vec<(usize, DealTry)>,
    unranked: Vec<DealTry>,
    /// Replays are offered only to those who have played.
    has_played: bool,
}

pub async fn show(visit: Visit, app: Data<AppState>, segment: Path<String>) -> Reply {
    let (slug, link) = Link::read("c", &segment);
    let slug = DealSlug::read(slug);
    let player = visit.context.player_id();
    let found = app.read(move |db| {
        let Some((deal, Deal { board, .. })) = deals::by_slug(db, slug)? else { return Ok(None) };
        let ranked = challenges::ranking(db, deal, player, SHOWN_RANKED)?;
        Ok(Some((board, ranked, challenges::unranked(db, deal, player, SHOWN_UNRANKED)?)))
    });
    let (board, ranked, unranked) = found.await?.ok_or(Rejection::NoDeal)?;
    if link.format == Format::Png {
        let shield = replays::shield_on(&app, None, &board).await?;
        let is_shielded = shield.is_some();
        let make = move |board: &Board, language| Card::of_deal(board, is_shielded, language);
        let card = images::card(&visit, format!("{slug} {is_shielded}"), &board, make).await?;
        return match shield {
            Some(by) => images::until_lifted(&visit, by, card),
            None => Ok(card),
        };
    }
    if replays::shield_on(&app, player, &board).await? == Some(Shield::Race) {
        return link.shield(&visit.context, Shield::Race);
    }
    if let Some(player) = player {
        inbox::note_results_opened(&app, player, slug).await;
    }
    let has_played = ranked.iter().map(|(_, each)| each).chain(&unranked).any(|each| Some(each.player) == player);
    let scene = Scene::start(&board, true);
    let tiles = board.layout().tile_count();
    html(&ChallengePage { v: &visit.context, deal: slug, scene, tiles, ranked, unranked, has_played })
}
