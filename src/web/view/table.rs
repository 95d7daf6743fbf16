//! All that the game page shows of a game in play.

use std::sync::Arc;

use super::context::Context;
use super::hint;
use super::pins::Pins;
use super::scene::{HeldTile, Mark, Scene, Tile};
use crate::app::games::seats::Seat;
use crate::model::deal::Deal;
use crate::model::mode::Mode;
use crate::model::{GameSlug, PlayerId, ReplaySlug};
use crate::store::games::StoredGame;
use crate::tiles::advice::Advice;
use crate::tiles::board::Kind;
use crate::tiles::game::Status;
use crate::tiles::layout::TileId;
use crate::tiles::moves::{Hint, Prop};
use crate::web::i18n::Phrase;

/// Where a page puts the keyboard's focus.
#[derive(Clone, Copy)]
pub enum Focus {
    Unchanged,
    On(TileId),
    /// One Tab before the tile. Only a script can tell a held key from a pressed one, so this is for pages without.
    Before(TileId),
}

impl Focus {
    pub fn is_on(&self, tile: &TileId) -> bool {
        matches!(self, Self::On(focused) if focused == tile)
    }

    pub fn is_before(&self, tile: &TileId) -> bool {
        matches!(self, Self::Before(focused) if focused == tile)
    }
}

#[derive(PartialEq)]
pub struct PropButton {
    pub prop: Prop,
    pub used: u16,
    /// `None` is no limit.
    pub left: Option<u16>,
    pub usable: bool,
}

/// A game as its player sees it: the board, the bar, the props and how it stands.
pub struct GameTable {
    pub player: PlayerId,
    pub slug: GameSlug,
    pub deal: Arc<Deal>,
    pub mode: Mode,
    pub status: Status,
    pub scene: Scene,
    pub moves: usize,
    /// The player has yet to pick a tile in this game.
    pub is_untouched: bool,
    pub remaining: usize,
    pub total: usize,
    pub props: [PropButton; Prop::ALL.len()],
    pub hint: Option<Hint>,
    advice: Option<Advice>,
    /// The picks of the hint.
    pub pins: Pins,
    pub matched: Option<Kind>,
    pub match_size: u8,
    pub last_pick: Option<TileId>,
    /// Where that tile lay on the board, and the stack of the shelf that it has been on since.
    last_place: Option<(u16, u16)>,
    last_stack: Option<usize>,
    /// Where the keyboard goes on from.
    pub focus: Option<TileId>,
    pub record: Option<ReplaySlug>,
    /// The record that it is played against.
    pub rival: Option<ReplaySlug>,
    /// A newer game took its place while it was still on.
    pub abandoned: bool,
}

impl GameTable {
    pub fn new(seat: &Seat, stored @ StoredGame { header, deal, game }: &StoredGame) -> Self {
        let hinted = if let Some(Hint::Tile(tile)) = game.hint() { Some(tile) } else { None };
        let scene = Scene::new(game.board(), game.position()).marked(hinted, Mark::Good);
        let advice = game.hint().and_then(|_| seat.advice_on(stored));
        let pins = match &advice {
            Some(Advice::Match { picks, .. } | Advice::Dig { picks }) => Pins::new(&scene, game.position(), picks),
            _ => Pins::default(),
        };
        let status = game.status();
        let moves = game.log().count();
        let last_place = game.last_pick().map(|tile| game.board().layout().offset(tile));
        let button = |prop| PropButton {
            prop,
            used: game.uses(prop),
            left: game.uses_left(prop),
            usable: !header.replaced && game.check_prop(prop).is_ok(),
        };
        Self {
            player: header.player,
            slug: header.slug,
            deal: deal.clone(),
            mode: header.mode,
            status,
            moves,
            is_untouched: !stored.has_pick(),
            remaining: game.position().remaining(),
            total: game.board().layout().tile_count(),
            props: Prop::ALL.map(button),
            hint: game.hint(),
            advice,
            pins,
            matched: game.matched(),
            match_size: game.board().rules().match_size,
            last_pick: game.last_pick(),
            last_place,
            last_stack: game.last_stack(),
            focus: scene.focus_near(last_place.unwrap_or_default()).filter(|_| status == Status::Playing && moves > 0),
            record: header.record,
            rival: header.rival,
            abandoned: header.replaced && header.record.is_none(),
            scene,
        }
    }

    /// The documented value of `data-status`.
    pub fn status_name(&self) -> &'static str {
        match self.status {
            Status::Playing | Status::Stuck => "playing",
            Status::Won => "won",
            Status::Lost => "lost",
        }
    }

    pub fn can_pick(&self) -> bool {
        self.status == Status::Playing
    }

    /// Whether the game is over, and no prop can reopen it.
    pub fn is_final(&self) -> bool {
        self.status.is_over() && self.rescues().next().is_none()
    }

    /// Whether the last pick freed this tile from where its picture could not be seen.
    pub fn is_just_turned_up(&self, tile: &Tile) -> bool {
        let reach = if tile.pile > 0 { self.scene.tile_size } else { 1 };
        let is_beneath = |(x, y)| tile.x.abs_diff(x).max(tile.y.abs_diff(y)) < reach;
        self.last_stack.is_none() && self.last_place.is_some_and(is_beneath)
    }

    /// The same for the top of a stack of the shelf.
    pub fn is_just_unstacked(&self, top: &HeldTile) -> bool {
        self.last_stack == Some(top.place)
    }

    /// The value of the field `uses`.
    pub fn uses(&self) -> String {
        self.props.each_ref().map(|button| button.used.to_string()).join(".")
    }

    pub fn is_stuck(&self) -> bool {
        self.status == Status::Stuck
    }

    /// The props under the bar. Revive has its own dialog, and ranked games have no hints at all.
    pub fn toolbar(&self) -> impl Iterator<Item = &PropButton> {
        self.props.iter().filter(|button| button.prop != Prop::Revive && (button.left, button.used) != (Some(0), 0))
    }

    /// Only a game on a puzzle's deal has no props at all.
    pub fn is_puzzle(&self) -> bool {
        self.toolbar().next().is_none()
    }

    /// The props that would play on after a loss.
    pub fn rescues(&self) -> impl Iterator<Item = &PropButton> {
        self.props.iter().filter(|button| button.usable)
    }

    pub fn hint_sentence(&self, v: &Context) -> Option<Phrase> {
        self.hint.map(|answer| hint::sentence(v, answer, self.advice.as_ref()))
    }
}
