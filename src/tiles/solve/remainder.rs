//! A position reduced to what the search needs: the tiles left to pick, and which must go before which.

use crate::tiles::board::{Board, MAX_KINDS};
use crate::tiles::layout::TileId;
use crate::tiles::position::Position;
use crate::tiles::tile_bits::TileBits;

/// How many tiles of each kind the bar holds.
pub type BarCounts = [u8; MAX_KINDS];

/// Tiles are numbered afresh, so that a tile has a higher number than every tile it blocks.
pub struct Remainder<const WORDS: usize> {
    pub slots: usize,
    pub match_size: usize,
    pub all: TileBits<WORDS>,
    pub kinds: Vec<u8>,
    /// The tiles of each kind, up to the last kind in use.
    pub of_kind: Vec<TileBits<WORDS>>,
    /// For each tile, everything that must be picked before it.
    pub above: Vec<TileBits<WORDS>>,
    /// For each tile, everything that must be picked after it.
    pub below: Vec<TileBits<WORDS>>,
    /// Each tile as a set. Looking one up is much faster than setting a bit.
    pub only: Vec<TileBits<WORDS>>,
    ids: Vec<TileId>,
}

pub fn has_whole_matches(board: &Board, position: &Position) -> bool {
    let mut counts = [0; MAX_KINDS];
    let off_board = position.shelf().iter().flatten().chain(position.bar());
    for tile in position.board_tiles().chain(off_board.copied()) {
        counts[usize::from(position.kind(tile))] += 1;
    }
    counts.iter().all(|count| count % usize::from(board.rules().match_size) == 0)
}

impl<const WORDS: usize> Remainder<WORDS> {
    pub fn new(board: &Board, position: &Position, covers: &impl Fn(TileId, TileId) -> bool) -> Self {
        let mut ids: Vec<TileId> = position.board_tiles().collect();
        let mut below = closure(ids.len(), |lower, upper| covers(ids[lower], ids[upper]));
        for stack in position.shelf() {
            let mut beneath = TileBits::EMPTY;
            for &tile in stack {
                below.push(beneath);
                beneath = beneath.with(ids.len());
                ids.push(tile);
            }
        }
        let kinds: Vec<u8> = ids.iter().map(|&tile| position.kind(tile)).collect();
        let kind_count = kinds.iter().max().map_or(0, |&last| usize::from(last) + 1);
        let mut of_kind = vec![TileBits::EMPTY; kind_count];
        for (tile, &kind) in kinds.iter().enumerate() {
            of_kind[usize::from(kind)] = of_kind[usize::from(kind)].with(tile);
        }
        let match_size = usize::from(board.rules().match_size);
        Self {
            slots: board.rules().slots.into(),
            match_size,
            all: (0..ids.len()).collect(),
            kinds,
            of_kind,
            above: transpose(&below),
            below,
            only: (0..ids.len()).map(|tile| TileBits::EMPTY.with(tile)).collect(),
            ids,
        }
    }

    pub fn kind(&self, tile: usize) -> usize {
        self.kinds[tile].into()
    }

    /// Those of `tiles` that lie on no other of them.
    pub fn lowest(&self, mut tiles: TileBits<WORDS>) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let tile = tiles.first()?;
            tiles = tiles - self.only[tile] - self.above[tile];
            Some(tile)
        })
    }

    /// The bar when `left` is still to be picked: just what makes whole matches of it. Also gives its length.
    pub fn bar(&self, left: TileBits<WORDS>) -> (BarCounts, usize) {
        let mut held = BarCounts::default();
        let size = self.match_size as u32;
        for (count, &tiles) in held.iter_mut().zip(&self.of_kind) {
            let spare = (left & tiles).count() as u32 % size;
            *count = if spare == 0 { 0 } else { (size - spare) as u8 };
        }
        (held, held.iter().map(|&count| usize::from(count)).sum())
    }

    /// The picks that take each of these sets in turn. Top first is legal, and ends on the tile that matches.
    pub fn picks(&self, matches: &[TileBits<WORDS>]) -> Vec<TileId> {
        let mut picks = Vec::with_capacity(self.ids.len());
        for taken in matches {
            let start = picks.len();
            picks.extend(taken.iter().map(|tile| self.ids[tile]));
            picks[start..].reverse();
        }
        picks
    }
}

/// For each tile, all that it blocks, directly or through others.
fn closure<const WORDS: usize>(count: usize, blocks: impl Fn(usize, usize) -> bool) -> Vec<TileBits<WORDS>> {
    let mut below: Vec<TileBits<WORDS>> = Vec::with_capacity(count);
    for upper in 0..count {
        let mut blocked = TileBits::EMPTY;
        for lower in (0..upper).rev() {
            if !blocked.contains(lower) && blocks(lower, upper) {
                blocked = blocked.with(lower) | below[lower];
            }
        }
        below.push(blocked);
    }
    below
}

fn transpose<const WORDS: usize>(below: &[TileBits<WORDS>]) -> Vec<TileBits<WORDS>> {
    let mut above = vec![TileBits::EMPTY; below.len()];
    for (upper, blocked) in below.iter().enumerate() {
        for lower in blocked.iter() {
            above[lower] = above[lower].with(upper);
        }
    }
    above
}
