//! Mirror-symmetric heaps of many thin layers on a half-tile grid, in the manner of the original game.

mod figures;
mod grid;
mod heap;
mod storeys;

use rand::{Rng, RngExt};

use self::grid::TILE_SIZE;
pub use self::heap::{LAYER_MINIMUM, LAYER_ROOM};
use crate::tiles::layout::{Layout, Spot};

const WIDTH: i16 = 8 * TILE_SIZE;
const HALF_TILE: i16 = TILE_SIZE / 2;
/// How far a pair of piles may lie from the sides, in half tiles. It leaves room for a third between them.
const MAX_INSET: i16 = 3;
const PILE_GAP: i16 = 2;
/// How far a pile fans out. Its top still covers all the rest, and the board stays within ten tiles' height.
const FAN: i16 = TILE_SIZE - PILE_GAP;

/// The heap must have from `LAYER_MINIMUM` to `LAYER_ROOM` tiles for each layer.
pub fn layout(heap_tiles: usize, layers: usize, piles: usize, pile_size: usize, rng: &mut impl Rng) -> Layout {
    let mut spots = heap::heap(heap_tiles, layers, rng);
    let top = spots.iter().map(|spot| spot.y + TILE_SIZE).max().unwrap_or(0) + PILE_GAP;
    let mirrored = |x: i16| WIDTH - TILE_SIZE - x;
    let fan = |level: usize| (level * (FAN as usize + 1) / pile_size).min(level) as i16;
    // Piles keep within a narrow heap's width where they can, so that a phone shows its tiles larger.
    let margin = spots.iter().map(|spot| spot.x / HALF_TILE).fold(MAX_INSET, i16::min);
    let inset = if piles <= 3 { rng.random_range(margin..=MAX_INSET) * HALF_TILE } else { 0 };
    for pair in 0..piles as i16 / 2 {
        let left = inset + pair * 2 * TILE_SIZE;
        let (right, down) = if rng.random_ratio(2, 3) { (1, 0) } else { (0, 1) };
        let pile = (0..pile_size).map(fan).map(|by| Spot { x: left + right * by, y: top + down * by, pile: true });
        spots.extend(pile.clone().chain(pile.map(|spot| Spot { x: mirrored(spot.x), ..spot })));
    }
    if piles % 2 == 1 {
        spots.extend((0..pile_size).map(|level| Spot { x: mirrored(0) / 2, y: top + fan(level), pile: true }));
    }
    Layout::new(TILE_SIZE, spots).expect("generated layouts are within the limits")
}

/// Nine stacks of two, well apart, with the lower tile peeping out.
pub fn nine_stacks() -> Layout {
    let pitch = 2 * TILE_SIZE;
    let spot =
        |tile: i16| Spot { x: tile % 3 * pitch, y: tile / 3 % 3 * pitch + tile / 9 * TILE_SIZE / 2, pile: false };
    Layout::new(TILE_SIZE, (0..18).map(spot).collect()).expect("eighteen tiles are within the limits")
}
