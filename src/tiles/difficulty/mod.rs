//! Difficulty, defined as how often a reference bot wins. It measures that bot, not people.
//!
//! Every deal here can be won, depends on nothing but the random generator, and takes a bounded amount of work.

pub mod bot;
pub mod drawn;
mod opening;
pub mod rating;
pub(super) mod search;
pub mod table;

use std::ops::RangeInclusive;

use rand::{Rng, RngExt};
use serde::Deserialize;
use strum::{IntoStaticStr, VariantArray};

use self::search::deal_to_aim;
use super::deal::{Deal, Opening};
use super::recipe::{Number, Plan, Recipe, Shape};
use crate::variants::named;

/// A real chance, but no certainty.
const FAIR: RangeInclusive<f64> = 0.5..=0.83;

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
    /// The share of games that the bot wins.
    pub fn band(self) -> RangeInclusive<f64> {
        match self {
            Self::Easy => 0.8..=1.0,
            Self::Normal => 0.35..=0.65,
            Self::Hard => 0.08..=0.25,
            Self::Brutal => 0.0..=0.05,
        }
    }

    /// The one whose band lies nearest to a win rate.
    pub fn nearest(rate: f64) -> Self {
        let distance = |each: &Self| (rate - rate.clamp(*each.band().start(), *each.band().end())).abs();
        Self::ALL.into_iter().min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(Self::Normal)
    }

    /// Narrower than the band, since a rating from a few dozen games is only an estimate.
    fn aim(self) -> RangeInclusive<f64> {
        match self {
            Self::Easy => 0.87..=1.0,
            Self::Normal => 0.4..=0.6,
            Self::Hard => 0.11..=0.23,
            Self::Brutal => 0.0..=0.025,
        }
    }

    fn opening(self) -> Opening {
        match self {
            Self::Easy | Self::Normal => Opening::Any,
            Self::Hard | Self::Brutal => Opening::Sparse,
        }
    }

    fn kinds(self) -> usize {
        match self {
            Self::Easy => 10,
            Self::Normal => 12,
            Self::Hard => 14,
            Self::Brutal => 16,
        }
    }

    /// Numbers whose plain deals often fall in the band.
    fn recipe(self, rng: &mut impl Rng) -> Recipe {
        let (matches, pile_size) = match self {
            Self::Easy => (40..=52, 4..=6),
            Self::Normal => (54..=68, 6..=10),
            Self::Hard => (68..=84, 9..=12),
            Self::Brutal => (82..=106, 11..=15),
        };
        let tiles = 3 * rng.random_range(matches);
        Recipe::standard(Shape::Classic)
            .with(Number::Tiles, tiles)
            .with(Number::Kinds, self.kinds())
            .with(Number::Layers, tiles / 10 - rng.random_range(0..=2))
            .with(Number::Piles, if rng.random_ratio(2, 3) { 2 } else { rng.random_range(3..=4) })
            .with(Number::PileSize, rng.random_range(pile_size))
    }
}

pub fn classic_deal(difficulty: Difficulty, rng: &mut impl Rng) -> Deal {
    let plan = difficulty.recipe(rng).check().expect("every difficulty's numbers are possible");
    deal_to_aim(&plan, &difficulty.aim(), difficulty.opening(), rng)
}

/// A deal on which the bot has a fair chance. Where the numbers allow none, the nearest that was found.
pub fn fair_deal(plan: &Plan, rng: &mut impl Rng) -> Deal {
    deal_to_aim(plan, &FAIR, Opening::Any, rng)
}
