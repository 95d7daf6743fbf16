//! The stored times that a wrong wall clock would spoil.

use crate::clock::Millis;
use crate::store::query::Query;
use crate::store::{Db, Result};

/// Moves every time from which a duration is still being counted.
pub fn shift(db: &Db, by: Millis) -> Result<()> {
    db.run("UPDATE games SET started_at = started_at + ?1, moved_at = moved_at + ?1", [by])?;
    let sql = "UPDATE races SET starts_at = starts_at + ?1, served_at = served_at + ?1, version = version + 1
               WHERE ended_at IS NULL";
    db.run(sql, [by])?;
    let sql = "UPDATE duels SET started_at = started_at + ?1, seen_at = seen_at + ?1, deadline = deadline + ?1
               WHERE phase != 'over'";
    db.run(sql, [by]).map(drop)
}

/// The latest time that is known to have come: the one last set, or else the start of the newest game.
pub fn trusted(db: &Db) -> Result<Option<Millis>> {
    db.value("SELECT coalesce((SELECT millis FROM trusted_time), (SELECT max(started_at) FROM games))", [])
}

pub fn set_trusted(db: &Db, time: Millis) -> Result<()> {
    db.run("INSERT OR REPLACE INTO trusted_time VALUES (1, ?)", [time]).map(drop)
}
