//! Difficulty, defined by how often two bots win: a hasty one and a careful one. It measures them, not people.
//!
//! Every deal here can be won, and depends on nothing but the random generator: searches count work, not time.

pub mod bot;
pub mod drawn;
pub mod rating;
pub(super) mod search;
pub mod table;
mod trail;

use std::ops::RangeInclusive;

use rand::{Rng, RngExt};
use serde::Deserialize;
use strum::{IntoStaticStr, VariantArray};

use self::rating::{careful_win_rate, win_rate};
use self::search::{Aim, WORK};
use super::deal::Deal;
use super::recipe::{Number, Plan, Recipe, Shape};
use crate::variants::named;

/// From `normal` up, at most this share of picks belongs to a match that was already free.
const MOST_FREE: f64 = 0.42;
/// A small board is quickly seen to be as fair as it gets.
const FAIR_WORK_PER_TILE: u32 = 20_000;
/// The daily is chosen from this many deals, by this many games of each bot.
const DAILY_CANDIDATES: usize = 6;
const DAILY_GAMES: u32 = 60;
/// Far above the third that is promised, since other careful players have other habits.
const DAILY_CAREFUL_WINS: f64 = 0.8;
const DAILY_HASTY_WINS: f64 = 0.09;

/// How hard a classic deal is for players who see only what a person sees.
///
/// ```
/// use sheepstack::tiles::difficulty::{Difficulty, classic_deal};
///
/// let deal = classic_deal(Difficulty::Easy, &mut rand::rng());
/// assert_eq!(deal.solution.len(), deal.board.kinds().len());
/// assert_eq!(Difficulty::nearest(0.95), Difficulty::Easy);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Difficulty {
    Easy,
    Normal,
    Hard,
    Brutal,
}
named!(Difficulty);

impl Difficulty {
    /// The share of games that the hasty bot wins.
    pub fn band(self) -> RangeInclusive<f64> {
        match self {
            Self::Easy => 0.6..=1.0,
            Self::Normal => 0.05..=0.3,
            Self::Hard => 0.0..=0.12,
            Self::Brutal => 0.0..=0.03,
        }
    }

    /// The least share of games that a careful player wins, over many deals.
    pub fn careful_floor(self) -> f64 {
        match self {
            Self::Easy => 0.95,
            Self::Normal => 0.8,
            Self::Hard => 0.6,
            Self::Brutal => 0.25,
        }
    }

    /// The one whose band lies nearest to the hasty bot's win rate. Of several, the easiest.
    pub fn nearest(rate: f64) -> Self {
        let distance = |each: &Self| (rate - rate.clamp(*each.band().start(), *each.band().end())).abs();
        Self::ALL.into_iter().min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(Self::Normal)
    }

    /// Well within the band and the floor, since a rating from a few dozen games is only an estimate.
    fn aim(self) -> Aim {
        let (careful, hasty, most_free) = match self {
            Self::Easy => (1.0..=1.0, 0.8..=1.0, 1.0),
            Self::Normal => (1.0..=1.0, 0.05..=0.18, MOST_FREE),
            Self::Hard => (0.95..=1.0, 0.0..=0.03, MOST_FREE),
            Self::Brutal => (0.5..=0.75, 0.0..=0.0, MOST_FREE),
        };
        Aim { careful, hasty, most_free, work: WORK }
    }

    fn kinds(self) -> usize {
        match self {
            Self::Easy => 8,
            Self::Normal | Self::Hard => 11,
            Self::Brutal => 12,
        }
    }

    /// A harder heap is taller and thinner, so fewer of its tiles are free at a time.
    fn recipe(self, rng: &mut impl Rng) -> Recipe {
        let (matches, layers, pile_size) = match self {
            Self::Easy => (24..=28, 11, 3..=4),
            Self::Normal => (27..=31, 15, 3..=3),
            Self::Hard => (32..=36, 19, 3..=4),
            Self::Brutal => (43..=46, 30, 4..=6),
        };
        Recipe::standard(Shape::Classic)
            .with(Number::Tiles, 3 * rng.random_range(matches))
            .with(Number::Kinds, self.kinds())
            .with(Number::Layers, layers)
            .with(Number::PileSize, rng.random_range(pile_size))
    }
}

pub fn classic_deal(difficulty: Difficulty, rng: &mut impl Rng) -> Deal {
    let plan = difficulty.recipe(rng).check().expect("every difficulty's numbers are possible");
    difficulty.aim().deal(&plan, rng)
}

/// A deal that care wins, and haste may lose. Where the numbers allow none, the nearest that was found.
pub fn fair_deal(plan: &Plan, rng: &mut impl Rng) -> Deal {
    let work = (FAIR_WORK_PER_TILE * plan.tiles as u32).min(WORK / 2);
    Aim { careful: 0.9..=1.0, hasty: 0.3..=0.7, most_free: 1.0, work }.deal(plan, rng)
}

/// Of several `hard` deals, the one that holds up best in many more games. Everyone plays it, so it may not be a miss.
pub fn daily_deal(rng: &mut impl Rng) -> Deal {
    loop {
        let retested = (0..DAILY_CANDIDATES).filter_map(|_| {
            let deal = classic_deal(Difficulty::Hard, rng);
            let careful = careful_win_rate(&deal.board, DAILY_GAMES, rng);
            let hasty = win_rate(&deal.board, DAILY_GAMES, rng);
            (careful >= DAILY_CAREFUL_WINS && hasty <= DAILY_HASTY_WINS).then_some((deal, careful - hasty))
        });
        if let Some((deal, _)) = retested.max_by(|a, b| a.1.total_cmp(&b.1)) {
            return deal;
        }
    }
}
