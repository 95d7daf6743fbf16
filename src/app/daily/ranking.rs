//! What a ranked try counts for: its daily's chart, the flock's totals, wins and streaks.

use crate::model::PlayerId;
use crate::model::charts::{Chart, Score};
use crate::model::daily::{Daily, week_of};
use crate::model::results::{Finish, Summary};
use crate::store::flocks::{self, FlockTry};
use crate::store::{Db, Result, dailies, standings};

/// `left` is how many tiles remained.
pub fn count_try(db: &Db, player: PlayerId, daily: Daily, summary: &Summary, left: usize) -> Result<()> {
    let won = summary.finish == Finish::Won;
    let set = |chart, score| standings::set(db, chart, player.0, Some(player), score);
    dailies::close_try(db, daily, summary)?;
    flocks::add_to_week(db, player, week_of(daily.day)[0], won, summary.cleared)?;
    recount_flocks(db, player)?;
    set(daily.chart(), Score::Daily { left: left as i64, props: summary.props.into(), millis: summary.millis })?;
    if won {
        set(Chart::DailyWins, Score::Count(standings::count(db, Chart::DailyWins, player)? + 1))?;
        let streak = dailies::extend_streak(db, player, daily.day)?;
        set(Chart::Streaks, Score::Count(streak.max(standings::count(db, Chart::Streaks, player)?)))?;
    }
    Ok(())
}

/// A player's dailies count for the flock that they are in now, unless they are hidden. Call this when either changes.
pub fn recount_flocks(db: &Db, player: PlayerId) -> Result<()> {
    for FlockTry { day, flock, wins, cleared } in flocks::withdraw_tries(db, player)? {
        if flocks::has_tried(db, flock, day)? {
            standings::add_to_flock(db, day, flock, -wins, -cleared)?;
        } else {
            standings::remove(db, Chart::Flocks(day), flock.0)?;
        }
    }
    for FlockTry { day, flock, wins, cleared } in flocks::enter_tries(db, player)? {
        standings::add_to_flock(db, day, flock, wins, cleared)?;
    }
    Ok(())
}
