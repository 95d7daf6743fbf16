//! Watching finished games of either kind, reviewing them, and challenges on their deals.

mod challenge;
mod crossroads;
mod duel_replay;
mod link;
mod open;
mod paste;
mod review;
mod tile_replay;

use actix_web::web::{ServiceConfig, post};

use super::http::routing::page;

pub fn routes(routes: &mut ServiceConfig) {
    routes
        .service(page("/r/{id}/review", review::show).route(post().to(review::work_out)))
        // Whatever a chat app ran into a link's end may hold a slash.
        .service(page("/r/{id:.*}", open::stored))
        .service(page("/paste", paste::show).route(post().to(paste::open)))
        .service(page("/p/{code:.*}", open::portable))
        // A link that was cut short at its slash, which is trimmed.
        .service(page("/p{code:}", open::portable))
        .service(page("/c/{deal:.*}", challenge::show));
}
