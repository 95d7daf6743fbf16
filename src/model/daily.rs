//! The two dailies of each day.

use jiff::ToSpan;
use jiff::civil::Date;
use serde::Deserialize;
use strum::{IntoStaticStr, VariantArray};

use super::charts::Chart;
use super::mode::Mode;
use crate::tiles::puzzle::Grade;
use crate::variants::named;

/// Its name is that of its mode.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, IntoStaticStr, VariantArray)]
pub enum DailyKind {
    /// A hard classic deal.
    #[default]
    #[serde(rename = "daily")]
    #[strum(serialize = "daily")]
    Classic,
    #[serde(rename = "daily-puzzle")]
    #[strum(serialize = "daily-puzzle")]
    Puzzle,
}
named!(DailyKind);

impl DailyKind {
    pub fn on(self, day: Date) -> Daily {
        Daily { kind: self, day }
    }
}

/// One deal for everyone, with one ranked try each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily {
    pub kind: DailyKind,
    pub day: Date,
}

impl Daily {
    /// The daily that a game of this mode is the ranked try at.
    pub fn of(mode: Mode) -> Option<Self> {
        match mode {
            Mode::Daily(day) => Some(DailyKind::Classic.on(day)),
            Mode::DailyPuzzle(day) => Some(DailyKind::Puzzle.on(day)),
            _ => None,
        }
    }

    /// That of its ranked try.
    pub fn mode(self) -> Mode {
        match self.kind {
            DailyKind::Classic => Mode::Daily(self.day),
            DailyKind::Puzzle => Mode::DailyPuzzle(self.day),
        }
    }

    pub fn chart(self) -> Chart {
        match self.kind {
            DailyKind::Classic => Chart::Daily(self.day),
            DailyKind::Puzzle => Chart::Puzzle(self.day),
        }
    }

    /// The day's puzzle is easiest on Monday and hardest on Saturday.
    pub fn grade(self) -> Grade {
        Grade::ALL[[0, 1, 1, 2, 3, 4, 2][self.day.weekday().to_monday_zero_offset() as usize]]
    }
}

/// The days of the week that `day` is in, from Monday.
pub fn week_of(day: Date) -> [Date; 7] {
    let monday = day.saturating_sub(i64::from(day.weekday().to_monday_zero_offset()).days());
    std::array::from_fn(|offset| monday.saturating_add((offset as i64).days()))
}
