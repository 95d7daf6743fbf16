//! `stats`: does anyone play?

use std::collections::{BTreeMap, HashSet};

use clap::Args;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::{CliResult, print};
use crate::clock::{Clock, DAY};
use crate::config::{DataSetting, time_zone};
use crate::model::PlayerId;
use crate::store::stats;

#[derive(Args)]
pub struct StatsArgs {
    /// How many days to show, ending today
    #[arg(long, default_value_t = 14, value_parser = clap::value_parser!(u16).range(1..=3660))]
    days: u16,
    /// Time zone at whose midnight a day ends
    #[arg(long, env = "SHEEPSTACK_TIME_ZONE", value_name = "ZONE", default_value = "UTC", value_parser = time_zone)]
    time_zone: TimeZone,
    #[command(flatten)]
    data: DataSetting,
}

#[derive(Default)]
struct DayOfPlay {
    players: HashSet<PlayerId>,
    newcomers: usize,
    games: HashSet<String>,
    wins: usize,
}

pub fn run(args: StatsArgs) -> CliResult {
    let data = args.data.folder();
    let clock = Clock::system(args.time_zone);
    let db = data.connect_current()?;
    let dates = std::iter::successors(Some(clock.today()), |day| day.yesterday().ok()).take(args.days.into());
    let mut days: BTreeMap<Date, DayOfPlay> = dates.map(|day| (day, DayOfPlay::default())).collect();
    let since = clock.now() - (i64::from(args.days) + 1) * DAY;
    stats::for_each_participation(&db, since, |part| {
        if let Some(day) = days.get_mut(&clock.local(part.time).date()) {
            day.players.extend(part.player);
            day.games.insert(part.game);
            day.wins += usize::from(part.is_won);
        }
    })?;
    for time in stats::arrivals(&db, since)? {
        days.entry(clock.local(time).date()).and_modify(|day| day.newcomers += 1);
    }
    print(format_args!("{:<10}{:>9}{:>9}{:>9}{:>9}", "Day", "Players", "New", "Games", "Wins"))?;
    for (date, DayOfPlay { players, newcomers, games, wins }) in days {
        print(format_args!("{date}{:>9}{newcomers:>9}{:>9}{wins:>9}", players.len(), games.len()))?;
    }
    let (players, replays) = stats::totals(&db)?;
    let megabytes = data.size() as f64 / 1e6;
    print(format_args!("\nPlayers: {players}\nReplays: {replays}\nDatabase: {megabytes:.1} MB"))
}
