//! Where every tile is at one moment: on the board, in the bar, on the shelf, or gone.

use std::sync::Arc;

use super::board::{Board, Kind};
use super::layout::{MAX_TILES, TileId};
use super::tile_bits::TileBits;

/// The shelf has this many stacks, and shelving moves this many tiles.
pub const SHELF_STACKS: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    /// Shared with the board until a shuffle.
    kinds: Arc<[Kind]>,
    on_board: TileBits<{ MAX_TILES.div_ceil(64) }>,
    bar: Vec<TileId>,
    shelf: [Vec<TileId>; SHELF_STACKS],
}

impl Position {
    pub fn start(board: &Board) -> Self {
        Self {
            kinds: board.shared_kinds(),
            on_board: (0..board.kinds().len()).collect(),
            bar: Vec::new(),
            shelf: Default::default(),
        }
    }

    pub fn kind(&self, tile: TileId) -> Kind {
        self.kinds[usize::from(tile)]
    }

    pub fn is_on_board(&self, tile: TileId) -> bool {
        usize::from(tile) < MAX_TILES && self.on_board.contains(tile.into())
    }

    /// The tiles still on the board, bottom first.
    pub fn board_tiles(&self) -> impl DoubleEndedIterator<Item = TileId> {
        (0..self.kinds.len() as TileId).filter(|&tile| self.is_on_board(tile))
    }

    /// The bar, as shown.
    pub fn bar(&self) -> &[TileId] {
        &self.bar
    }

    /// The shelf's stacks, each bottom first. Only the top of a stack can be picked.
    pub fn shelf(&self) -> &[Vec<TileId>; SHELF_STACKS] {
        &self.shelf
    }

    /// How many tiles have not vanished yet.
    pub fn remaining(&self) -> usize {
        self.on_board.count() + self.bar.len() + self.shelf.iter().map(Vec::len).sum::<usize>()
    }

    pub fn cleared(&self) -> usize {
        self.kinds.len() - self.remaining()
    }

    pub fn is_won(&self) -> bool {
        self.bar.is_empty() && self.remaining() == 0
    }

    pub fn is_bar_full(&self, board: &Board) -> bool {
        self.bar.len() >= usize::from(board.rules().slots)
    }

    pub fn is_free(&self, board: &Board, tile: TileId) -> bool {
        if self.is_on_board(tile) {
            !board.layout().above(tile).any(|upper| self.is_on_board(upper))
        } else {
            self.shelf.iter().any(|stack| stack.last() == Some(&tile))
        }
    }

    /// Moves a free tile to the bar, and says whether that made a match.
    pub(super) fn pick(&mut self, board: &Board, tile: TileId) -> bool {
        self.on_board.remove(tile.into());
        for stack in &mut self.shelf {
            stack.pop_if(|top| *top == tile);
        }
        let kind = self.kind(tile);
        let alike = |&other: &TileId| self.kind(other) == kind;
        let place = self.bar.iter().rposition(alike).map_or(self.bar.len(), |last| last + 1);
        let held = self.bar.iter().filter(|other| alike(other)).count();
        let matched = held + 1 == usize::from(board.rules().match_size);
        if matched {
            self.bar.drain(place - held..place);
        } else {
            self.bar.insert(place, tile);
        }
        matched
    }

    pub(super) fn shelve(&mut self) {
        let moved = self.bar.drain(..self.bar.len().min(SHELF_STACKS));
        for (stack, tile) in self.shelf.iter_mut().zip(moved) {
            stack.push(tile);
        }
    }

    /// Gives the board's tiles these kinds, bottom first, if they are the same kinds in another order.
    pub(super) fn redeal(&mut self, kinds: &[Kind]) -> bool {
        let tiles: Vec<TileId> = self.board_tiles().collect();
        let mut before: Vec<Kind> = tiles.iter().map(|&tile| self.kind(tile)).collect();
        let mut after = kinds.to_vec();
        before.sort_unstable();
        after.sort_unstable();
        if before != after {
            return false;
        }
        let own_kinds = Arc::make_mut(&mut self.kinds);
        for (tile, &kind) in tiles.into_iter().zip(kinds) {
            own_kinds[usize::from(tile)] = kind;
        }
        true
    }
}
