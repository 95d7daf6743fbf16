//! The tile game: choosing one, starting it, and playing it.

mod campaign;
mod custom;
mod daily;
mod draw;
mod ending;
mod game;
mod grid;
mod launch;
mod level_file;
mod live_board;
mod lobby;
mod made;
mod moves;
pub mod open_boards;
mod start;
pub(super) mod starters;

use actix_web::web::{ServiceConfig, post};

use super::http::routing::{action, page};

/// The busiest routes of the site.
pub fn move_routes(routes: &mut ServiceConfig) {
    routes
        .service(action("/games/{id}/moves", game::play))
        .service(page("/games/{id}", game::show))
        .service(action("/live/{token}", live_board::play));
}

pub fn routes(routes: &mut ServiceConfig) {
    routes
        .service(page("/play", lobby::show))
        .service(page("/play/custom", custom::show))
        .service(page("/play/draw", draw::show).route(post().to(draw::submit)))
        .service(page("/games/{id}/share", made::share))
        .service(page("/games/{id}/board.json", made::board_file))
        .service(page("/play/daily", daily::show))
        .service(action("/play/daily/forfeit", daily::forfeit))
        .service(page("/play/campaign", campaign::show))
        .service(action("/games/{id}/back", game::go_back))
        // A refused form is shown at these addresses, where a visitor may come back to.
        .service(page("/games", lobby::go_to).route(post().to(start::start)))
        .service(page("/levels", custom::show).route(post().to(level_file::upload)));
}
