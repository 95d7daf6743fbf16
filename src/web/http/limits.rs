//! How fast one address or player may act, and how much an address may store. `docs/limits.md` gives the same numbers.

use std::hash::{BuildHasher, Hash, RandomState};
use std::sync::Arc;
use std::time::Duration;

use actix_web::body::BoxBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::StatusCode;
use actix_web::middleware::Next;
use actix_web::{Error, HttpMessage, HttpRequest};
use strum::{IntoStaticStr, VariantArray};

use super::buckets::Buckets;
use super::client::caller;
use super::problem::Problem;
use crate::store::growth;
use crate::variants::named;
use crate::web::i18n::Phrase;

/// With `STORAGE_AT_ONCE`, and what requests in flight add to that, this stays within 200 MB in any one day.
const STORAGE_EACH_DAY: u32 = 160_000_000;
const STORAGE_AT_ONCE: i64 = 20_000_000;
/// The last of `STORAGE_AT_ONCE`, which is kept for finishing the games that are open.
const STORAGE_RESERVE: i64 = 4_000_000;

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
    Guesses,
    Reports,
    RaceCodes,
}
named!(Limit);

/// What a request has spent so far, and in which bucket.
#[derive(Default)]
struct Receipt(Vec<(Limit, u64, i64)>);

impl Limit {
    /// How many at once, and how many more each minute.
    fn quota(self) -> (i64, u32) {
        match self {
            Self::NewPlayers => (400, 20),
            Self::NewGames => (450, 120),
            Self::Moves => (1000, 1800),
            Self::Searches => (300, 240),
            Self::Guesses | Self::Reports => (20, 2),
            Self::RaceCodes => (60, 12),
            Self::Images => (60, 60),
            Self::Replays => (1000, 2400),
            Self::Edits => (600, 60),
        }
    }

    /// An address that has lately stored more than this may not do it. `None` if it stores nothing.
    fn most_stored(self) -> Option<i64> {
        match self {
            Self::NewPlayers | Self::NewGames | Self::Searches => Some(STORAGE_AT_ONCE - STORAGE_RESERVE),
            Self::Moves | Self::Edits | Self::Reports => Some(STORAGE_AT_ONCE),
            Self::Images | Self::Replays | Self::Guesses | Self::RaceCodes => None,
        }
    }
}

fn refusal(phrase: Phrase, wait: Duration) -> Problem {
    let seconds = wait.as_secs() + 1;
    Problem::new(StatusCode::TOO_MANY_REQUESTS, phrase.with("seconds", seconds)).retry_after(seconds)
}

/// What everyone has spent so far, unless the host has switched the limits off.
pub struct Limits(Option<Arc<Ledger>>);

struct Ledger {
    rates: [Buckets; Limit::ALL.len()],
    storage: Buckets,
    hasher: RandomState,
}

impl Limits {
    pub fn new(enabled: bool) -> Self {
        Self(enabled.then(|| {
            Arc::new(Ledger {
                rates: Limit::ALL.map(|limit| Buckets::new(Duration::from_mins(1) / limit.quota().1)),
                storage: Buckets::new(Duration::from_hours(24) / STORAGE_EACH_DAY),
                hasher: RandomState::new(),
            })
        }))
    }

    /// Counts this many against `who`, or refuses with 429.
    pub(super) fn spend(&self, limit: Limit, count: i64, request: &HttpRequest, who: impl Hash) -> Result<(), Problem> {
        let Some(ledger) = &self.0 else { return Ok(()) };
        if let Some(most) = limit.most_stored().filter(|_| !request.method().is_safe()) {
            let within = ledger.storage.add_within(ledger.hasher.hash_one(caller(request)), 0, most);
            within.map_err(|wait| refusal(Phrase::new("problem-storage"), wait))?;
        }
        let key = ledger.hasher.hash_one(who);
        let (at_once, _) = limit.quota();
        ledger.rates[limit as usize].add_within(key, count, at_once).map_err(|wait| {
            refusal(Phrase::new("problem-rate").with("what", Phrase::named("limit", limit.name())), wait)
        })?;
        request.extensions_mut().get_or_insert_with(Receipt::default).0.push((limit, key, count));
        Ok(())
    }

    /// Runs a handler. It charges the request's address for what the request stores, and gives back all that it spent if
    /// it is told to come again.
    pub(super) async fn account(&self, request: ServiceRequest, next: Next<BoxBody>) -> Result<ServiceResponse, Error> {
        let Some(ledger) = self.0.clone() else { return next.call(request).await };
        let address = ledger.hasher.hash_one(caller(request.request()));
        let charge = Arc::new(move |bytes| ledger.storage.add(address, bytes));
        let response = growth::watch(charge, next.call(request)).await?;
        if matches!(response.status(), StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE) {
            self.refund(response.request());
        }
        Ok(response)
    }

    /// Gives back all that the request has spent.
    pub(super) fn refund(&self, request: &HttpRequest) {
        let Some(ledger) = &self.0 else { return };
        let Receipt(spent) = request.extensions_mut().remove().unwrap_or_default();
        spent.into_iter().for_each(|(limit, key, count)| ledger.rates[limit as usize].add(key, -count));
    }
}
