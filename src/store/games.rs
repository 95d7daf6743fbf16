//! The journal of tile games.

use std::sync::Arc;

use rusqlite::{Params, Row};

use super::query::{self, Query};
use super::{Db, Result, deals};
use crate::clock::Millis;
use crate::model::deal::Deal;
use crate::model::mode::Mode;
use crate::model::policy::policy;
use crate::model::{DealId, GameId, GameSlug, PlayerId, ReplaySlug};
use crate::tiles::advice::Advice;
use crate::tiles::codec::encode_moves;
use crate::tiles::game::Game;
use crate::tiles::moves::{Move, MoveLog};

/// Everything about a game but its board and moves.
#[derive(Clone, Debug)]
pub struct Header {
    pub id: GameId,
    pub slug: GameSlug,
    pub player: PlayerId,
    pub mode: Mode,
    pub deal: DealId,
    pub fresh: bool,
    /// A newer game of the same mode took this one's place.
    pub replaced: bool,
    /// While the game is over.
    pub record: Option<ReplaySlug>,
    pub started_at: Millis,
    /// How many moves it began with, as a retry does.
    pub inherited_moves: usize,
    /// The reason for its last move, if that was a hint.
    pub advice: Option<Box<Advice>>,
    /// The record that it is played against.
    pub rival: Option<ReplaySlug>,
}

/// A game with its row in the journal.
#[derive(Clone, Debug)]
pub struct StoredGame {
    pub header: Header,
    pub deal: Arc<Deal>,
    pub game: Game,
}

impl StoredGame {
    /// Whether its player has picked a tile in it. A retry begins with the picks of another game.
    pub fn has_pick(&self) -> bool {
        self.game.log().iter().skip(self.header.inherited_moves).any(|played| matches!(played, Move::Pick(_)))
    }
}

pub struct NewGame {
    pub mode: Mode,
    pub deal: Deal,
    /// The server drew this deal for this game, and nobody has seen it.
    pub fresh: bool,
    /// The moves that it begins with, as a retry does.
    pub inherited: MoveLog,
}

impl NewGame {
    pub fn new(mode: Mode, deal: Deal, fresh: bool) -> Self {
        Self { mode, deal, fresh, inherited: MoveLog::default() }
    }
}

pub struct OpenGame {
    pub slug: GameSlug,
    pub mode: Mode,
    pub moves: usize,
}

fn read_open(row: &Row) -> Result<OpenGame> {
    Ok(OpenGame { slug: row.get("slug")?, mode: query::mode(row)?, moves: row.get("move_count")? })
}

/// Replaces the player's open game of the same mode, as far as the policy says. `deal` is where `new.deal` is stored.
pub fn add(db: &Db, player: PlayerId, deal: DealId, new: &NewGame, now: Millis) -> Result<GameSlug> {
    let slug = GameSlug::random();
    let mode = new.mode;
    let log = &new.inherited;
    db.run(
        "UPDATE games SET replaced = 1 WHERE player = ? AND mode = ? AND replaced = 0 AND (NOT ? OR detail = ?)",
        (player, mode.name(), policy(mode, &new.deal).is_only_try, mode.detail()),
    )?;
    db.run(
        "INSERT INTO games
           (slug, player, mode, detail, deal, fresh, started_at, moved_at, inherited_moves, move_count, moves)
         VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?7, ?8, ?8, ?9)",
        (&slug, player, mode.name(), mode.detail(), deal, new.fresh, now, log.count(), encode_moves(log)),
    )?;
    Ok(slug)
}

pub fn load(db: &Db, player: PlayerId, slug: GameSlug) -> Result<Option<StoredGame>> {
    let sql = format!(
        "SELECT g.*, {} FROM games g JOIN deals d ON d.id = g.deal WHERE g.slug = ? AND g.player = ?",
        deals::COLUMNS
    );
    db.maybe(&sql, (slug, player), |row| {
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
            advice: row.get::<_, Option<String>>("advice")?.and_then(|json| serde_json::from_str(&json).ok()),
            inherited_moves: row.get("inherited_moves")?,
            rival: row.get("rival")?,
        };
        let (deal, game) = deals::read_game(row, header.mode)?;
        Ok(StoredGame { header, deal: deal.into(), game })
    })
}

/// A game's moves just after one more was played.
pub struct Entry {
    game: GameId,
    move_count: usize,
    moves: Vec<u8>,
    record: Option<ReplaySlug>,
    fresh: bool,
    has_pick: bool,
    can_reopen: bool,
    advice: Option<String>,
}

impl From<&StoredGame> for Entry {
    fn from(stored @ StoredGame { header, game, .. }: &StoredGame) -> Self {
        let log = game.log();
        Self {
            game: header.id,
            move_count: log.count(),
            moves: encode_moves(log),
            record: header.record,
            fresh: header.fresh,
            advice: header.advice.as_ref().and_then(|advice| serde_json::to_string(advice).ok()),
            has_pick: stored.has_pick(),
            can_reopen: header.record.is_some() && game.has_usable_prop(),
        }
    }
}

