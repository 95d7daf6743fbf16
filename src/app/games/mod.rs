//! Tile games: the map where open ones live, and starting, playing and finishing them.

pub mod dealer;
pub(crate) mod made;
pub mod play;
mod results;
pub mod seats;
pub mod start;

use crate::clock::Millis;
use crate::model::DealId;
use crate::store::{Db, Result, deals, games};

/// Deletes up to `limit` games last moved before `cutoff`, and returns how many.
pub fn prune(db: &Db, cutoff: Millis, limit: usize) -> Result<usize> {
    drop_unused(db, games::delete_idle(db, cutoff, limit)?)
}

/// Deletes those of the deals that nothing needs any more. Returns how many it was given.
pub fn drop_unused(db: &Db, deals: Vec<DealId>) -> Result<usize> {
    deals.iter().try_for_each(|&deal| deals::remove_if_unused(db, deal)).map(|()| deals.len())
}
