//! Layers of random cells on a field that shrinks as it rises.

use std::ops::Range;

use rand::Rng;
use rand::seq::index;

use crate::tiles::layout::Spot;

pub const TILE_SIZE: i16 = 3;
/// A tile has this many positions on each axis of the 24-cell field.
const POSITIONS: usize = 22;

/// The positions of a layer. The left, top, right and bottom give up `shrink` cells in turn.
fn field(layer: usize, shrink: usize) -> (Range<usize>, Range<usize>) {
    let lost = |side: usize| (layer + 3 - side) / 4 * shrink;
    (lost(0)..POSITIONS.saturating_sub(lost(2)), lost(1)..POSITIONS.saturating_sub(lost(3)))
}

/// How many tiles a layer, counted from 0, can hold.
pub fn capacity(layer: usize, shrink: usize) -> usize {
    let (columns, rows) = field(layer, shrink);
    columns.len() * rows.len()
}

/// The tiles of one layer. What does not divide evenly goes to the lowest, widest layers.
pub fn layer_size(layer: usize, layers: usize, tiles: usize) -> usize {
    tiles / layers + usize::from(layer < tiles % layers)
}

pub fn heap(tiles: usize, layers: usize, shrink: usize, rng: &mut impl Rng) -> Vec<Spot> {
    let mut spots = Vec::with_capacity(tiles);
    for layer in 0..layers {
        let (columns, rows) = field(layer, shrink);
        let cells = index::sample(rng, capacity(layer, shrink), layer_size(layer, layers, tiles));
        spots.extend(cells.into_iter().map(|cell| Spot {
            x: (columns.start + cell % columns.len()) as i16,
            y: (rows.start + cell / columns.len()) as i16,
            pile: false,
        }));
    }
    spots
}
