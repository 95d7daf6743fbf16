//! What a player can see of a position. Pages and the bots get kinds from here alone.

use std::ops::Range;

use super::board::{Board, Kind};
use super::layout::{Layout, TileId};
use super::position::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Free(Kind),
    /// Partly covered, so its picture shows.
    Covered(Kind),
    /// A covered tile of a pile.
    Down,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seen {
    pub tile: TileId,
    pub face: Face,
}

/// The tiles on the board of which any part shows, bottom first.
pub fn visible(board: &Board, position: &Position) -> Vec<Seen> {
    let layout = board.layout();
    let mut canvas = Canvas::new(layout);
    let mut seen = Vec::with_capacity(layout.tile_count());
    for tile in position.board_tiles().rev() {
        let face = match canvas.paint(layout.offset(tile)) {
            Overlaid::Wholly => continue,
            Overlaid::Not => Face::Free(position.kind(tile)),
            Overlaid::Partly if layout.spots()[usize::from(tile)].pile => Face::Down,
            Overlaid::Partly => Face::Covered(position.kind(tile)),
        };
        seen.push(Seen { tile, face });
    }
    seen.reverse();
    seen
}

/// The tiles on the board whose kind does not show: the buried ones, and those that lie face down.
pub(super) fn hidden(board: &Board, position: &Position) -> Vec<TileId> {
    let seen = visible(board, position);
    let shows = |tile| seen.binary_search_by_key(&tile, |seen| seen.tile).is_ok_and(|at| seen[at].face != Face::Down);
    position.board_tiles().filter(|&tile| !shows(tile)).collect()
}

/// How many tiles are left in the pile whose top is `top`. Zero if it is no pile tile.
pub fn pile_height(board: &Board, position: &Position, top: TileId) -> usize {
    let layout = board.layout();
    let in_pile = |tile: TileId| layout.spots()[usize::from(tile)].pile && position.is_on_board(tile);
    let next_down = |&upper: &TileId| (0..upper).rfind(|&lower| in_pile(lower) && layout.overlap(lower, upper));
    std::iter::successors(in_pile(top).then_some(top), next_down).count()
}

/// For each tile, the height of the tallest stack beneath it, itself included. A page shows that of free tiles only.
///
/// In a stack, each tile overlaps the next. No tile leaves before those that cover it, so a depth never changes in play.
pub fn depths(layout: &Layout) -> Vec<u16> {
    depths_among(layout, layout.ids())
}

/// The same for the tiles that can be dug out by picking face-up tiles alone. Every other has zero.
pub(crate) fn depths_in_reach(layout: &Layout, position: &Position, is_face_up: &[bool]) -> Vec<u16> {
    let on_board = Vec::from_iter(position.board_tiles());
    let mut depths = vec![0; layout.tile_count()];
    let mut out_of_reach = Canvas::new(layout);
    for (&tile, depth) in on_board.iter().zip(depths_among(layout, on_board.iter().copied())).rev() {
        if is_face_up[usize::from(tile)] && out_of_reach.is_bare(layout.offset(tile)) {
            depths[usize::from(tile)] = depth;
        } else {
            out_of_reach.paint(layout.offset(tile));
        }
    }
    depths
}

/// `tiles` are bottom first, and include all that lie beneath them.
fn depths_among(layout: &Layout, tiles: impl Iterator<Item = TileId>) -> Vec<u16> {
    // Every page pays for this. Plain lists of 16-bit numbers and no branch let it compare many tiles at once.
    let spots = tiles.map(|tile| layout.spots()[usize::from(tile)]);
    let (xs, ys): (Vec<i16>, Vec<i16>) = spots.map(|spot| (spot.x, spot.y)).unzip();
    let size = layout.tile_size();
    let mut depths: Vec<i16> = Vec::with_capacity(xs.len());
    for (&x, &y) in xs.iter().zip(&ys) {
        let is_near = |a: i16, b: i16| i16::from(a.wrapping_sub(b).wrapping_abs() < size);
        let lowers = xs.iter().zip(&ys).zip(&depths);
        let beneath = lowers.map(|((&left, &top), &depth)| depth & -(is_near(x, left) & is_near(y, top)));
        depths.push(1 + beneath.fold(0, i16::max));
    }
    depths.into_iter().map(i16::unsigned_abs).collect()
}

enum Overlaid {
    Not,
    Partly,
    Wholly,
}

/// One bit for each unit square of the board, set where a tile has been painted.
struct Canvas {
    tile_size: usize,
    height: usize,
    /// Strips 64 units wide, one after another, each a word for every row.
    strips: Vec<u64>,
}

impl Canvas {
    fn new(layout: &Layout) -> Self {
        let bounds = layout.bounds();
        let height = usize::from(bounds.height);
        let strips = vec![0; height * usize::from(bounds.width).div_ceil(64)];
        Self { tile_size: layout.tile_size() as usize, height, strips }
    }

    /// For each strip that a tile lies in: the words that hold it, and its bits in them.
    fn parts(&self, (x, y): (u16, u16)) -> impl Iterator<Item = (Range<usize>, u64)> + use<> {
        let Self { tile_size, height, .. } = *self;
        let left = usize::from(x);
        let right = left + tile_size;
        (left / 64..right.div_ceil(64)).map(move |strip| {
            let from = left.max(strip * 64);
            let to = right.min(strip * 64 + 64);
            let top = strip * height + usize::from(y);
            (top..top + tile_size, (u64::MAX >> (64 - (to - from))) << (from % 64))
        })
    }

    fn is_bare(&self, corner: (u16, u16)) -> bool {
        self.parts(corner).all(|(rows, mask)| self.strips[rows].iter().fold(0, |any, row| any | row) & mask == 0)
    }

    /// Paints a tile, and says how much of it had been painted before.
    fn paint(&mut self, corner: (u16, u16)) -> Overlaid {
        let mut painted = 0;
        let mut bare = 0;
        for (rows, mask) in self.parts(corner) {
            for row in &mut self.strips[rows] {
                painted |= *row & mask;
                bare |= !*row & mask;
                *row |= mask;
            }
        }
        match (painted, bare) {
            (0, _) => Overlaid::Not,
            (_, 0) => Overlaid::Wholly,
            _ => Overlaid::Partly,
        }
    }
}
