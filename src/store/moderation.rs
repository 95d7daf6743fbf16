//! What the host has decided about players and bots, and who may come in.

use super::query::{Query, required};
use super::{Db, Result};
use crate::model::secret::Hash;
use crate::model::{BotId, PlayerId};

pub fn lock_name(db: &Db, player: PlayerId) -> Result<()> {
    db.run("UPDATE players SET name_locked = 1 WHERE id = ?", [player]).map(drop)
}

/// The name that the host gave the player, if any.
pub fn locked_name(db: &Db, player: PlayerId) -> Result<Option<String>> {
    db.value("SELECT name FROM players WHERE id = ? AND name_locked", [player])
}

/// Says whether there is such a player.
pub fn ban(db: &Db, player: PlayerId) -> Result<bool> {
    Ok(db.run("UPDATE players SET banned = 1 WHERE id = ?", [player])? > 0)
}

pub fn is_banned(db: &Db, session: Hash) -> Result<bool> {
    db.exists("SELECT 1 FROM sessions s JOIN players p ON p.id = s.player WHERE s.hash = ? AND p.banned", [session])
}

/// Says whether there is such a player.
pub fn pardon(db: &Db, player: PlayerId) -> Result<bool> {
    Ok(db.run("UPDATE players SET banned = 0, name_locked = 0 WHERE id = ?", [player])? > 0)
}

/// A barred bot is private. Says whether there is such a bot.
pub fn set_barred(db: &Db, bot: BotId, barred: bool) -> Result<bool> {
    Ok(db.run("UPDATE bots SET barred = ?1, published = published AND NOT ?1 WHERE id = ?2", (barred, bot))? > 0)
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
