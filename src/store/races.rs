//! Races. A row holds the current round; `racers` has who is in it.

use rusqlite::Row;

use super::query::{self, Query, required};
use super::{Db, Result, StoreError};
use crate::clock::Millis;
use crate::model::mode::Mode;
use crate::model::race_code::RaceCode;
use crate::model::start::Start;
use crate::model::{BoardHash, DealId, PlayerId, RaceId, RaceSlug};

#[derive(Clone)]
pub struct Race {
    pub id: RaceId,
    pub slug: RaceSlug,
    pub code: RaceCode,
    pub terms: RaceTerms,
    /// `None` once they are deleted or banned.
    pub creator: Option<PlayerId>,
    /// The racer who took over while the creator was gone.
    pub stand_in: Option<PlayerId>,
    /// Whether either of those is signed in anywhere.
    pub has_organiser: bool,
    pub is_locked: bool,
    /// The organiser has made the current round the last.
    pub is_cut_short: bool,
    pub created_at: Millis,
    /// From 1. The next four fields are this round's.
    pub round: u8,
    /// The sort of board.
    pub mode: Mode,
    pub deal: DealId,
    /// When the countdown ends.
    pub starts_at: Option<Millis>,
    pub ended_at: Option<Millis>,
    /// The race before it with the same code.
    pub predecessor: Option<RaceSlug>,
    /// The newest race with its code, unless that is itself.
    pub successor: Option<RaceSlug>,
    pub version: i64,
}

impl Race {
    pub fn last_round(&self) -> u8 {
        if self.is_cut_short { self.round } else { self.terms.rounds }
    }

    pub fn is_finished(&self) -> bool {
        self.ended_at.is_some() && self.round == self.last_round()
    }

    pub fn is_between_rounds(&self) -> bool {
        self.ended_at.is_some() && self.round < self.last_round()
    }
}

/// What a race's creator chose.
#[derive(Clone)]
pub struct RaceTerms {
    /// What deals its boards.
    pub origin: Start,
    pub rounds: u8,
    /// Of each round.
    pub time_limit: Millis,
}

/// A round's deal, as a race refers to it.
pub struct RoundDeal {
    pub mode: Mode,
    pub deal: DealId,
    pub board: BoardHash,
}

const SELECT: &str =
    "SELECT r.*, EXISTS (SELECT 1 FROM sessions WHERE player IN (r.creator, r.stand_in)) AS has_organiser,
    (SELECT slug FROM races WHERE code = r.code AND id < r.id ORDER BY id DESC LIMIT 1) AS predecessor,
    (SELECT slug FROM races WHERE code = r.code AND id > r.id ORDER BY id DESC LIMIT 1) AS successor
    FROM races r";
const UNFINISHED: &str = "(+ended_at IS NULL OR round < rounds AND NOT is_cut_short)";

fn read(row: &Row) -> Result<Race> {
    let origin = row.get::<_, String>("origin")?.parse().map_err(StoreError::damaged)?;
    Ok(Race {
        id: row.get("id")?,
        slug: row.get("slug")?,
        code: row.get("code")?,
        terms: RaceTerms { origin, rounds: row.get("rounds")?, time_limit: row.get("time_limit")? },
        creator: row.get("creator")?,
        stand_in: row.get("stand_in")?,
        has_organiser: row.get("has_organiser")?,
        is_locked: row.get("is_locked")?,
        is_cut_short: row.get("is_cut_short")?,
        created_at: row.get("created_at")?,
        round: row.get("round")?,
        mode: query::mode(row)?,
        deal: row.get("deal")?,
        starts_at: row.get("starts_at")?,
        ended_at: row.get("ended_at")?,
        predecessor: row.get("predecessor")?,
        successor: row.get("successor")?,
        version: row.get("version")?,
    })
}

pub fn add(
    db: &Db,
    creator: PlayerId,
    code: RaceCode,
    terms: &RaceTerms,
    first: &RoundDeal,
    now: Millis,
) -> Result<Race> {
    let RaceTerms { origin, rounds, time_limit } = terms;
    let RoundDeal { mode, deal, board } = first;
    let slug = RaceSlug::random();
    // An earlier race with the code now has a successor.
    db.run("UPDATE races SET version = version + 1 WHERE id = (SELECT max(id) FROM races WHERE code = ?)", [code])?;
    db.run(
        "INSERT INTO races (slug, code, creator, origin, rounds, time_limit, mode, detail, deal, board, created_at)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (slug, code, creator, origin.encode(), rounds, time_limit, mode.name(), mode.detail(), deal, board, now),
    )?;
    required(by_slug(db, slug)?)
}

pub fn load(db: &Db, race: RaceId) -> Result<Option<Race>> {
    db.maybe(&format!("{SELECT} WHERE id = ?"), [race], read)
}

pub fn by_slug(db: &Db, slug: RaceSlug) -> Result<Option<Race>> {
    db.maybe(&format!("{SELECT} WHERE slug = ?"), [slug], read)
}

/// The newest race with this code.
pub fn by_code(db: &Db, code: RaceCode) -> Result<Option<RaceSlug>> {
    db.value("SELECT slug FROM races WHERE code = ? ORDER BY id DESC LIMIT 1", [code])
}

