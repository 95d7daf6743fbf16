//! Snake duels: choosing a rival, and playing.

mod actions;
mod duel;
mod lobby;

use actix_web::web::ServiceConfig;

use super::http::routing::{action, page};

pub fn routes(routes: &mut ServiceConfig) {
    routes
        .service(page("/duel", lobby::show))
        .service(action("/duels", lobby::open))
        .service(action("/duels/{id}/moves", actions::choose))
        .service(action("/duels/{id}/accept", actions::accept))
        .service(action("/duels/{id}/resign", actions::resign))
        .service(action("/duels/{id}/rematch", actions::rematch))
        .service(page("/duels/{id:.*}", duel::show));
}
