//! Sets of cells as rows of bits, so that a flood fill advances on every front at once.

use std::array;
use std::ops::{BitOr, Sub};

use super::arena::Cell;

/// More rows and columns than any arena has.
const SPAN: usize = u16::BITS as usize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct CellSet {
    rows: [u16; SPAN],
}

impl CellSet {
    pub fn of(cell: Cell) -> Self {
        Self::from_iter([cell])
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.rows[usize::from(cell.y)] >> cell.x & 1 == 1
    }

    pub fn insert(&mut self, cell: Cell) {
        self.rows[usize::from(cell.y)] |= 1 << cell.x;
    }

    pub fn remove(&mut self, cell: Cell) {
        self.rows[usize::from(cell.y)] &= !(1 << cell.x);
    }

    pub fn len(&self) -> u32 {
        self.rows.iter().map(|row| row.count_ones()).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.rows == [0; SPAN]
    }

    /// The cells one step from any of these.
    pub fn neighbours(&self) -> Self {
        let mut above = [0; SPAN];
        let mut below = [0; SPAN];
        above[1..].copy_from_slice(&self.rows[..SPAN - 1]);
        below[..SPAN - 1].copy_from_slice(&self.rows[1..]);
        Self { rows: array::from_fn(|y| self.rows[y] << 1 | self.rows[y] >> 1 | above[y] | below[y]) }
    }

    /// The cells outside this set that can be walked to from `start`, which may itself be in the set.
    pub fn open_cells_from(self, start: Cell) -> Self {
        let mut front = Self::of(start);
        let mut reached = front - self;
        while !front.is_empty() {
            front = front.neighbours() - self - reached;
            reached = reached | front;
        }
        reached
    }
}

impl BitOr for CellSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self { rows: array::from_fn(|y| self.rows[y] | other.rows[y]) }
    }
}

impl Sub for CellSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { rows: array::from_fn(|y| self.rows[y] & !other.rows[y]) }
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::default();
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}
