//! The cookie-keyed map where open games live. Anything dropped from it comes back from the journal.

use std::sync::atomic::{AtomicI64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Weak};

use dashmap::DashMap;
use tokio::sync::{Mutex, MutexGuard};

use crate::app::work::notifier::{Notifier, Topic};
use crate::clock::Millis;
use crate::model::deal::Deal;
use crate::model::mode::Mode;
use crate::model::secret::Hash;
use crate::model::{GameSlug, PlayerId};
use crate::store::games::StoredGame;
use crate::store::players::Player;

/// What a seat takes without games: itself, its owner's name and flock, and its entries in two maps that
/// are half empty.
const SEAT_BYTES: usize = size_of::<Seat>() + 304;
/// A game is some ten allocations. Each has a header, is rounded up, and may have room to grow.
const GAME_SLACK_BYTES: usize = 400;

pub struct Seats {
    by_cookie: DashMap<Hash, Arc<Seat>>,
    /// Lets a player's devices share one seat, so that they see the same games.
    by_player: DashMap<PlayerId, Weak<Seat>>,
    bytes: Arc<AtomicUsize>,
    byte_limit: usize,
    /// What held responses take of that limit.
    lent_bytes: AtomicUsize,
}

/// A player's place in the map.
pub struct Seat {
    pub player: PlayerId,
    /// Held from judging a move until it is journalled, which puts racing posts in one order.
    games: Mutex<SeatGames>,
    touched_at: AtomicI64,
    /// The player as last read, and the roster's version then.
    owner: parking_lot::Mutex<Option<(Player, u64)>>,
}

/// Those of a player's games that are in memory: at most one for each mode.
pub struct SeatGames {
    games: Vec<StoredGame>,
    bytes: Arc<AtomicUsize>,
}

impl Seats {
    pub fn new(byte_limit: usize) -> Self {
        Self {
            by_cookie: DashMap::new(),
            by_player: DashMap::new(),
            bytes: Arc::default(),
            byte_limit,
            lent_bytes: 0.into(),
        }
    }

    pub fn count(&self) -> usize {
        self.by_cookie.len()
    }

    pub fn bytes(&self) -> usize {
        self.bytes.load(Relaxed)
    }

    pub fn find(&self, cookie: &Hash, now: Millis) -> Option<Arc<Seat>> {
        let seat = self.by_cookie.get(cookie)?.clone();
        seat.touched_at.store(now, Relaxed);
        Some(seat)
    }

    /// The caller vouches that the cookie is this player's.
    pub fn seat(&self, cookie: Hash, player: PlayerId, now: Millis) -> Arc<Seat> {
        self.find(&cookie, now).unwrap_or_else(|| {
            self.make_room();
            let mut known = self.by_player.entry(player).or_default();
            let seat = known.upgrade().unwrap_or_else(|| {
                self.bytes.fetch_add(SEAT_BYTES, Relaxed);
                let games = Mutex::new(SeatGames { games: Vec::new(), bytes: self.bytes.clone() });
                Arc::new(Seat { player, games, touched_at: now.into(), owner: None.into() })
            });
            *known = Arc::downgrade(&seat);
            drop(known);
            self.by_cookie.insert(cookie, seat.clone());
            seat
        })
    }

    pub fn forget(&self, cookie: &Hash) {
        self.by_cookie.remove(cookie);
    }

    /// A seat that a request is using stays.
    pub fn evict_idle(&self, touched_by: Millis) {
        self.by_cookie.retain(|_, seat| seat.touched_at.load(Relaxed) > touched_by || seat.games.try_lock().is_err());
        self.by_player.retain(|_, seat| seat.strong_count() > 0);
    }

    /// Idle games make way for other things, since they can be read back. A quarter of the limit is never lent.
    pub fn lend(&self, bytes: usize) {
        self.lent_bytes.fetch_add(bytes, Relaxed);
        self.make_room();
    }

    pub fn take_back(&self, bytes: usize) {
        self.lent_bytes.fetch_sub(bytes, Relaxed);
    }

    /// Over the limit, evicts the idlest eighth, so that the scan is rare.
    pub fn make_room(&self) {
        if self.bytes() <= self.byte_limit.saturating_sub(self.lent_bytes.load(Relaxed)).max(self.byte_limit / 4) {
            return;
        }
        let mut touches: Vec<Millis> = self.by_cookie.iter().map(|seat| seat.touched_at.load(Relaxed)).collect();
        touches.sort_unstable();
        if let Some(&cutoff) = touches.get(touches.len() / 8) {
            self.evict_idle(cutoff);
        }
    }
}

impl Seat {
    pub fn owner_as_of(&self, version: u64) -> Option<Player> {
        let owner = self.owner.lock();
        owner.as_ref().filter(|(_, read_at)| *read_at == version).map(|(player, _)| player.clone())
    }

    pub fn remember_owner(&self, player: &Player, version: u64) {
        *self.owner.lock() = Some((player.clone(), version));
    }

    pub async fn lock(&self) -> MutexGuard<'_, SeatGames> {
        self.games.lock().await
    }

    /// Locks the games in order to change them. The player's open pages wake, and wait for the lock to see the result.
    pub async fn change(&self, notifier: &Notifier) -> MutexGuard<'_, SeatGames> {
        let games = self.lock().await;
        notifier.announce(&Topic::Games(self.player));
        games
    }
}

impl SeatGames {
    /// A game is out of its seat while it changes. If the write fails or the request is dropped, it is never put
    /// back, so memory cannot run ahead of the journal.
    pub fn take(&mut self, slug: GameSlug) -> Option<StoredGame> {
        self.take_where(|stored| stored.header.slug == slug)
    }

    pub fn discard(&mut self, mode: Mode) {
        self.take_where(|stored| stored.header.mode.name() == mode.name());
    }

    pub fn clear(&mut self) {
        self.bytes.fetch_sub(self.games.drain(..).map(|stored| weight(&stored)).sum(), Relaxed);
    }

    pub fn put(&mut self, stored: StoredGame) -> &StoredGame {
        self.discard(stored.header.mode);
        self.bytes.fetch_add(weight(&stored), Relaxed);
        self.games.reserve_exact(1);
        self.games.push(stored);
        &self.games[self.games.len() - 1]
    }

    fn take_where(&mut self, wanted: impl Fn(&StoredGame) -> bool) -> Option<StoredGame> {
        let stored = self.games.swap_remove(self.games.iter().position(wanted)?);
        self.bytes.fetch_sub(weight(&stored), Relaxed);
        Some(stored)
    }
}

impl Drop for SeatGames {
    fn drop(&mut self) {
        self.clear();
        self.bytes.fetch_sub(SEAT_BYTES, Relaxed);
    }
}

fn weight(stored: &StoredGame) -> usize {
    size_of::<StoredGame>() + size_of::<Deal>() + stored.game.heap_bytes() + GAME_SLACK_BYTES
}
