//! Races and their racers. A racer's moves are in the journal of games, like any other's.

use rusqlite::Row;

use super::query::{self, Query, required, variant};
use super::{Db, Result, StoreError};
use crate::clock::Millis;
use crate::model::mode::Mode;
use crate::model::results::{Finish, Summary};
use crate::model::start::Start;
use crate::model::{BoardHash, DealId, GameSlug, PlayerId, RaceId, RaceSlug, RacerId, ReplaySlug};

#[derive(Clone)]
pub struct Race {
    pub id: RaceId,
    pub slug: RaceSlug,
    pub deal: DealId,
    /// `None` once they are deleted.
    pub creator: Option<PlayerId>,
    pub terms: RaceTerms,
    /// When the countdown ends.
    pub starts_at: Option<Millis>,
    pub ended_at: Option<Millis>,
    /// The next race with the same people.
    pub successor: Option<RaceSlug>,
    pub version: i64,
}

/// What a race's creator chose.
#[derive(Clone)]
pub struct RaceTerms {
    /// The sort of board.
    pub mode: Mode,
    /// What deals such a board.
    pub origin: Start,
    pub time_limit: Millis,
}

#[derive(Clone)]
pub struct Racer {
    pub id: RacerId,
    pub player: PlayerId,
    pub name: String,
    /// Their game, once the race is started.
    pub game: Option<GameSlug>,
    pub moves: usize,
    /// The store knows this only of a finished game.
    pub cleared: usize,
    pub result: Option<RacerResult>,
}

#[derive(Clone)]
pub struct RacerResult {
    pub record: ReplaySlug,
    pub finish: Finish,
    pub millis: Millis,
}

fn read(row: &Row) -> Result<Race> {
    let origin = row.get::<_, String>("origin")?.parse().map_err(StoreError::damaged)?;
    Ok(Race {
        id: row.get("id")?,
        slug: row.get("slug")?,
        deal: row.get("deal")?,
        creator: row.get("creator")?,
        terms: RaceTerms { mode: query::mode(row)?, origin, time_limit: row.get("time_limit")? },
        starts_at: row.get("starts_at")?,
        ended_at: row.get("ended_at")?,
        successor: row.get("successor")?,
        version: row.get("version")?,
    })
}

pub fn add(db: &Db, creator: PlayerId, terms: &RaceTerms, deal: DealId, board: BoardHash, now: Millis) -> Result<Race> {
    let RaceTerms { mode, origin, time_limit } = terms;
    required(db.maybe(
        "INSERT INTO races (slug, creator, mode, detail, origin, deal, board, time_limit, created_at)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING *",
        (RaceSlug::random(), creator, mode.name(), mode.detail(), origin.encode(), deal, board, time_limit, now),
        read,
    )?)
}

pub fn load(db: &Db, race: RaceId) -> Result<Option<Race>> {
    db.maybe("SELECT * FROM races WHERE id = ?", [race], read)
}

pub fn by_slug(db: &Db, slug: RaceSlug) -> Result<Option<Race>> {
    db.maybe("SELECT * FROM races WHERE slug = ?", [slug], read)
}

/// The races that are not over, and that the player made or is in. Newest first.
pub fn unfinished_of(db: &Db, player: PlayerId, limit: usize) -> Result<Vec<Race>> {
    db.all(
        "SELECT * FROM races WHERE +ended_at IS NULL
         AND id IN (SELECT race FROM racers WHERE player = ?1 UNION SELECT id FROM races WHERE creator = ?1)
         ORDER BY id DESC LIMIT ?2",
        (player, limit),
        read,
    )
}

pub fn count_unfinished_by(db: &Db, creator: PlayerId) -> Result<usize> {
    required(db.value("SELECT count(*) FROM races WHERE creator = ? AND ended_at IS NULL", [creator])?)
}

/// The races that have yet to be ended although their time is up, or all of their racers have finished.
pub fn due(db: &Db, now: Millis) -> Result<Vec<RaceId>> {
    db.all(
        "SELECT id FROM races r WHERE ended_at IS NULL AND starts_at <= ?1 AND (starts_at + time_limit <= ?1
           OR (SELECT min(record IS NOT NULL) FROM racers WHERE race = r.id))",
        [now],
        |row| Ok(row.get(0)?),
    )
}

/// Whether a race that the player has not finished is being run on this board.
pub fn is_running_on(db: &Db, board: BoardHash, player: Option<PlayerId>, now: Millis) -> Result<bool> {
    db.exists(
        "SELECT 1 FROM races r WHERE board = ? AND +ended_at IS NULL AND starts_at + time_limit > ?
           AND NOT EXISTS (SELECT 1 FROM racers WHERE race = r.id AND player = ? AND record IS NOT NULL)",
        (board, now, player),
    )
}

pub fn set_start(db: &Db, race: RaceId, starts_at: Millis) -> Result<()> {
    db.run("UPDATE races SET starts_at = ?, version = version + 1 WHERE id = ?", (starts_at, race)).map(drop)
}

