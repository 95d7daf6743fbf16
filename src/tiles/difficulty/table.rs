//! A game without props, cut down for speed. It answers only questions that a player could answer by looking.

use crate::tiles::board::{Board, Kind};
use crate::tiles::layout::{Layout, MAX_TILES, TileId};
pub use crate::tiles::outlook::Bar;
use crate::tiles::outlook::Outlook;
use crate::tiles::position::Position;
use crate::tiles::sight::{Face, Seen, depths};

/// What is worked out once for a board, and shared by every game on it.
pub struct Survey<'a> {
    board: &'a Board,
    /// For each tile, those that it touches: somewhere, no tile lies between the two.
    touching: Vec<Vec<TileId>>,
    /// The tiles of which a part shows at the start.
    showing: Vec<TileId>,
    pub(super) depths: Vec<u16>,
}

impl<'a> Survey<'a> {
    pub fn new(board: &'a Board) -> Self {
        let (touching, showing) = stack_up(board.layout());
        Self { board, touching, showing, depths: depths(board.layout()) }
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

#[derive(Clone)]
pub struct Table<'a> {
    survey: &'a Survey<'a>,
    kinds: Vec<Kind>,
    /// The tiles of which a part shows, bottom first.
    visible: Vec<TileId>,
    has_shown: [bool; MAX_TILES],
    /// For each tile, how many of the tiles that touch it from above remain.
    burdens: [u16; MAX_TILES],
    bar: Bar,
}

impl<'a> Table<'a> {
    pub fn new(survey: &'a Survey<'a>) -> Self {
        Self::at(survey, &Position::start(survey.board))
    }

    /// The position's shelf must be empty.
    pub(in crate::tiles) fn at(survey: &'a Survey<'a>, position: &Position) -> Self {
        let tiles = survey.board.layout().ids();
        let mut table = Self {
            survey,
            kinds: tiles.clone().map(|tile| position.kind(tile)).collect(),
            visible: survey.showing.clone(),
            has_shown: [false; MAX_TILES],
            burdens: [0; MAX_TILES],
            bar: Bar::of(survey.board, position),
        };
        for &tile in &survey.showing {
            table.has_shown[usize::from(tile)] = true;
        }
        for &lower in survey.touching.iter().flatten() {
            table.burdens[usize::from(lower)] += 1;
        }
        tiles.rev().filter(|&tile| !position.is_on_board(tile)).for_each(|tile| table.lift(tile));
        table
    }

    pub fn bar(&self) -> Bar {
        self.bar
    }

    pub fn is_won(&self) -> bool {
        self.visible.is_empty() && self.bar.filled() == 0
    }

    pub fn is_over(&self) -> bool {
        self.visible.is_empty() || self.bar.room() == 0
    }

    /// The same answer as `sight::visible`, kept up to date pick by pick.
    pub fn seen(&self) -> impl DoubleEndedIterator<Item = Seen> {
        self.visible.iter().map(|&tile| {
            let kind = self.kinds[usize::from(tile)];
            let face = match (self.is_free(tile), self.survey.board.layout().spots()[usize::from(tile)].pile) {
                (true, _) => Face::Free(kind),
                (false, true) => Face::Down,
                (false, false) => Face::Covered(kind),
            };
            Seen { tile, face }
        })
    }

    pub(super) fn outlook(&self) -> Outlook {
        Outlook::bare(self.bar).with_board(self.survey.board.layout(), &self.survey.depths, self.seen())
    }

    pub(super) fn is_free(&self, tile: TileId) -> bool {
        self.burdens[usize::from(tile)] == 0
    }

    /// The tile must be free.
    pub fn pick(&mut self, tile: TileId) {
        self.bar.add(self.kinds[usize::from(tile)]);
        self.lift(tile);
    }

    fn lift(&mut self, tile: TileId) {
        self.visible.remove(self.visible.binary_search(&tile).expect("a free tile is visible"));
        for &lower in &self.survey.touching[usize::from(tile)] {
            self.burdens[usize::from(lower)] -= 1;
            if !std::mem::replace(&mut self.has_shown[usize::from(lower)], true) {
                self.visible.insert(self.visible.partition_point(|&other| other < lower), lower);
            }
        }
    }
}
