//! Answering with a picture: a link's card, a replay's animation, or the icon. Each is drawn on a pool, and cached.

use actix_web::HttpResponse;
use actix_web::http::header::{self, HeaderValue};
use actix_web::web::Bytes;
use askama::Template;

use super::limits::Limit;
use super::problem::Problem;
use super::reply::Reply;
use super::routing::A_DAY;
use super::state::AppState;
use super::visit::Visit;
use crate::app::replays::Shield;
use crate::clock::{Millis, SECOND};
use crate::web::i18n::Language;
use crate::web::view::cards::Card;
use crate::web::view::site::Site;
use crate::web::view::tile_sets::Pictures;
use crate::web::view::{art, raster};

const RACE_CARD_LIFE: Millis = 30 * SECOND;

/// The image named `key`, which must tell apart all that differ, in format too. Only if nobody else is drawing it does
/// the visitor spend on it, and `prepare` make the job that draws it on the search pool.
async fn fetch<Job>(visit: &Visit, key: String, prepare: impl FnOnce() -> Job) -> Result<Bytes, Problem>
where
    Job: FnOnce() -> Option<Vec<u8>> + Send + 'static,
{
    let app = AppState::of(&visit.request);
    let draw = async {
        visit.spend(Limit::Images)?;
        let drawn = app.pools.search.run(visit.caller(), prepare()).await?;
        Ok(drawn.ok_or_else(Problem::internal)?.into_boxed_slice().into())
    };
    app.images.get_or_insert_async(&key, draw).await
}

/// `name` must tell apart all cards that differ but for their language, which is the link's. `subject` is cloned only
/// if the card has to be drawn.
pub async fn card<T, Make>(visit: &Visit, name: String, subject: &T, make: Make) -> Reply
where
    T: Clone + Send + 'static,
    Make: FnOnce(&T, Language) -> Card + Send + 'static,
{
    let language = visit.context.link_language();
    let prepare = || {
        let subject = subject.clone();
        let pictures = pictures(visit);
        move || make(&subject, language).png(pictures)
    };
    let png = fetch(visit, format!("{name} {}.png", language.name()), prepare).await?;
    Ok(HttpResponse::Ok().content_type("image/png").insert_header((header::CACHE_CONTROL, A_DAY)).body(png))
}

/// Has a card that a shield keeps face down cached only until that may lift: a daily's at midnight, a race's at any time.
pub fn until_lifted(visit: &Visit, by: Shield, mut card: HttpResponse) -> Reply {
    let clock = &AppState::of(&visit.request).clock;
    let now = clock.now();
    let midnight = clock.local(now).tomorrow().and_then(|next| next.start_of_day()).ok().filter(|_| by != Shield::Race);
    let left = midnight.map_or(RACE_CARD_LIFE, |midnight| midnight.timestamp().as_millisecond() - now);
    let caching =
        HeaderValue::try_from(format!("public, max-age={}", left / SECOND)).map_err(|_| Problem::internal())?;
    card.headers_mut().insert(header::CACHE_CONTROL, caching);
    Ok(card)
}

/// A player may have passed a shield that others have not, so only a guest's copy is for shared caches.
pub async fn animation<T, Draw>(visit: &Visit, name: &str, subject: &T, draw: Draw) -> Reply
where
    T: Clone + Send + 'static,
    Draw: FnOnce(&T, Pictures, Language) -> Option<Vec<u8>> + Send + 'static,
{
    let language = visit.context.link_language();
    let prepare = || {
        let subject = subject.clone();
        let pictures = pictures(visit);
        move || draw(&subject, pictures, language)
    };
    let gif = fetch(visit, format!("{name} {}.gif", language.name()), prepare).await?;
    let caching = if visit.context.player.is_some() { "private, max-age=86400" } else { A_DAY };
    Ok(HttpResponse::Ok().content_type("image/gif").insert_header((header::CACHE_CONTROL, caching)).body(gif))
}

/// An image is the same for all, so its tiles are those of the site's default set.
fn pictures(visit: &Visit) -> Pictures {
    Site::of(&visit.request).tile_sets.pictures.clone()
}

pub async fn icon(visit: Visit) -> Reply {
    let draw = || raster::of_svg(&art::Icon.render().ok()?, None);
    Ok(png(fetch(&visit, "icon".into(), || draw).await?))
}

pub fn png(image: Bytes) -> HttpResponse {
    HttpResponse::Ok().content_type("image/png").body(image)
}
