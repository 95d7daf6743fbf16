//! The host's key and sessions. Only their hashes are kept.

use super::query::Query;
use super::{Db, Result};
use crate::clock::Millis;
use crate::model::secret::Hash;

const MOST_SESSIONS: usize = 20;

pub fn load(db: &Db) -> Result<Option<Hash>> {
    db.value("SELECT hash FROM host_key", [])
}

/// Ends every session.
pub fn replace(db: &Db, key: Hash) -> Result<()> {
    db.run("DELETE FROM host_key", [])?;
    db.run("INSERT INTO host_key VALUES (?)", [key]).map(drop)
}

/// Fails if `key` has been replaced meanwhile.
pub fn begin_session(db: &Db, key: Hash, session: Hash, expires_at: Millis) -> Result<()> {
    db.run("INSERT INTO host_sessions (hash, key, expires_at) VALUES (?, ?, ?)", (session, key, expires_at))?;
    db.run("DELETE FROM host_sessions WHERE id <= last_insert_rowid() - ?", [MOST_SESSIONS]).map(drop)
}

pub fn has_session(db: &Db, session: Hash, now: Millis) -> Result<bool> {
    db.exists("SELECT 1 FROM host_sessions WHERE hash = ? AND expires_at > ?", (session, now))
}

pub fn end_session(db: &Db, session: Hash) -> Result<()> {
    db.run("DELETE FROM host_sessions WHERE hash = ?", [session]).map(drop)
}
