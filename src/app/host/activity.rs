//! How much the site is played, day by day.

use std::collections::{BTreeMap, HashSet};

use jiff::civil::Date;

use crate::clock::{Clock, DAY};
use crate::store::{Db, Result, stats};

#[derive(Default)]
pub struct DayOfPlay {
    pub players: usize,
    pub newcomers: usize,
    pub games: usize,
    pub wins: usize,
}

/// The last `count` days, ending today. It reads every record, so give it a connection of its own.
pub fn by_day(db: &Db, clock: &Clock, count: u16) -> Result<BTreeMap<Date, DayOfPlay>> {
    let dates = std::iter::successors(Some(clock.today()), |day| day.yesterday().ok()).take(count.into());
    let mut days: BTreeMap<Date, DayOfPlay> = dates.map(|day| (day, DayOfPlay::default())).collect();
    let since = clock.now() - (i64::from(count) + 1) * DAY;
    let mut players = HashSet::new();
    let mut games = HashSet::new();
    stats::for_each_participation(db, since, |part| {
        let date = clock.local(part.time).date();
        if let Some(day) = days.get_mut(&date) {
            day.players += usize::from(part.player.is_some_and(|player| players.insert((date, player))));
            day.games += usize::from(games.insert(part.game));
            day.wins += usize::from(part.is_won);
        }
    })?;
    for time in stats::arrivals(db, since)? {
        days.entry(clock.local(time).date()).and_modify(|day| day.newcomers += 1);
    }
    Ok(days)
}
