//! What sort of game a stored game or record is.

use jiff::civil::Date;
use serde::Deserialize;
use strum::{IntoStaticStr, VariantArray};

use super::RaceId;
use crate::tiles::difficulty::Difficulty;
use crate::tiles::puzzle::Grade;
use crate::tiles::recipe::Shape;
use crate::variants::{by_name, named};

/// The sort of a game, with the difficulty, day, level or grade that it was played at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mode {
    /// Any shape but classic, with its standard numbers.
    Standard(Shape),
    Classic(Difficulty),
    Custom,
    WarmUp(Date),
    /// The ranked try at a day's deal.
    Daily(Date),
    /// The ranked try at a day's puzzle.
    DailyPuzzle(Date),
    /// Any other try at either daily.
    Practice(Date),
    Campaign(u8),
    /// A deal that has been played before, from a link or "same deal again".
    Shared,
    /// The same, with only a ranked game's props, since its rival had no more.
    SharedLimited,
    /// A game taken up from the middle of a record.
    Retry,
    /// A racer's one try.
    Race(RaceId),
    Duel,
    Puzzle(Grade),
}

/// A mode without its detail. A player has one open game of each.
#[derive(Clone, Copy, PartialEq, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum ModeName {
    Daily,
    #[serde(rename = "daily-puzzle")]
    #[strum(serialize = "daily-puzzle")]
    DailyPuzzle,
    Campaign,
    Puzzle,
    Scatter,
    Meadow,
    Pyramid,
    Classic,
    Custom,
    WarmUp,
    Practice,
    Shared,
    Retry,
    Race,
    Duel,
}
named!(ModeName);

impl Mode {
    pub fn name(self) -> &'static str {
        match self {
            Self::Standard(shape) => return shape.name(),
            Self::Classic(_) => ModeName::Classic,
            Self::Custom => ModeName::Custom,
            Self::WarmUp(_) => ModeName::WarmUp,
            Self::Daily(_) => ModeName::Daily,
            Self::DailyPuzzle(_) => ModeName::DailyPuzzle,
            Self::Practice(_) => ModeName::Practice,
            Self::Campaign(_) => ModeName::Campaign,
            Self::Shared | Self::SharedLimited => ModeName::Shared,
            Self::Retry => ModeName::Retry,
            Self::Race(_) => ModeName::Race,
            Self::Duel => ModeName::Duel,
            Self::Puzzle(_) => ModeName::Puzzle,
        }
        .name()
    }

    pub fn detail(self) -> String {
        match self {
            Self::Classic(difficulty) => difficulty.name().into(),
            Self::WarmUp(day) | Self::Daily(day) | Self::DailyPuzzle(day) | Self::Practice(day) => day.to_string(),
            Self::Campaign(level) => level.to_string(),
            Self::Puzzle(grade) => grade.number().to_string(),
            Self::Race(race) => race.to_string(),
            Self::SharedLimited => "limited".into(),
            _ => String::new(),
        }
    }

    /// The reverse of `name` and `detail`.
    pub fn parse(name: &str, detail: &str) -> Option<Self> {
        Some(match by_name(name)? {
            ModeName::Scatter | ModeName::Meadow | ModeName::Pyramid => Self::Standard(by_name(name)?),
            ModeName::Classic => Self::Classic(by_name(detail)?),
            ModeName::Custom => Self::Custom,
            ModeName::WarmUp => Self::WarmUp(detail.parse().ok()?),
            ModeName::Daily => Self::Daily(detail.parse().ok()?),
            ModeName::DailyPuzzle => Self::DailyPuzzle(detail.parse().ok()?),
            ModeName::Practice => Self::Practice(detail.parse().ok()?),
            ModeName::Campaign => Self::Campaign(detail.parse().ok()?),
            ModeName::Shared if detail == "limited" => Self::SharedLimited,
            ModeName::Shared => Self::Shared,
            ModeName::Retry => Self::Retry,
            ModeName::Race => Self::Race(detail.parse().ok()?),
            ModeName::Duel => Self::Duel,
            ModeName::Puzzle => Self::Puzzle(Grade::new(detail.parse().ok()?)?),
        })
    }
}
