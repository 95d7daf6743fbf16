//! How fast one address or player may act. `docs/limits.md` gives the same numbers.

use std::hash::{BuildHasher, Hash, RandomState};
use std::num::NonZeroU32;

use actix_web::HttpRequest;
use actix_web::http::StatusCode;
use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota};
use strum::{IntoStaticStr, VariantArray};

use super::problem::Problem;
use crate::variants::named;
use crate::web::i18n::Phrase;
use crate::web::view::site::shared;

/// Keys are hashed into this many buckets, which bounds the limiter's memory. Sharing one is rare and harmless.
const BUCKETS: u64 = 1 << 14;

/// Something that is counted. Each has the message `limit-NAME`.
#[derive(Clone, Copy, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Limit {
    NewPlayers,
    NewGames,
    /// Counted for each player; all others for each address.
    Moves,
    Searches,
    Images,
    Replays,
    Edits,
}
named!(Limit);

impl Limit {
    fn quota(self) -> Quota {
        let (at_once, each_minute) = match self {
            Self::NewPlayers => (120, 6),
            Self::NewGames => (400, 120),
            Self::Moves => (1000, 1800),
            Self::Searches => (300, 240),
            Self::Images => (60, 60),
            Self::Replays => (1000, 2400),
            Self::Edits => (200, 60),
        };
        let count = |number| NonZeroU32::new(number).unwrap_or(NonZeroU32::MIN);
        Quota::per_minute(count(each_minute)).allow_burst(count(at_once))
    }

    /// Counts one against `who`, or refuses with 429.
    pub fn spend(self, request: &HttpRequest, who: impl Hash) -> Result<(), Problem> {
        let Limits { limiters, hasher } = shared(request);
        let Some(limiter) = limiters.as_ref().map(|limiters| &limiters[self as usize]) else { return Ok(()) };
        limiter.check_key(&((hasher.hash_one(who) % BUCKETS) as u16)).map_err(|refusal| {
            let seconds = refusal.wait_time_from(limiter.clock().now()).as_secs() + 1;
            let phrase = Phrase::new("problem-rate").with("what", Phrase::named("limit", self.name()));
            Problem::new(StatusCode::TOO_MANY_REQUESTS, phrase.with("seconds", seconds)).retry_after(seconds)
        })
    }
}

/// What everyone has spent so far.
pub struct Limits {
    limiters: Option<[DefaultKeyedRateLimiter<u16>; Limit::ALL.len()]>,
    hasher: RandomState,
}

impl Limits {
    pub fn new(enabled: bool) -> Self {
        let limiters = enabled.then(|| Limit::ALL.map(|limit| DefaultKeyedRateLimiter::keyed(limit.quota())));
        Self { limiters, hasher: RandomState::new() }
    }
}
