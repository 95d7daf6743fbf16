//! Answering with a picture: a link's card, a replay's animation, or the icon. Each is drawn on a pool, and cached.

use actix_web::HttpResponse;
use actix_web::http::header;
use actix_web::web::Bytes;
use askama::Template;

use super::limits::Limit;
use super::problem::Problem;
use super::reply::Reply;
use super::routing::A_DAY;
use super::state::AppState;
use super::visit::Visit;
use crate::model::BoardHash;
use crate::tiles::board::Board;
use crate::web::view::cards::Card;
use crate::web::view::site::Site;
use crate::web::view::tile_sets::Pictures;
use crate::web::view::{art, raster};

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

/// `name` must tell apart all cards that differ. `subject` is cloned only if the card has to be drawn.
pub async fn card<T, Make>(visit: &Visit, name: String, subject: &T, make: Make) -> Reply
where
    T: Clone + Send + 'static,
    Make: FnOnce(&T) -> Card + Send + 'static,
{
    let prepare = || {
        let subject = subject.clone();
        let pictures = pictures(visit);
        move || make(&subject).png(pictures)
    };
    let png = fetch(visit, name + ".png", prepare).await?;
    Ok(HttpResponse::Ok().content_type("image/png").insert_header((header::CACHE_CONTROL, A_DAY)).body(png))
}

/// The card of a board face down.
pub async fn of_layout(visit: &Visit, board: &Board) -> Reply {
    card(visit, BoardHash::of(board).to_string(), board, Card::of_layout).await
}

/// A player may have passed a shield that others have not, so only a guest's copy is for shared caches.
pub async fn animation<T>(visit: &Visit, name: &str, subject: &T, draw: fn(&T, Pictures) -> Option<Vec<u8>>) -> Reply
where
    T: Clone + Send + 'static,
{
    let prepare = || {
        let subject = subject.clone();
        let pictures = pictures(visit);
        move || draw(&subject, pictures)
    };
    let gif = fetch(visit, format!("{name}.gif"), prepare).await?;
    let caching = if visit.context.player.is_some() { "private, max-age=86400" } else { A_DAY };
    Ok(HttpResponse::Ok().content_type("image/gif").insert_header((header::CACHE_CONTROL, caching)).body(gif))
}

/// An image is the same for all, so its tiles are those of the site's default set.
fn pictures(visit: &Visit) -> Pictures {
    Site::of(&visit.request).tile_sets.pictures.clone()
}

pub async fn icon(visit: Visit) -> Reply {
    let draw = || raster::of_svg(&art::icon().render().ok()?, None);
    Ok(png(fetch(&visit, "icon".into(), || draw).await?))
}

pub fn png(image: Bytes) -> HttpResponse {
    HttpResponse::Ok().content_type("image/png").body(image)
}
