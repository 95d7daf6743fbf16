//! Glicko-2 ratings, of people in the lobby and of bots on the ladder.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use super::query::Query;
use super::standings::{self, Chart, Score};
use super::{Db, Result};

#[derive(Clone, Copy)]
pub enum League {
    People,
    Bots,
}

impl League {
    /// The table, its column that names the owning player, and the chart.
    fn home(self) -> (&'static str, &'static str, Chart) {
        match self {
            Self::People => ("players", "id", Chart::Duels),
            Self::Bots => ("bots", "player", Chart::Ladder),
        }
    }
}

pub fn of(db: &Db, league: League, id: i64) -> Result<Option<Glicko2Rating>> {
    let (table, ..) = league.home();
    db.maybe(&format!("SELECT rating, deviation, volatility FROM {table} WHERE id = ?"), [id], |row| {
        Ok(Glicko2Rating { rating: row.get(0)?, deviation: row.get(1)?, volatility: row.get(2)? })
    })
}

/// Rates one game, whose `outcome` is that of the first. Does nothing if either has been deleted.
pub fn rate(db: &Db, league: League, ids: [i64; 2], outcome: Outcomes) -> Result<()> {
    let Some((first, second)) = of(db, league, ids[0])?.zip(of(db, league, ids[1])?) else { return Ok(()) };
    let (table, owner, chart) = league.home();
    let sql = format!("UPDATE {table} SET rating = ?, deviation = ?, volatility = ? WHERE id = ? RETURNING {owner}");
    let rated: [Glicko2Rating; 2] = glicko2(&first, &second, &outcome, &Glicko2Config::new()).into();
    for (id, new) in ids.into_iter().zip(rated) {
        let owner = db.value(&sql, (new.rating, new.deviation, new.volatility, id))?;
        standings::set(db, chart, id, owner, Score::Count(new.rating.round() as i64))?;
    }
    Ok(())
}
