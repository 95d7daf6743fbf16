//! Glicko-2 ratings, of people in the lobby and of bots on the ladder.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use crate::model::charts::{Chart, Score};
use crate::store::ratings::{self, League};
use crate::store::{Db, Result, standings};

/// Rates one game, whose `outcome` is that of the first. Does nothing if either has been deleted.
pub fn rate(db: &Db, league: League, ids: [i64; 2], outcome: Outcomes) -> Result<()> {
    let [Some(first), Some(second)] = [ratings::of(db, league, ids[0])?, ratings::of(db, league, ids[1])?] else {
        return Ok(());
    };
    let chart = match league {
        League::People => Chart::Duels,
        League::Bots => Chart::Ladder,
    };
    let rated: [Glicko2Rating; 2] = glicko2(&first, &second, &outcome, &Glicko2Config::new()).into();
    for (id, new) in ids.into_iter().zip(rated) {
        standings::set(db, chart, id, ratings::set(db, league, id, new)?, Score::Count(new.rating.round() as i64))?;
    }
    Ok(())
}
