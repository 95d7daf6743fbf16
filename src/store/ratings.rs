//! Glicko-2 ratings, of people in the lobby, of bots on the ladder, and of puzzles.

use serde::{Deserialize, Serialize};
use skillratings::glicko2::Glicko2Rating;

use super::query::Query;
use super::{Db, Result};
use crate::clock::Millis;
use crate::model::PlayerId;

#[derive(Clone, Copy)]
pub enum League {
    People,
    Bots,
}

impl League {
    /// The table, and its column that names the owning player.
    fn home(self) -> (&'static str, &'static str) {
        match self {
            Self::People => ("players", "id"),
            Self::Bots => ("bots", "player"),
        }
    }
}

/// What one game did to a rating. The field names are part of the stored format.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct RatingChange {
    pub before: i64,
    pub after: i64,
    pub is_provisional: bool,
}

pub fn of(db: &Db, league: League, id: i64) -> Result<Option<Glicko2Rating>> {
    let (table, _) = league.home();
    db.maybe(&format!("SELECT rating, deviation, volatility FROM {table} WHERE id = ?"), [id], read_rating)
}

pub(super) fn read_rating(row: &rusqlite::Row) -> Result<Glicko2Rating> {
    Ok(Glicko2Rating {
        rating: row.get("rating")?,
        deviation: row.get("deviation")?,
        volatility: row.get("volatility")?,
    })
}

/// That of the puzzles with this many choices that can lose, once one of them has been played.
pub fn of_puzzles(db: &Db, choices: usize) -> Result<Option<Glicko2Rating>> {
    db.maybe("SELECT * FROM puzzle_ratings WHERE choices = ?", [choices], read_rating)
}

pub fn set_of_puzzles(db: &Db, choices: usize, new: Glicko2Rating) -> Result<()> {
    let sql = "INSERT OR REPLACE INTO puzzle_ratings VALUES (?, ?, ?, ?)";
    db.run(sql, (choices, new.rating, new.deviation, new.volatility)).map(drop)
}

/// Returns the player who owns the rating.
pub fn set(db: &Db, league: League, id: i64, new: Glicko2Rating) -> Result<Option<PlayerId>> {
    let (table, owner) = league.home();
    let sql = format!("UPDATE {table} SET rating = ?, deviation = ?, volatility = ? WHERE id = ? RETURNING {owner}");
    db.value(&sql, (new.rating, new.deviation, new.volatility, id))
}

/// When a player's rating was last set, if ever.
pub fn rated_at(db: &Db, player: i64) -> Result<Option<Millis>> {
    db.value("SELECT rated_at FROM players WHERE id = ?", [player])
}

pub fn set_rated_at(db: &Db, player: i64, now: Millis) -> Result<()> {
    db.run("UPDATE players SET rated_at = ? WHERE id = ?", (now, player)).map(drop)
}
