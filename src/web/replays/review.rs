//! `/r/{id}/review`: what lost a game, or the closest call of a win.

use actix_web::web::{Data, Path};
use askama::Template;

use super::link::Link;
use super::turning_point::TurningPoint;
use crate::app::replays::{self, Access, review};
use crate::model::{GameSlug, ReplaySlug};
use crate::tiles::course::closest_call;
use crate::tiles::review::Review;
use crate::web::http::{AppState, Limit, Reply, Visit, html, redirect};
use crate::web::view::Context;
use crate::web::view::conclusion::Conclusion;
use crate::web::view::graph::Graph;

#[derive(Template)]
#[template(path = "pages/review.html")]
struct ReviewPage<'a> {
    v: &'a Context,
    slug: ReplaySlug,
    graph: Graph,
    /// These three wait for the review to be worked out.
    blame: Option<&'static str>,
    conclusion: Option<Conclusion>,
    turning_point: Option<TurningPoint>,
    /// The visitor's own game, while a prop can reopen it.
    reopenable: Option<GameSlug>,
    is_puzzle: bool,
}

pub async fn show(visit: Visit, app: Data<AppState>, slug: Path<ReplaySlug>) -> Reply {
    visit.spend(Limit::Replays)?;
    let v = &visit.context;
    let replay = match replays::open_record(&app, v.player_id(), *slug).await? {
        Access::Open(replay) => replay,
        Access::Shielded { by, .. } => return Link::read("r", slug.as_str()).1.shield(v, by),
    };
    v.show_deal(&replay.deal);
    let game = &replay.game;
    let judged = review::judged(&app, visit.caller(), &replay).await?;
    let conclusion = judged.as_ref().map(|(review, blame)| Conclusion::new(review, blame));
    let mut flag = conclusion.as_ref().and_then(Conclusion::fatal_step);
    let turning_point = match &judged {
        Some((Review::Resigned { winnable_at, line } | Review::Mistake { winnable_at, line, .. }, blame)) => {
            Some(TurningPoint::of_loss(v, &replay.deal, game, *winnable_at, line, blame))
        }
        Some((Review::Won, _)) => {
            let whole = game.clone();
            let call = app.pools.quick.run(visit.caller(), move || closest_call(&whole)).await?;
            flag = call.map(|call| call.step);
            call.map(|call| TurningPoint::of_win(v, game, call))
        }
        _ => None,
    };
    html(&ReviewPage {
        v,
        slug: replay.record.summary.slug,
        graph: Graph::new(game, conclusion.as_ref().and_then(|conclusion| conclusion.lost_at), flag),
        blame: judged.as_ref().map(|(_, blame)| blame.name()),
        conclusion,
        turning_point,
        is_puzzle: replay.deal.is_puzzle,
        reopenable: review::reopenable(&app, v.player_id(), &replay).await?,
    })
}

pub async fn work_out(visit: Visit, app: Data<AppState>, slug: Path<ReplaySlug>) -> Reply {
    if let Some(record) = review::find_unreviewed(&app, *slug).await? {
        visit.spend(Limit::Searches)?;
        review::work_out(&app, visit.caller(), record).await?;
    }
    redirect(&visit.context, format_args!("/r/{slug}/review"))
}
