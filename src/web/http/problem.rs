//! Why a request failed, as a status and a sentence for the visitor.

use std::fmt;

use actix_web::http::{StatusCode, header};
use actix_web::{HttpResponse, ResponseError};

use crate::app::Rejection;
use crate::app::bots::MAX_PER_PLAYER;
use crate::app::work::pool::Busy;
use crate::model::fields::FieldError;
use crate::model::start::BadStart;
use crate::name::NameError;
use crate::store::StoreError;
use crate::tiles::campaign::LEVELS;
use crate::tiles::level::LevelError;
use crate::web::i18n::{Phrase, complaints};

const BUSY_SECONDS: u64 = 3;

/// Return one from a handler with `?`, and the middleware turns it into a page. To keep a form's values, pass it to
/// `show_again`. Every conversion into one is in this file.
#[derive(Clone, Debug)]
pub struct Problem {
    pub status: StatusCode,
    pub phrase: Phrase,
    pub retry_seconds: Option<u64>,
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

    pub fn internal() -> Self {
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, "problem-internal")
    }

    /// Gives this problem's status to a page that shows it, such as a form with its values kept.
    pub fn mark(&self, mut response: HttpResponse) -> HttpResponse {
        *response.status_mut() = self.status;
        if let Some(seconds) = self.retry_seconds {
            response.headers_mut().insert(header::RETRY_AFTER, seconds.into());
        }
        response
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

impl From<askama::Error> for Problem {
    fn from(error: askama::Error) -> Self {
        tracing::error!(%error, "a page could not be drawn");
        Self::internal()
    }
}

impl From<NameError> for Problem {
    fn from(error: NameError) -> Self {
        Self::bad(complaints::of_name(error))
    }
}

impl From<FieldError> for Problem {
    fn from(error: FieldError) -> Self {
        Self::bad(complaints::of_field(error))
    }
}

impl From<BadStart> for Problem {
    fn from(error: BadStart) -> Self {
        Self::bad(complaints::of_start(error))
    }
}

impl From<Rejection> for Problem {
    fn from(rejection: Rejection) -> Self {
        match rejection {
            Rejection::NoGame => Self::not_found("problem-no-game"),
            Rejection::NoDeal => Self::not_found("problem-no-deal"),
            Rejection::NoReplay => Self::not_found("problem-no-replay"),
            Rejection::NoDuel => Self::not_found("problem-no-duel"),
            Rejection::NoBot => Self::not_found("problem-no-bot"),
            Rejection::NoDaily(day) => Self::not_found(Phrase::new("daily-none").with("day", day)),
            Rejection::NoLevel => Self::bad(Phrase::new("campaign-no-level").with("last", LEVELS)),
            Rejection::NoRematch => Self::bad("problem-no-rematch"),
            Rejection::LockedPast(level) => Self::bad(Phrase::new("campaign-locked").with("level", level)),
            Rejection::RankedFirst => Self::new(StatusCode::FORBIDDEN, "notice-ranked-first"),
            Rejection::NoFlock => Self::not_found("problem-no-flock"),
            Rejection::NoRace => Self::not_found("problem-no-race"),
            Rejection::RaceFirst => Self::new(StatusCode::FORBIDDEN, "shield-race"),
            Rejection::NotRaceable => Self::bad("race-not-raceable"),
            Rejection::RaceTooLong(most) => Self::bad(Phrase::new("race-too-long").with("most", most)),
            Rejection::TooManyRaces(most) => Self::bad(Phrase::new("race-too-many").with("most", most)),
            Rejection::RaceFull(most) => Self::bad(Phrase::new("race-full").with("most", most)),
            Rejection::RaceNameTaken(name) => Self::bad(Phrase::new("race-name-taken").with("name", name)),
            Rejection::RaceStarted => Self::bad("race-already-started"),
            Rejection::RaceNotOver => Self::bad("race-not-over"),
            Rejection::RaceOver => Self::bad("race-already-over"),
            Rejection::TooManyRounds(most) => Self::bad(Phrase::new("race-too-many-rounds").with("most", most)),
            Rejection::RaceEmpty => Self::bad("race-empty"),
            Rejection::RaceLocked => Self::new(StatusCode::FORBIDDEN, "race-locked"),
            Rejection::RemovedFromRace => Self::new(StatusCode::FORBIDDEN, "race-removed"),
            Rejection::NoRacer(name) => Self::bad(Phrase::new("race-no-racer").with("name", name)),
            Rejection::NotRaceOrganiser => Self::new(StatusCode::FORBIDDEN, "race-not-organiser"),
            Rejection::RetryOver => Self::bad("problem-retry-over"),
            Rejection::CodeIsDuel => Self::bad("code-is-duel"),
            Rejection::UnknownKey => Self::new(StatusCode::FORBIDDEN, "sign-in-unknown"),
            Rejection::Banned => Self::new(StatusCode::FORBIDDEN, "problem-banned"),
            Rejection::NameBlocked => Self::bad("name-blocked"),
            Rejection::NameLocked(name) => {
                Self::new(StatusCode::FORBIDDEN, Phrase::new("name-locked").with("name", name))
            }
            Rejection::NoName => Self::not_found("problem-no-name"),
            Rejection::FlockNameTaken => Self::bad("problem-flock-taken"),
            Rejection::BotNameLocked(name) => {
                Self::new(StatusCode::FORBIDDEN, Phrase::new("bots-name-locked").with("name", name))
            }
            Rejection::BotBarred => Self::new(StatusCode::FORBIDDEN, "bots-barred"),
            Rejection::DiskLow => Self::new(StatusCode::SERVICE_UNAVAILABLE, "problem-disk-low").retry_after(600),
            Rejection::ScriptsOff => Self::new(StatusCode::FORBIDDEN, "bots-off"),
            Rejection::BotsFull => Self::bad(Phrase::new("bots-full").with("most", MAX_PER_PLAYER)),
            Rejection::Script(fault, line) => {
                Self::bad(Phrase::new("fault-quoted").with("fault", complaints::of_fault(&fault)).with("quote", line))
            }
            Rejection::Code(error) => Self::bad(complaints::of_code(error)),
            Rejection::Recipe(error) => Self::bad(complaints::of_recipe(error)),
            Rejection::Level(error @ LevelError::TooLarge) => {
                Self::new(StatusCode::PAYLOAD_TOO_LARGE, complaints::of_level(error))
            }
            Rejection::Level(error) => Self::bad(complaints::of_level(error)),
            Rejection::Store(error) => error.into(),
            Rejection::Busy(busy) => busy.into(),
        }
    }
}
