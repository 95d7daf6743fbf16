//! All that the game page shows of a game in play.

use super::scene::{Mark, Scene};
use crate::store::games::Saved;
use crate::store::mode::Mode;
use crate::tiles::board::Kind;
use crate::tiles::game::{Allowance, Status};
use crate::tiles::layout::TileId;
use crate::tiles::moves::{Hint, Prop};

pub struct PropButton {
    pub prop: Prop,
    pub used: u16,
    /// `None` is no limit.
    pub left: Option<u16>,
    pub usable: bool,
}

pub struct Table {
    pub slug: String,
    pub mode: Mode,
    pub status: Status,
    pub scene: Scene,
    pub moves: usize,
    /// The player has yet to move in this game. A retry begins with moves, and is untouched too.
    pub is_untouched: bool,
    pub remaining: usize,
    pub total: usize,
    pub props: [PropButton; Prop::ALL.len()],
    pub hint: Option<Hint>,
    pub matched: Option<Kind>,
    pub match_size: u8,
    pub last_pick: Option<TileId>,
    /// Where the keyboard goes on from.
    pub focus: Option<TileId>,
    pub record: Option<String>,
    /// A newer game took its place while it was still on.
    pub abandoned: bool,
}

impl Table {
    pub fn new(Saved { header, game }: &Saved) -> Self {
        let hinted = if let Some(Hint::Tile(tile)) = game.hint() { Some(tile) } else { None };
        let scene = Scene::new(game.board(), game.position()).marked(hinted, Mark::Good);
        let (status, moves) = (game.status(), game.log().count());
        let last_place = game.last_pick().map(|tile| game.board().layout().offset(tile)).unwrap_or_default();
        let button = |prop| PropButton {
            prop,
            used: game.uses(prop),
            left: game.uses_left(prop),
            usable: !header.replaced && game.check_prop(prop).is_ok(),
        };
        Self {
            slug: header.slug.clone(),
            mode: header.mode,
            status,
            moves,
            is_untouched: moves == header.inherited_moves,
            remaining: game.position().remaining(),
            total: game.board().layout().tile_count(),
            props: Prop::ALL.map(button),
            hint: game.hint(),
            matched: game.matched(),
            match_size: game.board().rules().match_size,
            last_pick: game.last_pick(),
            focus: scene.focus_near(last_place).filter(|_| status == Status::Playing && moves > 0),
            record: header.record.clone(),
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

    pub fn is_ranked(&self) -> bool {
        self.mode.allowance() == Allowance::Ranked
    }

    pub fn is_stuck(&self) -> bool {
        self.status == Status::Stuck
    }

    /// The props under the bar. Revive has its own dialog, and ranked games have no hints at all.
    pub fn toolbar(&self) -> impl Iterator<Item = &PropButton> {
        self.props.iter().filter(|button| button.prop != Prop::Revive && (button.left, button.used) != (Some(0), 0))
    }

    /// The props that would play on after a loss.
    pub fn rescues(&self) -> impl Iterator<Item = &PropButton> {
        self.props.iter().filter(|button| button.usable)
    }

    pub fn hint_name(&self) -> Option<&'static str> {
        self.hint.map(|hint| match hint {
            Hint::Tile(_) => "tile",
            Hint::NoWin => "no-win",
            Hint::NotFound => "not-found",
        })
    }
}
