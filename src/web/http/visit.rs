//! Who is asking. Handlers take a `Visit`, or `Seated` if they are for a player's own games.

use std::sync::Arc;

use actix_web::dev::Payload;
use actix_web::http::StatusCode;
use actix_web::{FromRequest, HttpRequest};
use futures_util::future::LocalBoxFuture;
use rand::RngExt;
use rand::seq::IteratorRandom;

use super::client::caller;
use super::cookies::{self, Jar};
use super::limits::Limit;
use super::origin;
use super::problem::Problem;
use super::state::AppState;
use crate::app::accounts;
use crate::app::games::seats::Seat;
use crate::app::work::fair_queue::Caller;
use crate::model::secret::{self, Hash};
use crate::store::players::{self, Player};
use crate::web::i18n::Phrase;
use crate::web::view::Context;

/// Each language has 23,040 names. With half of them taken, one of this many is nearly always free.
const NAMES_OFFERED: usize = 24;

/// One request, with its player looked up.
pub struct Visit {
    pub request: HttpRequest,
    pub context: Context,
    /// The hash of the player's cookie, whether or not it is anyone's.
    pub session: Option<Hash>,
}

/// A visit by a player, with their games. It costs no query while they are in the map.
pub struct Seated {
    pub visit: Visit,
    pub seat: Arc<Seat>,
}

impl FromRequest for Visit {
    type Error = Problem;
    type Future = LocalBoxFuture<'static, Result<Self, Problem>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let mut visit = Self::as_guest(request);
        Box::pin(async move {
            if let Some(session) = visit.session {
                visit.context.player = visit.app().read(move |db| players::by_session(db, session)).await?;
                if visit.context.player.is_none() && !visit.request.method().is_safe() {
                    accounts::refuse_banned(visit.app(), session).await?;
                }
            }
            Ok(visit)
        })
    }
}

impl FromRequest for Seated {
    type Error = Problem;
    type Future = LocalBoxFuture<'static, Result<Self, Problem>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let mut visit = Visit::as_guest(request);
        Box::pin(async move { visit.take_seat().await.map(|seat| Self { visit, seat }) })
    }
}

impl Visit {
    /// Treats anyone as a guest, for answers that are the same for all or must not need the database.
    pub fn as_guest(request: &HttpRequest) -> Self {
        let jar = Jar::of(request);
        let context = Context::new(request, jar.preferences(request), None);
        Self { request: request.clone(), context, session: jar.session(request).map(secret::hash) }
    }

    /// For a page inside another site's. It is the same whatever cookies came.
    pub fn embedded(request: &HttpRequest) -> Self {
        let mut context = Context::new(request, Jar::default().preferences(request), None);
        context.is_embedded = true;
        Self { request: request.clone(), context, session: None }
    }

    fn app(&self) -> &AppState {
        AppState::of(&self.request)
    }

    pub fn caller(&self) -> Caller {
        caller(&self.request)
    }

    /// Counts this request against one of the limits, or refuses with 429. New games and players also need room on the disk.
    pub fn spend(&self, limit: Limit) -> Result<(), Problem> {
        self.spend_many(limit, 1)
    }

    pub fn spend_many(&self, limit: Limit, count: i64) -> Result<(), Problem> {
        let app = self.app();
        if matches!(limit, Limit::NewPlayers | Limit::NewGames) {
            app.hosting.disk.require_room()?;
        }
        match (limit, self.context.player_id()) {
            (Limit::Moves, Some(player)) => app.limits.spend(limit, count, &self.request, player),
            _ => app.limits.spend(limit, count, &self.request, self.caller()),
        }
    }

    /// Tries a code or a key, and refuses with the message `wrong`. Only wrong guesses count against the address.
    pub fn guess(&self, wrong: &'static str, is_right: impl FnOnce() -> bool) -> Result<(), Problem> {
        self.spend(Limit::Guesses)?;
        if !is_right() {
            return Err(Problem::new(StatusCode::FORBIDDEN, wrong));
        }
        self.refund();
        Ok(())
    }

    /// Gives back all that this request has spent.
    pub fn refund(&self) {
        self.app().limits.refund(&self.request);
    }

    /// For pages that belong to a player.
    pub fn require_player(&self) -> Result<&Player, Problem> {
        self.context.player.as_ref().ok_or_else(|| self.no_player())
    }

    fn no_player(&self) -> Problem {
        let cause = match (self.session, origin::lack_of_https(&self.request)) {
            (Some(_), _) => Phrase::new("problem-signed-out"),
            (None, Some(cause)) => cause,
            (None, None) if self.context.section() == "me" => Phrase::new("problem-no-player"),
            (None, None) => Phrase::new("problem-cookies"),
        };
        Problem::new(StatusCode::FORBIDDEN, cause)
    }

    /// The player's games.
    pub async fn take_seat(&mut self) -> Result<Arc<Seat>, Problem> {
        let session = self.session.ok_or_else(|| self.no_player())?;
        let Some((seat, player)) = accounts::take_seat(self.app(), session).await? else {
            accounts::refuse_banned(self.app(), session).await?;
            return Err(self.no_player());
        };
        self.context.player = Some(player);
        Ok(seat)
    }

    /// The player, made now if this is their first post.
    pub async fn enrol(&mut self) -> Result<Player, Problem> {
        if let Some(player) = self.context.player.clone() {
            cookies::set_session(&self.request, Jar::of(&self.request).session(&self.request), true);
            return Ok(player);
        }
        self.spend(Limit::NewPlayers)?;
        let names = (0..NAMES_OFFERED).map(|_| friendly_name(&self.context)).collect();
        let (player, cookie) = accounts::enrol(self.app(), names).await?;
        self.switch_session(Some(&cookie));
        Ok(self.context.player.insert(player).clone())
    }

    /// Gives the browser another player's cookie, or none.
    pub fn switch_session(&mut self, cookie: Option<&str>) {
        self.session = cookie.map(secret::hash);
        cookies::set_session(&self.request, cookie, self.context.player.is_some());
    }
}

fn friendly_name(v: &Context) -> String {
    let any_of = |list: Phrase| list.to_string().split(' ').choose(&mut rand::rng()).unwrap_or_default().to_owned();
    let name = v.t("generated-name").with("mood", any_of(v.t("generated-moods")));
    name.with("animal", any_of(v.t("generated-animals"))).with("number", rand::rng().random_range(10..100)).to_string()
}
