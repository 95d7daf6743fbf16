//! All that the game page shows of a game in play.

use std::sync::Arc;

use super::context::Context;
use super::hint;
use super::pins::Pins;
use super::scene::{Mark, Scene};
use crate::model::deal::Deal;
use crate::model::mode::Mode;
use crate::model::{GameSlug, PlayerId, ReplaySlug};
use crate::store::games::StoredGame;
use crate::tiles::advice::Advice;
use crate::tiles::board::Kind;
use crate::tiles::game::{Game, Status};
use crate::tiles::layout::{Layout, TileId};
use crate::tiles::moves::{Hint, Move, Prop};
use crate::tiles::position::Position;
use crate::tiles::sight;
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

/// What a page keeps from presses for a moment, so that the second tap of a double tap finds nothing.
#[derive(Clone, Copy, PartialEq)]
pub enum Guard {
    Tile {
        x: u16,
        y: u16,
    },
    /// A stack of the shelf.
    Stack(usize),
    /// The press was on a dialog, or on another page.
    Board,
}

impl Guard {
    fn after_last_move(game: &Game) -> Option<Self> {
        let was_full = game.position().bar().len() + 1 == usize::from(game.board().rules().slots);
        match game.log().iter().last()? {
            Move::Pick(tile) => {
                let (x, y) = game.board().layout().offset(tile);
                Some(game.last_stack().map_or(Self::Tile { x, y }, Self::Stack))
            }
            Move::Revive => Some(Self::Board),
            Move::Undo if was_full => Some(Self::Board),
            _ => None,
        }
    }
}

#[derive(Clone)]
pub struct PropButton {
    pub prop: Prop,
    pub used: u16,
    /// `None` is no limit.
    pub left: Option<u16>,
    pub usable: bool,
}

impl PropButton {
    /// Whether each of several quick presses counts. Other props take a second one for a double tap.
    pub fn is_repeatable(&self) -> bool {
        self.prop == Prop::Undo && self.left.is_none()
    }

    /// Whether a button that was drawn for `self` serves for `other`.
    pub fn posts_like(&self, other: &Self) -> bool {
        (self.left, self.usable) == (other.left, other.usable) && (self.is_repeatable() || self.used == other.used)
    }
}

/// A game as its player sees it: the board, the bar, the props and how it stands.
pub struct GameTable {
    pub player: PlayerId,
    pub slug: GameSlug,
    pub deal: Arc<Deal>,
    pub mode: Mode,
    pub status: Status,
    pub scene: Scene,
    pub(super) layout: Layout,
    /// It holds hidden kinds, so templates cannot reach it.
    pub(super) position: Position,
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
    /// The spot of the last press, where something new may now lie.
    pub guard: Option<Guard>,
    /// Where the keyboard goes on from.
    pub focus: Option<TileId>,
    pub record: Option<ReplaySlug>,
    /// The record that it is played against.
    pub rival: Option<ReplaySlug>,
    /// A newer game took its place while it was still on.
    pub abandoned: bool,
}

impl GameTable {
    pub fn new(stored @ StoredGame { header, deal, game }: &StoredGame) -> Self {
        let hinted = if let Some(Hint::Tile(tile)) = game.hint() { Some(tile) } else { None };
        let scene = Scene::new(game.board(), game.position()).marked(hinted, Mark::Good);
        let advice = game.hint().and_then(|_| header.advice.as_deref().cloned());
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
            guard: Guard::after_last_move(game),
            layout: game.board().layout().clone(),
            position: game.position().clone(),
            focus: scene.focus_near(last_place.unwrap_or_default()).filter(|_| status == Status::Playing && moves > 0),
            record: header.record,
            rival: header.rival,
            abandoned: header.replaced && header.record.is_none(),
            scene,
        }
    }

    /// Gives a depth to each tile that a page can let be pressed: the free ones, and those under face-up tiles alone.
    pub fn show_depths(&mut self) {
        let mut is_face_up = vec![false; self.total];
        for tile in &self.scene.tiles {
            is_face_up[usize::from(tile.id)] = tile.kind.is_some();
        }
        let depths = sight::depths_in_reach(&self.layout, &self.position, &is_face_up);
        for tile in &mut self.scene.tiles {
            tile.depth = depths[usize::from(tile.id)];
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

    pub fn shuffles(&self) -> u16 {
        self.props[Prop::Shuffle as usize].used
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