/// Writes nothing, and returns false, unless the stored game is exactly one move behind.
pub fn journal(db: &Db, entry: &Entry, now: Millis) -> Result<bool> {
    let write = || {
        db.run(
            "UPDATE games SET moves = ?1, move_count = ?2, record = ?3, fresh = ?4, moved_at = ?5,
             has_pick = ?7, can_reopen = ?8, advice = ?9
             WHERE id = ?6 AND move_count = ?2 - 1 AND moved_at <= ?5",
            (
                &entry.moves,
                entry.move_count,
                &entry.record,
                entry.fresh,
                now,
                entry.game,
                entry.has_pick,
                entry.can_reopen,
                &entry.advice,
            ),
        )
    };
    // If the clock has gone back since the last move, the game's start goes back with it, so the time played stays.
    let rewind =
        "UPDATE games SET started_at = started_at - (moved_at - ?1), moved_at = ?1 WHERE id = ?2 AND moved_at > ?1";
    Ok(write()? > 0 || db.run(rewind, (now, entry.game))? > 0 && write()? > 0)
}

/// Notes a game's new record. Returns when the game started, and the record that it had before it was reopened.
pub fn note_record(db: &Db, game: GameId, record: ReplaySlug) -> Result<(Millis, Option<ReplaySlug>)> {
    let before =
        db.maybe("SELECT started_at, last_record FROM games WHERE id = ?", [game], |row| Ok(row.try_into()?))?;
    db.run("UPDATE games SET last_record = ? WHERE id = ?", (record, game))?;
    query::required(before)
}

/// The player's lost games that undo or revive could reopen.
pub fn reopenable(db: &Db, player: PlayerId) -> Result<Vec<OpenGame>> {
    let sql = "SELECT slug, mode, detail, move_count FROM games WHERE player = ? AND replaced = 0 AND can_reopen";
    db.all(sql, [player], read_open)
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

/// The player's game of exactly this mode, while it is on.
pub fn open_in(db: &Db, player: PlayerId, mode: Mode) -> Result<Option<GameSlug>> {
    Ok(open(db, player)?.into_iter().find(|game| game.mode == mode).map(|game| game.slug))
}

/// The player's open puzzle, if it is rated and has a pick.
pub fn rated_puzzle(db: &Db, player: PlayerId) -> Result<Option<GameSlug>> {
    let sql = "SELECT slug FROM games
               WHERE player = ? AND mode = 'puzzle' AND replaced = 0 AND record IS NULL AND fresh AND has_pick";
    db.value(sql, [player])
}

/// The player's latest game on a deal, if it is still on. Only one from a link counts once another has replaced it.
pub fn unfinished_on(db: &Db, player: PlayerId, deal: DealId) -> Result<Option<OpenGame>> {
    db.maybe(
        "SELECT slug, mode, detail, move_count FROM games WHERE record IS NULL AND (replaced = 0 OR mode = 'shared')
           AND id = (SELECT max(id) FROM games WHERE player = ? AND +deal = ? AND mode != 'retry')",
        (player, deal),
        read_open,
    )
}

/// Makes a game that was replaced the player's open one of its mode again.
pub fn bring_back(db: &Db, player: PlayerId, game: &OpenGame) -> Result<()> {
    db.run(
        "UPDATE games SET replaced = (slug != ?1) WHERE player = ?2 AND mode = ?3 AND (replaced = 0 OR slug = ?1)
           AND (SELECT replaced FROM games WHERE slug = ?1)",
        (game.slug, player, game.mode.name()),
    )
    .map(drop)
}

/// The game that took the place of the player's older games of this mode.
pub fn successor(db: &Db, player: PlayerId, mode: Mode) -> Result<Option<GameSlug>> {
    Ok(latest(db, player, true)?.into_iter().find(|game| game.mode.name() == mode.name()).map(|game| game.slug))
}

/// The half-played game that the game `slug` replaced, as long as no tile has been picked in `slug`.
pub fn put_aside_by(db: &Db, player: PlayerId, slug: GameSlug) -> Result<Option<OpenGame>> {
    db.maybe(
        "SELECT old.slug, old.mode, old.detail, old.move_count FROM games new JOIN games old ON old.id =
           (SELECT max(id) FROM games
            WHERE player = new.player AND mode = new.mode AND replaced = 1 AND has_pick)
         WHERE new.slug = ? AND new.player = ? AND new.replaced = 0 AND NOT new.has_pick
           AND new.record IS NULL AND (old.record IS NULL OR old.can_reopen)",
        (slug, player),
        read_open,
    )
}

/// Undoes the start of the game `slug`. Returns the game that is open again, if it had put one aside.
pub fn go_back_from(db: &Db, player: PlayerId, slug: GameSlug) -> Result<Option<OpenGame>> {
    let Some(earlier) = put_aside_by(db, player, slug)? else { return Ok(None) };
    db.run("UPDATE games SET replaced = (slug = ?1) WHERE slug IN (?1, ?2)", (slug, &earlier.slug))?;
    Ok(Some(earlier))
}

/// Deletes up to `limit` games last moved before `cutoff`, and returns their deals. Their records stay.
pub fn delete_idle(db: &Db, cutoff: Millis, limit: usize) -> Result<Vec<DealId>> {
    delete(db, "id IN (SELECT id FROM games WHERE started_at < ?1 AND moved_at < ?1 LIMIT ?2)", (cutoff, limit))
}

pub fn delete_all_of(db: &Db, player: PlayerId) -> Result<Vec<DealId>> {
    delete(db, "player = ?", [player])
}

fn delete(db: &Db, condition: &str, params: impl Params) -> Result<Vec<DealId>> {
    db.all(&format!("DELETE FROM games WHERE {condition} RETURNING deal"), params, |row| Ok(row.get(0)?))
}
