//! Cookies, and the player behind one. Only a cookie's hash is ever stored.

use std::sync::Arc;

use actix_web::http::StatusCode;
use actix_web::http::header::{self, HeaderValue};
use actix_web::{HttpMessage, HttpRequest, HttpResponse};
use cookie::time::Duration;
use cookie::{Cookie, SameSite};
use rand::RngExt;
use rand::seq::IteratorRandom;

use super::limits::Limit;
use super::problem::Problem;
use super::visit::Visit;
use crate::live::seats::Seat;
use crate::store::players::{self, Player};
use crate::store::secret::{self, Hash};

const SESSION_COOKIE: &str = "sheepstack";
/// The longest that browsers keep a cookie. Starting a game renews it.
const COOKIE_LIFE: Duration = Duration::days(400);

/// Cookies on their way out. They go with any response, so that an error cannot orphan a new player.
#[derive(Default)]
struct Outgoing(Vec<Cookie<'static>>);

/// Another site on the same host may set a malformed cookie; it must not hide ours.
pub(super) fn cookies(request: &HttpRequest) -> Vec<Cookie<'_>> {
    let headers = request.headers().get_all(header::COOKIE);
    headers.flat_map(|value| Cookie::split_parse(String::from_utf8_lossy(value.as_bytes()))).flatten().collect()
}

fn session_secret<'a>(cookies: &'a [Cookie]) -> Option<&'a str> {
    cookies.iter().find(|cookie| cookie.name() == SESSION_COOKIE).map(Cookie::value)
}

pub(super) fn session(cookies: &[Cookie]) -> Option<Hash> {
    session_secret(cookies).map(secret::hash)
}

pub(super) fn attach_cookies(request: &HttpRequest, response: &mut HttpResponse) {
    let Outgoing(cookies) = request.extensions_mut().remove().unwrap_or_default();
    for value in cookies.iter().filter_map(|cookie| HeaderValue::try_from(cookie.to_string()).ok()) {
        response.headers_mut().append(header::SET_COOKIE, value);
    }
}

impl Visit {
    pub async fn load_player(&mut self) -> Result<(), Problem> {
        if let Some(session) = self.session {
            self.player = self.live().store.read(move |db| players::by_session(db, session)).await?;
        }
        Ok(())
    }

    /// For pages that belong to a player.
    pub fn known_player(&self) -> Result<&Player, Problem> {
        let phrase = if self.session.is_some() { "problem-signed-out" } else { "problem-cookies" };
        self.player.as_ref().ok_or(Problem::new(StatusCode::FORBIDDEN, phrase))
    }

    /// The player's games. A player who is in the map costs no query.
    pub async fn seat(&mut self) -> Result<Arc<Seat>, Problem> {
        let now = self.live().clock.now();
        if let Some(seat) = self.session.and_then(|session| self.live().seats.find(&session, now)) {
            return Ok(seat);
        }
        if self.player.is_none() {
            self.load_player().await?;
        }
        let player = self.known_player()?.id;
        Ok(self.live().seats.seat(self.session.unwrap_or_default(), player, now))
    }

    /// The player's games, with the player loaded too. While nobody's name has changed, that costs no query either.
    pub async fn seat_and_player(&mut self) -> Result<Arc<Seat>, Problem> {
        let version = self.live().roster_version();
        let seat = self.seat().await?;
        self.player = self.player.take().or_else(|| seat.remembered_owner(version));
        if self.player.is_none() {
            self.load_player().await?;
        }
        seat.remember_owner(self.known_player()?, version);
        Ok(seat)
    }

    /// The player, made now if this is their first post.
    pub async fn enrol(&mut self) -> Result<Player, Problem> {
        if let Some(player) = self.player.clone() {
            self.set_cookie(SESSION_COOKIE, session_secret(&cookies(&self.request)));
            return Ok(player);
        }
        self.within(Limit::NewPlayers)?;
        let (name, cookie, now) = (self.friendly_name(), secret::new_secret(), self.live().clock.now());
        let session = secret::hash(&cookie);
        let player = self.live().store.write(move |db| players::create(db, &name, session, now)).await?;
        self.switch_session(Some(&cookie));
        Ok(self.player.insert(player).clone())
    }

    pub fn switch_session(&mut self, cookie: Option<&str>) {
        if let Some(old) = &self.session {
            self.live().seats.forget(old);
        }
        self.session = cookie.map(secret::hash);
        self.set_cookie(SESSION_COOKIE, cookie);
    }

    /// Without a value, removes the cookie.
    pub fn set_cookie(&self, name: &'static str, value: Option<&str>) {
        let site = self.site();
        let cookie = Cookie::build((name, value.unwrap_or_default().to_owned()))
            .path(if site.base_path.is_empty() { "/".into() } else { site.base_path.clone() })
            .http_only(true)
            .same_site(SameSite::Lax)
            .secure(site.config.is_https())
            .max_age(if value.is_some() { COOKIE_LIFE } else { Duration::ZERO });
        self.request.extensions_mut().get_or_insert_with(Outgoing::default).0.push(cookie.build());
    }

    fn friendly_name(&self) -> String {
        let any_of = |list| self.t(list).to_string().split(' ').choose(&mut rand::rng()).unwrap_or_default().to_owned();
        let name = self
            .t("generated-name")
            .with("mood", any_of("generated-moods"))
            .with("animal", any_of("generated-animals"));
        name.with("number", rand::rng().random_range(10..100)).to_string()
    }
}
