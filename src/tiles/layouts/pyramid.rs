//! Centred layers, each one row shorter than the last.

use crate::tiles::layout::Spot;

pub const TILE_SIZE: i16 = 8;
pub const MAX_LAYERS: usize = 8;

pub fn tile_count(layers: usize) -> usize {
    layers * layers * (layers + 1) / 2
}

/// The base is a square as many tiles wide as there are layers.
pub fn heap(layers: usize) -> Vec<Spot> {
    let side = layers as i16;
    let mut spots = Vec::with_capacity(tile_count(layers));
    for layer in 0..side {
        for row in 0..side - layer {
            let y = row * TILE_SIZE + layer * TILE_SIZE / 2;
            spots.extend((0..side).map(|column| Spot { x: column * TILE_SIZE, y, pile: false }));
        }
    }
    spots
}
