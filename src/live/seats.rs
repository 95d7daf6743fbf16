//! The cookie-keyed map where open games live. Anything dropped from it comes back from the journal.

use std::sync::atomic::{AtomicI64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, PoisonError, Weak};

use dashmap::DashMap;
use tokio::sync::{Mutex, MutexGuard};

use crate::clock::Millis;
use crate::store::games::Saved;
use crate::store::mode::Mode;
use crate::store::players::{Player, PlayerId};
use crate::store::secret::Hash;

/// Roughly what a seat and its map entries take, without games.
const SEAT_BYTES: usize = 256;

pub struct Seats {
    by_cookie: DashMap<Hash, Arc<Seat>>,
    /// Lets a player's devices share one seat, so that they see the same games.
    by_player: DashMap<PlayerId, Weak<Seat>>,
    bytes: Arc<AtomicUsize>,
    byte_limit: usize,
}

/// One player's games.
pub struct Seat {
    pub player: PlayerId,
    /// Held from judging a move until it is journalled, which puts racing posts in one order.
    hand: Mutex<Hand>,
    touched_at: AtomicI64,
    /// The player as last read, and the roster's version then.
    owner: std::sync::Mutex<Option<(Player, u64)>>,
}

/// At most one game for each mode.
pub struct Hand {
    games: Vec<Saved>,
    bytes: Arc<AtomicUsize>,
}

impl Seats {
    pub(super) fn new(byte_limit: usize) -> Self {
        Self { by_cookie: DashMap::new(), by_player: DashMap::new(), bytes: Arc::default(), byte_limit }
    }

    pub fn count(&self) -> usize {
        self.by_cookie.len()
    }

    pub fn bytes(&self) -> usize {
        self.bytes.load(Relaxed) + self.by_cookie.len() * SEAT_BYTES
    }

    pub fn find(&self, cookie: &Hash, now: Millis) -> Option<Arc<Seat>> {
        let seat = self.by_cookie.get(cookie)?.clone();
        seat.touched_at.store(now, Relaxed);
        Some(seat)
    }

    /// The caller vouches that the cookie is this player's.
    pub fn seat(&self, cookie: Hash, player: PlayerId, now: Millis) -> Arc<Seat> {
        self.find(&cookie, now).unwrap_or_else(|| {
            let mut known = self.by_player.entry(player).or_default();
            let seat = known.upgrade().unwrap_or_else(|| {
                let hand = Mutex::new(Hand { games: Vec::new(), bytes: self.bytes.clone() });
                Arc::new(Seat { player, hand, touched_at: now.into(), owner: None.into() })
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
    pub(super) fn evict_idle(&self, touched_by: Millis) {
        self.by_cookie.retain(|_, seat| seat.touched_at.load(Relaxed) > touched_by || seat.hand.try_lock().is_err());
        self.by_player.retain(|_, seat| seat.strong_count() > 0);
    }

    /// Over the limit, evicts the idlest eighth, so that the scan is rare.
    pub(super) fn make_room(&self) {
        if self.bytes.load(Relaxed) <= self.byte_limit {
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
    pub(crate) fn remembered_owner(&self, version: u64) -> Option<Player> {
        let owner = self.owner.lock().unwrap_or_else(PoisonError::into_inner);
        owner.as_ref().filter(|(_, read_at)| *read_at == version).map(|(player, _)| player.clone())
    }

    pub(crate) fn remember_owner(&self, player: &Player, version: u64) {
        *self.owner.lock().unwrap_or_else(PoisonError::into_inner) = Some((player.clone(), version));
    }

    pub(super) async fn hand(&self) -> MutexGuard<'_, Hand> {
        self.hand.lock().await
    }
}

impl Hand {
    /// A game is out of the hand while it changes. If the write fails or the request is dropped, it is never put
    /// back, so memory cannot run ahead of the journal.
    pub(super) fn take(&mut self, slug: &str) -> Option<Saved> {
        self.take_where(|saved| saved.header.slug == slug)
    }

    pub(super) fn discard(&mut self, mode: Mode) {
        self.take_where(|saved| saved.header.mode.name() == mode.name());
    }

    pub(super) fn clear(&mut self) {
        self.bytes.fetch_sub(self.games.drain(..).map(|saved| weight(&saved)).sum(), Relaxed);
    }

    pub(super) fn put(&mut self, saved: Saved) -> &Saved {
        self.discard(saved.header.mode);
        self.bytes.fetch_add(weight(&saved), Relaxed);
        self.games.reserve_exact(1);
        self.games.push(saved);
        &self.games[self.games.len() - 1]
    }

    fn take_where(&mut self, wanted: impl Fn(&Saved) -> bool) -> Option<Saved> {
        let saved = self.games.swap_remove(self.games.iter().position(wanted)?);
        self.bytes.fetch_sub(weight(&saved), Relaxed);
        Some(saved)
    }
}

impl Drop for Hand {
    fn drop(&mut self) {
        self.clear();
    }
}

fn weight(saved: &Saved) -> usize {
    size_of::<Saved>() + saved.game.heap_bytes()
}
