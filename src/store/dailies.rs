//! Each day's deals, and who has had their ranked try.

use jiff::civil::Date;

use super::deals;
use super::players::PlayerId;
use super::query::{Query, required};
use super::standings::{self, Chart};
use super::{Db, Result, StoreError};
use crate::tiles::board::Board;

pub struct Daily {
    pub warm_up: Board,
    pub board: Board,
}

/// How a player's ranked try went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Try {
    /// Still on, abandoned, or given up to watch.
    Unfinished,
    Lost,
    Won,
}

impl Try {
    pub fn name(self) -> &'static str {
        match self {
            Self::Unfinished => "unfinished",
            Self::Lost => "lost",
            Self::Won => "won",
        }
    }
}

pub fn load(db: &Db, day: Date) -> Result<Option<Daily>> {
    db.maybe(
        "SELECT w.board, d.board FROM dailies JOIN deals w ON w.id = warm_up JOIN deals d ON d.id = deal WHERE day = ?",
        [day.to_string()],
        |row| Ok(Daily { warm_up: deals::read_board(row.get(0)?)?, board: deals::read_board(row.get(1)?)? }),
    )
}

/// The first deal offered for a day is the one that stays, and is returned.
pub fn keep(db: &Db, day: Date, offered: Daily) -> Result<Daily> {
    if let Some(daily) = load(db, day)? {
        return Ok(daily);
    }
    let (warm_up, deal) = (deals::keep(db, &offered.warm_up, None)?, deals::keep(db, &offered.board, None)?);
    db.run("INSERT INTO dailies VALUES (?, ?, ?)", (day.to_string(), warm_up, deal))?;
    Ok(offered)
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

/// The day whose deal has this slug.
pub fn day_of(db: &Db, deal: &str) -> Result<Option<Date>> {
    db.value("SELECT day FROM deals d JOIN dailies ON deal = d.id WHERE d.slug = ?", [deal])?.map(read_day).transpose()
}

/// Does nothing if the try was already spent.
pub fn spend_try(db: &Db, player: PlayerId, day: Date) -> Result<()> {
    db.run("INSERT OR IGNORE INTO daily_tries (player, day) VALUES (?, ?)", (player, day.to_string())).map(drop)
}

/// Also adds the try to the total of the player's flock.
pub fn end_try(db: &Db, player: PlayerId, day: Date, won: bool, cleared: i64) -> Result<()> {
    let flock = db.value(
        "UPDATE daily_tries SET won = ?, cleared = ?, flock = (SELECT flock FROM players WHERE id = player)
         WHERE player = ? AND day = ? RETURNING flock",
        (won, cleared, player, day.to_string()),
    )?;
    flock.map_or(Ok(()), |flock| standings::add_to_flock(db, day, flock, won.into(), cleared))
}

/// Takes a player's tries out of the flocks' totals that they went into.
pub(super) fn withdraw_from_flocks(db: &Db, player: PlayerId) -> Result<()> {
    let sql = "DELETE FROM daily_tries WHERE player = ? AND flock IS NOT NULL RETURNING day, flock, won, cleared";
    for (day, flock, won, cleared) in db.all(sql, [player], |row| Ok(<(String, i64, i64, i64)>::try_from(row)?))? {
        let has_others = db.exists("SELECT 1 FROM daily_tries WHERE flock = ? AND day = ?", (flock, &day))?;
        if has_others {
            standings::add_to_flock(db, read_day(day)?, flock, -won, -cleared)?;
        } else {
            standings::remove(db, Chart::Flocks(read_day(day)?), flock)?;
        }
    }
    Ok(())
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

pub fn is_warmed_up(db: &Db, player: PlayerId, day: Date) -> Result<bool> {
    db.exists("SELECT 1 FROM players WHERE id = ? AND warmed_up_on = ?", (player, day.to_string()))
}

/// Counts a win on `day` into the player's run of winning days, and returns the run's length.
pub fn extend_streak(db: &Db, player: PlayerId, day: Date) -> Result<i64> {
    required(db.value(
        "UPDATE players SET streak = iif(last_daily_win = date(?1, '-1 day'), streak + 1, 1), last_daily_win = ?1
         WHERE id = ?2 RETURNING streak",
        (day.to_string(), player),
    )?)
}

/// A streak is alive until a whole day has passed without a win.
pub fn current_streak(db: &Db, player: PlayerId, today: Date) -> Result<i64> {
    let sql = "SELECT streak FROM players WHERE id = ? AND last_daily_win >= date(?, '-1 day')";
    Ok(db.value(sql, (player, today.to_string()))?.unwrap_or(0))
}
