//! A position as a player sees it, ready to draw. Hidden kinds never enter it.

use strum::{IntoStaticStr, VariantArray};

use super::context::Context;
use crate::tiles::board::{Board, Kind};
use crate::tiles::layout::{Layout, Spot, TileId};
use crate::tiles::position::Position;
use crate::tiles::sight::{self, Face};
use crate::variants::named;
use crate::web::i18n::Phrase;

/// The bar warns when this few slots are left.
const WARNING_SLOTS: usize = 2;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Tile {
    pub id: TileId,
    pub x: u16,
    pub y: u16,
    /// `None` is face down.
    pub kind: Option<Kind>,
    pub free: bool,
    /// How many tiles its pile has left, if it is the top of one.
    pub pile: usize,
    /// The height of the stack that it tops. Zero where that is not shown.
    pub depth: u16,
    pub mark: Option<Mark>,
}

impl Tile {
    pub fn reading_order(&self, tile_size: u16) -> (u16, u16) {
        (nearest_cell(self.y, tile_size), self.x)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Mark {
    /// A replay's next pick, a hint, or a review's better tile.
    Good,
    Bad,
}
named!(Mark);

/// A tile in the bar or on the shelf.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct HeldTile {
    pub id: TileId,
    pub kind: Kind,
    /// Its slot or stack, from 0.
    pub place: usize,
    /// How many tiles its stack has.
    pub depth: usize,
    pub mark: Option<Mark>,
}

pub struct Scene {
    pub width: u16,
    pub height: u16,
    pub tile_size: u16,
    /// How far apart columns and rows are.
    steps: (u16, u16),
    /// Covered tiles bottom first, then free ones in reading order. Free tiles never overlap, so their order is
    /// free to serve the keyboard.
    pub tiles: Vec<Tile>,
    pub bar: Vec<HeldTile>,
    pub slots: usize,
    /// The top of each stack.
    pub shelf: Vec<HeldTile>,
}

impl Scene {
    pub fn new(board: &Board, position: &Position) -> Self {
        let layout = board.layout();
        let tile_size = layout.tile_size() as u16;
        let place = |seen: sight::Seen| {
            let (kind, free) = match seen.face {
                Face::Free(kind) => (Some(kind), true),
                Face::Covered(kind) => (Some(kind), false),
                Face::Down => (None, false),
            };
            let pile = if free { sight::pile_height(board, position, seen.tile) } else { 0 };
            let (x, y) = layout.offset(seen.tile);
            Tile { id: seen.tile, x, y, kind, free, pile, depth: 0, mark: None }
        };
        let seen = sight::visible(board, position);
        let mut tiles = Vec::with_capacity(seen.len());
        let mut free = Vec::with_capacity(seen.len());
        for tile in seen.into_iter().map(place) {
            if tile.free { &mut free } else { &mut tiles }.push(tile);
        }
        free.sort_unstable_by_key(|tile: &Tile| tile.reading_order(tile_size));
        tiles.append(&mut free);
        let held = |place, id, depth| HeldTile { id, kind: position.kind(id), place, depth, mark: None };
        let stacks = position.shelf().iter().enumerate();
        Self {
            width: layout.bounds().width,
            height: layout.bounds().height,
            tile_size,
            steps: (step(layout, |spot| spot.x), step(layout, |spot| spot.y)),
            tiles,
            bar: position.bar().iter().enumerate().map(|(slot, &id)| held(slot, id, 1)).collect(),
            slots: board.rules().slots.into(),
            shelf: stacks.filter_map(|(place, stack)| Some(held(place, *stack.last()?, stack.len()))).collect(),
        }
    }

    /// A board before the first move. With `face_down`, only its layout shows.
    pub fn start(board: &Board, face_down: bool) -> Self {
        let mut scene = Self::new(board, &Position::start(board));
        if face_down {
            scene.tiles.iter_mut().for_each(|tile| tile.kind = None);
        }
        scene
    }

    pub fn marked(mut self, id: Option<TileId>, mark: Mark) -> Self {
        let tiles = self.tiles.iter_mut().map(|tile| (tile.id, &mut tile.mark));
        let shelved = self.shelf.iter_mut().map(|held| (held.id, &mut held.mark));
        if let Some((_, slot)) = tiles.chain(shelved).find(|(tile, _)| Some(*tile) == id) {
            *slot = Some(mark);
        }
        self
    }

    /// A tile's kind and place, and its depth if that is shown, in words.
    pub fn label(&self, v: &Context, tile: &Tile) -> Phrase {
        let label = match (tile.pile, tile.depth) {
            (2.., _) => v.t("tile-on-pile").with("pile", tile.pile),
            (_, 2..) => v.t("tile-on-stack").with("depth", tile.depth),
            _ => v.t("tile-at"),
        };
        label
            .with("kind", tile.kind.map_or_else(|| Phrase::new("tile-face-down"), |kind| v.kind(&kind)))
            .with("row", nearest_cell(tile.y, self.steps.1))
            .with("column", nearest_cell(tile.x, self.steps.0))
    }

    pub fn is_nearly_full(&self) -> bool {
        !self.bar.is_empty() && self.bar.len() + WARNING_SLOTS >= self.slots
    }

    /// The tiles that can be seen to lie on `lower`.
    pub fn lying_on(&self, lower: &Tile) -> Vec<&Tile> {
        let overlaps = |tile: &Tile| tile.x.abs_diff(lower.x).max(tile.y.abs_diff(lower.y)) < self.tile_size;
        self.tiles.iter().filter(|tile| tile.id > lower.id && overlaps(tile)).collect()
    }

    /// The marked tile, or else the free tile nearest to a place.
    pub fn focus_near(&self, (x, y): (u16, u16)) -> Option<TileId> {
        let on_board = self
            .tiles
            .iter()
            .filter(|tile| tile.free)
            .map(|tile| (tile.id, tile.mark, tile.x.abs_diff(x) + tile.y.abs_diff(y)));
        let shelved = self.shelf.iter().map(|held| (held.id, held.mark, u16::MAX));
        on_board.chain(shelved).min_by_key(|&(_, mark, distance)| (mark.is_none(), distance)).map(|(id, ..)| id)
    }
}

/// Counted from 1.
fn nearest_cell(offset: u16, step: u16) -> u16 {
    (offset + step / 2) / step + 1
}

/// The widest step along an axis that gives each tile a row or column of its own. Piles show only their tops.
fn step(layout: &Layout, axis: fn(&Spot) -> i16) -> u16 {
    let mut places = layout.spots().iter().filter(|spot| !spot.pile).map(axis);
    let first = places.next().unwrap_or_default();
    let step = places.fold(0, |step, place| common_divisor(place.abs_diff(first), step));
    let tile_size = layout.tile_size() as u16;
    if step == 0 { tile_size } else { step.min(tile_size) }
}

fn common_divisor(a: u16, b: u16) -> u16 {
    if b == 0 { a } else { common_divisor(b, a % b) }
}
