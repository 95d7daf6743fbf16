//! A game in play as HTML. A page, an htmx answer and a stream are all made of these pieces.

use askama::Template;

use super::ending::{Ending, put_aside};
use super::moves::GameView;
use super::rival::RivalLine;
use crate::app::App;
use crate::app::races::course;
use crate::app::races::room::Placing;
use crate::model::mode::Mode;
use crate::store::games::OpenGame;
use crate::web::http::Problem;
use crate::web::i18n::Phrase;
use crate::web::view::Context;
use crate::web::view::changes::Changes;
use crate::web::view::table::{Focus, GameTable, Guard};

/// A post cancels its frame's pending one, so a stream spreads tiles over many, by a prime so that rows differ too.
pub const FRAMES: u16 = 17;

/// What a game shows besides its table. A stream loads each only when it has to be drawn.
#[derive(Default)]
pub struct Extras {
    pub ending: Option<Ending>,
    pub put_aside: Option<OpenGame>,
    pub placing: Option<Placing>,
    pub rival: Option<RivalLine>,
}

impl Extras {
    pub async fn load(v: &Context, app: &App, table: &GameTable) -> Result<Self, Problem> {
        Ok(Self {
            ending: Ending::load(v, app, table).await?,
            put_aside: put_aside(app, table).await?,
            placing: course::placing(app, table.mode, table.player).await?,
            rival: RivalLine::load(app, table).await?,
        })
    }
}

#[derive(Template)]
#[template(path = "parts/board/pieces.html")]
pub struct Pieces<'a> {
    pub v: &'a Context,
    pub table: &'a GameTable,
    pub changes: Changes,
    pub extras: Extras,
    pub notice: Option<Phrase>,
    /// The view that was asked for by name, which its moves keep.
    pub view: Option<GameView>,
    pub focus: Focus,
    pub guard: Option<Guard>,
    /// It is a plain page, in a browser that could show the live board.
    pub offers_live_board: bool,
}

impl Pieces<'_> {
    fn as_text(&self) -> bool {
        self.view == Some(GameView::Text)
    }
}
