//! How much the site is played.

use super::query::{Query, required};
use super::{Db, Result};
use crate::clock::Millis;
use crate::model::PlayerId;

/// One player's part in a game, at the time that it ended, or began if it has not. A duel has two under one slug.
pub struct Participation {
    pub time: Millis,
    pub player: Option<PlayerId>,
    pub game: String,
    pub is_won: bool,
}

pub fn for_each_participation(db: &Db, since: Millis, mut count: impl FnMut(Participation)) -> Result<()> {
    let mut query = db.prepare(
        "SELECT finished_at, player, slug, result = 'won' FROM records WHERE finished_at >= ?1 AND NOT superseded
         UNION ALL SELECT started_at, player, slug, 0 FROM games WHERE started_at >= ?1 AND last_record IS NULL",
    )?;
    for row in query.query_map([since], |row| row.try_into())? {
        let (time, player, game, is_won) = row?;
        count(Participation { time, player, game, is_won });
    }
    Ok(())
}

/// When each of the players who came since then was made.
pub fn arrivals(db: &Db, since: Millis) -> Result<Vec<Millis>> {
    db.all("SELECT created_at FROM players WHERE created_at >= ?", [since], |row| Ok(row.get(0)?))
}

/// How many players and replays there are.
pub fn totals(db: &Db) -> Result<(u64, u64)> {
    let sql = "SELECT (SELECT count(*) FROM players), (SELECT count(DISTINCT slug) FROM records)";
    required(db.maybe(sql, [], |row| Ok(row.try_into()?))?)
}

pub fn is_unused(db: &Db) -> Result<bool> {
    Ok(!db.exists("SELECT 1 FROM players UNION ALL SELECT 1 FROM records LIMIT 1", [])?)
}
