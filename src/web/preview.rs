//! The pictures that chat apps show for a link, its QR code, and the icon as a PNG.

use std::collections::VecDeque;
use std::sync::{Mutex, PoisonError};

use actix_web::http::{StatusCode, header};
use actix_web::web::{Bytes, Path};
use actix_web::{HttpRequest, HttpResponse};
use askama::Template;

use super::limits::Limit;
use super::problem::Problem;
use super::view::arena::ArenaView;
use super::view::scene::Scene;
use super::visit::Visit;
use super::{Reply, art, raster};
use crate::duel::game::Duel;
use crate::store::deals;
use crate::tiles::board::{Board, MAX_KINDS};

const CACHE_BYTES: usize = 4 << 20;
/// The request names the host, and a longer link would make a large and slow picture.
const LONGEST_QR_LINK: usize = 400;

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

/// It spells a link within the site, and does not look up what is there.
pub(crate) async fn qr_code(request: HttpRequest, path: Path<String>) -> Reply {
    let visit = Visit::without_player(&request);
    let link = visit.absolute(format_args!("/{path}"));
    if link.len() > LONGEST_QR_LINK {
        return Err(Problem::not_found("problem-no-page"));
    }
    let png = visit.live().pools.quick.run(visit.caller(), move || raster::qr_code(&link)).await?;
    Ok(image(png.ok_or(Problem::not_found("problem-no-page"))?.into()))
}

async fn serve<T: Template + Send + 'static>(visit: &Visit, key: String, picture: impl FnOnce() -> T) -> Reply {
    let previews = &visit.site().previews;
    let png = match previews.get(&key) {
        Some(png) => png,
        None => {
            visit.within(Limit::Images)?;
            let picture = picture();
            let drawn = visit
                .live()
                .pools
                .search
                .run(visit.caller(), move || raster::of_svg(&picture.render().ok()?, None))
                .await?;
            let png = Bytes::from(drawn.ok_or(Problem::new(StatusCode::INTERNAL_SERVER_ERROR, "problem-internal"))?);
            previews.keep(key, png.clone());
            png
        }
    };
    Ok(image(png))
}

fn image(png: Bytes) -> HttpResponse {
    HttpResponse::Ok()
        .content_type("image/png")
        .insert_header((header::CACHE_CONTROL, "public, max-age=86400"))
        .body(png)
}
