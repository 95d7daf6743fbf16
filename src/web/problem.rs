//! Why a request failed, as a status and a sentence for the visitor.

use std::fmt;

use actix_web::http::StatusCode;
use actix_web::http::header::{self, ContentType};
use actix_web::{HttpRequest, HttpResponse, ResponseError};
use askama::Template;

use super::phrase::Phrase;
use super::visit::Visit;
use crate::live::LiveError;
use crate::live::pool::Busy;
use crate::name::{MAX_CHARS, NameError};
use crate::store::StoreError;

const BUSY_SECONDS: u64 = 3;

#[derive(Clone, Debug)]
pub struct Problem {
    pub status: StatusCode,
    pub phrase: Phrase,
    retry_seconds: Option<u64>,
}

#[derive(Template)]
#[template(path = "pages/problem.html")]
struct Page<'a> {
    v: &'a Visit,
    problem: &'a Problem,
}

impl Page<'_> {
    /// After a refused move, the game that it was meant for.
    fn way_back(&self) -> Option<&str> {
        let is_game = |path: &&str| path.starts_with("/games/") || path.starts_with("/duels/");
        self.v.path().strip_suffix("/moves").filter(is_game).filter(|_| self.problem.status != StatusCode::NOT_FOUND)
    }

    /// A page that waits for a rival must go on asking, or its player would time out.
    fn refresh_seconds(&self) -> Option<u64> {
        self.problem.retry_seconds.filter(|_| self.v.request.method().is_safe() && self.v.path().starts_with("/duels/"))
    }
}

impl Problem {
    pub fn new(status: StatusCode, phrase: impl Into<Phrase>) -> Self {
        Self { status, phrase: phrase.into(), retry_seconds: None }
    }

    pub fn bad(phrase: impl Into<Phrase>) -> Self {
        Self::new(StatusCode::BAD_REQUEST, phrase)
    }

    pub fn not_found(phrase: impl Into<Phrase>) -> Self {
        Self::new(StatusCode::NOT_FOUND, phrase)
    }

    pub fn retry_after(self, seconds: u64) -> Self {
        Self { retry_seconds: Some(seconds), ..self }
    }

    fn heading(&self) -> &'static str {
        match self.status {
            StatusCode::NOT_FOUND => "problem-heading-missing",
            StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE => "problem-heading-later",
            _ => "problem-heading-refused",
        }
    }

    /// Gives this problem's status to a page that shows it, such as a form with its values kept.
    pub fn mark(&self, mut response: HttpResponse) -> HttpResponse {
        *response.status_mut() = self.status;
        if let Some(seconds) = self.retry_seconds {
            response.headers_mut().insert(header::RETRY_AFTER, seconds.into());
        }
        response
    }

    /// A whole page, or for htmx just the sentence, which the script shows over the board.
    pub(super) async fn explain(&self, request: &HttpRequest) -> HttpResponse {
        let mut visit = Visit::without_player(request);
        let sentence =
            HttpResponse::Ok().content_type(ContentType::plaintext()).body(visit.say(&self.phrase).to_string());
        if visit.is_htmx() {
            return self.mark(sentence);
        }
        // The page is worth showing without the player's name, if the database is the problem.
        let _ = visit.load_player().await;
        self.mark(visit.html(&Page { v: &visit, problem: self }).unwrap_or(sentence))
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.phrase.fmt(formatter)
    }
}

impl ResponseError for Problem {
    fn status_code(&self) -> StatusCode {
        self.status
    }
}

impl From<StoreError> for Problem {
    fn from(error: StoreError) -> Self {
        tracing::error!(%error, "a request was refused");
        let phrase = match error {
            StoreError::Busy => "problem-database-busy",
            StoreError::Full => "problem-disk-full",
            StoreError::Failed(_) => "problem-database",
        };
        Self::new(StatusCode::SERVICE_UNAVAILABLE, phrase).retry_after(BUSY_SECONDS)
    }
}

impl From<Busy> for Problem {
    fn from(_: Busy) -> Self {
        Self::new(StatusCode::SERVICE_UNAVAILABLE, "problem-busy").retry_after(BUSY_SECONDS)
    }
}

impl From<LiveError> for Problem {
    fn from(error: LiveError) -> Self {
        match error {
            LiveError::Store(error) => error.into(),
            LiveError::Busy(busy) => busy.into(),
        }
    }
}

impl From<askama::Error> for Problem {
    fn from(error: askama::Error) -> Self {
        tracing::error!(%error, "a page could not be drawn");
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, "problem-internal")
    }
}

impl From<NameError> for Problem {
    fn from(error: NameError) -> Self {
        Self::bad(match error {
            NameError::Blank => Phrase::new("name-blank"),
            NameError::TooLong(length) => Phrase::new("name-too-long").with("most", MAX_CHARS).with("length", length),
            NameError::Forbidden(letter) => {
                Phrase::new("name-forbidden").with("code", format!("U+{:04X}", u32::from(letter)))
            }
        })
    }
}
