//! The public lists: records, rankings and flocks.

mod flock;
pub(super) mod ranking;
mod records;

use actix_web::web::{ServiceConfig, post};

use super::http::routing::page;

pub fn routes(routes: &mut ServiceConfig) {
    routes
        .service(page("/records", records::show))
        .service(page("/ranking", ranking::show))
        // A refused name is shown at this address, where a visitor may come back to.
        .service(page("/flocks/{id}/join", flock::show).route(post().to(flock::join)))
        .service(page("/flocks/{id:.*}", flock::show));
}
