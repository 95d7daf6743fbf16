//! Working out a record's review, once, and what follows from it.

use std::time::Duration;

use quick_cache::sync::Cache;

use crate::app::work::fair_queue::Caller;
use crate::app::work::pool::{Busy, time_budget};
use crate::app::{App, Rejection, Result};
use crate::model::{GameSlug, PlayerId, ReplaySlug};
use crate::store::records::{self, Replay};
use crate::tiles::blame::Blame;
use crate::tiles::game::Game;
use crate::tiles::review::{Review, review};

const BUDGET: Duration = Duration::from_secs(3);
/// A search that has a core to itself asks whether to go on several times a millisecond.
const FAIR_POLLS: usize = 1500;
const BLAMES_KEPT: usize = 256;

/// What lost the games that were last looked at. Every step of a replay asks, and the careful player is slow to answer.
pub struct Blames(Cache<ReplaySlug, Blame>);

impl Default for Blames {
    fn default() -> Self {
        Self(Cache::new(BLAMES_KEPT))
    }
}

/// A record that has no review yet. It shows nothing of its game.
pub struct Unreviewed(Replay);

/// A win needs no search.
fn known(replay: &Replay) -> Option<&Review> {
    replay.review.as_ref().or(replay.game.position().is_won().then_some(&Review::Won))
}

/// The record's review and what lost the game, once that has been worked out.
pub async fn judged(app: &App, caller: Caller, replay: &Replay) -> Result<Option<(Review, Blame)>> {
    let Some(review) = known(replay).cloned() else { return Ok(None) };
    let blame = if let Review::Mistake { .. } = review {
        let game = replay.game.clone();
        let review = review.clone();
        let judging = app.pools.quick.run(caller, move || Blame::new(&game, &review));
        app.blames.0.get_or_insert_async(&replay.record.summary.slug, judging).await?
    } else {
        Blame::new(&replay.game, &review)
    };
    Ok(Some((review, blame)))
}

/// The game that ended in this record, if `viewer` played it and a prop can still reopen it.
pub async fn reopenable(app: &App, viewer: Option<PlayerId>, replay: &Replay) -> Result<Option<GameSlug>> {
    let Some(player) = viewer.filter(|_| replay.game.has_usable_prop()) else { return Ok(None) };
    let record = replay.record.summary.clone();
    Ok(app.read(move |db| records::game_ended_in(db, player, &record)).await?)
}

/// `None` if the record has its review.
pub async fn find_unreviewed(app: &App, slug: ReplaySlug) -> Result<Option<Unreviewed>> {
    let replay = super::load(app, slug).await?.ok_or(Rejection::NoReplay)?;
    Ok(known(&replay).is_none().then_some(Unreviewed(replay)))
}

pub async fn work_out(app: &App, caller: Caller, Unreviewed(Replay { record, game, .. }): Unreviewed) -> Result<()> {
    let found = app.pools.search.run(caller, move || review_unless_starved(&game, time_budget(BUDGET))).await??;
    Ok(app.store.write(move |db| records::keep_review(db, record.id, &found)).await?)
}

/// A review is kept for good, so one that ran out because the server was too busy to think is no answer.
fn review_unless_starved(game: &Game, mut in_time: impl FnMut() -> bool) -> std::result::Result<Review, Busy> {
    let mut polls = 0;
    let mut ran_out = false;
    let found = review(game, &mut || {
        polls += 1;
        ran_out = !in_time();
        !ran_out
    });
    if ran_out && polls < FAIR_POLLS { Err(Busy) } else { Ok(found) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::games::dealer::DealSpec;
    use crate::tiles::difficulty::Difficulty;
    use crate::tiles::game::Allowance;
    use crate::tiles::moves::Move;
    use crate::tiles::recipe::Shape;

    #[test]
    fn a_review_that_got_no_time_to_think_is_no_answer() {
        let board = DealSpec::Standard(Shape::Scatter, Difficulty::Normal).seeded(1).board;
        let mut game = Game::new(board, Allowance::Casual);
        game.play(&Move::Resign).unwrap();
        assert!(review_unless_starved(&game, || false).is_err());
        assert!(matches!(review_unless_starved(&game, || true), Ok(Review::Resigned { winnable_at: 0, .. })));
    }
}
