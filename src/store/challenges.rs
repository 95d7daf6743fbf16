//! The tries on one deal, and which of them were their player's first sight of it.

use std::collections::HashSet;

use rusqlite::Row;

use super::query::{Query, required, variant};
use super::{Db, Result};
use crate::clock::Millis;
use crate::model::results::{Finish, Unranked};
use crate::model::{BoardHash, DealId, GameId, PlayerId, ReplaySlug};

/// One finished game on a deal.
pub struct DealTry {
    pub slug: ReplaySlug,
    pub player: PlayerId,
    pub name: String,
    pub finish: Finish,
    pub cleared: usize,
    pub props: u16,
    pub millis: Millis,
    /// `None` for a first try.
    pub unranked: Option<Unranked>,
}

/// Retries began half-way, so they are left out. A first try counts even if its game was reopened and its record unlisted.
const TRIES: &str = "FROM records r CROSS JOIN players p ON p.id = r.player
                     LEFT JOIN unranked_tries u ON u.record = r.id WHERE r.mode != 'retry'";
const COLUMNS: &str = "r.slug, r.player, coalesce((SELECT name FROM race_names WHERE record = r.id), p.name) AS name,
                       r.result, r.cleared, r.props, r.millis, u.reason";
const BEST_FIRST: &str = "ORDER BY r.cleared DESC, r.props, r.millis, r.id";

fn read(row: &Row) -> Result<DealTry> {
    Ok(DealTry {
        slug: row.get("slug")?,
        player: row.get("player")?,
        name: row.get("name")?,
        finish: required(variant(row, "result")?)?,
        cleared: row.get("cleared")?,
        props: row.get("props")?,
        millis: row.get("millis")?,
        unranked: variant(row, "reason")?,
    })
}

/// The best first tries, with those of hidden players left out unless they are the viewer's.
pub fn first_tries(db: &Db, deal: DealId, viewer: Option<PlayerId>, limit: usize) -> Result<Vec<DealTry>> {
    let sql = format!(
        "SELECT {COLUMNS} {TRIES} AND r.deal = ? AND u.reason IS NULL AND (NOT p.hidden OR p.id = ?) {BEST_FIRST} LIMIT ?"
    );
    db.all(&sql, (deal, viewer, limit), read)
}

/// The best unranked try of each listed player and of the viewer, among the deal's best thousand games.
pub fn unranked_tries(db: &Db, deal: DealId, viewer: Option<PlayerId>, limit: usize) -> Result<Vec<DealTry>> {
    let sql = format!(
        "SELECT {COLUMNS} {TRIES} AND r.deal = ? AND (r.listed OR p.id = ? AND NOT r.superseded) {BEST_FIRST} LIMIT 1000"
    );
    let tries = db.all(&sql, (deal, viewer), read)?.into_iter();
    let mut players = HashSet::new();
    Ok(tries.filter(|each| each.unranked.is_some() && players.insert(each.player)).take(limit).collect())
}

/// The player's first try, or with `ranked` false their best other one.
pub fn own_try(db: &Db, deal: DealId, player: PlayerId, ranked: bool) -> Result<Option<DealTry>> {
    // The plus sign keeps SQLite on the player's few records, off the deal's many.
    let sql = format!(
        "SELECT {COLUMNS} {TRIES} AND r.player = ? AND +r.deal = ? AND (u.reason IS NULL) = ? {BEST_FIRST} LIMIT 1"
    );
    db.maybe(&sql, (player, deal, ranked), read)
}

/// A record's deal, and why it is not ranked there.
pub fn judgement(db: &Db, record: ReplaySlug) -> Result<Option<(DealId, Option<Unranked>)>> {
    let sql = format!("SELECT r.deal, u.reason {TRIES} AND r.slug = ? AND r.deal IS NOT NULL");
    db.maybe(&sql, [record], |row| Ok((row.get("deal")?, variant(row, "reason")?)))
}

/// How many first tries of listed players beat this one.
pub fn count_better(db: &Db, deal: DealId, than: &DealTry) -> Result<usize> {
    let sql = format!(
        "SELECT count(*) {TRIES} AND r.deal = ?1 AND u.reason IS NULL AND NOT p.hidden
         AND r.cleared >= ?2 AND (r.cleared > ?2 OR (r.props, r.millis) < (?3, ?4))"
    );
    required(db.value(&sql, (deal, than.cleared, than.props, than.millis))?)
}

/// Whether the player has finished a game on the deal, or has moved in one other than `game`.
pub fn has_tried(db: &Db, deal: DealId, player: PlayerId, game: GameId) -> Result<bool> {
    db.exists(
        "SELECT 1 FROM records WHERE player = ?1 AND +deal = ?2
         UNION ALL SELECT 1 FROM games WHERE player = ?1 AND +deal = ?2 AND id != ?3 AND move_count > 0 LIMIT 1",
        (player, deal, game),
    )
}

pub fn set_unranked(db: &Db, record: ReplaySlug, reason: Unranked) -> Result<()> {
    let sql = "INSERT INTO unranked_tries SELECT id, ? FROM records WHERE slug = ? AND deal IS NOT NULL";
    db.run(sql, (reason.name(), record)).map(drop)
}

/// Whether the player is known to have opened a replay on this board.
pub fn has_watched(db: &Db, board: BoardHash, player: PlayerId) -> Result<bool> {
    db.exists("SELECT 1 FROM sightings WHERE player = ? AND deal = ?", (player, board))
}

/// Only the player's latest `kept` sightings stay.
pub fn add_sighting(db: &Db, board: BoardHash, player: PlayerId, now: Millis, kept: usize) -> Result<()> {
    db.run(
        "DELETE FROM sightings WHERE player = ?1
         AND deal IN (SELECT deal FROM sightings WHERE player = ?1 ORDER BY seen_at DESC LIMIT -1 OFFSET ?2 - 1)",
        (player, kept),
    )?;
    db.run("INSERT OR IGNORE INTO sightings VALUES (?, ?, ?)", (player, board, now)).map(drop)
}
