//! Players, their sessions, keys and flocks.

use rusqlite::Row;

use super::query::Query;
use super::{Db, Result};
use crate::clock::Millis;
use crate::model::secret::Hash;
use crate::model::{FlockId, PlayerId};
use crate::name::{self, Name};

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
    pub id: FlockId,
    pub name: String,
}

const SELECT: &str = "SELECT p.id, p.name, nullif(hex(substr(p.key_hash, 1, 4)), ''), p.hidden, f.id, f.name
                      FROM players p LEFT JOIN flocks f ON f.id = p.flock";

fn read(row: &Row) -> Result<Player> {
    let flock = row.get::<_, Option<FlockId>>(4)?.zip(row.get(5)?).map(|(id, name)| Flock { id, name });
    Ok(Player { id: row.get(0)?, name: row.get(1)?, key_mark: row.get(2)?, hidden: row.get(3)?, flock })
}

pub fn create(db: &Db, name: &str, session: Hash, now: Millis) -> Result<Player> {
    db.run("INSERT INTO players (name, created_at) VALUES (?, ?)", (name, now))?;
    let id = PlayerId(db.last_insert_rowid());
    db.run("INSERT INTO sessions VALUES (?, ?)", (session, id))?;
    Ok(Player { id, name: name.into(), key_mark: None, hidden: false, flock: None })
}

pub fn has_name(db: &Db, name: &str) -> Result<bool> {
    db.exists("SELECT 1 FROM players WHERE name = ?", [name])
}

/// A banned player's sessions are nobody's.
pub fn by_session(db: &Db, session: Hash) -> Result<Option<Player>> {
    db.maybe(&format!("{SELECT} JOIN sessions s ON s.player = p.id WHERE s.hash = ? AND NOT p.banned"), [session], read)
}

/// Says whether there is such a player.
pub fn rename(db: &Db, player: PlayerId, name: &Name) -> Result<bool> {
    Ok(db.run("UPDATE players SET name = ?, is_named = 1 WHERE id = ?", (name.as_str(), player))? > 0)
}

/// Whether the player has chosen a name in place of the generated one.
pub fn is_named(db: &Db, player: PlayerId) -> Result<bool> {
    db.exists("SELECT 1 FROM players WHERE id = ? AND is_named", [player])
}

/// Also ends every session but `keep`, since a key is replaced when it may have leaked. Returns those sessions.
pub fn replace_key(db: &Db, player: PlayerId, key: Hash, keep: Hash) -> Result<Vec<Hash>> {
    db.run("UPDATE players SET key_hash = ? WHERE id = ?", (key, player))?;
    db.all("DELETE FROM sessions WHERE player = ? AND hash != ? RETURNING hash", (player, keep), |row| Ok(row.get(0)?))
}

/// Says whether the key is anyone's.
pub fn sign_in(db: &Db, key: Hash, session: Hash) -> Result<bool> {
    Ok(db.run("INSERT INTO sessions SELECT ?, id FROM players WHERE key_hash = ? AND NOT banned", (session, key))? > 0)
}

pub fn sign_out(db: &Db, session: Hash) -> Result<()> {
    db.run("DELETE FROM sessions WHERE hash = ?", [session]).map(drop)
}

pub fn set_hidden(db: &Db, player: PlayerId, hidden: bool) -> Result<()> {
    db.run("UPDATE players SET hidden = ? WHERE id = ?", (hidden, player))?;
    db.run("UPDATE records SET listed = ?1 WHERE player = ?2 AND listed != ?1 AND NOT superseded", (!hidden, player))?;
    db.run("UPDATE standings SET listed = ?1 WHERE owner = ?2 AND listed != ?1", (!hidden, player)).map(drop)
}

/// Joins the flock of that name, founding it if need be, or leaves any flock.
pub fn set_flock(db: &Db, player: PlayerId, flock: Option<&Name>) -> Result<()> {
    let Some(name) = flock else { return db.run("UPDATE players SET flock = NULL WHERE id = ?", [player]).map(drop) };
    let key = flock_key(db, name)?;
    let found =
        "INSERT INTO flocks (name, name_key) SELECT ?1, ?2 WHERE NOT EXISTS (SELECT 1 FROM flocks WHERE name_key = ?2)";
    db.run(found, (name.as_str(), &key))?;
    // Of twins from before names were compared by their keys, a member stays in theirs, and others join the older.
    db.run(
        "UPDATE players SET flock = (SELECT min(id) FROM flocks WHERE name_key = ?1)
         WHERE id = ?2 AND NOT EXISTS (SELECT 1 FROM flocks f WHERE f.id = flock AND name_key = ?1)",
        (key, player),
    )
    .map(drop)
}

/// What a flock's name is compared by. Flocks that have no key yet are given theirs.
fn flock_key(db: &Db, name: &Name) -> Result<String> {
    let keyless: Vec<(i64, String)> =
        db.all("SELECT id, name FROM flocks WHERE name_key IS NULL", [], |row| Ok(row.try_into()?))?;
    for (id, name) in keyless {
        db.run("UPDATE flocks SET name_key = ? WHERE id = ?", (name::key(&name), id))?;
    }
    Ok(name::key(name.as_str()))
}

/// Of twins, the one that is spelt just so, or else the older.
pub fn find_flock(db: &Db, name: &Name) -> Result<Option<FlockId>> {
    let sql = "SELECT id FROM flocks WHERE name_key = ? ORDER BY name = ? DESC, id LIMIT 1";
    db.value(sql, (flock_key(db, name)?, name.as_str()))
}

pub fn rename_flock(db: &Db, flock: FlockId, name: &Name) -> Result<()> {
    db.run("UPDATE flocks SET name = ?, name_key = ? WHERE id = ?", (name.as_str(), flock_key(db, name)?, flock))
        .map(drop)
}

/// Its members leave it.
pub fn delete_flock(db: &Db, flock: FlockId) -> Result<()> {
    db.run("UPDATE players SET flock = NULL WHERE flock = ?", [flock])?;
    db.run("DELETE FROM flocks WHERE id = ?", [flock]).map(drop)
}

/// Says whether there was such a player.
pub fn delete(db: &Db, player: PlayerId) -> Result<bool> {
    Ok(db.run("DELETE FROM players WHERE id = ?", [player])? > 0)
}
