//! What a finished tile game counts for. It is written in the same transaction as the last move.

use jiff::civil::Date;

use crate::clock::Millis;
use crate::store::games::Saved;
use crate::store::mode::Mode;
use crate::store::players::PlayerId;
use crate::store::records::{self, Finish, Summary};
use crate::store::standings::{self, Chart, Score};
use crate::store::{Db, Result, dailies, progress};
use crate::tiles::campaign;
use crate::tiles::codec::encode_moves;

pub(super) fn record(db: &Db, slug: String, Saved { header, game }: &Saved, now: Millis) -> Result<()> {
    let (player, won) = (header.player, game.position().is_won());
    let summary = Summary {
        slug,
        player: Some(player),
        mode: header.mode,
        finish: if won { Finish::Won } else { Finish::Lost },
        moves: game.log().count(),
        cleared: game.position().cleared(),
        props: game.total_uses(),
        millis: (now - header.started_at).max(0),
        finished_at: now,
    };
    records::add(db, &summary, Some((header.deal, encode_moves(game.log()))))?;
    progress::tally(db, &summary, header.fresh)?;
    match header.mode {
        Mode::WarmUp(day) if won => dailies::mark_warmed_up(db, player, day),
        Mode::Daily(day) => rank_daily(db, player, day, &summary, game.position().remaining()),
        Mode::Campaign(level) if won => {
            progress::award_stars(db, player, level, campaign::stars(summary.props))?;
            let stars = progress::stars(db, player)?.into_iter().map(i64::from).sum();
            standings::set(db, Chart::Stars, player, Some(player), Score::Count(stars))
        }
        _ => Ok(()),
    }
}

fn rank_daily(db: &Db, player: PlayerId, day: Date, summary: &Summary, left: usize) -> Result<()> {
    let won = summary.finish == Finish::Won;
    let set = |chart, score| standings::set(db, chart, player, Some(player), score);
    dailies::end_try(db, player, day, won, summary.cleared as i64)?;
    set(Chart::Daily(day), Score::Daily { left: left as i64, props: summary.props.into(), millis: summary.millis })?;
    if won {
        set(Chart::DailyWins, Score::Count(standings::count(db, Chart::DailyWins, player)? + 1))?;
        let streak = dailies::extend_streak(db, player, day)?;
        set(Chart::Streaks, Score::Count(streak.max(standings::count(db, Chart::Streaks, player)?)))?;
    }
    Ok(())
}
