//! Players' own duel scripts.

mod editor;
mod list;

use actix_web::web::{ServiceConfig, post};

use super::http::routing::{action, page};

pub fn routes(routes: &mut ServiceConfig) {
    routes
        .service(page("/bots", list::show).route(post().to(editor::create)))
        .service(page("/bots/new", editor::blank))
        .service(page("/bots/{id}", editor::show).route(post().to(editor::save)))
        .service(action("/bots/{id}/delete", editor::delete));
}
