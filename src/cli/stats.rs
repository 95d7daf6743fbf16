//! `stats`: does anyone play?

use clap::Args;
use jiff::tz::TimeZone;

use super::{CliResult, print};
use crate::app::host::activity::{self, DayOfPlay};
use crate::clock::Clock;
use crate::config::{DataSetting, time_zone};
use crate::store::{reports, stats};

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

pub fn run(args: StatsArgs) -> CliResult {
    let data = args.data.folder();
    let clock = Clock::system(args.time_zone);
    let db = data.connect_current()?;
    print(format_args!("{:<10}{:>9}{:>9}{:>9}{:>9}", "Day", "Players", "New", "Games", "Wins"))?;
    for (date, DayOfPlay { players, newcomers, games, wins }) in activity::by_day(&db, &clock, args.days)? {
        print(format_args!("{date}{players:>9}{newcomers:>9}{games:>9}{wins:>9}"))?;
    }
    let (players, replays) = stats::totals(&db)?;
    let megabytes = data.size() as f64 / 1e6;
    let reported = reports::open(&db)?.len();
    if reported > 0 {
        print(format_args!(
            "\nReported names: {reported}. See them at /host, with the key from `sheepstack host-key`"
        ))?;
    }
    print(format_args!("\nPlayers: {players}\nReplays: {replays}\nDatabase: {megabytes:.1} MB"))
}
