//! What a bare link to a tile game opens on: who did what, the opening position, and a choice to beat it or watch.

use askama::Template;

use super::link::Link;
use super::tile_replay::LinkedGame;
use crate::app::contests::{self, Verdict};
use crate::app::replays::Teaser;
use crate::app::{App, challenges, inbox};
use crate::model::daily::Daily;
use crate::web::http::{Reply, Visit, html, watched};
use crate::web::view::Context;
use crate::web::view::dare::Dare;
use crate::web::view::scene::Scene;
use crate::web::view::share::Share;

#[derive(Template)]
#[template(path = "pages/dare.html")]
struct DarePage<'a> {
    v: &'a Context,
    link: &'a Link,
    dare: Dare<'a>,
    scene: Scene,
    has_moves: bool,
    /// The deal is this daily's, and the visitor has yet to finish their ranked try.
    daily: Option<Daily>,
    has_watched: bool,
    /// If the visitor has played the deal too.
    verdict: Option<Verdict>,
    share: Option<Share>,
}

pub(super) async fn show(visit: &Visit, app: &App, link: &Link, linked: &LinkedGame<'_>) -> Reply {
    let v = &visit.context;
    let board = linked.game.board();
    v.show_deal(linked.deal);
    let mut has_watched = watched::has(&visit.request, board);
    let mut verdict = None;
    if let Some(viewer) = v.player_id() {
        has_watched |= challenges::has_watched(app, viewer, board).await?;
        if let Some(replay) = linked.stored {
            verdict = contests::verdict_on_link(app, viewer, replay).await?;
            inbox::note_opened(app, viewer, replay.record.summary.slug).await;
        }
    }
    html(&DarePage {
        v,
        link,
        dare: linked.dare(),
        scene: Scene::start(board, false),
        has_moves: linked.game.log().count() > 0,
        daily: None,
        has_watched,
        verdict,
        share: Some(linked.share(v, app, link).await?),
    })
}

/// The board is face down, and there is no portable link, which would hold it.
pub(super) fn show_daily(v: &Context, link: &Link, daily: Daily, teaser: &Teaser) -> Reply {
    html(&DarePage {
        v,
        link,
        dare: Dare { record: teaser.record.as_ref(), score: teaser.score, total: teaser.blank.kinds().len() },
        scene: Scene::start(&teaser.blank, true),
        has_moves: true,
        daily: Some(daily),
        has_watched: false,
        verdict: None,
        share: None,
    })
}