pub fn set_end(db: &Db, race: RaceId, ended_at: Millis) -> Result<()> {
    db.run("UPDATE races SET ended_at = ?, version = version + 1 WHERE id = ?", (ended_at, race)).map(drop)
}

/// The racers join the next race under the same names, unless they are banned.
pub fn set_successor(db: &Db, race: RaceId, next: &Race) -> Result<()> {
    db.run("UPDATE races SET successor = ?, version = version + 1 WHERE id = ?", (&next.slug, race))?;
    let sql = "INSERT INTO racers (race, player, name, name_key)
               SELECT ?, player, r.name, name_key FROM racers r JOIN players p ON p.id = player
               WHERE race = ? AND NOT p.banned ORDER BY r.id";
    db.run(sql, (next.id, race)).map(drop)
}

/// Deletes up to `limit` races that were never started and were made before `made_by`, or that ended before `ended_by`.
/// Returns their deals.
pub fn delete_old(db: &Db, made_by: Millis, ended_by: Millis, limit: usize) -> Result<Vec<DealId>> {
    db.all(
        "DELETE FROM races WHERE id IN (SELECT id FROM races
           WHERE ended_at IS NULL AND starts_at IS NULL AND created_at < ? OR ended_at < ? LIMIT ?) RETURNING deal",
        (made_by, ended_by, limit),
        |row| Ok(row.get(0)?),
    )
}

/// In the order that they joined.
pub fn racers(db: &Db, race: RaceId) -> Result<Vec<Racer>> {
    let sql = "SELECT a.*, r.result, r.millis, coalesce(r.cleared, 0) AS cleared,
                      coalesce(r.move_count, (SELECT move_count FROM games WHERE slug = a.game), 0) AS moves
               FROM racers a LEFT JOIN records r ON r.slug = a.record AND r.deal IS NOT NULL
               WHERE a.race = ? ORDER BY a.id";
    db.all(sql, [race], |row| {
        let result = match variant(row, "result")? {
            Some(finish) => Some(RacerResult { record: row.get("record")?, finish, millis: row.get("millis")? }),
            None => None,
        };
        Ok(Racer {
            id: row.get("id")?,
            player: row.get("player")?,
            name: row.get("name")?,
            game: row.get("game")?,
            moves: row.get("moves")?,
            cleared: row.get("cleared")?,
            result,
        })
    })
}

pub fn count_racers(db: &Db, race: RaceId) -> Result<usize> {
    required(db.value("SELECT count(*) FROM racers WHERE race = ?", [race])?)
}

pub fn has_racer(db: &Db, race: RaceId, player: PlayerId) -> Result<bool> {
    db.exists("SELECT 1 FROM racers WHERE race = ? AND player = ?", (race, player))
}

/// The racer who has this name, or else one that looks like it.
pub fn named(db: &Db, race: RaceId, name: &str) -> Result<Option<PlayerId>> {
    let sql = "SELECT player, name FROM racers WHERE race = ? ORDER BY name != ?";
    let racers: Vec<(PlayerId, String)> = db.all(sql, (race, name), |row| Ok(row.try_into()?))?;
    Ok(racers.into_iter().find(|(_, taken)| crate::name::look_alike(taken, name)).map(|(player, _)| player))
}

pub fn add_racer(db: &Db, race: RaceId, player: PlayerId, name: &str, name_key: &str) -> Result<()> {
    db.run("INSERT INTO racers (race, player, name, name_key) VALUES (?, ?, ?, ?)", (race, player, name, name_key))
        .map(drop)
}

pub fn rename_racer(db: &Db, race: RaceId, player: PlayerId, name: &str) -> Result<()> {
    let sql = "UPDATE racers SET name = ?, name_key = ? WHERE race = ? AND player = ?";
    db.run(sql, (name, crate::text::key(name), race, player)).map(drop)
}

pub fn remove_racer(db: &Db, race: RaceId, player: PlayerId) -> Result<()> {
    db.run("DELETE FROM racers WHERE race = ? AND player = ?", (race, player)).map(drop)
}

pub fn leave_unstarted(db: &Db, player: PlayerId) -> Result<()> {
    let sql = "DELETE FROM racers WHERE player = ? AND (SELECT starts_at IS NULL FROM races WHERE id = race)";
    db.run(sql, [player]).map(drop)
}

pub fn set_game(db: &Db, race: RaceId, player: PlayerId, game: GameSlug) -> Result<()> {
    db.run("UPDATE racers SET game = ? WHERE race = ? AND player = ?", (game, race, player)).map(drop)
}

pub fn set_record(db: &Db, race: RaceId, summary: &Summary) -> Result<()> {
    db.run("UPDATE racers SET record = ? WHERE race = ? AND player = ?", (&summary.slug, race, summary.player))
        .map(drop)
}

/// Takes a player who is being banned or deleted off the races that they made.
pub fn forget_creator(db: &Db, player: PlayerId) -> Result<()> {
    db.run("UPDATE races SET creator = NULL, version = version + 1 WHERE creator = ?", [player]).map(drop)
}
