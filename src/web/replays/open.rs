//! `/r/{id}` and `/p/{code}`: showing what a replay link points at, for either game.

use actix_web::http::header::{HeaderName, HeaderValue};
use actix_web::web::{Data, Path};

use super::link::{Format, Link};
use super::{duel_replay, tile_replay};
use crate::app::App;
use crate::app::replays::{self, Access, Watched};
use crate::model::{PlayerId, ReplaySlug};
use crate::web::http::middleware::Framable;
use crate::web::http::{AppState, Input, Limit, Reply, Visit, images};
use crate::web::view::playhead::StepQuery;

pub async fn stored(visit: Visit, app: Data<AppState>, segment: Path<String>, query: Input<StepQuery>) -> Reply {
    visit.spend(Limit::Replays)?;
    let (slug, link) = Link::read("r", &segment);
    let visit = as_asked(visit, &link, &query);
    show(&visit, &app, &link, &query, replays::open_stored(&app, viewer(&visit, &link), ReplaySlug::read(slug)).await?)
        .await
}

pub async fn portable(visit: Visit, app: Data<AppState>, segment: Path<String>, query: Input<StepQuery>) -> Reply {
    visit.spend(Limit::Replays)?;
    let (code, link) = Link::read("p", &segment);
    let visit = as_asked(visit, &link, &query);
    let watched = replays::open_portable(&app, visit.caller(), viewer(&visit, &link), code).await?;
    show(&visit, &app, &link, &query, watched).await
}

fn as_asked(visit: Visit, link: &Link, query: &StepQuery) -> Visit {
    let is_page = matches!(link.format, Format::Page | Format::Solution);
    if query.embed && is_page { Visit::embedded(&visit.request) } else { visit }
}

/// A card is cached by everyone, so it cannot depend on who asks.
fn viewer(visit: &Visit, link: &Link) -> Option<PlayerId> {
    visit.context.player_id().filter(|_| link.format != Format::Png)
}

async fn show(visit: &Visit, app: &App, link: &Link, query: &StepQuery, watched: Watched) -> Reply {
    let mut response = match watched {
        Watched::Record(Access::Open(replay)) => {
            tile_replay::show(visit, app, link, query, &replay.deal, &replay.game, Some(&replay)).await
        }
        Watched::PortableGame(Access::Open(linked)) => {
            tile_replay::show(visit, app, link, query, &linked.0, &linked.1, None).await
        }
        Watched::Record(Access::Shielded { by, blank }) | Watched::PortableGame(Access::Shielded { by, blank }) => {
            if link.format == Format::Png {
                images::of_layout(visit, &blank).await
            } else {
                link.shield(&visit.context, by)
            }
        }
        Watched::Duel(fixture) => duel_replay::show(visit, app, link, query, &fixture.duel, Some(&fixture)).await,
        Watched::PortableDuel(duel) => duel_replay::show(visit, app, link, query, &duel, None).await,
    }?;
    // Every step is a page, and no crawler should walk them all.
    response.headers_mut().insert(HeaderName::from_static("x-robots-tag"), HeaderValue::from_static("nofollow"));
    if visit.context.is_embedded {
        response.extensions_mut().insert(Framable);
    }
    Ok(response)
}
