//! Which pieces of a game to draw: all of them on a page, and in a stream those that differ from what it has shown.

use super::heap::{Drawn, Issue, Piece};
use super::pins::Pins;
use super::scene::HeldTile;
use super::table::{GameTable, PropButton};
use crate::model::ReplaySlug;
use crate::tiles::game::Status;
use crate::tiles::layout::TileId;
use crate::tiles::moves::Prop;

/// Each flag says that the piece of that name must be drawn.
pub struct Changes {
    /// These two are for a stream. A page draws its whole scene.
    pub retired: Vec<Issue>,
    pub tiles: Vec<Piece>,
    pub shelf_appears: bool,
    pub pins: bool,
    pub bar: bool,
    pub props: Vec<Prop>,
    pub menu: bool,
    pub dialog: bool,
    pub notice: bool,
    pub first_pick: bool,
}

/// What a stream keeps of the table that it last drew, besides the tiles.
struct Summary {
    bar: (Vec<HeldTile>, usize),
    has_had_shelf: bool,
    pins: Pins,
    props: [PropButton; Prop::ALL.len()],
    end: (Status, Option<ReplaySlug>, bool),
    is_untouched: bool,
    moves: usize,
}

impl Summary {
    fn of(table: &GameTable, before: Option<&Self>) -> Self {
        Self {
            bar: (table.scene.bar.clone(), table.remaining),
            has_had_shelf: !table.scene.shelf.is_empty() || before.is_some_and(|old| old.has_had_shelf),
            pins: table.pins.clone(),
            props: table.props.clone(),
            end: (table.status, table.record, table.is_final() || table.abandoned),
            is_untouched: table.is_untouched,
            moves: table.moves,
        }
    }

    /// With nothing `before`, everything has changed.
    fn changes(&self, before: Option<&Self>, (retired, tiles): (Vec<Issue>, Vec<Piece>)) -> Changes {
        let differs = |part: &dyn Fn(&Self) -> bool| before.is_none_or(part);
        let is_new = |prop: &Prop| {
            differs(&|old| old.end != self.end || !old.props[*prop as usize].posts_like(&self.props[*prop as usize]))
        };
        Changes {
            retired,
            tiles,
            shelf_appears: self.has_had_shelf && differs(&|old| !old.has_had_shelf),
            pins: before.map_or(!self.pins.0.is_empty(), |old| old.pins != self.pins),
            bar: differs(&|old| old.bar != self.bar),
            props: Prop::ALL.into_iter().filter(is_new).collect(),
            menu: differs(&|old| old.end.1.is_some() != self.end.1.is_some()),
            dialog: differs(&|old| old.end != self.end),
            notice: before.is_none(),
            first_pick: before.is_some_and(|old| old.is_untouched && !self.is_untouched),
        }
    }
}

impl Changes {
    pub fn for_page(table: &GameTable) -> Self {
        Summary::of(table, None).changes(None, (Vec::new(), Vec::new()))
    }
}

/// All that a stream has shown of a game.
pub struct Shown {
    tiles: Drawn,
    rest: Option<Summary>,
}

impl Shown {
    pub fn nothing(table: &GameTable) -> Self {
        Self { tiles: Drawn::nothing(&table.layout), rest: None }
    }

    pub fn moves(&self) -> Option<usize> {
        self.rest.as_ref().map(|rest| rest.moves)
    }

    /// What turns that into `table`. `pressed` tiles must come back if they are still there.
    pub fn update(&mut self, table: &GameTable, pressed: &[TileId]) -> Changes {
        let summary = Summary::of(table, self.rest.as_ref());
        let changes = summary.changes(self.rest.as_ref(), self.tiles.update(table, pressed));
        self.rest = Some(summary);
        changes
    }
}
