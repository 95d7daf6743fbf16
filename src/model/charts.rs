//! The rankings, and the scores on them.

use jiff::civil::Date;
use serde::Deserialize;
use strum::{IntoStaticStr, VariantArray};

use crate::clock::Millis;
use crate::variants::named;

/// One ranking.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Chart {
    Daily(Date),
    Puzzle(Date),
    Flocks(Date),
    #[strum(serialize = "wins")]
    DailyWins,
    Streaks,
    Puzzlers,
    Stars,
    Duels,
    Ladder,
}

impl Chart {
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn day(self) -> Option<Date> {
        match self {
            Self::Daily(day) | Self::Puzzle(day) | Self::Flocks(day) => Some(day),
            _ => None,
        }
    }
}

/// A chart without its day.
#[derive(Clone, Copy, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum ChartName {
    Daily,
    Puzzle,
    Flocks,
    Wins,
    Streaks,
    Puzzlers,
    Stars,
    Duels,
    Ladder,
}
named!(ChartName);

impl ChartName {
    pub fn on(self, day: Date) -> Chart {
        match self {
            Self::Daily => Chart::Daily(day),
            Self::Puzzle => Chart::Puzzle(day),
            Self::Flocks => Chart::Flocks(day),
            Self::Wins => Chart::DailyWins,
            Self::Streaks => Chart::Streaks,
            Self::Puzzlers => Chart::Puzzlers,
            Self::Stars => Chart::Stars,
            Self::Duels => Chart::Duels,
            Self::Ladder => Chart::Ladder,
        }
    }
}

/// What an entrant is ranked by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    /// Fewest tiles left (none is a win), then fewest props, then least time.
    Daily { left: i64, props: i64, millis: Millis },
    /// Most wins, then most tiles cleared.
    Flock { wins: i64, cleared: i64 },
    /// The more the better.
    Count(i64),
}
