//! A flock's members, and how their dailies went. A hidden member counts for no flock, and is shown only to themselves.

use jiff::civil::Date;
use rusqlite::Row;

use super::dailies::read_day;
use super::players::Flock;
use super::query::{Query, required};
use super::{Db, Result};
use crate::clock::Millis;
use crate::model::daily::{Daily, DailyKind};
use crate::model::{FlockId, PlayerId, ReplaySlug};

/// The flock that the player `?1` counts for.
const COUNTS_FOR: &str = "(SELECT flock FROM players WHERE id = ?1 AND NOT hidden)";

/// A member's totals over a week.
pub struct MemberTotals {
    pub player: PlayerId,
    pub name: String,
    pub wins: i64,
    pub cleared: i64,
}

/// A member's finished ranked try.
pub struct MemberDaily {
    pub kind: DailyKind,
    pub player: PlayerId,
    pub name: String,
    pub record: ReplaySlug,
    pub won: bool,
    pub cleared: i64,
    pub props: i64,
    pub millis: Millis,
}

/// What one try adds to its flock's total for a day.
pub struct FlockTry {
    pub day: Date,
    pub flock: FlockId,
    pub wins: i64,
    pub cleared: i64,
}

pub fn load(db: &Db, id: FlockId) -> Result<Option<Flock>> {
    Ok(db.value("SELECT name FROM flocks WHERE id = ?", [id])?.map(|name| Flock { id, name }))
}

pub fn count_members(db: &Db, flock: FlockId) -> Result<usize> {
    required(db.value("SELECT count(*) FROM players WHERE flock = ?", [flock])?)
}

/// Changes nothing if there is no such flock.
pub fn add_member(db: &Db, flock: FlockId, player: PlayerId) -> Result<()> {
    let sql = "UPDATE players SET flock = ?1 WHERE id = ?2 AND EXISTS (SELECT 1 FROM flocks WHERE id = ?1)";
    db.run(sql, (flock, player)).map(drop)
}

fn read_try(row: &Row) -> Result<FlockTry> {
    Ok(FlockTry { day: read_day(row.get(0)?)?, flock: row.get(1)?, wins: row.get(2)?, cleared: row.get(3)? })
}

/// Has a player's finished tries count for their flock, and returns those that did not yet.
pub fn enter_tries(db: &Db, player: PlayerId) -> Result<Vec<FlockTry>> {
    db.run(
        &format!("UPDATE week_totals SET flock = {COUNTS_FOR} WHERE player = ?1 AND flock IS NOT {COUNTS_FOR}"),
        [player],
    )?;
    let sql = format!(
        "UPDATE daily_tries SET flock = {COUNTS_FOR}
         WHERE player = ?1 AND +flock IS NULL AND won IS NOT NULL AND {COUNTS_FOR} IS NOT NULL
         RETURNING day, flock, won, cleared"
    );
    db.all(&sql, [player], read_try)
}

/// Takes a player's tries away from any flock that they no longer count for, and returns them.
pub fn withdraw_tries(db: &Db, player: PlayerId) -> Result<Vec<FlockTry>> {
    let stale = format!("WHERE player = ?1 AND +flock IS NOT NULL AND +flock IS NOT {COUNTS_FOR}");
    let tries = db.all(&format!("SELECT day, flock, won, cleared FROM daily_tries {stale}"), [player], read_try)?;
    db.run(&format!("UPDATE daily_tries SET flock = NULL {stale}"), [player]).map(|_| tries)
}

pub fn has_tried(db: &Db, flock: FlockId, day: Date) -> Result<bool> {
    db.exists("SELECT 1 FROM daily_tries WHERE flock = ? AND day = ? LIMIT 1", (flock, day.to_string()))
}

pub fn add_to_week(db: &Db, player: PlayerId, monday: Date, won: bool, cleared: usize) -> Result<()> {
    let sql = "INSERT INTO week_totals VALUES (?1, ?2, NULL, ?3, ?4)
               ON CONFLICT DO UPDATE SET wins = wins + ?3, cleared = cleared + ?4";
    db.run(sql, (player, monday.to_string(), won, cleared)).map(drop)
}

/// A week's best `limit` members and the viewer, each with their place. Equal totals share a place.
pub fn league(
    db: &Db,
    flock: FlockId,
    monday: Date,
    viewer: Option<PlayerId>,
    limit: usize,
) -> Result<Vec<(usize, MemberTotals)>> {
    let monday = monday.to_string();
    // Each part stops at the limit, so a large flock costs no more than a small one.
    let sql = "SELECT p.id, p.name, coalesce(w.wins, 0) AS wins, coalesce(w.cleared, 0) AS cleared
         FROM players p LEFT JOIN week_totals w ON w.player = p.id AND w.monday = ?2 WHERE +p.flock = ?1 AND p.id IN (
           SELECT ?3 UNION SELECT * FROM (
             SELECT * FROM (SELECT player FROM week_totals WHERE flock = ?1 AND monday = ?2
                            ORDER BY wins DESC, cleared DESC LIMIT ?4)
             UNION ALL SELECT id FROM players m WHERE flock = ?1 AND NOT hidden
               AND NOT EXISTS (SELECT 1 FROM week_totals WHERE player = m.id AND monday = ?2)
             LIMIT ?4))
         ORDER BY wins DESC, cleared DESC, p.id";
    let ahead = "SELECT count(*) FROM week_totals
                 WHERE flock = ?1 AND monday = ?2 AND wins >= ?3 AND (wins > ?3 OR cleared > ?4)";
    db.all(sql, (flock, &monday, viewer, limit), |row| {
        let (player, name, wins, cleared) = row.try_into()?;
        let ahead: usize = required(db.value(ahead, (flock, &monday, wins, cleared))?)?;
        Ok((ahead + 1, MemberTotals { player, name, wins, cleared }))
    })
}

/// The best `limit` tries at a daily and the viewer's, in the order of its ranking.
pub fn tries_at(
    db: &Db,
    flock: FlockId,
    Daily { kind, day }: Daily,
    viewer: Option<PlayerId>,
    limit: usize,
) -> Result<Vec<MemberDaily>> {
    db.all(
        "SELECT p.id, p.name, t.record, t.won, t.cleared, t.props, t.millis FROM players p
         CROSS JOIN daily_tries t ON t.player = p.id AND t.day = ?2 AND t.kind = ?3 AND t.record IS NOT NULL
         WHERE +p.flock = ?1 AND p.id IN (SELECT ?4 UNION SELECT * FROM (
           SELECT player FROM daily_tries WHERE flock = ?1 AND day = ?2 AND kind = ?3
           ORDER BY cleared DESC, props, millis LIMIT ?5))
         ORDER BY t.cleared DESC, t.props, t.millis",
        (flock, day.to_string(), kind.name(), viewer, limit),
        |row| {
            let (player, name, record, won, cleared, props, millis) = row.try_into()?;
            Ok(MemberDaily { kind, player, name, record, won, cleared, props, millis })
        },
    )
}
