//! The end of a tile game. Its record, and whatever each feature makes of it, share a transaction with the last move.

use super::{campaign, challenges, contests, daily, puzzles};
use crate::clock::Millis;
use crate::model::ReplaySlug;
use crate::model::daily::Daily;
use crate::model::mode::Mode;
use crate::model::policy::policy;
use crate::model::results::{Finish, Summary};
use crate::store::games::{self, Entry, StoredGame};
use crate::store::{self, Db, Result, dailies, progress, racers, records};
use crate::tiles::codec::encode_moves;
use crate::tiles::moves::Move;

/// Resigns a game from outside its seat. The seat finds out when it next reads the journal.
pub(super) fn give_up(db: &Db, mut stored: StoredGame, now: Millis) -> Result<()> {
    if stored.header.record.is_some() || stored.game.play(&Move::Resign).is_err() {
        return Ok(());
    }
    let slug = *stored.header.record.insert(ReplaySlug::random());
    if games::journal(db, &Entry::from(&stored), now)? { record(db, slug, &stored, now) } else { Ok(()) }
}

pub(super) fn record(db: &Db, slug: ReplaySlug, stored: &StoredGame, now: Millis) -> Result<()> {
    let StoredGame { header, deal, game } = stored;
    let player = header.player;
    let won = game.position().is_won();
    let (started_at, earlier) = games::note_record(db, header.id, slug)?;
    if let Some(earlier) = earlier {
        // A game counts once, by how it last ended.
        records::supersede(db, earlier)?;
        progress::untally_loss(db, player, header.mode)?;
    }
    let summary = Summary {
        slug,
        player: Some(player),
        mode: header.mode,
        finish: if won { Finish::Won } else { Finish::Lost },
        moves: game.log().count(),
        cleared: game.position().cleared(),
        props: game.total_uses(),
        millis: (now - started_at).max(0),
        finished_at: now,
    };
    let unranked = challenges::unranked_reason(db, stored)?;
    records::add(db, &summary, Some((header.deal, encode_moves(game.log()))))?;
    unranked.map(|reason| store::challenges::set_unranked(db, slug, reason)).transpose()?;
    contests::count(db, header.slug, slug)?;
    progress::tally(db, &summary, header.fresh && policy(header.mode, deal).has_best_time)?;
    if let Some(daily) = Daily::of(header.mode) {
        return daily::ranking::count_try(db, player, daily, &summary, game.position().remaining());
    }
    match header.mode {
        Mode::WarmUp(day) if won => dailies::mark_warmed_up(db, player, day),
        Mode::Campaign(level) if won => campaign::count_win(db, player, level, summary.props),
        Mode::Puzzle(_) if header.fresh => puzzles::count_try(db, player, game.board(), won),
        Mode::Race(race) => racers::set_record(db, race, &summary),
        _ => Ok(()),
    }
}
