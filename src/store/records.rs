//! Finished games. A record's board and moves never change.

use rusqlite::{Row, ToSql};

use super::query::{self, Query, required, variant};
use super::{Db, Result, StoreError, deals};
use crate::model::deal::Deal;
use crate::model::results::{Finish, Summary};
use crate::model::{DealId, DealSlug, GameSlug, PlayerId, RecordId, ReplaySlug};
use crate::tiles::game::Game;
use crate::tiles::review::Review;

#[derive(Clone, Debug)]
pub struct Record {
    pub id: RecordId,
    /// `None` once the player is deleted.
    pub name: Option<String>,
    pub summary: Summary,
}

/// The record of a tile game, with all that its replay needs.
pub struct Replay {
    pub record: Record,
    pub game: Game,
    pub review: Option<Review>,
    pub deal: Deal,
    pub deal_slug: DealSlug,
}

#[derive(Clone, Copy, Default)]
pub struct Filter {
    /// Without a player, every listed record.
    pub player: Option<PlayerId>,
    pub mode: Option<&'static str>,
    pub finish: Option<Finish>,
    pub before: Option<RecordId>,
}

const COLUMNS: &str =
    "r.id, r.slug, r.player, coalesce((SELECT name FROM race_names WHERE record = r.id), p.name) AS name,
                       r.mode, r.detail, r.result, r.move_count, r.cleared, r.props, r.millis, r.finished_at";
const TABLES: &str = "records r LEFT JOIN players p ON p.id = r.player";

fn read(row: &Row) -> Result<Record> {
    let summary = Summary {
        slug: row.get(1)?,
        player: row.get(2)?,
        mode: query::mode(row)?,
        finish: required(variant(row, "result")?)?,
        moves: row.get(7)?,
        cleared: row.get(8)?,
        props: row.get(9)?,
        millis: row.get(10)?,
        finished_at: row.get(11)?,
    };
    Ok(Record { id: row.get(0)?, name: row.get(3)?, summary })
}

/// A tile game brings its deal and encoded moves; a duel keeps its own.
pub fn add(db: &Db, summary: &Summary, tiles: Option<(DealId, Vec<u8>)>) -> Result<()> {
    let (deal, moves) = tiles.unzip();
    let Summary { slug, player, mode, finish, moves: move_count, cleared, props, millis, finished_at } = summary;
    db.run(
        "INSERT INTO records (slug, player, listed, mode, detail, result, move_count, cleared, props, millis, finished_at, deal, moves)
         SELECT ?1, id, NOT hidden, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12 FROM players WHERE id = ?2",
        (slug, player, mode.name(), mode.detail(), finish.name(), move_count, cleared, props, millis, finished_at, deal, moves),
    )
    .map(drop)
}

pub fn replay(db: &Db, slug: ReplaySlug) -> Result<Option<Replay>> {
    let sql = format!(
        "SELECT {COLUMNS}, r.moves, r.review, d.slug AS deal_slug, {} FROM {TABLES} JOIN deals d ON d.id = r.deal
         WHERE r.slug = ? AND r.deal IS NOT NULL",
        deals::COLUMNS
    );
    db.maybe(&sql, [slug], |row| {
        let record = read(row)?;
        let (deal, game) = deals::read_game(row, record.summary.mode)?;
        let review = row.get::<_, Option<String>>("review")?.map(|json| serde_json::from_str(&json));
        Ok(Replay {
            record,
            game,
            review: review.transpose().map_err(StoreError::damaged)?,
            deal,
            deal_slug: row.get("deal_slug")?,
        })
    })
}

/// The slug of the player's game that stands where this record left it, unless a newer game has replaced it.
pub fn game_ended_in(db: &Db, player: PlayerId, record: &Summary) -> Result<Option<GameSlug>> {
    let sql = "SELECT slug FROM games WHERE player = ? AND mode = ? AND replaced = 0 AND record = ?";
    db.value(sql, (player, record.mode.name(), &record.slug))
}

/// Takes a loss out of every list, once its game has gone on and ended again. Its link still works.
pub fn supersede(db: &Db, slug: ReplaySlug) -> Result<()> {
    db.run("UPDATE records SET superseded = 1, listed = 0 WHERE slug = ? AND deal IS NOT NULL", [slug]).map(drop)
}

/// The first review of a record is the one that stays.
pub fn keep_review(db: &Db, record: RecordId, review: &Review) -> Result<()> {
    let json = serde_json::to_string(review).map_err(StoreError::damaged)?;
    db.run("UPDATE records SET review = ? WHERE id = ? AND review IS NULL", (json, record)).map(drop)
}

/// Newest first. Paging is by id, so that a late page costs no more than the first.
pub fn page(db: &Db, filter: Filter, limit: usize) -> Result<Vec<Record>> {
    let before = filter.before.unwrap_or(RecordId(i64::MAX));
    let finish = filter.finish.map(Finish::name);
    let mut sql = format!("SELECT {COLUMNS} FROM {TABLES} WHERE r.id < ?");
    let mut params: Vec<&dyn ToSql> = vec![&before];
    let conditions: [(&str, Option<&dyn ToSql>); 3] = [
        (" AND r.player = ?", filter.player.as_ref().map(|player| player as _)),
        (" AND r.mode = ?", filter.mode.as_ref().map(|mode| mode as _)),
        (" AND r.result = ?", finish.as_ref().map(|finish| finish as _)),
    ];
    for (condition, value) in conditions {
        if let Some(value) = value {
            sql += condition;
            params.push(value);
        }
    }
    sql += if filter.player.is_none() { " AND r.listed" } else { " AND NOT r.superseded" };
    db.all(&format!("{sql} ORDER BY r.id DESC LIMIT {limit}"), params.as_slice(), read)
}
