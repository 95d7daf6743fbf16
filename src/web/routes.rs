//! Every feature's routes, under the base path. `docs/http.md` describes them.

use actix_web::web::{self, ServiceConfig};

use super::http::routing::{Route, not_found};
use super::{account, bots, duels, host, lists, play, races, replays, service};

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
        host::routes,
    ];
    let site = features.into_iter().flat_map(|feature| feature()).map(Route::into_service);
    routes.service(web::scope(base_path).service(Vec::from_iter(site)).default_service(web::to(not_found)));
    if !base_path.is_empty() {
        let root = service::root_routes().map(Route::into_service);
        routes.service(Vec::from(root)).default_service(web::to(not_found));
    }
}
