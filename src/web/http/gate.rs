//! With `--invite-code`, only players and those who gave the code get past what is open to all.

use actix_web::body::BoxBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::StatusCode;
use actix_web::middleware::Next;
use actix_web::{Error, HttpRequest, HttpResponse};

use super::cookies::{self, Jar};
use super::limits::Limit;
use super::problem::Problem;
use super::reply::redirect;
use super::state::AppState;
use super::visit::Visit;
use crate::app::{App, accounts};
use crate::model::{fields, secret};
use crate::store::{self, decisions};
use crate::text;
use crate::web::view::site::shared;

const PASS: &str = "invite";
/// Anything that is not listed is closed, so a new page is too.
const OPEN_PATHS: [&str; 7] =
    ["/join", "/me/sign-in", "/preferences", "/healthz", "/robots.txt", "/manifest.webmanifest", "/icon.png"];
/// Shared replays, and what pages and previews are drawn with. They are open to read.
const OPEN_FOLDERS: [&str; 5] = ["/r/", "/p/", "/static/", "/cards/", "/qr/"];

/// `None` on a site that is open to all.
pub struct Gate(Option<Lock>);

struct Lock {
    salt: Vec<u8>,
    /// The cookie of those who gave the code. A new code ends the old ones.
    pass: String,
}

fn pass_for(salt: &[u8], code: &str) -> String {
    secret::spell(secret::hash([salt, text::key(code).trim().as_bytes()].concat()))
}

impl Gate {
    pub async fn new(app: &App, code: Option<&str>) -> store::Result<Self> {
        let Some(code) = code else { return Ok(Self(None)) };
        let salt = app.read(decisions::invite_salt).await?;
        Ok(Self(Some(Lock { pass: pass_for(&salt, code), salt })))
    }

    pub async fn admits(&self, request: &HttpRequest) -> Result<bool, Problem> {
        let (Some(lock), jar) = (&self.0, Jar::of(request)) else { return Ok(true) };
        // Hashes are compared, so that the time taken says nothing of the pass.
        if jar.get(PASS).map(secret::hash) == Some(secret::hash(&lock.pass)) {
            return Ok(true);
        }
        let Some(session) = jar.session(request).map(secret::hash) else { return Ok(false) };
        Ok(accounts::take_seat(AppState::of(request), session).await?.is_some())
    }

    /// Gives the browser its pass if the code is right. Only wrong ones count against the address.
    pub fn try_code(&self, visit: &Visit, code: &str) -> Result<(), Problem> {
        let Some(lock) = &self.0 else { return Ok(()) };
        visit.spend(Limit::Guesses)?;
        if pass_for(&lock.salt, code) != lock.pass {
            return Err(Problem::new(StatusCode::FORBIDDEN, "invite-wrong"));
        }
        super::limits::refund(&visit.request);
        cookies::set(&visit.request, PASS, Some(&lock.pass));
        Ok(())
    }
}

pub async fn guard(request: ServiceRequest, next: Next<BoxBody>) -> Result<ServiceResponse, Error> {
    match turn_away(request.request()).await {
        Ok(None) => next.call(request).await,
        Ok(Some(response)) => Ok(request.into_response(response)),
        Err(problem) => Ok(request.error_response(problem)),
    }
}

async fn turn_away(request: &HttpRequest) -> Result<Option<HttpResponse>, Problem> {
    let gate @ Gate(Some(_)) = shared(request) else { return Ok(None) };
    let v = Visit::as_guest(request).context;
    let is_reading = request.method().is_safe();
    let path = v.path();
    let card_of = path.strip_prefix("/c/").and_then(|rest| rest.strip_suffix(".png"));
    let is_shared = OPEN_FOLDERS.iter().any(|open| path.starts_with(open))
        || card_of.is_some_and(|deal| deal.chars().all(|letter| letter.is_ascii_alphanumeric()));
    // Monitors and crawlers also ask outside the base path.
    let is_open = OPEN_PATHS.contains(&path) || OPEN_PATHS.contains(&request.path()) || is_reading && is_shared;
    if is_open || gate.admits(request).await? {
        Ok(None)
    } else if is_reading {
        redirect(&v, format_args!("/join?{}", fields::encode([("back", Some(v.here()))]))).map(Some)
    } else {
        Err(Problem::new(StatusCode::FORBIDDEN, "problem-not-invited"))
    }
}
