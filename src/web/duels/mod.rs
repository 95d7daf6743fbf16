//! Snake duels: choosing a rival, and playing.

mod duel;
mod lobby;

use actix_web::web::ServiceConfig;

use super::http::routing::{action, page};

pub fn routes(routes: &mut ServiceConfig) {
    routes
        .service(page("/duel", lobby::show))
        .service(action("/duels", lobby::open))
        .service(action("/duels/{id}/moves", duel::choose))
        .service(action("/duels/{id}/accept", duel::accept))
        .service(action("/duels/{id}/resign", duel::resign))
        .service(action("/duels/{id}/rematch", duel::rematch))
        .service(page("/duels/{id:.*}", duel::show));
}
