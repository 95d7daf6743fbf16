//! Thirty levels that call for more and more care, and the daily's warm-up.

use rand::Rng;

use super::board::Rules;
use super::deal::{Deal, deal};
use super::difficulty::search::{Aim, WORK};
use super::layouts::classic;
use super::recipe::Number::{self, Kinds, Layers, PerLayer, PileSize, Piles, Shrink, Tiles};
use super::recipe::Shape::{self, Classic, Meadow, Pyramid, Scatter};
use super::recipe::{Plan, Recipe};

pub const LEVELS: u8 = 30;

/// A shape, the percentages that the hasty and the careful bot should win, and the numbers that are not standard.
///
/// Piles stay short: nothing in them can be planned for, so tall ones add luck rather than skill.
type Row = (Shape, u8, u8, &'static [(Number, usize)]);

const ROWS: [Row; LEVELS as usize] = [
    (Pyramid, 100, 100, &[(Tiles, 18), (Kinds, 3), (Layers, 3), (Piles, 0)]),
    (Scatter, 100, 100, &[(Tiles, 36), (Kinds, 6)]),
    (Classic, 100, 100, &[(Tiles, 72), (Kinds, 7), (Layers, 4), (Piles, 0)]),
    (Meadow, 98, 100, &[(Kinds, 12), (Layers, 3), (PerLayer, 20), (PileSize, 6)]),
    (Pyramid, 94, 100, &[(Tiles, 48), (Kinds, 9), (Layers, 4)]),
    (Classic, 88, 100, &[(Tiles, 72), (Kinds, 9), (Layers, 10), (PileSize, 4)]),
    (Scatter, 82, 100, &[(Tiles, 72), (Kinds, 17), (Piles, 2), (PileSize, 5)]),
    (Classic, 76, 100, &[(Tiles, 108), (Kinds, 15), (Layers, 10), (PileSize, 4)]),
    (Pyramid, 70, 100, &[(Tiles, 81), (Kinds, 13)]),
    (Classic, 64, 95, &[(Tiles, 78), (Kinds, 10), (Layers, 12), (PileSize, 3)]),
    (Meadow, 58, 95, &[(Kinds, 14), (Layers, 8), (PerLayer, 9), (Shrink, 4), (PileSize, 4)]),
    (Pyramid, 52, 95, &[(Tiles, 87), (Kinds, 15)]),
    (Classic, 46, 95, &[(Tiles, 120), (Kinds, 16), (Layers, 12), (PileSize, 4)]),
    (Scatter, 40, 95, &[(Tiles, 96), (Kinds, 22), (Piles, 2), (PileSize, 5)]),
    (Classic, 35, 95, &[(Tiles, 84), (Kinds, 10), (Layers, 13), (PileSize, 4)]),
    (Meadow, 30, 95, &[(Kinds, 16), (Layers, 9), (PerLayer, 9), (Shrink, 3), (PileSize, 4)]),
    (Scatter, 26, 95, &[(Tiles, 120), (Kinds, 23)]),
    (Classic, 22, 90, &[(Tiles, 90), (Kinds, 10), (Layers, 15), (Piles, 3), (PileSize, 4)]),
    (Meadow, 18, 90, &[(Kinds, 18), (Layers, 10), (PerLayer, 9), (Shrink, 3), (PileSize, 4)]),
    (Classic, 15, 90, &[(Tiles, 96), (Kinds, 11), (Layers, 16), (PileSize, 4)]),
    (Meadow, 12, 90, &[(Kinds, 14), (Layers, 12), (PerLayer, 8), (Shrink, 3), (PileSize, 5)]),
    (Scatter, 10, 90, &[(Tiles, 108), (Kinds, 24), (Piles, 2), (PileSize, 6)]),
    (Classic, 8, 90, &[(Tiles, 102), (Kinds, 11), (Layers, 18), (PileSize, 4)]),
    (Meadow, 6, 85, &[(Kinds, 20), (Layers, 12), (PerLayer, 8), (Shrink, 3), (PileSize, 6)]),
    (Classic, 4, 80, &[(Tiles, 108), (Kinds, 11), (Layers, 20), (PileSize, 5)]),
    (Scatter, 3, 75, &[(Tiles, 132), (Kinds, 24), (Piles, 2), (PileSize, 10)]),
    (Classic, 2, 70, &[(Tiles, 120), (Kinds, 12), (Layers, 22), (Piles, 3), (PileSize, 5)]),
    (Meadow, 1, 65, &[(Kinds, 22), (Layers, 12), (PerLayer, 9), (Shrink, 3), (PileSize, 10)]),
    (Classic, 0, 60, &[(Tiles, 129), (Kinds, 12), (Layers, 26), (PileSize, 5)]),
    (Classic, 0, 50, &[(Tiles, 144), (Kinds, 12), (Layers, 31), (PileSize, 6)]),
];

#[derive(Clone, Copy, Debug)]
pub struct CampaignLevel {
    shape: Shape,
    plan: Plan,
    target: f64,
    careful_target: f64,
}

/// Levels count from 1.
pub fn level(number: u8) -> Option<CampaignLevel> {
    let &(shape, hasty, careful, numbers) = ROWS.get(usize::from(number.checked_sub(1)?))?;
    let recipe = numbers.iter().fold(Recipe::standard(shape), |recipe, &(number, value)| recipe.with(number, value));
    let plan = recipe.check().expect("every level's numbers are possible");
    Some(CampaignLevel { shape, plan, target: f64::from(hasty) / 100.0, careful_target: f64::from(careful) / 100.0 })
}

impl CampaignLevel {
    pub fn shape(&self) -> Shape {
        self.shape
    }

    pub fn tiles(&self) -> usize {
        self.plan.tiles
    }

    /// The share of games that the hasty bot should win.
    pub fn target(&self) -> f64 {
        self.target
    }

    /// The least share of games that the careful bot should win.
    pub fn careful_target(&self) -> f64 {
        self.careful_target
    }

    /// A fresh deal for one attempt.
    pub fn deal(&self, rng: &mut impl Rng) -> Deal {
        // A rating is least exact near even odds, so asking for more there would only waste deals.
        let slack = 0.02 + 0.2 * self.target * (1.0 - self.target);
        let hasty = (self.target - slack).max(0.0)..=(self.target + slack).min(1.0);
        let careful = self.careful_target..=(self.careful_target + 0.2).min(1.0);
        Aim { careful, hasty, most_free: 1.0, work: WORK }.deal(&self.plan, rng)
    }
}

/// The stars for a won level.
pub fn stars(props_used: u16) -> u8 {
    match props_used {
        0 => 3,
        1 => 2,
        _ => 1,
    }
}

/// The daily's first board. Three kinds can never fill seven slots, so no order of picks loses it.
pub fn warm_up(rng: &mut impl Rng) -> Deal {
    deal(classic::nine_stacks(), Rules::STANDARD, 3, rng)
}

#[doc(hidden)]
pub use CampaignLevel as Level;
