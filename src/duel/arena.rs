//! The walled grid that a duel is fought on.

use std::fmt::{self, Write};

use serde::Deserialize;
use strum::{IntoStaticStr, VariantArray};

use super::cell_set::CellSet;
use super::game::{Direction, Side};
use crate::variants::named;

/// Counted from the top-left corner of the border wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    pub x: u8,
    pub y: u8,
}

impl Cell {
    /// A step off the top or left edge stays on the border wall.
    pub fn step(self, direction: Direction) -> Self {
        let (dx, dy) = direction.offset();
        Self { x: self.x.saturating_add_signed(dx), y: self.y.saturating_add_signed(dy) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Size {
    /// 13×13.
    Square,
    /// 13 rows of 14. The starts are an odd distance apart, so the heads never reach one cell together.
    Wide,
}
named!(Size);

impl Size {
    fn width(self) -> u8 {
        match self {
            Self::Square => 13,
            Self::Wide => 14,
        }
    }

    fn height(self) -> u8 {
        13
    }

    /// The inner cells in reading order as far as the centre. The other half mirrors them.
    pub(super) fn first_half(self) -> impl Iterator<Item = Cell> {
        let count = usize::from((self.width() - 2) * (self.height() - 2)).div_ceil(2);
        self.cells().filter(move |&cell| self.is_inner(cell)).take(count)
    }

    pub(super) fn mirror(self, cell: Cell) -> Cell {
        Cell { x: self.width() - 1 - cell.x, y: self.height() - 1 - cell.y }
    }

    pub(super) fn is_start(self, cell: Cell) -> bool {
        Side::BOTH.into_iter().any(|side| self.start(side) == cell)
    }

    fn start(self, side: Side) -> Cell {
        match side {
            Side::A => Cell { x: 1, y: self.height() - 2 },
            Side::B => Cell { x: self.width() - 2, y: 1 },
        }
    }

    fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.height()).flat_map(move |y| (0..self.width()).map(move |x| Cell { x, y }))
    }

    fn is_inner(self, cell: Cell) -> bool {
        (1..self.width() - 1).contains(&cell.x) && (1..self.height() - 1).contains(&cell.y)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ArenaError {
    #[error("the wall at {}, {} is not inside the border", .0.x, .0.y)]
    WallOutside(Cell),
    #[error("a wall stands on a start")]
    WallOnStart,
    #[error("no path joins the starts")]
    StartsApart,
}

/// Always closed by a border, symmetric about the centre, and with a path between the starts.
///
/// ```
/// use sheepstack::duel::arena::{Arena, Cell, Size};
///
/// let arena = Arena::new(Size::Square, [Cell { x: 3, y: 4 }])?;
/// assert!(arena.is_wall(Cell { x: 9, y: 8 }));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arena {
    size: Size,
    walls: CellSet,
}

impl Arena {
    /// Adds the border, and the mirror image of each inner wall.
    pub fn new(size: Size, inner_walls: impl IntoIterator<Item = Cell>) -> Result<Self, ArenaError> {
        let mut walls: CellSet = size.cells().filter(|&cell| !size.is_inner(cell)).collect();
        for wall in inner_walls {
            if !size.is_inner(wall) {
                return Err(ArenaError::WallOutside(wall));
            }
            if size.is_start(wall) {
                return Err(ArenaError::WallOnStart);
            }
            walls.insert(wall);
            walls.insert(size.mirror(wall));
        }
        if !walls.open_cells_from(size.start(Side::A)).contains(size.start(Side::B)) {
            return Err(ArenaError::StartsApart);
        }
        Ok(Self { size, walls })
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn width(&self) -> u8 {
        self.size.width()
    }

    pub fn height(&self) -> u8 {
        self.size.height()
    }

    /// Every cell in reading order, the border included.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.size.cells()
    }

    /// Everything beyond the border is wall too.
    pub fn is_wall(&self, cell: Cell) -> bool {
        !self.size.is_inner(cell) || self.walls.contains(cell)
    }

    /// A starts at the bottom left and B at the top right.
    pub fn start(&self, side: Side) -> Cell {
        self.size.start(side)
    }

    pub(super) fn walls(&self) -> CellSet {
        self.walls
    }
}

/// A row a line, each ending in a newline: `#` wall, `.` open, `A` and `B` the starts.
impl fmt::Display for Arena {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for cell in self.cells() {
            out.write_char(match cell {
                _ if cell == self.start(Side::A) => 'A',
                _ if cell == self.start(Side::B) => 'B',
                _ if self.is_wall(cell) => '#',
                _ => '.',
            })?;
            if cell.x == self.width() - 1 {
                out.write_char('\n')?;
            }
        }
        Ok(())
    }
}
