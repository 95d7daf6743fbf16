//! Every feature's routes, under the base path. `docs/http.md` describes them.

use actix_web::web::{self, ServiceConfig};

use super::http::routing::not_found;
use super::{account, bots, duels, lists, play, races, replays, service};

pub(super) fn add(routes: &mut ServiceConfig, base_path: &str) {
    // Routes are tried in order, so the busiest come first.
    let features = [
        play::move_routes,
        service::routes,
        play::routes,
        races::routes,
        replays::routes,
        lists::routes,
        account::routes,
        duels::routes,
        bots::routes,
    ];
    let site = features.into_iter().fold(web::scope(base_path), |site, feature| site.configure(feature));
    routes.service(site.default_service(web::to(not_found)));
    if !base_path.is_empty() {
        routes.configure(service::root_routes).default_service(web::to(not_found));
    }
}
