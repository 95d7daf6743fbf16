//! Players' duel scripts.

use rusqlite::Row;

use super::query::{Query, required};
use super::{Db, Result};
use crate::model::{BotId, PlayerId};
use crate::name::Name;

/// A player's script, with its name and rating.
#[derive(Clone, Debug)]
pub struct PlayerBot {
    pub id: BotId,
    pub owner: PlayerId,
    pub name: String,
    pub published: bool,
    pub rating: i64,
    pub source: String,
}

/// What a player writes of a bot.
#[derive(Clone)]
pub struct Draft {
    pub name: Name,
    pub source: String,
    pub published: bool,
}

const SELECT: &str = "SELECT id, player, name, published, CAST(round(rating) AS INTEGER), source FROM bots";

fn read(row: &Row) -> Result<PlayerBot> {
    let (id, owner, name, published, rating, source) = row.try_into()?;
    Ok(PlayerBot { id, owner, name, published, rating, source })
}

pub fn load(db: &Db, id: BotId) -> Result<Option<PlayerBot>> {
    db.maybe(&format!("{SELECT} WHERE id = ?"), [id], read)
}

/// `None` if it is private or gone.
pub fn published(db: &Db, id: BotId) -> Result<Option<PlayerBot>> {
    Ok(load(db, id)?.filter(|bot| bot.published))
}

/// `None` if it is another's or gone.
pub fn owned(db: &Db, id: BotId, player: Option<PlayerId>) -> Result<Option<PlayerBot>> {
    Ok(load(db, id)?.filter(|bot| Some(bot.owner) == player))
}

pub fn of_player(db: &Db, player: PlayerId) -> Result<Vec<PlayerBot>> {
    db.all(&format!("{SELECT} WHERE player = ? ORDER BY id"), [player], read)
}

/// Adds a bot that is yet to be written.
pub fn add_blank(db: &Db, player: PlayerId) -> Result<BotId> {
    db.run("INSERT INTO bots (player, name, published, bouts_due, source) VALUES (?, '', 0, 0, '')", [player])?;
    Ok(BotId(db.last_insert_rowid()))
}

/// A changed script keeps its rating, but gets a newcomer's uncertainty and calls for `bouts` ladder games.
pub fn write_draft(db: &Db, id: BotId, draft: &Draft, bouts: u32) -> Result<()> {
    db.run(
        "UPDATE bots SET name = iif(name_locked OR barred, name, ?1),
         published = ?2 AND NOT barred, source = ?3, tried_name = NULL, tried_source = NULL,
         tried_published = NULL, editor = NULL,
         bouts_due = iif(source = ?3, bouts_due, ?4), deviation = iif(source = ?3, deviation, 350) WHERE id = ?5",
        (draft.name.as_str(), draft.published, &draft.source, bouts, id),
    )
    .map(drop)
}

/// Keeps an edit beside the saved bot, as far as the two differ.
pub fn keep_tried(db: &Db, id: BotId, draft: &Draft) -> Result<()> {
    db.run(
        "UPDATE bots SET tried_name = nullif(?1, name), tried_source = nullif(?2, source),
         tried_published = nullif(?3, published) WHERE id = ?4",
        (draft.name.as_str(), &draft.source, draft.published, id),
    )
    .map(drop)
}

pub fn set_editor(db: &Db, id: BotId, editor: Option<&str>) -> Result<()> {
    db.run("UPDATE bots SET editor = ? WHERE id = ?", (editor, id)).map(drop)
}

/// The player's bot that a trial from this blank editor made, if they have not saved it since.
pub fn made_in(db: &Db, owner: PlayerId, editor: Option<&str>) -> Result<Option<BotId>> {
    db.value("SELECT id FROM bots WHERE player = ? AND editor = ?", (owner, editor))
}

/// The name, source and Publish box of an edit that has been tried, and not saved.
pub fn tried(db: &Db, id: BotId) -> Result<Option<(String, String, bool)>> {
    let sql = "SELECT coalesce(tried_name, name), coalesce(tried_source, source), coalesce(tried_published, published)
               FROM bots WHERE id = ? AND coalesce(tried_name, tried_source, tried_published) IS NOT NULL";
    db.maybe(sql, [id], |row| Ok(row.try_into()?))
}

pub fn delete(db: &Db, id: BotId) -> Result<()> {
    db.run("DELETE FROM bots WHERE id = ?", [id]).map(drop)
}

/// The published bot that is owed most games, and one of the few nearest to it in rating.
pub fn next_ladder_pair(db: &Db) -> Result<Option<[PlayerBot; 2]>> {
    let due = format!("{SELECT} WHERE published AND bouts_due > 0 ORDER BY bouts_due DESC LIMIT 1");
    let Some(caller) = db.maybe(&due, [], read)? else { return Ok(None) };
    let rival: Option<BotId> = db.value(
        "SELECT id FROM (SELECT id FROM bots WHERE published AND id != ? ORDER BY abs(rating - ?) LIMIT 5)
         ORDER BY random() LIMIT 1",
        (caller.id, caller.rating),
    )?;
    rival.map(|rival| Ok([caller, required(load(db, rival)?)?])).transpose()
}

pub fn has_bouts_due(db: &Db, id: BotId) -> Result<bool> {
    db.exists("SELECT 1 FROM bots WHERE id = ? AND bouts_due > 0", [id])
}

pub fn count_bout(db: &Db, id: BotId) -> Result<()> {
    db.run("UPDATE bots SET bouts_due = max(bouts_due - 1, 0) WHERE id = ?", [id]).map(drop)
}
