//! The journal of tile games.

use rusqlite::{Params, Row};

use super::query::{self, Query};
use super::{Db, Result, StoreError, deals};
use crate::clock::Millis;
use crate::model::mode::Mode;
use crate::model::{DealId, PlayerId, secret};
use crate::tiles::codec::{decode_moves, encode_moves};
use crate::tiles::game::Game;

/// Everything about a game but its board and moves.
#[derive(Clone, Debug)]
pub struct Header {
    pub id: i64,
    pub slug: String,
    pub player: PlayerId,
    pub mode: Mode,
    pub deal: DealId,
    pub fresh: bool,
    /// A newer game of the same mode took this one's place.
    pub replaced: bool,
    /// The slug of the record, while the game is over.
    pub record: Option<String>,
    pub started_at: Millis,
    /// How many moves it began with, as a retry does.
    pub inherited_moves: usize,
}

/// A game with its row in the journal.
#[derive(Clone, Debug)]
pub struct StoredGame {
    pub header: Header,
    pub game: Game,
}

pub struct NewGame {
    pub mode: Mode,
    pub game: Game,
    /// The server drew this deal for this game, and nobody has seen it.
    pub fresh: bool,
    /// The form fields that deal another board like this one.
    pub another: Option<String>,
}

pub struct OpenGame {
    pub slug: String,
    pub mode: Mode,
    pub moves: usize,
}

fn read_open(row: &Row) -> Result<OpenGame> {
    Ok(OpenGame { slug: row.get("slug")?, mode: query::mode(row)?, moves: row.get("move_count")? })
}

/// Replaces the player's open game of the same mode. Returns the new game's slug.
pub(crate) fn add(db: &Db, player: PlayerId, deal: DealId, new: &NewGame, now: Millis) -> Result<String> {
    let (slug, mode, log) = (secret::new_slug(), new.mode, new.game.log());
    db.run("UPDATE games SET replaced = 1 WHERE player = ? AND mode = ? AND replaced = 0", (player, mode.name()))?;
    db.run(
        "INSERT INTO games
           (slug, player, mode, detail, deal, fresh, started_at, moved_at, inherited_moves, move_count, moves)
         VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?7, ?8, ?8, ?9)",
        (&slug, player, mode.name(), mode.detail(), deal, new.fresh, now, log.count(), encode_moves(log)),
    )?;
    Ok(slug)
}

pub fn load(db: &Db, player: PlayerId, slug: &str) -> Result<Option<StoredGame>> {
    let sql = "SELECT g.*, d.board FROM games g JOIN deals d ON d.id = g.deal WHERE g.slug = ? AND g.player = ?";
    db.maybe(sql, (slug, player), |row| {
        let header = Header {
            id: row.get("id")?,
            slug: row.get("slug")?,
            player,
            mode: query::mode(row)?,
            deal: row.get("deal")?,
            fresh: row.get("fresh")?,
            replaced: row.get("replaced")?,
            record: row.get("record")?,
            started_at: row.get("started_at")?,
            inherited_moves: row.get("inherited_moves")?,
        };
        let (board, moves): (_, Vec<u8>) = (deals::read_board(row.get("board")?)?, row.get("moves")?);
        let game = decode_moves(board, header.mode.allowance(), &moves).map_err(StoreError::damaged)?;
        Ok(StoredGame { header, game })
    })
}

/// A game's moves just after one more was played.
pub struct Entry {
    game: i64,
    move_count: usize,
    moves: Vec<u8>,
    record: Option<String>,
    fresh: bool,
}

impl From<&StoredGame> for Entry {
    fn from(StoredGame { header, game }: &StoredGame) -> Self {
        let log = game.log();
        Self {
            game: header.id,
            move_count: log.count(),
            moves: encode_moves(log),
            record: header.record.clone(),
            fresh: header.fresh,
        }
    }
}

/// Writes nothing, and returns false, unless the stored game is exactly one move behind.
pub fn journal(db: &Db, entry: &Entry, now: Millis) -> Result<bool> {
    let changed = db.run(
        "UPDATE games SET moves = ?1, move_count = ?2, record = ?3, fresh = ?4, moved_at = ?5
         WHERE id = ?6 AND move_count = ?2 - 1",
        (&entry.moves, entry.move_count, &entry.record, entry.fresh, now, entry.game),
    )?;
    Ok(changed > 0)
}

/// The newest game of each mode, latest first, leaving out the finished ones unless `finished_too`.
fn latest(db: &Db, player: PlayerId, finished_too: bool) -> Result<Vec<OpenGame>> {
    db.all(
        "SELECT slug, mode, detail, move_count FROM games
         WHERE player = ? AND replaced = 0 AND (record IS NULL OR ?) ORDER BY moved_at DESC, id DESC",
        (player, finished_too),
        read_open,
    )
}

pub fn open(db: &Db, player: PlayerId) -> Result<Vec<OpenGame>> {
    latest(db, player, false)
}

/// The slug of the game that took the place of the player's older games of this mode.
pub fn successor(db: &Db, player: PlayerId, mode: Mode) -> Result<Option<String>> {
    Ok(latest(db, player, true)?.into_iter().find(|game| game.mode.name() == mode.name()).map(|game| game.slug))
}

/// The half-played game that the game `slug` replaced, as long as no move has been made in `slug`.
pub fn put_aside_by(db: &Db, player: PlayerId, slug: &str) -> Result<Option<OpenGame>> {
    db.maybe(
        "SELECT old.slug, old.mode, old.detail, old.move_count FROM games new JOIN games old ON old.id =
           (SELECT max(id) FROM games
            WHERE player = new.player AND mode = new.mode AND replaced = 1 AND move_count > inherited_moves)
         WHERE new.slug = ? AND new.player = ? AND new.replaced = 0 AND new.move_count = new.inherited_moves
           AND old.record IS NULL",
        (slug, player),
        read_open,
    )
}

/// Undoes the start of the game `slug`. Returns the game that is open again, if it had put one aside.
pub fn go_back_from(db: &Db, player: PlayerId, slug: &str) -> Result<Option<OpenGame>> {
    let Some(earlier) = put_aside_by(db, player, slug)? else { return Ok(None) };
    db.run("UPDATE games SET replaced = (slug = ?1) WHERE slug IN (?1, ?2)", (slug, &earlier.slug))?;
    Ok(Some(earlier))
}

/// Deletes up to `limit` games last moved before `cutoff`, and returns their deals. Their records stay.
pub(crate) fn delete_idle(db: &Db, cutoff: Millis, limit: usize) -> Result<Vec<DealId>> {
    delete(db, "id IN (SELECT id FROM games WHERE started_at < ?1 AND moved_at < ?1 LIMIT ?2)", (cutoff, limit))
}

pub(crate) fn delete_all_of(db: &Db, player: PlayerId) -> Result<Vec<DealId>> {
    delete(db, "player = ?", [player])
}

fn delete(db: &Db, condition: &str, params: impl Params) -> Result<Vec<DealId>> {
    db.all(&format!("DELETE FROM games WHERE {condition} RETURNING deal"), params, |row| Ok(row.get(0)?))
}

#[doc(hidden)]
pub use crate::released::store_games::*;
