//! The pictures that chat apps show for a link, and the icon as a PNG: drawn on a pool, and cached.

use std::collections::VecDeque;
use std::sync::{Mutex, PoisonError};

use actix_web::HttpResponse;
use actix_web::http::header;
use actix_web::web::Bytes;
use askama::Template;

use super::limits::Limit;
use super::problem::Problem;
use super::reply::Reply;
use super::visit::Visit;
use crate::duel::game::Duel;
use crate::live::Live;
use crate::store::deals;
use crate::tiles::board::{Board, MAX_KINDS};
use crate::web::view::arena::ArenaView;
use crate::web::view::scene::Scene;
use crate::web::view::site::shared;
use crate::web::view::{art, raster};

const CACHE_BYTES: usize = 4 << 20;

/// The latest images by what they show. A link is fetched in a burst just after it is shared, so first in, first out.
#[derive(Default)]
pub struct Previews(Mutex<VecDeque<(String, Bytes)>>);

impl Previews {
    fn get(&self, key: &str) -> Option<Bytes> {
        let images = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        images.iter().find(|(known, _)| known == key).map(|(_, png)| png.clone())
    }

    fn keep(&self, key: String, png: Bytes) {
        let mut images = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        images.push_front((key, png));
        while images.iter().map(|(_, png)| png.len()).sum::<usize>() > CACHE_BYTES {
            images.pop_back();
        }
    }
}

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
    let previews: &Previews = shared(&visit.request);
    if let Some(image) = previews.get(&key) {
        return Ok(png(image));
    }
    visit.spend(Limit::Images)?;
    let picture = picture();
    let draw = move || raster::of_svg(&picture.render().ok()?, None).map(Bytes::from);
    let image =
        shared::<Live>(&visit.request).pools.search.run(visit.caller(), draw).await?.ok_or_else(Problem::internal)?;
    previews.keep(key, image.clone());
    Ok(png(image))
}

pub fn png(image: Bytes) -> HttpResponse {
    HttpResponse::Ok()
        .content_type("image/png")
        .insert_header((header::CACHE_CONTROL, "public, max-age=86400"))
        .body(image)
}