/// The races that are not over, and that the player made or is in. Newest first.
pub fn unfinished_of(db: &Db, player: PlayerId, limit: usize) -> Result<Vec<Race>> {
    let sql = format!(
        "{SELECT} WHERE {UNFINISHED}
         AND id IN (SELECT race FROM racers WHERE player = ?1 UNION SELECT id FROM races WHERE creator = ?1)
         ORDER BY id DESC LIMIT ?2"
    );
    db.all(&sql, (player, limit), read)
}

pub fn count_unfinished_by(db: &Db, creator: PlayerId) -> Result<usize> {
    required(db.value(&format!("SELECT count(*) FROM races WHERE creator = ? AND {UNFINISHED}"), [creator])?)
}

/// The races whose round has been started and not ended.
pub fn under_way(db: &Db) -> Result<Vec<RaceId>> {
    db.all("SELECT id FROM races WHERE ended_at IS NULL AND starts_at IS NOT NULL", [], |row| Ok(row.get(0)?))
}

/// Whether a round that the player has not finished is being run on this board.
pub fn is_running_on(db: &Db, board: BoardHash, player: Option<PlayerId>, now: Millis) -> Result<bool> {
    db.exists(
        "SELECT 1 FROM races r WHERE board = ? AND +ended_at IS NULL AND starts_at + time_limit > ?
           AND NOT EXISTS (SELECT 1 FROM racers WHERE race = r.id AND player = ? AND record IS NOT NULL)",
        (board, now, player),
    )
}

fn update(db: &Db, race: RaceId, column: &str, value: impl rusqlite::ToSql) -> Result<()> {
    db.run(&format!("UPDATE races SET {column} = ?, version = version + 1 WHERE id = ?"), (value, race)).map(drop)
}

pub fn set_start(db: &Db, race: RaceId, starts_at: Millis, now: Millis) -> Result<()> {
    update(db, race, "served_at", now)?;
    update(db, race, "starts_at", starts_at)
}

pub fn set_end(db: &Db, race: RaceId, ended_at: Millis) -> Result<()> {
    update(db, race, "ended_at", ended_at)
}

pub fn cut_short(db: &Db, race: RaceId) -> Result<()> {
    update(db, race, "is_cut_short", true)
}

pub fn set_locked(db: &Db, race: RaceId, is_locked: bool) -> Result<()> {
    update(db, race, "is_locked", is_locked)
}

pub fn set_stand_in(db: &Db, race: RaceId, player: Option<PlayerId>) -> Result<()> {
    update(db, race, "stand_in", player)
}

/// Marks a change to a table that has no trigger of its own, so that the race's room reads it.
pub fn touch(db: &Db, race: RaceId) -> Result<()> {
    db.run("UPDATE races SET version = version + 1 WHERE id = ?", [race]).map(drop)
}

/// Goes on to a round that has yet to be started.
pub fn set_next_round(db: &Db, race: RaceId, RoundDeal { mode, deal, board }: &RoundDeal) -> Result<()> {
    let sql = "UPDATE races SET round = round + 1, mode = ?, detail = ?, deal = ?, board = ?,
                 starts_at = NULL, ended_at = NULL, version = version + 1 WHERE id = ?";
    db.run(sql, (mode.name(), mode.detail(), deal, board, race)).map(drop)
}

/// Notes that the server is still running the rounds that are under way.
pub fn mark_served(db: &Db, now: Millis) -> Result<()> {
    db.run("UPDATE races SET served_at = ? WHERE ended_at IS NULL AND starts_at IS NOT NULL", [now]).map(drop)
}

/// Moves a round's start, and its games with it, by as long as the server has not been running it.
pub fn skip_downtime(db: &Db, race: RaceId, now: Millis) -> Result<()> {
    const GAMES: &str = "slug IN (SELECT game FROM racers WHERE race = ?1)";
    let last_served = format!(
        "SELECT max(served_at, coalesce((SELECT max(moved_at) FROM games WHERE move_count > 0 AND {GAMES}), 0),
                    iif(served_at = 0, starts_at, 0)) FROM races WHERE id = ?1"
    );
    let downtime = (now - required(db.value::<Millis>(&last_served, [race])?)?).max(0);
    let games = format!("UPDATE games SET started_at = started_at + ?2, moved_at = moved_at + ?2 WHERE {GAMES}");
    db.run(&games, (race, downtime))?;
    let sql = "UPDATE races SET starts_at = starts_at + ?, served_at = ?, version = version + 1 WHERE id = ?";
    db.run(sql, (downtime, now, race)).map(drop)
}

/// Deletes up to `limit` races that were never started and were made before `made_by`, or that ended before `ended_by`.
/// The first race with a code stays while a later one does, so that its link still leads there. Returns their deals.
pub fn delete_old(db: &Db, made_by: Millis, ended_by: Millis, limit: usize) -> Result<Vec<DealId>> {
    db.all(
        "DELETE FROM races WHERE id IN (SELECT id FROM races r
           WHERE (ended_at IS NULL AND starts_at IS NULL AND created_at < ? OR ended_at < ?)
           AND (SELECT min(id) < r.id OR max(id) = r.id FROM races WHERE code = r.code) LIMIT ?) RETURNING deal",
        (made_by, ended_by, limit),
        |row| Ok(row.get(0)?),
    )
}

/// Takes a player who is being banned or deleted off the races that they organise.
pub fn forget_organiser(db: &Db, player: PlayerId) -> Result<()> {
    db.run("UPDATE races SET creator = NULL, version = version + 1 WHERE creator = ?", [player])?;
    db.run("UPDATE races SET stand_in = NULL, version = version + 1 WHERE stand_in = ?", [player]).map(drop)
}
