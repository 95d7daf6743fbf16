//! Each day's deals, and who has had their ranked try.

use jiff::civil::Date;

use super::query::{Query, required};
use super::{Db, Result, StoreError};
use crate::model::results::Try;
use crate::model::{BoardHash, DealId, FlockId, PlayerId};

/// A day's warm-up and its deal.
pub fn load(db: &Db, day: Date) -> Result<Option<(DealId, DealId)>> {
    db.maybe("SELECT warm_up, deal FROM dailies WHERE day = ?", [day.to_string()], |row| Ok(row.try_into()?))
}

pub fn add(db: &Db, day: Date, warm_up: DealId, deal: DealId) -> Result<()> {
    db.run("INSERT INTO dailies VALUES (?, ?, ?)", (day.to_string(), warm_up, deal)).map(drop)
}

pub(super) fn read_day(text: String) -> Result<Date> {
    text.parse().map_err(StoreError::damaged)
}

/// Days that have a deal, latest first.
pub fn days_before(db: &Db, day: Date, limit: usize) -> Result<Vec<Date>> {
    let sql = "SELECT day FROM dailies WHERE day < ? ORDER BY day DESC LIMIT ?";
    db.all(sql, (day.to_string(), limit), |row| read_day(row.get(0)?))
}

pub fn day_after(db: &Db, day: Date) -> Result<Option<Date>> {
    db.value("SELECT min(day) FROM dailies WHERE day > ?", [day.to_string()])?.map(read_day).transpose()
}

/// The day whose deal has this board.
pub fn day_of(db: &Db, board: BoardHash) -> Result<Option<Date>> {
    db.value("SELECT day FROM deals d JOIN dailies ON deal = d.id WHERE d.slug = ?", [board])?.map(read_day).transpose()
}

/// Does nothing if the try was already spent.
pub fn spend_try(db: &Db, player: PlayerId, day: Date) -> Result<()> {
    db.run("INSERT OR IGNORE INTO daily_tries (player, day) VALUES (?, ?)", (player, day.to_string())).map(drop)
}

/// Writes a try's result. Returns the flock that it counts for.
pub fn close_try(db: &Db, player: PlayerId, day: Date, won: bool, cleared: i64) -> Result<Option<FlockId>> {
    db.value(
        "UPDATE daily_tries SET won = ?, cleared = ?, flock = (SELECT flock FROM players WHERE id = player)
         WHERE player = ? AND day = ? RETURNING flock",
        (won, cleared, player, day.to_string()),
    )
}

/// Makes a player's tries count for no flock. Returns the day, flock, wins and cleared tiles of each that did.
pub fn take_flock_tries(db: &Db, player: PlayerId) -> Result<Vec<(Date, FlockId, i64, i64)>> {
    let sql = "SELECT day, flock, won, cleared FROM daily_tries WHERE player = ? AND flock IS NOT NULL";
    let tries = db.all(sql, [player], |row| Ok((read_day(row.get(0)?)?, row.get(1)?, row.get(2)?, row.get(3)?)))?;
    db.run("UPDATE daily_tries SET flock = NULL WHERE player = ?", [player])?;
    Ok(tries)
}

pub fn flock_has_tried(db: &Db, flock: FlockId, day: Date) -> Result<bool> {
    db.exists("SELECT 1 FROM daily_tries WHERE flock = ? AND day = ?", (flock, day.to_string()))
}

pub fn tries(db: &Db, player: PlayerId, from: Date, to: Date) -> Result<Vec<(Date, Try)>> {
    let sql = "SELECT day, won FROM daily_tries WHERE player = ? AND day BETWEEN ? AND ?";
    db.all(sql, (player, from.to_string(), to.to_string()), |row| {
        let went = match row.get(1)? {
            None => Try::Unfinished,
            Some(false) => Try::Lost,
            Some(true) => Try::Won,
        };
        Ok((read_day(row.get(0)?)?, went))
    })
}

pub fn try_on(db: &Db, player: PlayerId, day: Date) -> Result<Option<Try>> {
    Ok(tries(db, player, day, day)?.pop().map(|(_, went)| went))
}

pub fn mark_warmed_up(db: &Db, player: PlayerId, day: Date) -> Result<()> {
    db.run("UPDATE players SET warmed_up_on = ? WHERE id = ?", (day.to_string(), player)).map(drop)
}

/// A warm-up holds until it has led to a try, so midnight cannot come between the two.
pub fn is_warmed_up(db: &Db, player: PlayerId, day: Date) -> Result<bool> {
    db.exists(
        "SELECT 1 FROM players WHERE id = ?1 AND (warmed_up_on = ?2 OR warmed_up_on < ?2
           AND NOT EXISTS (SELECT 1 FROM daily_tries WHERE player = ?1 AND day >= warmed_up_on))",
        (player, day.to_string()),
    )
}

/// Counts a win on `day`, and returns the length of the run of winning days that it is in. Days can be won out of
/// order, after midnight or a change of time zone, so the runs are worked out afresh.
pub fn extend_streak(db: &Db, player: PlayerId, day: Date) -> Result<i64> {
    let sql = "SELECT day FROM daily_tries WHERE player = ? AND won UNION SELECT ? ORDER BY 1";
    let won = db.all(sql, (player, day.to_string()), |row| read_day(row.get(0)?))?;
    let runs: Vec<&[Date]> =
        won.chunk_by(|earlier, later| earlier.tomorrow().is_ok_and(|next| next == *later)).collect();
    let latest = (runs.last().map(|run| run.len()), won.last().map(Date::to_string), player);
    db.run("UPDATE players SET streak = ?, last_daily_win = ? WHERE id = ?", latest)?;
    required(runs.iter().find(|run| run.contains(&day)).map(|run| run.len() as i64))
}

/// A streak is alive until a try is lost, or a whole day has passed without a win.
pub fn current_streak(db: &Db, player: PlayerId, today: Date) -> Result<i64> {
    let sql = "SELECT streak FROM players WHERE id = ?1 AND last_daily_win >= date(?2, '-1 day')
               AND NOT EXISTS (SELECT 1 FROM daily_tries WHERE player = ?1 AND day > last_daily_win AND won = 0)";
    Ok(db.value(sql, (player, today.to_string()))?.unwrap_or(0))
}

/// On how many days in a row, up to today or yesterday, the player finished a ranked try.
pub fn played_streak(db: &Db, player: PlayerId, today: Date) -> Result<i64> {
    required(db.value(
        "WITH RECURSIVE played (day) AS NOT MATERIALIZED (SELECT day FROM daily_tries WHERE player = ?1 AND won IS NOT NULL),
         run (day) AS (
           SELECT max(day) FROM played WHERE day >= date(?2, '-1 day')
           UNION ALL SELECT played.day FROM run JOIN played ON played.day = date(run.day, '-1 day'))
         SELECT count(day) FROM run",
        (player, today.to_string()),
    )?)
}
