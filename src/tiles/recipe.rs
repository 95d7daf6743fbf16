//! The numbers that describe a board, checked and rounded before anything is generated.

use std::ops::RangeInclusive;

use rand::Rng;
use serde::Deserialize;
use strum::{IntoStaticStr, VariantArray};

use super::board::{MATCH_SIZES, MAX_KINDS, Rules, SLOTS};
use super::deal::{Deal, deal};
use super::layout::{Layout, MAX_TILES};
use super::layouts::piles::{MAX_PILES, with_piles};
use super::layouts::{classic, meadow, pyramid, scatter};
use crate::variants::named;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Shape {
    Scatter,
    Meadow,
    Pyramid,
    Classic,
}
named!(Shape);

impl Shape {
    /// In the order that pages offer them.
    pub(crate) const OFFERED: [Self; Self::ALL.len()] = [Self::Classic, Self::Scatter, Self::Meadow, Self::Pyramid];

    /// The numbers that this shape reads. It ignores the others.
    pub fn numbers(self) -> &'static [Number] {
        use Number::*;
        match self {
            Self::Scatter => &[Tiles, Kinds, Piles, PileSize, Slots, Match],
            Self::Meadow => &[Kinds, Layers, PerLayer, Shrink, Piles, PileSize, Slots, Match],
            Self::Pyramid => &[Tiles, Kinds, Layers, Piles, Slots, Match],
            Self::Classic => &[Tiles, Kinds, Layers, Piles, PileSize, Slots, Match],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Number {
    Tiles,
    Kinds,
    Layers,
    PerLayer,
    Piles,
    PileSize,
    Shrink,
    Slots,
    Match,
}
named!(Number);

impl Number {
    pub fn range(self, shape: Shape) -> RangeInclusive<usize> {
        let widen = |range: RangeInclusive<u8>| usize::from(*range.start())..=usize::from(*range.end());
        match self {
            Self::Tiles | Self::PerLayer => 1..=MAX_TILES,
            Self::Kinds => 1..=MAX_KINDS,
            Self::Layers if shape == Shape::Pyramid => 1..=pyramid::MAX_LAYERS,
            Self::Layers => 1..=40,
            Self::Piles => 0..=MAX_PILES,
            Self::PileSize => 0..=150,
            Self::Shrink => 0..=10,
            Self::Slots => widen(SLOTS),
            Self::Match => widen(MATCH_SIZES),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RecipeError {
    #[error("{} must be from {low} to {high}", number.name())]
    OutOfRange { number: Number, low: usize, high: usize },
    #[error("{slots} slots cannot hold a match of {match_size}")]
    BarTooShort { slots: usize, match_size: usize },
    #[error("rounded up to whole matches, these numbers make {tiles} tiles, and a board holds at most {MAX_TILES}")]
    TooManyTiles { tiles: usize },
    #[error("{kinds} kinds need at least {needed} tiles")]
    TooManyKinds { kinds: usize, needed: usize },
    #[error("the layers and piles need at least {needed} tiles")]
    TooFewTiles { needed: usize },
    #[error(
        "with the pyramid built and the total rounded up, {spare} tiles are left over, and there is no pile to hold them"
    )]
    NoPile { spare: usize },
    #[error("layer {layer} has room for {room} tiles, and with the total rounded up these numbers put {wanted} on it")]
    CrowdedLayer { layer: usize, room: usize, wanted: usize },
}

/// A shape and its numbers. Once checked, it is a [`Plan`], which deals boards that can be won.
///
/// ```
/// use sheepstack::tiles::recipe::{Number, Recipe, Shape};
///
/// let plan = Recipe::standard(Shape::Scatter).with(Number::Tiles, 30).with(Number::Kinds, 5).check()?;
/// assert_eq!(plan.deal(&mut rand::rng()).solution.len(), 30);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub shape: Shape,
    values: [usize; Number::ALL.len()],
}

impl Recipe {
    /// The numbers of the mode with this shape's name.
    pub fn standard(shape: Shape) -> Self {
        use Number::*;
        let own: &[(Number, usize)] = match shape {
            Shape::Scatter => &[(Tiles, 60), (Kinds, 15)],
            Shape::Meadow => &[(Kinds, 12), (Layers, 6), (PerLayer, 48), (Shrink, 1), (Piles, 2), (PileSize, 8)],
            Shape::Pyramid => &[(Tiles, 168), (Kinds, 14), (Layers, 5), (Piles, 2)],
            Shape::Classic => &[(Tiles, 192), (Kinds, 12), (Layers, 18), (Piles, 2), (PileSize, 9)],
        };
        let base = Self { shape, values: Default::default() }
            .with(Slots, Rules::STANDARD.slots.into())
            .with(Match, Rules::STANDARD.match_size.into());
        own.iter().fold(base, |recipe, &(number, value)| recipe.with(number, value))
    }

    pub fn standard_plan(shape: Shape) -> Plan {
        Self::standard(shape).check().expect("standard recipes are possible")
    }

    pub fn with(mut self, number: Number, value: usize) -> Self {
        self.values[number as usize] = value;
        self
    }

    pub fn get(&self, number: Number) -> usize {
        self.values[number as usize]
    }

    pub fn check(self) -> Result<Plan, RecipeError> {
        for &number in self.shape.numbers() {
            let range = number.range(self.shape);
            if !range.contains(&self.get(number)) {
                return Err(RecipeError::OutOfRange { number, low: *range.start(), high: *range.end() });
            }
        }
        let [slots, match_size, kinds] = [Number::Slots, Number::Match, Number::Kinds].map(|n| self.get(n));
        if slots < match_size {
            return Err(RecipeError::BarTooShort { slots, match_size });
        }
        let (asked, step) = match self.shape {
            Shape::Meadow => (self.get(Number::Layers) * self.get(Number::PerLayer) + self.piled(), kinds * match_size),
            _ => (self.get(Number::Tiles), match_size),
        };
        let tiles = asked.next_multiple_of(step);
        if tiles > MAX_TILES {
            return Err(RecipeError::TooManyTiles { tiles });
        }
        if tiles < kinds * match_size {
            return Err(RecipeError::TooManyKinds { kinds, needed: kinds * match_size });
        }
        self.check_room(tiles)?;
        Ok(Plan { recipe: self, asked, tiles })
    }

    fn piled(&self) -> usize {
        self.get(Number::Piles) * self.get(Number::PileSize)
    }

    fn check_room(&self, tiles: usize) -> Result<(), RecipeError> {
        let layers = self.get(Number::Layers);
        let at_least = |needed: usize| if tiles < needed { Err(RecipeError::TooFewTiles { needed }) } else { Ok(()) };
        match self.shape {
            Shape::Scatter => at_least(self.piled() + 1),
            Shape::Meadow => (0..layers).try_for_each(|layer| {
                let room = meadow::capacity(layer, self.get(Number::Shrink));
                let wanted = meadow::layer_size(layer, layers, tiles - self.piled());
                if wanted > room { Err(RecipeError::CrowdedLayer { layer: layer + 1, room, wanted }) } else { Ok(()) }
            }),
            Shape::Pyramid => {
                at_least(pyramid::tile_count(layers))?;
                match tiles - pyramid::tile_count(layers) {
                    spare @ 1.. if self.get(Number::Piles) == 0 => Err(RecipeError::NoPile { spare }),
                    _ => Ok(()),
                }
            }
            Shape::Classic => {
                at_least(self.piled() + layers * classic::LAYER_MINIMUM)?;
                let room = classic::LAYER_ROOM;
                let wanted = (tiles - self.piled()).div_ceil(layers);
                if wanted > room { Err(RecipeError::CrowdedLayer { layer: 1, room, wanted }) } else { Ok(()) }
            }
        }
    }
}

/// A recipe that is known to be possible.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    recipe: Recipe,
    /// The total that the numbers gave.
    pub asked: usize,
    /// That total, rounded up to whole matches.
    pub tiles: usize,
}

impl Plan {
    pub fn layout(&self, rng: &mut impl Rng) -> Layout {
        let recipe = &self.recipe;
        let layers = recipe.get(Number::Layers);
        let (heap, tile_size) = match recipe.shape {
            Shape::Scatter => (scatter::heap(self.tiles - recipe.piled(), rng), scatter::TILE_SIZE),
            Shape::Meadow => {
                let shrink = recipe.get(Number::Shrink);
                (meadow::heap(self.tiles - recipe.piled(), layers, shrink, rng), meadow::TILE_SIZE)
            }
            Shape::Pyramid => (pyramid::heap(layers), pyramid::TILE_SIZE),
            Shape::Classic => {
                let [piles, pile_size] = [Number::Piles, Number::PileSize].map(|number| recipe.get(number));
                return classic::layout(self.tiles - recipe.piled(), layers, piles, pile_size, rng);
            }
        };
        let piled = self.tiles - heap.len();
        with_piles(heap, tile_size, recipe.get(Number::Piles), piled)
    }

    pub fn rules(&self) -> Rules {
        let [slots, match_size] = [Number::Slots, Number::Match].map(|number| self.recipe.get(number) as u8);
        Rules { slots, match_size }
    }

    pub fn kinds(&self) -> usize {
        self.recipe.get(Number::Kinds)
    }

    /// A deal that can be won, however hard that is. `difficulty::fair_deal` chooses one that is fit to play.
    pub fn deal(&self, rng: &mut impl Rng) -> Deal {
        deal(self.layout(rng), self.rules(), self.kinds(), rng)
    }
}
