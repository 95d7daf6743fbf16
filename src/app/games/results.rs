//! What a finished tile game counts for. It is written in the same transaction as the last move.

use crate::app::{campaign, challenges, daily, puzzles};
use crate::clock::Millis;
use crate::model::mode::Mode;
use crate::model::results::{Finish, Summary};
use crate::store::games::{self, StoredGame};
use crate::store::{self, Db, Result, dailies, progress, races, records};
use crate::tiles::codec::encode_moves;

pub(super) fn record(
    db: &Db,
    slug: String,
    stored @ StoredGame { header, game }: &StoredGame,
    now: Millis,
) -> Result<()> {
    let player = header.player;
    let won = game.position().is_won();
    let (started_at, earlier) = games::note_record(db, header.id, &slug)?;
    if let Some(earlier) = earlier {
        // A game counts once, by how it last ended.
        records::supersede(db, &earlier)?;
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
    unranked.map(|reason| store::challenges::set_unranked(db, &summary.slug, reason)).transpose()?;
    // These have boards of every size, so their quickest win says nothing.
    let is_comparable = !matches!(header.mode, Mode::Campaign(_) | Mode::Custom | Mode::Puzzle(_));
    progress::tally(db, &summary, header.fresh && is_comparable)?;
    match header.mode {
        Mode::WarmUp(day) if won => dailies::mark_warmed_up(db, player, day),
        Mode::Daily(day) => daily::ranking::count_try(db, player, day, &summary, game.position().remaining()),
        Mode::Campaign(level) if won => campaign::count_win(db, player, level, summary.props),
        Mode::Puzzle(grade) if header.fresh => puzzles::count_try(db, player, grade, won),
        Mode::Race(race) => races::set_record(db, race, &summary),
        _ => Ok(()),
    }
}
