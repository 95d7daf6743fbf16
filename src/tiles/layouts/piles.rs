//! Face-down piles, in a row under a heap.

use crate::tiles::layout::{Layout, Spot};

/// This many fit side by side under a heap eight tiles wide.
pub const MAX_PILES: usize = 4;

/// Finishes a layout by sharing `tiles` more tiles among `piles` piles.
pub fn with_piles(mut heap: Vec<Spot>, tile_size: i16, piles: usize, tiles: usize) -> Layout {
    let left = heap.iter().map(|spot| spot.x).min().unwrap_or(0);
    let right = heap.iter().map(|spot| spot.x + tile_size).max().unwrap_or(0);
    let y = heap.iter().map(|spot| spot.y + tile_size).max().unwrap_or(0) + (tile_size / 3).max(1);
    // A pile fans out over less than a tile's width, so its top covers all the rest.
    let footprint = 2 * tile_size;
    let count = piles as i16;
    let row_width = if count > 1 { (right - left).max(count * footprint) } else { footprint };
    let row_left = (left + right - row_width) / 2;
    for pile in 0..piles {
        let height = tiles / piles + usize::from(pile < tiles % piles);
        let start = row_left + (row_width - footprint) * pile as i16 / (count - 1).max(1);
        heap.extend((0..height).map(|level| {
            let fan = (level * tile_size as usize / height).min(level) as i16;
            let x = if pile * 2 < piles { start + fan } else { start + tile_size - fan };
            Spot { x, y, pile: true }
        }));
    }
    Layout::new(tile_size, heap).expect("generated layouts are within the limits")
}
