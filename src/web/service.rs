//! Small fixed answers: the home redirect, health, robots, the web manifest, assets and icons.

use std::convert::Infallible;
use std::time::Duration;

use actix_web::http::header::{self, ContentType};
use actix_web::web::{Bytes, Data, Path};
use actix_web::{HttpRequest, HttpResponse};
use futures_util::{StreamExt, stream};
use jiff::civil::Date;
use serde::Serialize;
use tokio::time::sleep;

use crate::web::http::routing::{A_DAY, FOR_GOOD, Route, page};
use crate::web::http::{AppState, Problem, Reply, Visit, caller, frame, gzip, held, images, redirect};
use crate::web::i18n::Language;
use crate::web::view::cards::Card;
use crate::web::view::site::Site;
use crate::web::view::{assets, raster};

/// The request names the host, and a longer link would make a large and slow picture.
const LONGEST_QR_LINK: usize = 400;

pub fn routes() -> Vec<Route> {
    let routes = [
        page("", home),
        page("/healthz/stream", two_lines).public(),
        page("/static/{name}", asset).public().cached(FOR_GOOD),
        page("/focus", frame::focus).public().cached(A_DAY),
        page("/manifest.webmanifest", manifest).public(),
        page("/icon.png", images::icon).public().cached(A_DAY),
        page("/cards/{name}.png", page_card).public(),
        page("/qr/{path:(?:r|duels|races|flocks)/[0-9A-Za-z_-]+}.png", qr_code).public().cached(A_DAY),
    ];
    root_routes().into_iter().chain(routes).collect()
}

/// Also served outside the base path, where crawlers and monitors look for them.
pub fn root_routes() -> [Route; 3] {
    [page("/robots.txt", robots).public(), page("/healthz", health).public(), page("/", home)]
}

async fn home(request: HttpRequest) -> Reply {
    redirect(&Visit::as_guest(&request).context, "/play")
}

/// A chat app obeys this too, so links that name a step or a language are allowed. Replays tell crawlers to follow
/// no link.
async fn robots(request: HttpRequest) -> HttpResponse {
    let base = &Site::of(&request).base_path;
    let allowed =
        ["/r/*?step=", "/p/*?step=", "/*?lang=", "/cards/"].map(|path| format!("Allow: {base}{path}\n")).concat();
    let barred = ["/*?", "/games/", "/me"].map(|path| format!("Disallow: {base}{path}\n")).concat();
    HttpResponse::Ok().content_type(ContentType::plaintext()).body(format!("User-agent: *\n{allowed}{barred}"))
}

async fn health(app: Data<AppState>) -> HttpResponse {
    let (mut response, verdict) = match app.check_health().await {
        Ok(()) => (HttpResponse::Ok(), "ok".into()),
        Err(error) => (HttpResponse::ServiceUnavailable(), error.to_string()),
    };
    response.content_type(ContentType::plaintext()).body(verdict + "\n")
}

/// Two seconds apart, sent as a live board is, so that `sheepstackctl check` can tell whether a proxy buffers.
async fn two_lines() -> HttpResponse {
    let line = async |(seconds, line)| {
        sleep(Duration::from_secs(seconds)).await;
        Ok::<_, Infallible>(Bytes::from(line))
    };
    held::unbuffered().streaming(stream::iter([(0, "sheep\n"), (2, "stack\n")]).then(line))
}

async fn asset(request: HttpRequest, app: Data<AppState>, name: Path<String>) -> Reply {
    if let Some(raster) = assets::raster(&name) {
        let png = raster.png.get_or_try_init(|| app.pools.quick.run(caller(&request), || raster.draw())).await?;
        let png = png.clone().ok_or_else(Problem::internal)?;
        return Ok(images::png(png));
    }
    if let Some(set) = Site::of(&request).tile_sets.sprite(&name) {
        return Ok(images::png(set.sprite.clone()));
    }
    let asset = assets::file(&name).ok_or(Problem::not_found("problem-no-page"))?;
    let mut response = HttpResponse::Ok();
    response.content_type(asset.content_type).insert_header((header::VARY, "Accept-Encoding"));
    Ok(if gzip::is_accepted(&request) {
        response.insert_header((header::CONTENT_ENCODING, "gzip")).body(asset.gzipped.clone())
    } else {
        response.body(asset.plain.clone())
    })
}

/// The card of a page that is about no one game. Chat apps keep a card by its address, so each day's has its own.
async fn page_card(request: HttpRequest, name: Path<String>) -> Reply {
    let (page, day) =
        name.split_once('-').map_or((name.as_str(), None), |(page, day)| (page, Some(day.parse::<Date>())));
    let make: fn(&Option<Date>, Language) -> Card = match (page, &day) {
        ("lobby", None) => |_, language| Card::of_lobby(language),
        ("daily", None | Some(Ok(_))) => |day, language| Card::of_daily(*day, language),
        ("duel", None) => |_, language| Card::of_invitation(language),
        ("race", None) => |_, language| Card::of_race(language),
        _ => return Err(Problem::not_found("problem-no-page")),
    };
    let day = day.and_then(Result::ok);
    images::card(&Visit::as_guest(&request), format!("{page} {day:?}"), &day, make).await
}

/// It spells a link within the site, and does not look up what is there.
async fn qr_code(request: HttpRequest, app: Data<AppState>, path: Path<String>) -> Reply {
    let link = Visit::as_guest(&request).context.absolute(format_args!("/{path}"));
    let draw = move || raster::qr_code(Some(&link).filter(|link| link.len() <= LONGEST_QR_LINK)?);
    let png = app.pools.quick.run(caller(&request), draw).await?;
    Ok(images::png(png.ok_or(Problem::not_found("problem-no-page"))?.into()))
}

#[derive(Serialize)]
struct Manifest {
    name: String,
    description: String,
    lang: &'static str,
    start_url: String,
    scope: String,
    display: &'static str,
    background_color: &'static str,
    theme_color: &'static str,
    icons: [ManifestIcon; 2],
}

#[derive(Serialize)]
struct ManifestIcon {
    src: String,
    sizes: &'static str,
    r#type: &'static str,
}

async fn manifest(request: HttpRequest) -> HttpResponse {
    let v = Visit::as_guest(&request).context;
    HttpResponse::Ok().content_type("application/manifest+json").json(Manifest {
        name: v.site_name().to_string(),
        description: v.t("site-tagline").to_string(),
        lang: v.language().tag(),
        start_url: v.url("/play"),
        scope: v.url("/"),
        display: "standalone",
        background_color: "#c9ec8f",
        theme_color: "#2f6b2a",
        icons: [
            ManifestIcon { src: v.asset("icon.svg"), sizes: "any", r#type: "image/svg+xml" },
            ManifestIcon { src: v.url("/icon.png"), sizes: "512x512", r#type: "image/png" },
        ],
    })
}
