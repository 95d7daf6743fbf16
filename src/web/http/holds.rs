//! Room for the responses that are held open. `held` is the way to use it.

use std::any::Any;
use std::sync::Arc;

use dashmap::DashMap;
use quick_cache::UnitWeighter;
use quick_cache::sync::Cache;
use tokio::sync::SetOnce;

use super::caches;
use super::connection::Connection;
use super::shares::{GivesWay, Share, Shares};
use crate::app::work::fair_queue::Caller;
use crate::model::secret::Hash;

/// A browser has six connections to a site without HTTP/2, and needs some of them to post.
const MOST_FOR_A_BROWSER: usize = 3;
/// Enough for every browser in a school of 300.
const MOST_FOR_AN_ADDRESS: usize = 300 * MOST_FOR_A_BROWSER;
/// A duel's wait ends in a complete page, which passes any proxy. So it has room where the host allows no open pages.
const ROOM_FOR_WAITS: usize = 400;
const TOKENS_KEPT: u64 = 4000;

/// One held response.
pub struct Hold {
    /// The hash of the player's cookie, if this is a page that stays open for one.
    pub browser: Option<Hash>,
    pub connection: Arc<Connection>,
    /// Set when it must end.
    pub ended: SetOnce<()>,
}

impl Hold {
    pub fn is_open(&self) -> bool {
        !self.ended.initialized() && !self.connection.is_closed()
    }
}

impl GivesWay for Arc<Hold> {
    fn give_way(&self) {
        // It may have been told already.
        let _ = self.ended.set(());
    }
}

pub struct Holds {
    shares: Shares<Arc<Hold>>,
    most_for_an_address: usize,
    /// What posts need to know of the page that they came from, by its token.
    pub(super) attached: DashMap<String, (Arc<Hold>, Arc<dyn Any + Send + Sync>)>,
    /// The latest tokens that pages have had, and whether the page should now stay as it ended.
    pub(super) used_tokens: Cache<String, bool>,
    pub(super) allows_pages: bool,
    pub most: usize,
}

impl Holds {
    pub fn new(most: usize, limits_addresses: bool) -> Self {
        let allows_pages = most > 0;
        let most = if allows_pages { most } else { ROOM_FOR_WAITS };
        let most_for_an_address = if limits_addresses { MOST_FOR_AN_ADDRESS } else { usize::MAX };
        Self {
            shares: Shares::new(most),
            most_for_an_address,
            attached: DashMap::new(),
            used_tokens: caches::of_latest(TOKENS_KEPT, UnitWeighter),
            allows_pages,
            most,
        }
    }

    /// Ends the browser's oldest page if it has too many. `None` if there is no room for this address.
    pub(super) fn admit(&self, caller: Caller, hold: Arc<Hold>) -> Option<Share<Arc<Hold>>> {
        let mut own = self.shares.items_of(caller, |other| hold.browser.is_some() && other.browser == hold.browser);
        own.retain(|other| other.is_open());
        own.iter().rev().skip(MOST_FOR_A_BROWSER - 1).for_each(GivesWay::give_way);
        (self.shares.held_by(caller) < self.most_for_an_address).then(|| self.shares.take(caller, 1, hold))?
    }

    pub fn has_room_for(&self, caller: Caller) -> bool {
        self.shares.held_by(caller) < self.most_for_an_address && self.shares.has_room_for(caller)
    }

    /// What was attached to a page, unless it has ended or its visitor has gone.
    pub fn find<T: Any + Send + Sync>(&self, token: &str) -> Option<Arc<T>> {
        let (hold, attached) = self.attached.get(token)?.clone();
        attached.downcast().ok().filter(|_| hold.is_open())
    }

    pub(super) fn end(&self, token: &str) {
        if let Some((_, (hold, _))) = self.attached.remove(token) {
            hold.give_way();
        }
    }
}
