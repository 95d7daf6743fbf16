//! What differs between two showings of a game. The live board sends only this.

use super::scene::{HeldTile, Tile};
use super::table::{GameTable, PropButton};
use crate::tiles::board::Kind;
use crate::tiles::layout::{MAX_TILES, TileId};
use crate::tiles::moves::Prop;
use crate::tiles::position::SHELF_STACKS;

/// A picked tile's way from the board to the bar.
pub struct Travel {
    pub kind: Kind,
    pub x: u16,
    pub y: u16,
    pub slot: usize,
}

/// Each flag says that the part of that name must be drawn again.
pub struct Changes<'a> {
    pub tiles: Vec<&'a Tile>,
    /// Tiles that no longer show.
    pub gone: Vec<TileId>,
    /// Stacks of the shelf, by their place, with their new tops.
    pub shelf: Vec<(usize, Option<&'a HeldTile>)>,
    pub shelf_appears: bool,
    pub pins: bool,
    pub bar: bool,
    pub travel: Option<Travel>,
    /// Props, by their place in the toolbar.
    pub props: Vec<(usize, &'a PropButton)>,
    pub remaining: bool,
    pub menu: bool,
    pub dialog: bool,
    pub first_pick: bool,
}

impl<'a> Changes<'a> {
    /// With nothing `before`, everything has changed.
    pub fn between(before: Option<&GameTable>, now: &'a GameTable) -> Self {
        let differs = |part: &dyn Fn(&GameTable) -> bool| before.is_none_or(part);
        // A button posts the shuffles that it was drawn after, and is a button only while tiles can be picked.
        let buttons = |table: &GameTable| (table.props[Prop::Shuffle as usize].used, table.can_pick());
        let new_buttons = differs(&|old| buttons(old) != buttons(now));

        let old_tiles = before.map_or(&[][..], |old| &old.scene.tiles);
        let mut by_id = [None; MAX_TILES];
        old_tiles.iter().for_each(|tile| by_id[usize::from(tile.id)] = Some(tile));
        let is_new = |tile: &&Tile| by_id[usize::from(tile.id)].take() != Some(tile) || tile.free && new_buttons;
        let tiles = now.scene.tiles.iter().filter(is_new).collect();
        let gone: Vec<&Tile> = old_tiles.iter().filter(|tile| by_id[usize::from(tile.id)].is_some()).collect();

        let is_new_top = |&(place, top): &(usize, Option<&HeldTile>)| {
            before.and_then(|old| top_of(old, place)) != top || top.is_some() && new_buttons
        };
        let is_new_prop = |(_, button): &(usize, &PropButton)| {
            new_buttons || differs(&|old| old.props[button.prop as usize] != **button)
        };
        Self {
            tiles,
            shelf: (0..SHELF_STACKS).map(|place| (place, top_of(now, place))).filter(is_new_top).collect(),
            shelf_appears: !now.scene.shelf.is_empty() && differs(&|old| old.scene.shelf.is_empty()),
            pins: before.map_or(!now.pins.0.is_empty(), |old| old.pins != now.pins),
            bar: differs(&|old| old.scene.bar != now.scene.bar || old.remaining != now.remaining),
            travel: gone.iter().find(|tile| Some(tile.id) == now.last_pick).and_then(|tile| travel(tile, now)),
            gone: gone.iter().map(|tile| tile.id).collect(),
            props: now.toolbar().enumerate().filter(is_new_prop).collect(),
            remaining: differs(&|old| old.remaining != now.remaining),
            menu: differs(&|old| old.record.is_some() != now.record.is_some()),
            dialog: differs(&|old| old.status != now.status || old.record != now.record),
            first_pick: before.is_some_and(|old| old.is_untouched && !now.is_untouched),
        }
    }
}

fn top_of(table: &GameTable, place: usize) -> Option<&HeldTile> {
    table.scene.shelf.iter().find(|top| top.place == place)
}

/// A tile that made a match goes to the middle of the bar, where the match pops.
fn travel(picked: &Tile, now: &GameTable) -> Option<Travel> {
    let slot = now.scene.bar.iter().position(|held| held.id == picked.id).unwrap_or(now.scene.slots / 2);
    Some(Travel { kind: picked.kind?, x: picked.x, y: picked.y, slot })
}
