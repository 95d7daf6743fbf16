//! Reading and setting cookies.

use actix_web::http::header::{self, HeaderValue};
use actix_web::{HttpMessage, HttpRequest, HttpResponse};
use cookie::time::Duration;
use cookie::{Cookie, CookieBuilder, SameSite};

use super::origin;
use crate::clock::Millis;
use crate::model::secret;
use crate::variants::by_name;
use crate::web::i18n::Language;
use crate::web::view::preferences::{BoardStyle, FaceChoice, Preferences, Sound, Theme};
use crate::web::view::site::{Site, header_text};

/// Holds a player's secret. Only its hash is ever stored.
const SESSION: &str = "sheepstack";
/// The longest that browsers keep a cookie. Starting a game renews it.
const LIFE: Duration = Duration::days(400);

/// The cookies that came with a request.
#[derive(Default)]
pub struct Jar<'a>(Vec<Cookie<'a>>);

impl<'a> Jar<'a> {
    /// Another site on the same host may set a malformed cookie; it must not hide ours.
    pub fn of(request: &'a HttpRequest) -> Self {
        let headers = request.headers().get_all(header::COOKIE);
        Self(headers.flat_map(|line| Cookie::split_parse(String::from_utf8_lossy(line.as_bytes()))).flatten().collect())
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|cookie| cookie.name() == name).map(Cookie::value)
    }

    /// The player's secret.
    pub fn session(&self, request: &HttpRequest) -> Option<&str> {
        let has_spare = self.0.iter().any(|cookie| is_session(cookie) && cookie.name() != SESSION);
        has_spare.then(|| self.get(&spare_name(request))).flatten().or(self.get(SESSION))
    }

    pub fn preferences(&self, request: &HttpRequest) -> Preferences {
        let negotiated = || header_text(request, "accept-language").and_then(Language::negotiate);
        let sets = &Site::of(request).tile_sets;
        Preferences {
            language: self
                .get("language")
                .and_then(by_name)
                .or_else(negotiated)
                .unwrap_or(Site::of(request).config.language),
            theme: self.get("theme").and_then(by_name).unwrap_or(Theme::System),
            tiles: self.get("tiles").and_then(|id| sets.find(id)).unwrap_or(&sets.default).clone(),
            faces: self.get("faces").and_then(by_name).unwrap_or(FaceChoice::Board),
            sound: self.get("sound").and_then(by_name).unwrap_or(Sound::Off),
            board: self.get("board").and_then(by_name).unwrap_or(BoardStyle::Live),
        }
    }
}

/// Cookies on their way out. They go with any response, so that an error cannot orphan a new player.
#[derive(Default)]
struct Outgoing(Vec<Cookie<'static>>);

/// Browsers share cookies among all ports of a host. A site that finds `SESSION` taken by another goes by this name.
fn spare_name(request: &HttpRequest) -> String {
    let site = Site::of(request);
    let port = origin::port(request).unwrap_or(if site.config.is_https() { 443 } else { 80 });
    format!("{SESSION}-{port}{}", site.base_path.replace('/', "-"))
}

pub(super) fn is_session(cookie: &Cookie) -> bool {
    cookie.name().starts_with(SESSION)
}

/// Sets or removes the player's secret. `was_player` says whether the one that came with the request is known here.
pub(super) fn set_session(request: &HttpRequest, secret: Option<&str>, was_player: bool) {
    let jar = Jar::of(request);
    let spare = spare_name(request);
    let is_taken = !was_player && jar.get(SESSION).is_some_and(secret::is_secret);
    set(request, if is_taken || jar.get(&spare).is_some() { &spare } else { SESSION }, secret);
}

/// Without a value, removes the cookie.
pub fn set(request: &HttpRequest, name: &str, value: Option<&str>) {
    send(request, ordinary(request, name, value).build());
}

/// One that is kept for less long than the others.
pub(super) fn set_for(request: &HttpRequest, name: &str, value: &str, life: Duration) {
    send(request, ordinary(request, name, Some(value)).max_age(life).build());
}

/// One that is sent only under `path`, and never on a visit that another site began.
pub fn set_strict(request: &HttpRequest, name: &str, value: &str, path: String, life: Millis) {
    let cookie = ordinary(request, name, Some(value)).path(path).same_site(SameSite::Strict);
    send(request, cookie.max_age(Duration::milliseconds(life)).build());
}

fn ordinary(request: &HttpRequest, name: &str, value: Option<&str>) -> CookieBuilder<'static> {
    let site = Site::of(request);
    Cookie::build((name.to_owned(), value.unwrap_or_default().to_owned()))
        .path(if site.base_path.is_empty() { "/".into() } else { site.base_path.clone() })
        .http_only(true)
        .same_site(SameSite::Lax)
        .secure(site.config.is_https())
        .max_age(if value.is_some() { LIFE } else { Duration::ZERO })
}

pub(super) fn send(request: &HttpRequest, cookie: Cookie<'static>) {
    request.extensions_mut().get_or_insert_with(Outgoing::default).0.push(cookie);
}

/// The cookies that have been set so far.
pub(super) fn outgoing(request: &HttpRequest) -> Vec<Cookie<'static>> {
    request.extensions().get().map_or(Vec::new(), |Outgoing(cookies)| cookies.clone())
}

pub(super) fn attach(request: &HttpRequest, response: &mut HttpResponse) {
    let Outgoing(cookies) = request.extensions_mut().remove().unwrap_or_default();
    for value in cookies.iter().filter_map(|cookie| HeaderValue::try_from(cookie.to_string()).ok()) {
        response.headers_mut().append(header::SET_COOKIE, value);
    }
}
