//! Signing the host in and out, and telling the host from everyone else.

use actix_web::dev::Payload;
use actix_web::http::StatusCode;
use actix_web::web::Data;
use actix_web::{FromRequest, HttpRequest};
use askama::Template;
use futures_util::future::LocalBoxFuture;
use serde::Deserialize;

use crate::app::host::key;
use crate::model::secret::{self, Hash};
use crate::store::host_key;
use crate::web::http::cookies::{self, Jar};
use crate::web::http::{AppState, Input, Problem, Reply, Visit, redirect, show_again};
use crate::web::i18n::Phrase;
use crate::web::view::Context;

const COOKIE: &str = "host";

/// Anyone at the host's page. Until there is a key, the page does not exist.
pub struct AtDoor {
    pub visit: Visit,
    key: Hash,
    /// The hash of their cookie, if they are signed in.
    pub session: Option<Hash>,
}

/// The host, signed in. A handler that takes this runs for nobody else.
pub struct Host(pub AtDoor);

impl AtDoor {
    async fn of(request: HttpRequest) -> Result<Self, Problem> {
        let app = AppState::of(&request);
        let now = app.clock.now();
        let cookie = Jar::of(&request).get(COOKIE).map(secret::hash);
        let read = app.read(move |db| {
            let is_signed_in = cookie.map_or(Ok(false), |cookie| host_key::has_session(db, cookie, now))?;
            Ok((host_key::load(db)?, cookie.filter(|_| is_signed_in)))
        });
        let (key, session) = read.await?;
        let key = key.ok_or(Problem::not_found("problem-no-page"))?;
        // A host who has banned their own player is still the host.
        let visit = Visit::extract(&request).await.unwrap_or_else(|_| Visit::as_guest(&request));
        Ok(Self { visit, key, session })
    }

    pub fn check_key(&self, form: &KeyForm) -> Result<(), Problem> {
        self.visit.guess("host-wrong-key", || secret::hash_typed(&form.key) == self.key)
    }
}

impl FromRequest for AtDoor {
    type Error = Problem;
    type Future = LocalBoxFuture<'static, Result<Self, Problem>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        Box::pin(Self::of(request.clone()))
    }
}

impl FromRequest for Host {
    type Error = Problem;
    type Future = LocalBoxFuture<'static, Result<Self, Problem>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let at_door = AtDoor::of(request.clone());
        Box::pin(async move {
            let at_door = Some(at_door.await?).filter(|at_door| at_door.session.is_some());
            at_door.map(Self).ok_or(Problem::new(StatusCode::FORBIDDEN, "host-signed-out"))
        })
    }
}

#[derive(Template)]
#[template(path = "host/sign-in.html")]
pub struct SignInPage<'a> {
    pub v: &'a Context,
    pub complaint: Option<Phrase>,
}

#[derive(Deserialize)]
pub struct KeyForm {
    #[serde(default)]
    key: String,
}

/// The form's own faults are told only after the visitor's, so that a stranger learns nothing from them.
pub type Form<T> = Result<Input<T>, Problem>;

pub async fn sign_in(at_door: AtDoor, app: Data<AppState>, form: Form<KeyForm>) -> Reply {
    let Visit { request, context: v, .. } = &at_door.visit;
    if let Err(problem) = form.and_then(|form| at_door.check_key(&form)) {
        return show_again(&SignInPage { v, complaint: Some(v.say(&problem.phrase)) }, &problem);
    }
    let cookie = key::sign_in(&app, at_door.key).await?;
    cookies::set_strict(request, COOKIE, &cookie, v.url("/host"), key::SESSION_LIFE);
    redirect(v, "/host")
}

pub async fn sign_out(Host(host): Host, app: Data<AppState>) -> Reply {
    let Visit { request, context: v, .. } = &host.visit;
    key::sign_out(&app, host.session.unwrap_or_default()).await?;
    cookies::set_strict(request, COOKIE, "", v.url("/host"), 0);
    redirect(v, "/host")
}
