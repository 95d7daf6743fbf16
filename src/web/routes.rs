//! Every route. `docs/http.md` describes them.

use actix_web::http::Method;
use actix_web::web::{self, ServiceConfig, post, resource};
use actix_web::{FromRequest, Handler, Resource, Responder, Route, guard};

use super::pages::*;
use super::problem::Problem;
use super::{Reply, assets, preferences, preview};

pub(super) fn add(routes: &mut ServiceConfig, base_path: &str) {
    routes.service(web::scope(base_path).configure(site).default_service(web::to(not_found)));
    if !base_path.is_empty() {
        routes.configure(plumbing).default_service(web::to(not_found));
    }
}

fn site(routes: &mut ServiceConfig) {
    // Routes are tried in order, so the busiest come first.
    routes
        .service(action("/games/{id}/moves", game::play))
        .service(page("/games/{id}", game::show))
        .service(action("/live/{token}", live_board::play))
        .configure(plumbing)
        .service(page("", service::home))
        .service(page("/static/{name}", assets::serve))
        .service(page("/manifest.webmanifest", service::manifest))
        .service(page("/icon.png", preview::icon))
        .service(page("/qr/{path:(?:r|duels)/[0-9A-Za-z_-]+}.png", preview::qr_code))
        .service(action("/preferences", preferences::change))
        .configure(tile_games)
        .configure(replays)
        .configure(players)
        .configure(duels);
}

/// Also served outside the base path, where crawlers and monitors look for them.
fn plumbing(routes: &mut ServiceConfig) {
    routes
        .service(page("/robots.txt", service::robots))
        .service(page("/healthz", service::health))
        .service(page("/", service::home));
}

fn tile_games(routes: &mut ServiceConfig) {
    routes
        .service(page("/play", lobby::show))
        .service(page("/play/custom", custom::show))
        .service(page("/play/daily", daily::show))
        .service(action("/play/daily/forfeit", daily::forfeit))
        .service(page("/play/campaign", campaign::show))
        .service(action("/games/{id}/back", game::go_back))
        // A refused form is shown at these addresses, where a visitor may come back to.
        .service(page("/games", service::home).route(post().to(start::start)))
        .service(page("/levels", custom::show).route(post().to(level_file::upload)));
}

fn replays(routes: &mut ServiceConfig) {
    routes
        .service(page("/r/{id}/review", review::show).route(post().to(review::compute)))
        // Whatever a chat app ran into a link's end may hold a slash.
        .service(page("/r/{id:.*}", replay::stored))
        .service(page("/p/{code:.*}", replay::portable))
        .service(page("/c/{deal:.*}", challenge::show))
        .service(page("/records", records::show))
        .service(page("/ranking", ranking::show));
}

fn players(routes: &mut ServiceConfig) {
    routes
        .service(page("/me", profile::show).route(post().to(profile::rename)))
        .service(page("/me/settings", settings::show))
        .service(action("/me/flock", settings::join_flock))
        .service(action("/me/visibility", settings::set_visibility))
        .service(page("/me/export", settings::export))
        .service(action("/me/key", account::replace_key))
        .service(page("/me/sign-in", account::ask_key).route(post().to(account::sign_in)))
        .service(page("/me/sign-out", account::confirm_sign_out).route(post().to(account::sign_out)))
        .service(page("/me/delete", account::confirm_delete).route(post().to(account::delete)));
}

fn duels(routes: &mut ServiceConfig) {
    routes
        .service(page("/duel", duel_lobby::show))
        .service(action("/duels", duel_lobby::open))
        .service(action("/duels/{id}/moves", duel::choose))
        .service(action("/duels/{id}/accept", duel::accept))
        .service(action("/duels/{id}/resign", duel::resign))
        .service(action("/duels/{id}/rematch", duel::rematch))
        .service(page("/duels/{id:.*}", duel::show))
        .service(page("/bots", bots::show).route(post().to(bot_editor::create)))
        .service(page("/bots/new", bot_editor::blank))
        .service(page("/bots/{id}", bot_editor::show).route(post().to(bot_editor::save)))
        .service(action("/bots/{id}/delete", bot_editor::delete));
}

/// Chat apps ask with HEAD before they fetch a link.
fn page<F: Handler<Args, Output: Responder>, Args: FromRequest + 'static>(path: &str, handler: F) -> Resource {
    let reading = guard::fn_guard(|request| matches!(request.head().method, Method::GET | Method::HEAD));
    resource(path).route(Route::new().guard(reading).to(handler)).default_service(web::to(wrong_method))
}

fn action<F: Handler<Args, Output: Responder>, Args: FromRequest + 'static>(path: &str, handler: F) -> Resource {
    resource(path).route(post().to(handler)).default_service(web::to(wrong_method))
}

async fn not_found() -> Reply {
    Err(Problem::not_found("problem-no-page"))
}

async fn wrong_method() -> Reply {
    Err(Problem::new(actix_web::http::StatusCode::METHOD_NOT_ALLOWED, "problem-method"))
}
