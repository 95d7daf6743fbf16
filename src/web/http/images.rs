//! The pictures that chat apps show for a link, and the icon as a PNG: drawn on a pool, and cached.

use actix_web::HttpResponse;
use actix_web::http::header;
use actix_web::web::Bytes;
use askama::Template;

use super::image_cache;
use super::reply::Reply;
use super::visit::Visit;
use crate::duel::game::Duel;
use crate::store::deals;
use crate::tiles::board::{Board, MAX_KINDS};
use crate::web::view::arena::ArenaView;
use crate::web::view::scene::Scene;
use crate::web::view::{art, raster};

#[derive(Template)]
#[template(path = "art/board-preview.svg")]
struct BoardPicture {
    scene: Scene,
    drawings: [&'static str; MAX_KINDS],
}

#[derive(Template)]
#[template(path = "art/duel-preview.svg")]
struct DuelPicture {
    arena: ArenaView,
}

/// The starting board. With `face_down`, it shows the layout alone.
pub async fn of_board(visit: &Visit, board: &Board, face_down: bool) -> Reply {
    let key = format!("{} {face_down}", deals::slug_of(board));
    let picture = || BoardPicture { scene: Scene::start(board, face_down), drawings: art::animals() };
    serve(visit, key, picture).await
}

pub async fn of_duel(visit: &Visit, duel: &Duel) -> Reply {
    serve(visit, duel.arena().to_string(), || DuelPicture { arena: ArenaView::new(&duel.rewound(0)) }).await
}

pub async fn icon(visit: Visit) -> Reply {
    serve(&visit, "icon".into(), art::icon).await
}

async fn serve<T: Template + Send + 'static>(visit: &Visit, key: String, picture: impl FnOnce() -> T) -> Reply {
    let draw = || {
        let picture = picture();
        move || raster::of_svg(&picture.render().ok()?, None)
    };
    Ok(png(image_cache::fetch(visit, key, draw).await?))
}

pub fn png(image: Bytes) -> HttpResponse {
    HttpResponse::Ok()
        .content_type("image/png")
        .insert_header((header::CACHE_CONTROL, "public, max-age=86400"))
        .body(image)
}
