//! Where every tile is at one moment: on the board, in the bar, on the shelf, or gone.

use std::sync::Arc;

use super::board::{Board, Kind};
use super::layout::{MAX_TILES, TileId};
use super::tile_bits::TileBits;

/// The shelf has this many stacks, and shelving moves this many tiles.
pub const SHELF_STACKS: usize = 3;

/// Where a game's tiles are. Only [`Game::play`](super::game::Game::play) changes one.
///
/// ```
/// use sheepstack::tiles::{campaign::warm_up, position::Position};
///
/// let deal = warm_up(&mut rand::rng());
/// let start = Position::start(&deal.board);
/// assert!(start.is_free(&deal.board, deal.solution[0]));
/// assert_eq!(start.remaining(), deal.solution.len());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    /// Shared with the board until a shuffle.
    kinds: Arc<[Kind]>,
    on_board: TileBits<{ MAX_TILES.div_ceil(64) }>,
    bar: Vec<TileId>,
    shelf: [Vec<TileId>; SHELF_STACKS],
}

/// What a pick did, which is what it takes to reverse it.
#[derive(Clone, Copy)]
pub(super) struct Picked {
    pub tile: TileId,
    /// The stack of the shelf that the tile came from. `None` is the board.
    pub stack: Option<u8>,
    /// If it made a match, the first slot of the bar that this emptied.
    pub matched_at: Option<u8>,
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

    /// Moves a free tile to the bar.
    pub(super) fn pick(&mut self, board: &Board, tile: TileId) -> Picked {
        self.on_board.remove(tile.into());
        let stack = self.shelf.iter_mut().position(|stack| stack.pop_if(|top| *top == tile).is_some());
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
        Picked { tile, stack: stack.map(|stack| stack as u8), matched_at: matched.then_some((place - held) as u8) }
    }

    /// Reverses the last pick. `earlier` is the tiles that entered the bar before it, latest first.
    pub(super) fn unpick(&mut self, board: &Board, picked: Picked, earlier: impl Iterator<Item = TileId>) {
        if let Some(slot) = picked.matched_at {
            let alike = earlier.filter(|&other| self.kinds[usize::from(other)] == self.kinds[usize::from(picked.tile)]);
            for other in alike.take(usize::from(board.rules().match_size) - 1) {
                self.bar.insert(slot.into(), other);
            }
        } else {
            self.bar.retain(|&other| other != picked.tile);
        }
        match picked.stack {
            Some(stack) => self.shelf[usize::from(stack)].push(picked.tile),
            None => self.on_board = self.on_board.with(picked.tile.into()),
        }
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
