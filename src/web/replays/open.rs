//! `/r/{id}` and `/p/{code}`: showing what a replay link points at, for either game.

use actix_web::http::header::{HeaderName, HeaderValue};
use actix_web::web::{Data, Path};
use askama::Template;

use super::link::{Format, Link};
use super::tile_replay::{self, LinkedGame};
use super::{dare, duel_replay};
use crate::app::replays::{self, Access, Shield, Sight, Teaser, Watched};
use crate::model::ReplaySlug;
use crate::tiles::board::Board;
use crate::web::http::middleware::Framable;
use crate::web::http::{AppState, Input, Limit, Problem, Reply, Visit, images, show_again};
use crate::web::view::Context;
use crate::web::view::cards::Card;
use crate::web::view::playhead::StepQuery;

/// The site's own error page cannot be framed, and would leave an embedded viewer blank.
#[derive(Template)]
#[template(path = "pages/embedded-problem.html")]
struct EmbeddedProblemPage<'a> {
    v: &'a Context,
    problem: &'a Problem,
}

pub async fn stored(visit: Visit, app: Data<AppState>, segment: Path<String>, query: Input<StepQuery>) -> Reply {
    open(visit, &app, Link::read("r", &segment), &query).await
}

pub async fn portable(visit: Visit, app: Data<AppState>, segment: Path<String>, query: Input<StepQuery>) -> Reply {
    open(visit, &app, Link::read("p", &segment), &query).await
}

async fn open(visit: Visit, app: &AppState, (name, link): (&str, Link), query: &StepQuery) -> Reply {
    let is_embedded = query.embed && matches!(link.format, Format::Page | Format::Solution);
    let visit = if is_embedded { Visit::embedded(&visit.request) } else { visit };
    let mut response = match show(&visit, app, name, link, query).await {
        Err(problem) if is_embedded => {
            show_again(&EmbeddedProblemPage { v: &visit.context, problem: &problem }, &problem)
        }
        reply => reply,
    }?;
    // Every step is a page, and no crawler should walk them all.
    response.headers_mut().insert(HeaderName::from_static("x-robots-tag"), HeaderValue::from_static("nofollow"));
    if is_embedded {
        response.extensions_mut().insert(Framable);
    }
    Ok(response)
}

/// `name` is the link's slug or code.
async fn show(visit: &Visit, app: &AppState, name: &str, link: Link, query: &StepQuery) -> Reply {
    visit.spend(Limit::Replays)?;
    let link = &Link { needs_invite: !app.gate.admits(app, &visit.request).await?, ..link };
    // A card is cached by everyone, so it cannot depend on who asks.
    let viewer = visit.context.player_id().filter(|_| link.format != Format::Png);
    let sight = if link.format == Format::Page && !query.shows_moves() { Sight::Opening } else { Sight::Moves };
    let watched = if link.path.starts_with("/r/") {
        replays::open_stored(app, viewer, ReplaySlug::read(name), sight).await?
    } else {
        replays::open_portable(app, visit.caller(), viewer, name, sight).await?
    };
    let linked = match &watched {
        Watched::Record(Access::Open(replay)) => {
            LinkedGame { deal: &replay.deal, game: &replay.game, stored: Some(replay) }
        }
        Watched::PortableGame(Access::Open(linked)) => LinkedGame { deal: &linked.0, game: &linked.1, stored: None },
        Watched::Record(Access::Shielded { by, teaser }) | Watched::PortableGame(Access::Shielded { by, teaser }) => {
            return match by {
                _ if link.format == Format::Png => shielded_card(visit, link, *by, teaser).await,
                Shield::Daily(daily) if sight == Sight::Opening => {
                    dare::show_daily(&visit.context, link, *daily, teaser)
                }
                _ => link.shield(&visit.context, *by),
            };
        }
        Watched::Duel(fixture) => {
            return duel_replay::show(visit, app, link, query, &fixture.duel, Some(fixture)).await;
        }
        Watched::PortableDuel(duel) => return duel_replay::show(visit, app, link, query, duel, None).await,
    };
    // Its own player has nothing to beat, and nothing to lose by watching.
    if sight == Sight::Opening && !linked.is_played_by(viewer) {
        dare::show(visit, app, link, &linked).await
    } else {
        tile_replay::show(visit, app, link, query, &linked).await
    }
}

async fn shielded_card(visit: &Visit, link: &Link, by: Shield, teaser: &Teaser) -> Reply {
    let score = teaser.score;
    let make = move |blank: &Board, language| Card::of_shielded(blank, score, language);
    images::until_lifted(visit, by, images::card(visit, format!("{} shielded", link.path), &teaser.blank, make).await?)
}
