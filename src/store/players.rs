//! Players, their sessions, keys and flocks.

use rusqlite::Row;

use super::query::Query;
use super::{Db, Result};
use crate::clock::Millis;
pub use crate::model::PlayerId;
use crate::model::secret::Hash;
use crate::name::Name;

#[derive(Clone, Debug)]
pub struct Player {
    pub id: PlayerId,
    pub name: String,
    /// A few bits of the key's hash, if there is a key. They tell it from the one before.
    pub key_mark: Option<String>,
    pub hidden: bool,
    pub flock: Option<Flock>,
}

impl Player {
    pub fn has_key(&self) -> bool {
        self.key_mark.is_some()
    }
}

#[derive(Clone, Debug)]
pub struct Flock {
    pub id: i64,
    pub name: String,
}

const SELECT: &str = "SELECT p.id, p.name, nullif(hex(substr(p.key_hash, 1, 4)), ''), p.hidden, f.id, f.name
                      FROM players p LEFT JOIN flocks f ON f.id = p.flock";

fn read(row: &Row) -> Result<Player> {
    let flock = row.get::<_, Option<i64>>(4)?.zip(row.get(5)?).map(|(id, name)| Flock { id, name });
    Ok(Player { id: row.get(0)?, name: row.get(1)?, key_mark: row.get(2)?, hidden: row.get(3)?, flock })
}

pub fn create(db: &Db, name: &str, session: Hash, now: Millis) -> Result<Player> {
    db.run("INSERT INTO players (name, created_at) VALUES (?, ?)", (name, now))?;
    let id = db.last_insert_rowid();
    db.run("INSERT INTO sessions VALUES (?, ?)", (session, id))?;
    Ok(Player { id, name: name.into(), key_mark: None, hidden: false, flock: None })
}

pub fn by_session(db: &Db, session: Hash) -> Result<Option<Player>> {
    db.maybe(&format!("{SELECT} JOIN sessions s ON s.player = p.id WHERE s.hash = ?"), [session], read)
}

/// The newest hundred players whose names hold `text`.
pub fn search(db: &Db, text: &str) -> Result<Vec<Player>> {
    db.all(&format!("{SELECT} WHERE instr(lower(p.name), lower(?)) ORDER BY p.id DESC LIMIT 100"), [text], read)
}

/// Says whether there is such a player.
pub fn rename(db: &Db, player: PlayerId, name: &Name) -> Result<bool> {
    Ok(db.run("UPDATE players SET name = ? WHERE id = ?", (name.as_str(), player))? > 0)
}

/// Also ends every session but `keep`, since a key is replaced when it may have leaked. Returns those sessions.
pub fn replace_key(db: &Db, player: PlayerId, key: Hash, keep: Hash) -> Result<Vec<Hash>> {
    db.run("UPDATE players SET key_hash = ? WHERE id = ?", (key, player))?;
    db.all("DELETE FROM sessions WHERE player = ? AND hash != ? RETURNING hash", (player, keep), |row| Ok(row.get(0)?))
}

/// Says whether the key is anyone's.
pub fn sign_in(db: &Db, key: Hash, session: Hash) -> Result<bool> {
    Ok(db.run("INSERT INTO sessions SELECT ?, id FROM players WHERE key_hash = ?", (session, key))? > 0)
}

pub fn sign_out(db: &Db, session: Hash) -> Result<()> {
    db.run("DELETE FROM sessions WHERE hash = ?", [session]).map(drop)
}

pub fn set_hidden(db: &Db, player: PlayerId, hidden: bool) -> Result<()> {
    db.run("UPDATE players SET hidden = ? WHERE id = ?", (hidden, player))?;
    db.run("UPDATE records SET listed = ?1 WHERE player = ?2 AND listed != ?1", (!hidden, player))?;
    db.run("UPDATE standings SET listed = ?1 WHERE owner = ?2 AND listed != ?1", (!hidden, player)).map(drop)
}

/// Joins the flock of that name, founding it if need be, or leaves any flock.
pub fn set_flock(db: &Db, player: PlayerId, flock: Option<&Name>) -> Result<()> {
    let name = flock.map(Name::as_str);
    if name.is_some() {
        db.run("INSERT OR IGNORE INTO flocks (name) VALUES (?)", [name])?;
    }
    db.run("UPDATE players SET flock = (SELECT id FROM flocks WHERE name = ?) WHERE id = ?", (name, player)).map(drop)
}

/// Its members leave it. Returns its id, if there was such a flock.
pub(crate) fn delete_flock(db: &Db, name: &Name) -> Result<Option<i64>> {
    db.run("UPDATE players SET flock = NULL WHERE flock = (SELECT id FROM flocks WHERE name = ?)", [name.as_str()])?;
    db.value("DELETE FROM flocks WHERE name = ? RETURNING id", [name.as_str()])
}

/// Says whether there was such a player.
pub(crate) fn delete(db: &Db, player: PlayerId) -> Result<bool> {
    Ok(db.run("DELETE FROM players WHERE id = ?", [player])? > 0)
}

#[doc(hidden)]
pub use crate::released::store_players::*;
