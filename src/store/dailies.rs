//! Each day's deals, and who has had their ranked try.

use jiff::civil::Date;

use super::query::{Query, required, variant};
use super::{Db, Result, StoreError};
use crate::model::daily::{Daily, DailyKind};
use crate::model::results::{Finish, Summary, Try};
use crate::model::{BoardHash, DealId, PlayerId, ReplaySlug};

pub fn deal(db: &Db, Daily { kind, day }: Daily) -> Result<Option<DealId>> {
    db.value("SELECT deal FROM daily_deals WHERE day = ? AND kind = ?", (day.to_string(), kind.name()))
}

pub fn add(db: &Db, Daily { kind, day }: Daily, deal: DealId) -> Result<()> {
    db.run("INSERT INTO daily_deals VALUES (?, ?, ?)", (day.to_string(), kind.name(), deal)).map(drop)
}

pub(super) fn read_day(text: String) -> Result<Date> {
    text.parse().map_err(StoreError::damaged)
}

/// Days that have a deal, latest first.
pub fn days_before(db: &Db, day: Date, limit: usize) -> Result<Vec<Date>> {
    let sql = "SELECT DISTINCT day FROM daily_deals WHERE day < ? ORDER BY day DESC LIMIT ?";
    db.all(sql, (day.to_string(), limit), |row| read_day(row.get(0)?))
}

pub fn day_after(db: &Db, day: Date) -> Result<Option<Date>> {
    db.value("SELECT min(day) FROM daily_deals WHERE day > ?", [day.to_string()])?.map(read_day).transpose()
}

/// The daily that has this board.
pub fn with_board(db: &Db, board: BoardHash) -> Result<Option<Daily>> {
    db.maybe("SELECT day, kind FROM deals d JOIN daily_deals ON deal = d.id WHERE d.slug = ?", [board], |row| {
        Ok(required::<DailyKind>(variant(row, "kind")?)?.on(read_day(row.get("day")?)?))
    })
}

/// Does nothing if the try was already spent.
pub fn spend_try(db: &Db, player: PlayerId, Daily { kind, day }: Daily) -> Result<()> {
    let sql = "INSERT OR IGNORE INTO daily_tries (player, day, kind) VALUES (?, ?, ?)";
    db.run(sql, (player, day.to_string(), kind.name())).map(drop)
}

pub fn close_try(db: &Db, Daily { kind, day }: Daily, summary: &Summary) -> Result<()> {
    let Summary { player, finish, cleared, props, millis, slug, .. } = summary;
    db.run(
        "UPDATE daily_tries SET won = ?, cleared = ?, props = ?, millis = ?, record = ?
         WHERE player = ? AND day = ? AND kind = ?",
        (*finish == Finish::Won, cleared, props, millis, slug, player, day.to_string(), kind.name()),
    )
    .map(drop)
}

fn read_try(won: Option<bool>) -> Try {
    won.map_or(Try::Unfinished, |won| if won { Try::Won } else { Try::Lost })
}

/// How the player's ranked try went, and its record if it has ended. `None` if they have yet to spend it.
pub fn try_at(db: &Db, player: PlayerId, Daily { kind, day }: Daily) -> Result<Option<(Try, Option<ReplaySlug>)>> {
    let sql = "SELECT won, record FROM daily_tries WHERE player = ? AND day = ? AND kind = ?";
    db.maybe(sql, (player, day.to_string(), kind.name()), |row| Ok((read_try(row.get(0)?), row.get(1)?)))
}

/// For each day of a week, the better of the player's two tries.
pub fn week(db: &Db, player: PlayerId, days: [Date; 7]) -> Result<[Option<Try>; 7]> {
    let sql = "SELECT day, max(won) FROM daily_tries WHERE player = ? AND day BETWEEN ? AND ? GROUP BY day";
    let tries = db.all(sql, (player, days[0].to_string(), days[6].to_string()), |row| {
        Ok((read_day(row.get(0)?)?, read_try(row.get(1)?)))
    })?;
    Ok(days.map(|day| tries.iter().find(|(tried, _)| *tried == day).map(|&(_, went)| went)))
}

pub fn mark_warmed_up(db: &Db, player: PlayerId, day: Date) -> Result<()> {
    db.run("UPDATE players SET warmed_up_on = ? WHERE id = ?", (day.to_string(), player)).map(drop)
}

pub fn is_warmed_up(db: &Db, player: PlayerId) -> Result<bool> {
    db.exists("SELECT 1 FROM players WHERE id = ? AND warmed_up_on IS NOT NULL", [player])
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

/// A streak is alive until both of a day's tries are lost, or a whole day has passed without a win.
pub fn current_streak(db: &Db, player: PlayerId, today: Date) -> Result<i64> {
    let sql = "SELECT streak FROM players WHERE id = ?1 AND last_daily_win >= date(?2, '-1 day')
               AND (SELECT count(*) FROM daily_tries WHERE player = ?1 AND day = ?2 AND won = 0) < 2";
    Ok(db.value(sql, (player, today.to_string()))?.unwrap_or(0))
}

/// On how many days in a row, up to today or yesterday, the player finished a ranked try.
pub fn played_streak(db: &Db, player: PlayerId, today: Date) -> Result<i64> {
    required(db.value(
        "WITH RECURSIVE played (day) AS NOT MATERIALIZED (SELECT day FROM daily_tries WHERE player = ?1 AND won IS NOT NULL),
         run (day) AS (
           SELECT max(day) FROM played WHERE day >= date(?2, '-1 day')
           UNION SELECT played.day FROM run JOIN played ON played.day = date(run.day, '-1 day'))
         SELECT count(day) FROM run",
        (player, today.to_string()),
    )?)
}
