//! What sort of game a stored game or record is.

use jiff::civil::Date;
use rusqlite::Row;

use super::{Result, StoreError};
use crate::tiles::difficulty::Difficulty;
use crate::tiles::game::Allowance;
use crate::tiles::recipe::Shape;

/// A player has one open game for each mode's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mode {
    /// Any shape but classic, with its standard numbers.
    Standard(Shape),
    Classic(Difficulty),
    Custom,
    WarmUp(Date),
    /// The ranked try at a day's deal.
    Daily(Date),
    /// Any other try at a day's deal.
    Practice(Date),
    Campaign(u8),
    /// A deal that has been played before, from a link or "same deal again".
    Shared,
    /// A game taken up from the middle of a record.
    Retry,
    Duel,
}

impl Mode {
    pub fn names() -> Vec<&'static str> {
        let others = ["custom", "warmup", "practice", "shared", "retry", "duel"];
        [&["daily", "campaign"], &Shape::ALL.map(Shape::name)[..], &others].concat()
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Standard(shape) => shape.name(),
            Self::Classic(_) => "classic",
            Self::Custom => "custom",
            Self::WarmUp(_) => "warmup",
            Self::Daily(_) => "daily",
            Self::Practice(_) => "practice",
            Self::Campaign(_) => "campaign",
            Self::Shared => "shared",
            Self::Retry => "retry",
            Self::Duel => "duel",
        }
    }

    pub fn detail(self) -> String {
        match self {
            Self::Classic(difficulty) => difficulty.name().into(),
            Self::WarmUp(day) | Self::Daily(day) | Self::Practice(day) => day.to_string(),
            Self::Campaign(level) => level.to_string(),
            _ => String::new(),
        }
    }

    pub fn allowance(self) -> Allowance {
        if matches!(self, Self::Daily(_) | Self::Campaign(_)) { Allowance::Ranked } else { Allowance::Casual }
    }

    fn parse(name: &str, detail: &str) -> Option<Self> {
        Some(match name {
            "classic" => Self::Classic(Difficulty::ALL.into_iter().find(|difficulty| difficulty.name() == detail)?),
            "warmup" => Self::WarmUp(detail.parse().ok()?),
            "daily" => Self::Daily(detail.parse().ok()?),
            "practice" => Self::Practice(detail.parse().ok()?),
            "campaign" => Self::Campaign(detail.parse().ok()?),
            _ => [Self::Custom, Self::Shared, Self::Retry, Self::Duel]
                .into_iter()
                .chain(Shape::ALL.map(Self::Standard))
                .find(|mode| mode.name() == name)?,
        })
    }

    pub(super) fn read(row: &Row) -> Result<Self> {
        let (name, detail): (String, String) = (row.get("mode")?, row.get("detail")?);
        Self::parse(&name, &detail).ok_or_else(|| StoreError::damaged(name))
    }
}
