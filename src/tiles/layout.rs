//! Where tiles lie, and which of them covers which.

use std::sync::Arc;

/// A tile's index in its layout, bottom first.
pub type TileId = u16;

pub const MAX_TILES: usize = 600;
pub const MAX_TILE_SIZE: i16 = 256;
/// How far apart two tiles may lie on either axis. It bounds the bitmap in `sight`.
pub const MAX_SPAN: i32 = 2047;

/// A tile's top-left corner, and whether it belongs to a face-down pile. Packed, since millions stay in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(Rust, packed)]
pub struct Spot {
    pub x: i16,
    pub y: i16,
    pub pile: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LayoutError {
    #[error("it has {0} tiles, and a board holds 1 to {MAX_TILES}")]
    TileCount(usize),
    #[error("the tile size is {0}, and must be 1 to {MAX_TILE_SIZE}")]
    TileSize(i16),
    #[error("its tiles lie {0} units apart, and may lie at most {MAX_SPAN} apart")]
    Span(i32),
}

/// The smallest rectangle around every tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub left: i16,
    pub top: i16,
    pub width: u16,
    pub height: u16,
}

/// Square tiles without their kinds.
///
/// ```
/// use sheepstack::tiles::layout::{Layout, Spot};
///
/// // Tiles of two units, bottom first. The second lies half on the first.
/// let layout = Layout::new(2, [0, 1, 4].map(|x| Spot { x, y: 0, pile: false }).into())?;
/// assert_eq!(Vec::from_iter(layout.above(0)), [1]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    tile_size: i16,
    spots: Arc<[Spot]>,
    bounds: Bounds,
}

impl Layout {
    pub fn new(tile_size: i16, spots: Vec<Spot>) -> Result<Self, LayoutError> {
        if !(1..=MAX_TILES).contains(&spots.len()) {
            return Err(LayoutError::TileCount(spots.len()));
        }
        if !(1..=MAX_TILE_SIZE).contains(&tile_size) {
            return Err(LayoutError::TileSize(tile_size));
        }
        let extent = |axis: fn(&Spot) -> i16| {
            let low = spots.iter().map(axis).fold(i16::MAX, i16::min);
            let high = spots.iter().map(axis).fold(i16::MIN, i16::max);
            match i32::from(high) - i32::from(low) {
                span if span > MAX_SPAN => Err(LayoutError::Span(span)),
                span => Ok((low, span as u16 + tile_size as u16)),
            }
        };
        let (left, width) = extent(|spot| spot.x)?;
        let (top, height) = extent(|spot| spot.y)?;
        Ok(Self { tile_size, spots: spots.into(), bounds: Bounds { left, top, width, height } })
    }

    pub fn tile_size(&self) -> i16 {
        self.tile_size
    }

    pub fn spots(&self) -> &[Spot] {
        &self.spots
    }

    pub fn bounds(&self) -> Bounds {
        self.bounds
    }

    pub fn tile_count(&self) -> usize {
        self.spots.len()
    }

    pub fn ids(&self) -> std::ops::Range<TileId> {
        0..self.spots.len() as TileId
    }

    /// A tile's corner, measured from the corner of the bounds.
    pub fn offset(&self, tile: TileId) -> (u16, u16) {
        let spot = self.spots[usize::from(tile)];
        (spot.x.abs_diff(self.bounds.left), spot.y.abs_diff(self.bounds.top))
    }

    /// Whether two tiles share area. Touching edges do not.
    pub fn overlap(&self, a: TileId, b: TileId) -> bool {
        let a = self.spots[usize::from(a)];
        let b = self.spots[usize::from(b)];
        let size = self.tile_size as u16;
        a.x.abs_diff(b.x) < size && a.y.abs_diff(b.y) < size
    }

    /// The tiles that cover `tile` while they remain.
    pub fn above(&self, tile: TileId) -> impl Iterator<Item = TileId> {
        (tile + 1..self.ids().end).filter(move |&upper| self.overlap(tile, upper))
    }

    /// The tiles that `tile` covers while it remains.
    pub fn below(&self, tile: TileId) -> impl DoubleEndedIterator<Item = TileId> {
        (0..tile).filter(move |&lower| self.overlap(tile, lower))
    }
}
