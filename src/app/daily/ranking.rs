//! What a ranked try counts for: the day's chart, the flock's total, wins and streaks.

use jiff::civil::Date;

use crate::model::PlayerId;
use crate::model::charts::{Chart, Score};
use crate::model::results::{Finish, Summary};
use crate::store::{Db, Result, dailies, standings};

/// `left` is how many tiles remained.
pub fn count_try(db: &Db, player: PlayerId, day: Date, summary: &Summary, left: usize) -> Result<()> {
    let won = summary.finish == Finish::Won;
    let set = |chart, score| standings::set(db, chart, player.0, Some(player), score);
    end_try(db, player, day, won, summary.cleared as i64)?;
    set(Chart::Daily(day), Score::Daily { left: left as i64, props: summary.props.into(), millis: summary.millis })?;
    if won {
        set(Chart::DailyWins, Score::Count(standings::count(db, Chart::DailyWins, player)? + 1))?;
        let streak = dailies::extend_streak(db, player, day)?;
        set(Chart::Streaks, Score::Count(streak.max(standings::count(db, Chart::Streaks, player)?)))?;
    }
    Ok(())
}

/// Writes a try's result, and adds it to the total of the player's flock.
pub fn end_try(db: &Db, player: PlayerId, day: Date, won: bool, cleared: i64) -> Result<()> {
    let flock = dailies::close_try(db, player, day, won, cleared)?;
    flock.map_or(Ok(()), |flock| standings::add_to_flock(db, day, flock, won.into(), cleared))
}

/// Takes a player's tries out of the flocks' totals that they went into.
pub fn withdraw_from_flocks(db: &Db, player: PlayerId) -> Result<()> {
    for (day, flock, won, cleared) in dailies::take_flock_tries(db, player)? {
        if dailies::flock_has_tried(db, flock, day)? {
            standings::add_to_flock(db, day, flock, -won, -cleared)?;
        } else {
            standings::remove(db, Chart::Flocks(day), flock.0)?;
        }
    }
    Ok(())
}
