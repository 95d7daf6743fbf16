//! Tile games as such: dealing them, the map where open ones live, and adding and deleting them. It knows no feature.

pub mod dealer;
pub mod seats;

use super::{App, Rejection, Result};
use crate::clock::Millis;
use crate::model::{DealId, GameSlug, PlayerId};
use crate::store::games::{self, NewGame};
use crate::store::{self, Db, deals};
use seats::Seat;

/// The game that a player is sent to.
pub struct Begun {
    pub slug: GameSlug,
    /// It was open already.
    pub is_resumed: bool,
}

/// Journals a new game and its deal.
pub fn add(db: &Db, player: PlayerId, new: &NewGame, now: Millis) -> store::Result<Begun> {
    Ok(Begun { slug: games::add(db, player, deals::keep(db, &new.deal)?, new, now)?, is_resumed: false })
}

/// Reopens the game that the game `slug` put aside.
pub async fn go_back(app: &App, seat: &Seat, slug: GameSlug) -> Result<Option<GameSlug>> {
    let mut open = seat.change(&app.notifier).await;
    // Either game may be in memory, and would no longer agree with the journal.
    open.clear();
    let player = seat.player;
    let go_back = move |db: &Db| {
        games::load(db, player, slug)?.ok_or(Rejection::NoGame)?;
        Ok(games::go_back_from(db, player, slug)?.map(|earlier| earlier.slug))
    };
    app.store.try_write(go_back).await
}

/// Deletes up to `limit` games last moved before `cutoff`, and returns how many.
pub fn prune(db: &Db, cutoff: Millis, limit: usize) -> store::Result<usize> {
    drop_unused(db, games::delete_idle(db, cutoff, limit)?)
}

/// Deletes those of the deals that nothing needs any more. Returns how many it was given.
pub fn drop_unused(db: &Db, deals: Vec<DealId>) -> store::Result<usize> {
    deals.iter().try_for_each(|&deal| deals::remove_if_unused(db, deal)).map(|()| deals.len())
}
