//! Small fixed answers: the home redirect, health, robots and the web manifest.

use actix_web::http::header::ContentType;
use actix_web::{HttpRequest, HttpResponse};
use serde_json::json;

use crate::web::Reply;
use crate::web::visit::{Visit, site_of};

/// Every step of every replay is a page, and no crawler should walk them all.
const ROBOTS: &str = "User-agent: *\nDisallow: /*?\nDisallow: /games/\nDisallow: /me\n";

pub async fn home(request: HttpRequest) -> Reply {
    Visit::without_player(&request).redirect("/play")
}

pub async fn robots() -> HttpResponse {
    HttpResponse::Ok().content_type(ContentType::plaintext()).body(ROBOTS)
}

pub async fn health(request: HttpRequest) -> HttpResponse {
    let (mut response, verdict) = match site_of(&request).live.store.check_health().await {
        Ok(()) => (HttpResponse::Ok(), "ok".into()),
        Err(error) => (HttpResponse::ServiceUnavailable(), error.to_string()),
    };
    response.content_type(ContentType::plaintext()).body(verdict + "\n")
}

pub async fn manifest(request: HttpRequest) -> HttpResponse {
    let visit = Visit::without_player(&request);
    let manifest = json!({
        "name": visit.t("site-name").to_string(),
        "description": visit.t("site-tagline").to_string(),
        "lang": visit.language().tag(),
        "start_url": visit.url("/play"),
        "scope": visit.url("/"),
        "display": "standalone",
        "background_color": "#c9ec8f",
        "theme_color": "#2f6b2a",
        "icons": [
            {"src": visit.asset("icon.svg"), "sizes": "any", "type": "image/svg+xml"},
            {"src": visit.url("/icon.png"), "sizes": "512x512", "type": "image/png"},
        ],
    });
    HttpResponse::Ok().content_type("application/manifest+json").body(manifest.to_string())
}
