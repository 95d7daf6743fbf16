//! What the host has decided about players and bots, and who may come in.

use super::query::{Query, required};
use super::{Db, Result};
use crate::model::secret::Hash;
use crate::model::{BotId, PlayerId};
use crate::name::Name;

/// The name that a player or bot has now.
pub struct CurrentName {
    pub name: String,
    /// Only the host can change it.
    pub is_locked: bool,
}

fn read_name(row: &rusqlite::Row) -> Result<CurrentName> {
    Ok(CurrentName { name: row.get(0)?, is_locked: row.get(1)? })
}

pub fn name_of(db: &Db, player: PlayerId) -> Result<Option<CurrentName>> {
    db.maybe("SELECT name, name_locked FROM players WHERE id = ?", [player], read_name)
}

/// A barred bot's name is locked too, since its replays show it.
pub fn name_of_bot(db: &Db, bot: BotId) -> Result<Option<CurrentName>> {
    db.maybe("SELECT name, name_locked OR barred FROM bots WHERE id = ?", [bot], read_name)
}

pub fn has_locked_name(db: &Db, player: PlayerId) -> Result<bool> {
    Ok(name_of(db, player)?.is_some_and(|own| own.is_locked))
}

pub fn lock_name(db: &Db, player: PlayerId) -> Result<()> {
    db.run("UPDATE players SET name_locked = 1 WHERE id = ?", [player]).map(drop)
}

pub fn ban(db: &Db, player: PlayerId) -> Result<()> {
    db.run("UPDATE players SET banned = 1 WHERE id = ?", [player]).map(drop)
}

pub fn is_banned(db: &Db, session: Hash) -> Result<bool> {
    db.exists("SELECT 1 FROM sessions s JOIN players p ON p.id = s.player WHERE s.hash = ? AND p.banned", [session])
}

pub fn is_player_banned(db: &Db, player: PlayerId) -> Result<bool> {
    db.exists("SELECT 1 FROM players WHERE id = ? AND banned", [player])
}

pub fn pardon(db: &Db, player: PlayerId) -> Result<()> {
    db.run("UPDATE players SET banned = 0, name_locked = 0 WHERE id = ?", [player]).map(drop)
}

pub fn rename_bot(db: &Db, bot: BotId, name: &Name) -> Result<()> {
    db.run("UPDATE bots SET name = ?, name_locked = 1, tried_name = NULL WHERE id = ?", (name.as_str(), bot)).map(drop)
}

/// A barred bot is private.
pub fn bar(db: &Db, bot: BotId) -> Result<()> {
    db.run("UPDATE bots SET barred = 1, published = 0, tried_name = NULL WHERE id = ?", [bot]).map(drop)
}

pub fn pardon_bot(db: &Db, bot: BotId) -> Result<()> {
    db.run("UPDATE bots SET barred = 0, name_locked = 0 WHERE id = ?", [bot]).map(drop)
}

pub fn unpublish(db: &Db, bot: BotId) -> Result<()> {
    db.run("UPDATE bots SET published = 0 WHERE id = ?", [bot]).map(drop)
}

pub fn is_barred(db: &Db, bot: BotId) -> Result<bool> {
    db.exists("SELECT 1 FROM bots WHERE id = ? AND barred", [bot])
}

/// The id, name and owner of each bot that is published or barred, and whether it is barred. Newest first.
pub fn public_bots(db: &Db) -> Result<Vec<(BotId, String, PlayerId, bool)>> {
    let sql = "SELECT id, name, player, barred FROM bots WHERE published OR barred ORDER BY id DESC";
    db.all(sql, [], |row| Ok(row.try_into()?))
}

pub fn invite_salt(db: &Db) -> Result<Vec<u8>> {
    required(db.value("SELECT salt FROM invite_salt", [])?)
}
