//! Tiles dropped anywhere on a square panel.

use rand::{Rng, RngExt};

use crate::tiles::layout::Spot;

pub const TILE_SIZE: i16 = 12;
const PANEL: i16 = 8 * TILE_SIZE;

pub fn heap(tiles: usize, rng: &mut impl Rng) -> Vec<Spot> {
    let mut anywhere = || rng.random_range(0..=PANEL - TILE_SIZE);
    (0..tiles).map(|_| Spot { x: anywhere(), y: anywhere(), pile: false }).collect()
}
