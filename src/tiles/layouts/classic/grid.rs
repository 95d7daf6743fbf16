//! The half-tile grid. Only its left half and its axis are ever named, so whatever is built on it is symmetric.

use crate::tiles::layout::Spot;

pub const TILE_SIZE: i16 = 8;
/// The last position on either axis: the heap is eight tiles wide and eight tall.
pub const LAST: i16 = 14;
/// The column of a tile that is its own mirror image.
pub const AXIS: i16 = LAST / 2;

/// A tile's position in half tiles, standing for that tile and its mirror image.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GridCell {
    pub column: i16,
    pub row: i16,
}

impl GridCell {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..=LAST).flat_map(|row| (0..=AXIS).map(move |column| Self { column, row }))
    }

    pub fn tile_count(self) -> usize {
        if self.column == AXIS { 1 } else { 2 }
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.column.abs_diff(other.column) < 2 && self.row.abs_diff(other.row) < 2
    }

    /// The square of the distance.
    pub fn distance(self, other: Self) -> i16 {
        (self.column - other.column).pow(2) + (self.row - other.row).pow(2)
    }

    /// A step across the axis lands on the mirror image.
    pub fn moved(self, (right, down): (i16, i16)) -> Self {
        Self { column: AXIS - (AXIS - self.column - right).abs(), row: self.row + down }
    }

    pub fn spots(self) -> impl Iterator<Item = Spot> {
        let spot = move |column| Spot { x: column * TILE_SIZE / 2, y: self.row * TILE_SIZE / 2, pile: false };
        [self.column, LAST - self.column].into_iter().take(self.tile_count()).map(spot)
    }
}
