//! Glicko-2 ratings, of people in the lobby and of bots on the ladder.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use super::App;
use crate::clock::{DAY, Millis};
use crate::model::charts::Chart;
use crate::model::{BotId, PlayerId};
use crate::store::ratings::{self, League, RatingChange};
use crate::store::{Db, Result, bots, standings};

/// A rating with a wider deviation is provisional.
const SETTLED_DEVIATION: f64 = 110.0;
/// Rating points to one unit of Glicko-2's own scale, in which volatility is given.
const GLICKO_SCALE: f64 = 173.7178;

/// Rates one game, whose `outcome` is that of the first. Does nothing if either has been deleted.
pub fn rate(
    db: &Db,
    league: League,
    ids: [i64; 2],
    outcome: Outcomes,
    now: Millis,
) -> Result<Option<[RatingChange; 2]>> {
    let [Some(first), Some(second)] = [current(db, league, ids[0], now)?, current(db, league, ids[1], now)?] else {
        return Ok(None);
    };
    let rated = glicko2(&first, &second, &outcome, &Glicko2Config::new());
    let keep = |id, old: &Glicko2Rating, new: Glicko2Rating| -> Result<RatingChange> {
        let owner = ratings::set(db, league, id, new)?;
        if let League::People = league {
            ratings::set_rated_at(db, id, now)?;
        }
        owner.map(|owner| rank(db, league, id, owner, &new)).transpose()?;
        Ok(RatingChange {
            before: points(old),
            after: points(&new),
            is_provisional: is_provisional(db, league, id, &new)?,
        })
    };
    Ok(Some([keep(ids[0], &first, rated.0)?, keep(ids[1], &second, rated.1)?]))
}

/// A person's deviation widens with each day without a rated game. A script does not change by lying idle.
fn current(db: &Db, league: League, id: i64, now: Millis) -> Result<Option<Glicko2Rating>> {
    let idle_days = match league {
        League::People => ratings::rated_at(db, id)?.map_or(0, |rated_at| (now - rated_at).max(0) / DAY),
        League::Bots => 0,
    };
    Ok(ratings::of(db, league, id)?.map(|stored| {
        let drift = stored.volatility * GLICKO_SCALE * (idle_days as f64).sqrt();
        Glicko2Rating { deviation: stored.deviation.hypot(drift).min(Glicko2Rating::new().deviation), ..stored }
    }))
}

fn points(rating: &Glicko2Rating) -> i64 {
    rating.rating.round() as i64
}

/// A bot that beats all comers keeps a wide deviation, so playing the games that it is owed settles it too.
fn is_provisional(db: &Db, league: League, id: i64, rating: &Glicko2Rating) -> Result<bool> {
    Ok(rating.deviation > SETTLED_DEVIATION
        && (matches!(league, League::People) || bots::has_bouts_due(db, BotId(id))?))
}

fn rank(db: &Db, league: League, id: i64, owner: PlayerId, rating: &Glicko2Rating) -> Result<()> {
    let chart = match league {
        League::People => Chart::Duels,
        League::Bots => Chart::Ladder,
    };
    standings::set_rating(db, chart, id, owner, points(rating), is_provisional(db, league, id, rating)?)
}

/// Puts a published bot on the ladder, as it is rated now.
pub fn rank_bot(db: &Db, id: BotId, owner: PlayerId) -> Result<()> {
    ratings::of(db, League::Bots, id.0)?.map_or(Ok(()), |rating| rank(db, League::Bots, id.0, owner, &rating))
}

/// Marks as provisional the ratings that have been idle too long.
pub async fn unsettle_idle(app: &App) -> Result<()> {
    let now = app.clock.now();
    let idle = app.read(move |db| {
        let mut idle = Vec::new();
        for player in standings::settled(db, Chart::Duels)? {
            let rating = current(db, League::People, player, now)?;
            idle.extend(rating.filter(|rating| rating.deviation > SETTLED_DEVIATION).map(|_| player));
        }
        Ok(idle)
    });
    for player in idle.await? {
        let rerank = move |db: &Db| {
            let rating = current(db, League::People, player, now)?;
            rating.map_or(Ok(()), |rating| rank(db, League::People, player, PlayerId(player), &rating))
        };
        app.store.write(rerank).await?;
    }
    Ok(())
}
