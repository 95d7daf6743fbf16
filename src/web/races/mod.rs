//! Races: making one, its page, and what is done there. A racer's board is an ordinary game's.

mod actions;
pub mod audience;
mod feed;
mod page;
mod pieces;
mod setup;
mod standings_json;

use actix_web::web::{ServiceConfig, post};

use super::http::routing::{action, page};

pub fn routes(routes: &mut ServiceConfig) {
    routes
        .service(page("/races", setup::show).route(post().to(setup::create)))
        .service(page("/races/{id}/place", page::place))
        // A refused name is shown at this address, where a visitor may come back to.
        .service(page("/races/{id}/join", page::go_to).route(post().to(actions::join)))
        .service(action("/races/{id}/leave", actions::leave))
        .service(action("/races/{id}/start", actions::start))
        .service(action("/races/{id}/end", actions::end))
        .service(action("/races/{id}/again", actions::again))
        .service(page("/races/{id}.json", standings_json::show))
        .service(page("/races/{id:.*}", page::show));
}
