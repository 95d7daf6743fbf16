//! A stream's tiles, each with the tiles that must be pressed before it can be. The page anticipates picks from these.

use std::fmt;

use super::scene::{HeldTile, Mark, Tile};
use super::table::GameTable;
use crate::tiles::board::Kind;
use crate::tiles::layout::{Layout, TileId};
use crate::tiles::sight;

/// One drawing of a tile. A stream cannot take a press back, so it retires the drawing and issues another.
#[derive(Clone, Copy, PartialEq)]
pub struct Issue {
    tile: TileId,
    number: u16,
}

impl fmt::Display for Issue {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.number {
            0 => write!(out, "t{}", self.tile),
            number => write!(out, "t{}-{number}", self.tile),
        }
    }
}

pub struct Piece {
    pub issue: Issue,
    /// On the shelf, its `x` is its stack.
    pub tile: Tile,
    pub is_shelved: bool,
    /// It is free once these have been pressed.
    pub covers: Vec<Issue>,
}

/// The tiles that lie on `tile`, less those that must leave before another of them can.
fn covers(table: &GameTable, tile: TileId) -> Vec<TileId> {
    let mut covers: Vec<TileId> = Vec::new();
    for upper in table.layout.above(tile).filter(|&upper| table.position.is_on_board(upper)) {
        if !covers.iter().any(|&lower| table.layout.overlap(lower, upper)) {
            covers.push(upper);
        }
    }
    covers
}

#[derive(Clone, Copy, PartialEq)]
enum Look {
    Absent,
    /// On the board, with its kind unknown.
    Down,
    Up(Kind, Option<Mark>),
    /// The top of a stack of the shelf, with the stack's place and height.
    Shelved(u8, u16, Option<Mark>),
}

/// The tiles that a stream has drawn.
pub struct Drawn {
    looks: Vec<Look>,
    issues: Vec<u16>,
    depths: Vec<u16>,
    shuffles: u16,
}

impl Drawn {
    pub fn nothing(layout: &Layout) -> Self {
        let count = layout.tile_count();
        Self { looks: vec![Look::Absent; count], issues: vec![0; count], depths: sight::depths(layout), shuffles: 0 }
    }

    fn issue(&self, tile: TileId) -> Issue {
        Issue { tile, number: self.issues[usize::from(tile)] }
    }

    /// Returns the drawings to retire and the pieces to add, so that the stream shows `table`. A tile that is merely
    /// uncovered is left alone, so no press on it is lost.
    /// `pressed` tiles must come back if they are still there.
    pub fn update(&mut self, table: &GameTable, pressed: &[TileId]) -> (Vec<Issue>, Vec<Piece>) {
        let looks = looks(table);
        let is_shuffled = std::mem::replace(&mut self.shuffles, table.shuffles()) != table.shuffles();
        let is_first = self.looks.iter().all(|&look| look == Look::Absent);
        let mut retired = Vec::new();
        // Tiles on the board whose new drawing those beneath do not know of.
        let mut renewed: Vec<TileId> = Vec::new();
        let mut is_new = vec![false; looks.len()];
        for id in table.layout.ids().rev() {
            let index = usize::from(id);
            let old = self.looks[index];
            let is_outdated = match (old, looks[index]) {
                (Look::Absent, _) | (Look::Down, Look::Down | Look::Up(..)) => false,
                (old, new) if old != new || is_shuffled || pressed.contains(&id) => true,
                (Look::Up(..), _) => renewed.iter().any(|&upper| table.layout.overlap(id, upper)),
                _ => false,
            };
            if is_outdated {
                retired.push(self.issue(id));
                self.issues[index] += 1;
            }
            if !is_first && (is_outdated || old == Look::Absent) && table.position.is_on_board(id) {
                renewed.push(id);
            }
            is_new[index] = is_outdated || old != looks[index];
        }
        self.looks = looks;
        (retired, self.pieces(table, |tile| is_new[usize::from(tile)]))
    }

    /// Face-down tiles first, then the rest in the order in which Tab should reach them.
    fn pieces(&self, table: &GameTable, is_new: impl Fn(TileId) -> bool) -> Vec<Piece> {
        let blank = |id, (x, y)| Tile { id, x, y, kind: None, free: false, pile: 0, depth: 0, mark: None };
        let piece = |tile: Tile| Piece { issue: self.issue(tile.id), tile, is_shelved: false, covers: Vec::new() };
        let down = table.layout.ids().filter(|&id| is_new(id) && self.looks[usize::from(id)] == Look::Down);
        let mut up = Vec::from_iter(table.scene.tiles.iter().filter(|tile| tile.kind.is_some() && is_new(tile.id)));
        up.sort_by_key(|tile| tile.reading_order(table.scene.tile_size));
        let face_up = |tile: &Tile| Piece {
            covers: covers(table, tile.id).into_iter().map(|upper| self.issue(upper)).collect(),
            ..piece(Tile { depth: self.depths[usize::from(tile.id)], ..tile.clone() })
        };
        let shelved = |top: &HeldTile| {
            let pile = if top.depth > 1 { top.depth } else { 0 };
            let tile = Tile { kind: Some(top.kind), pile, mark: top.mark, ..blank(top.id, (top.place as u16, 0)) };
            Piece { is_shelved: true, ..piece(tile) }
        };
        down.map(|id| piece(blank(id, table.layout.offset(id))))
            .chain(up.into_iter().map(face_up))
            .chain(table.scene.shelf.iter().filter(|top| is_new(top.id)).map(shelved))
            .collect()
    }
}

/// Kinds come from the scene alone, so a hidden one is never drawn.
fn looks(table: &GameTable) -> Vec<Look> {
    let unseen = |id| if table.position.is_on_board(id) { Look::Down } else { Look::Absent };
    let mut looks = Vec::from_iter(table.layout.ids().map(unseen));
    for tile in &table.scene.tiles {
        looks[usize::from(tile.id)] = tile.kind.map_or(Look::Down, |kind| Look::Up(kind, tile.mark));
    }
    for top in &table.scene.shelf {
        looks[usize::from(top.id)] = Look::Shelved(top.place as u8, top.depth as u16, top.mark);
    }
    looks
}
