//! Thirty levels that the reference bot wins less and less often, and the daily's warm-up.

use rand::Rng;

use super::board::Rules;
use super::deal::{Deal, Opening, deal};
use super::difficulty::search::deal_to_aim;
use super::layouts::classic;
use super::recipe::Number::{self, Kinds, Layers, PerLayer, PileSize, Piles, Shrink, Tiles};
use super::recipe::Shape::{self, Classic, Meadow, Pyramid, Scatter};
use super::recipe::{Plan, Recipe};

pub const LEVELS: u8 = 30;

/// A shape, the percentage of games that the bot should win, and the numbers that differ from the shape's standard.
type Row = (Shape, u8, &'static [(Number, usize)]);

const ROWS: [Row; LEVELS as usize] = [
    (Pyramid, 100, &[(Tiles, 18), (Kinds, 3), (Layers, 3), (Piles, 0)]),
    (Scatter, 100, &[(Tiles, 36), (Kinds, 6)]),
    (Classic, 100, &[(Tiles, 72), (Kinds, 7), (Layers, 4), (Piles, 0)]),
    (Meadow, 98, &[(Kinds, 12), (Layers, 3), (PerLayer, 20), (PileSize, 6)]),
    (Pyramid, 93, &[(Tiles, 66), (Kinds, 10), (Layers, 4)]),
    (Classic, 90, &[(Tiles, 108), (Kinds, 10), (Layers, 9), (PileSize, 6)]),
    (Scatter, 87, &[(Tiles, 90), (Kinds, 18), (Piles, 2), (PileSize, 9)]),
    (Classic, 84, &[(Tiles, 126), (Kinds, 11), (Layers, 11), (PileSize, 6)]),
    (Pyramid, 80, &[(Tiles, 114), (Kinds, 12)]),
    (Classic, 76, &[(Tiles, 144), (Kinds, 11), (Layers, 13), (PileSize, 6)]),
    (Meadow, 72, &[(Kinds, 20), (Layers, 3), (PerLayer, 30), (PileSize, 14)]),
    (Scatter, 68, &[(Tiles, 126), (Kinds, 20), (Piles, 2), (PileSize, 12)]),
    (Classic, 64, &[(Tiles, 162), (Kinds, 11), (Layers, 15), (PileSize, 7)]),
    (Pyramid, 60, &[(Tiles, 123), (Kinds, 12)]),
    (Classic, 56, &[(Tiles, 180), (Kinds, 12), (Layers, 17), (PileSize, 8)]),
    (Meadow, 52, &[(Kinds, 20), (PerLayer, 26), (Shrink, 4), (PileSize, 12)]),
    (Scatter, 48, &[(Tiles, 180), (Kinds, 21), (Piles, 2), (PileSize, 14)]),
    (Classic, 44, &[(Tiles, 198), (Kinds, 12), (Layers, 19), (Piles, 3)]),
    (Pyramid, 40, &[(Tiles, 192), (Kinds, 15), (Layers, 6)]),
    (Classic, 36, &[(Tiles, 210), (Kinds, 12), (Layers, 20), (PileSize, 10)]),
    (Meadow, 32, &[(Kinds, 18), (Layers, 8), (PerLayer, 24), (Shrink, 3), (PileSize, 12)]),
    (Scatter, 28, &[(Tiles, 198), (Kinds, 22), (Piles, 2), (PileSize, 18)]),
    (Classic, 24, &[(Tiles, 228), (Kinds, 13), (Layers, 21), (Piles, 4)]),
    (Pyramid, 20, &[]),
    (Classic, 17, &[(Tiles, 246), (Kinds, 13), (Layers, 23), (PileSize, 12)]),
    (Meadow, 14, &[(Kinds, 22), (Layers, 8), (PerLayer, 29), (Shrink, 3), (PileSize, 16)]),
    (Classic, 11, &[(Tiles, 264), (Kinds, 13), (Layers, 25), (Piles, 3), (PileSize, 12)]),
    (Pyramid, 8, &[(Tiles, 300), (Kinds, 18), (Layers, 7)]),
    (Classic, 6, &[(Tiles, 288), (Kinds, 13), (Layers, 26), (PileSize, 14)]),
    (Classic, 0, &[(Tiles, 318), (Kinds, 17), (Layers, 31), (Piles, 4), (PileSize, 12)]),
];

#[derive(Clone, Copy, Debug)]
pub struct CampaignLevel {
    shape: Shape,
    plan: Plan,
    target: f64,
}

/// Levels count from 1.
pub fn level(number: u8) -> Option<CampaignLevel> {
    let &(shape, percent, numbers) = ROWS.get(usize::from(number.checked_sub(1)?))?;
    let recipe = numbers.iter().fold(Recipe::standard(shape), |recipe, &(number, value)| recipe.with(number, value));
    let plan = recipe.check().expect("every level's numbers are possible");
    Some(CampaignLevel { shape, plan, target: f64::from(percent) / 100.0 })
}

impl CampaignLevel {
    pub fn shape(&self) -> Shape {
        self.shape
    }

    pub fn tiles(&self) -> usize {
        self.plan.tiles
    }

    /// The share of games that the bot should win.
    pub fn target(&self) -> f64 {
        self.target
    }

    /// A fresh deal for one attempt.
    pub fn deal(&self, rng: &mut impl Rng) -> Deal {
        // A rating is least exact near even odds, so asking for more there would only waste deals.
        let slack = 0.02 + 0.2 * self.target * (1.0 - self.target);
        deal_to_aim(&self.plan, &((self.target - slack).max(0.0)..=(self.target + slack).min(1.0)), Opening::Any, rng)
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
