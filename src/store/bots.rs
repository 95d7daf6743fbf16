//! Players' duel scripts.

use rusqlite::Row;

use super::players::PlayerId;
use super::query::{Query, required};
use super::standings::{self, Chart, Score};
use super::{Db, Result};
use crate::name::Name;

pub type BotId = i64;

pub const MAX_PER_PLAYER: usize = 10;
/// How many ladder games a new or changed script calls for. After those it only answers others' calls.
pub const LADDER_BOUTS: u32 = 30;

#[derive(Clone, Debug)]
pub struct Bot {
    pub id: BotId,
    pub owner: PlayerId,
    pub name: String,
    pub published: bool,
    pub rating: i64,
    pub source: String,
}

pub struct Draft {
    pub name: Name,
    pub source: String,
    pub published: bool,
}

const SELECT: &str = "SELECT id, player, name, published, CAST(round(rating) AS INTEGER), source FROM bots";

fn read(row: &Row) -> Result<Bot> {
    let (id, owner, name, published, rating, source) = row.try_into()?;
    Ok(Bot { id, owner, name, published, rating, source })
}

pub fn load(db: &Db, id: BotId) -> Result<Option<Bot>> {
    db.maybe(&format!("{SELECT} WHERE id = ?"), [id], read)
}

/// `None` if it is private or gone.
pub fn published(db: &Db, id: BotId) -> Result<Option<Bot>> {
    Ok(load(db, id)?.filter(|bot| bot.published))
}

/// `None` if it is another's or gone.
pub fn owned(db: &Db, id: BotId, player: Option<PlayerId>) -> Result<Option<Bot>> {
    Ok(load(db, id)?.filter(|bot| Some(bot.owner) == player))
}

pub fn of_player(db: &Db, player: PlayerId) -> Result<Vec<Bot>> {
    db.all(&format!("{SELECT} WHERE player = ? ORDER BY id"), [player], read)
}

/// Returns `None` if the player has no room for another.
pub fn create(db: &Db, player: PlayerId, draft: &Draft) -> Result<Option<BotId>> {
    let id = db.value(
        "INSERT INTO bots (player, name, published, bouts_due, source)
         SELECT ?1, '', 0, 0, '' WHERE (SELECT count(*) FROM bots WHERE player = ?1) < ?2 RETURNING id",
        (player, MAX_PER_PLAYER),
    )?;
    id.map(|id| update(db, id, draft).map(|()| id)).transpose()
}

/// A changed script keeps its rating, but with a newcomer's uncertainty.
pub fn update(db: &Db, id: BotId, draft: &Draft) -> Result<()> {
    db.run(
        "UPDATE bots SET name = ?1, published = ?2, source = ?3,
         bouts_due = iif(source = ?3, bouts_due, ?4), deviation = iif(source = ?3, deviation, 350) WHERE id = ?5",
        (draft.name.as_str(), draft.published, &draft.source, LADDER_BOUTS, id),
    )?;
    match published(db, id)? {
        Some(bot) => standings::set(db, Chart::Ladder, id, Some(bot.owner), Score::Count(bot.rating)),
        None => standings::remove(db, Chart::Ladder, id),
    }
}

pub fn remove(db: &Db, id: BotId) -> Result<()> {
    standings::remove(db, Chart::Ladder, id)?;
    super::duels::trim_trials(db, id, 0)?;
    db.run("DELETE FROM bots WHERE id = ?", [id]).map(drop)
}

/// The published bot that is owed most games, and one of the few nearest to it in rating.
pub fn next_ladder_pair(db: &Db) -> Result<Option<[Bot; 2]>> {
    let due = format!("{SELECT} WHERE published AND bouts_due > 0 ORDER BY bouts_due DESC LIMIT 1");
    let Some(caller) = db.maybe(&due, [], read)? else { return Ok(None) };
    let rival = db.value(
        "SELECT id FROM (SELECT id FROM bots WHERE published AND id != ? ORDER BY abs(rating - ?) LIMIT 5)
         ORDER BY random() LIMIT 1",
        (caller.id, caller.rating),
    )?;
    rival.map(|rival| Ok([caller, required(load(db, rival)?)?])).transpose()
}

pub fn count_bout(db: &Db, id: BotId) -> Result<()> {
    db.run("UPDATE bots SET bouts_due = max(bouts_due - 1, 0) WHERE id = ?", [id]).map(drop)
}
