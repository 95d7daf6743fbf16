//! A game without props, cut down for speed. It answers only questions that a player could answer by looking.

use crate::tiles::board::{Board, Kind, MAX_KINDS, Rules};
use crate::tiles::layout::{Layout, MAX_TILES, TileId};
use crate::tiles::sight::{Face, Seen};

/// What is worked out once for a board, and shared by every game on it.
pub struct Survey<'a> {
    board: &'a Board,
    /// For each tile, all that it covers.
    below: Vec<Vec<TileId>>,
    /// For each tile, those that it touches: somewhere, no tile lies between the two.
    touching: Vec<Vec<TileId>>,
    /// The tiles of which a part shows at the start.
    showing: Vec<TileId>,
    /// For each tile, how many are left in its pile when it is on top. Zero outside piles.
    pile_heights: Vec<u16>,
}

impl<'a> Survey<'a> {
    pub fn new(board: &'a Board) -> Self {
        let layout = board.layout();
        let (touching, showing) = stack_up(layout);
        let below: Vec<Vec<TileId>> = layout.ids().map(|tile| layout.below(tile).collect()).collect();
        let mut pile_heights: Vec<u16> = Vec::with_capacity(below.len());
        for (spot, lower) in layout.spots().iter().zip(&below) {
            let next_down = lower.iter().map(|&tile| pile_heights[usize::from(tile)]).rfind(|&height| height > 0);
            pile_heights.push(if spot.pile { 1 + next_down.unwrap_or(0) } else { 0 });
        }
        Self { board, below, touching, showing, pile_heights }
    }

    /// About how many tiles and overlaps the bot goes through to take in the board once.
    pub(super) fn intricacy(&self) -> usize {
        self.showing.iter().map(|&tile| 8 + self.below[usize::from(tile)].len()).sum()
    }
}

/// Lays the tiles down on a grid of unit squares, noting what each lands on and what is on top in the end.
fn stack_up(layout: &Layout) -> (Vec<Vec<TileId>>, Vec<TileId>) {
    let distinct = |mut tiles: Vec<TileId>| {
        tiles.dedup();
        tiles.sort_unstable();
        tiles.dedup();
        tiles
    };
    let width = usize::from(layout.bounds().width);
    let size = layout.tile_size() as usize;
    let mut tops = vec![None; width * usize::from(layout.bounds().height)];
    let lay = |tile| {
        let (x, y) = layout.offset(tile);
        let mut landed_on = Vec::with_capacity(size * size);
        for row in tops.chunks_mut(width).skip(y.into()).take(size) {
            landed_on.extend(row[x.into()..][..size].iter_mut().filter_map(|top| top.replace(tile)));
        }
        distinct(landed_on)
    };
    let touching = layout.ids().map(lay).collect();
    (touching, distinct(tops.into_iter().flatten().collect()))
}

/// The bar, as a count of each kind.
#[derive(Clone, Copy)]
pub struct Bar {
    rules: Rules,
    held: [u8; MAX_KINDS],
    filled: u8,
}

impl Bar {
    pub fn held(&self, kind: Kind) -> u8 {
        self.held[usize::from(kind)]
    }

    /// How many more of this kind make a match.
    pub fn lacks(&self, kind: Kind) -> u8 {
        self.rules.match_size - self.held(kind)
    }

    /// How many slots are empty. At zero the game is lost.
    pub fn room(&self) -> u8 {
        self.rules.slots.saturating_sub(self.filled)
    }

    pub fn add(&mut self, kind: Kind) {
        if self.lacks(kind) == 1 {
            self.filled -= std::mem::take(&mut self.held[usize::from(kind)]);
        } else {
            self.held[usize::from(kind)] += 1;
            self.filled += 1;
        }
    }
}

#[derive(Clone)]
pub struct Table<'a> {
    survey: &'a Survey<'a>,
    /// The tiles of which a part shows, bottom first.
    visible: Vec<TileId>,
    has_shown: [bool; MAX_TILES],
    /// For each tile, how many of the tiles that touch it from above remain.
    burdens: [u16; MAX_TILES],
    bar: Bar,
}

impl<'a> Table<'a> {
    pub fn new(survey: &'a Survey<'a>) -> Self {
        let mut table = Self {
            survey,
            visible: survey.showing.clone(),
            has_shown: [false; MAX_TILES],
            burdens: [0; MAX_TILES],
            bar: Bar { rules: survey.board.rules(), held: [0; MAX_KINDS], filled: 0 },
        };
        for &tile in &survey.showing {
            table.has_shown[usize::from(tile)] = true;
        }
        for &lower in survey.touching.iter().flatten() {
            table.burdens[usize::from(lower)] += 1;
        }
        table
    }

    pub fn bar(&self) -> Bar {
        self.bar
    }

    pub fn is_won(&self) -> bool {
        self.visible.is_empty() && self.bar.filled == 0
    }

    pub fn is_over(&self) -> bool {
        self.visible.is_empty() || self.bar.room() == 0
    }

    /// The same answer as `sight::visible`, kept up to date pick by pick.
    pub fn seen(&self) -> impl DoubleEndedIterator<Item = Seen> {
        self.visible.iter().map(|&tile| {
            let kind = self.survey.board.kinds()[usize::from(tile)];
            let face = match (self.is_free(tile), self.pile_height(tile) > 0) {
                (true, _) => Face::Free(kind),
                (false, true) => Face::Down,
                (false, false) => Face::Covered(kind),
            };
            Seen { tile, face }
        })
    }

    /// Whether free tiles alone can make a match.
    pub(super) fn has_free_match(&self) -> bool {
        let mut free = [0; MAX_KINDS];
        self.seen().any(|seen| {
            let Face::Free(kind) = seen.face else { return false };
            free[usize::from(kind)] += 1;
            free[usize::from(kind)] == usize::from(self.bar.lacks(kind)) && self.bar.lacks(kind) <= self.bar.room()
        })
    }

    /// The visible tiles that a visible tile covers. Buried ones may lie between them.
    pub(super) fn seen_below(&self, tile: TileId) -> impl Iterator<Item = TileId> {
        self.survey.below[usize::from(tile)].iter().copied().filter(|&lower| self.has_shown[usize::from(lower)])
    }

    fn is_free(&self, tile: TileId) -> bool {
        self.burdens[usize::from(tile)] == 0
    }

    /// The same answer as `sight::pile_height`.
    pub fn pile_height(&self, top: TileId) -> usize {
        self.survey.pile_heights[usize::from(top)].into()
    }

    /// The tile must be free.
    pub fn pick(&mut self, tile: TileId) {
        self.visible.remove(self.visible.binary_search(&tile).expect("a free tile is visible"));
        self.bar.add(self.survey.board.kinds()[usize::from(tile)]);
        for &lower in &self.survey.touching[usize::from(tile)] {
            self.burdens[usize::from(lower)] -= 1;
            if !std::mem::replace(&mut self.has_shown[usize::from(lower)], true) {
                self.visible.insert(self.visible.partition_point(|&other| other < lower), lower);
            }
        }
    }
}
