//! How fast one address or player may act. `docs/limits.md` gives the same numbers.

use std::hash::{BuildHasher, Hash, RandomState};
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;

use actix_web::HttpRequest;
use actix_web::http::StatusCode;
use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota};

use super::phrase::Phrase;
use super::problem::Problem;
use super::visit::{Visit, site_of};
use crate::live::fair_queue::Caller;
use crate::store::players::PlayerId;

/// Keys are hashed into this many buckets, which bounds the limiter's memory. Sharing one is rare and harmless.
const BUCKETS: u64 = 1 << 14;

#[derive(Clone, Copy)]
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

impl Limit {
    const ALL: [Self; 7] =
        [Self::NewPlayers, Self::NewGames, Self::Moves, Self::Searches, Self::Images, Self::Replays, Self::Edits];

    /// The name, how many at once, and how many more each minute.
    fn terms(self) -> (&'static str, u32, u32) {
        match self {
            Self::NewPlayers => ("players", 120, 6),
            Self::NewGames => ("games", 400, 120),
            Self::Moves => ("moves", 1000, 1800),
            Self::Searches => ("searches", 300, 240),
            Self::Images => ("images", 60, 60),
            Self::Replays => ("replays", 1000, 2400),
            Self::Edits => ("edits", 200, 60),
        }
    }

    fn quota(self) -> Quota {
        let (_, burst, per_minute) = self.terms();
        let count = |number| NonZeroU32::new(number).unwrap_or(NonZeroU32::MIN);
        Quota::per_minute(count(per_minute)).allow_burst(count(burst))
    }
}

pub struct Limits {
    limiters: Option<[DefaultKeyedRateLimiter<u16>; Limit::ALL.len()]>,
    hasher: RandomState,
}

impl Limits {
    pub fn new(enabled: bool) -> Self {
        let limiters = enabled.then(|| Limit::ALL.map(|limit| DefaultKeyedRateLimiter::keyed(limit.quota())));
        Self { limiters, hasher: RandomState::new() }
    }

    fn check(&self, limit: Limit, key: impl Hash) -> Result<(), Problem> {
        let Some(limiter) = self.limiters.as_ref().map(|limiters| &limiters[limit as usize]) else { return Ok(()) };
        limiter.check_key(&((self.hasher.hash_one(key) % BUCKETS) as u16)).map_err(|refusal| {
            let seconds = refusal.wait_time_from(limiter.clock().now()).as_secs() + 1;
            let phrase = Phrase::new("problem-rate").with("what", Phrase::named("limit", limit.terms().0));
            Problem::new(StatusCode::TOO_MANY_REQUESTS, phrase.with("seconds", seconds)).retry_after(seconds)
        })
    }
}

impl Visit {
    pub fn caller(&self) -> Caller {
        Caller(client(&self.request).map(household))
    }

    pub fn within(&self, limit: Limit) -> Result<(), Problem> {
        self.site().limits.check(limit, self.caller())
    }

    pub fn within_move_limit(&self, player: PlayerId) -> Result<(), Problem> {
        self.site().limits.check(Limit::Moves, player)
    }
}

fn is_trusted(request: &HttpRequest, address: IpAddr) -> bool {
    site_of(request).config.trusted_proxy.iter().any(|network| network.contains(&address.to_canonical()))
}

pub(super) fn is_proxied(request: &HttpRequest) -> bool {
    request.peer_addr().is_some_and(|peer| is_trusted(request, peer.ip()))
}

/// The nearest address that is not a trusted proxy. Anything further left, its sender could have made up.
fn client(request: &HttpRequest) -> Option<IpAddr> {
    let mut nearest = request.peer_addr()?.ip();
    let lists: Vec<&str> =
        request.headers().get_all("x-forwarded-for").map(|list| list.to_str().unwrap_or_default()).collect();
    for hop in lists.iter().rev().flat_map(|list| list.rsplit(',')) {
        match hop.trim().parse() {
            Ok(address) if is_trusted(request, nearest) => nearest = address,
            _ => break,
        }
    }
    Some(nearest)
}

/// One IPv6 subscriber has a whole /64.
fn household(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}
