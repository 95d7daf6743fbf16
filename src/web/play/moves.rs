//! A posted move, which a page and the live board play alike.

use serde::Deserialize;
use strum::IntoStaticStr;

use crate::app::App;
use crate::app::games::seats::Seat;
use crate::app::play::{self, Action, Asked, Refusal, SeenUses};
use crate::model::GameSlug;
use crate::model::fields::FieldError;
use crate::store::games::StoredGame;
use crate::tiles::game::Illegal;
use crate::tiles::layout::TileId;
use crate::tiles::moves::Prop;
use crate::web::http::{AppState, Limit, Problem, Visit};
use crate::web::i18n::Notice;

/// One of `tile`, `resign` and `prop`.
#[derive(Clone, Copy, Deserialize)]
pub struct MoveForm {
    pub tile: Option<u64>,
    #[serde(default)]
    resign: bool,
    prop: Option<Prop>,
    uses: Option<Uses>,
    pub view: Option<GameView>,
}

/// How a game is shown.
#[derive(Clone, Copy, PartialEq, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum GameView {
    Text,
    Live,
    #[serde(other)]
    Page,
}

impl GameView {
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// How often each prop had been used when the page was drawn, with dots between.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
pub struct Uses(SeenUses);

impl TryFrom<String> for Uses {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let counts: Option<Vec<u16>> = text.split('.').map(|count| count.parse().ok()).collect();
        counts.and_then(|counts| counts.try_into().ok()).map(Self).ok_or("not a count for each prop")
    }
}

impl MoveForm {
    fn action(&self) -> Result<Action, FieldError> {
        match self.tile {
            Some(tile) => Ok(Action::Pick(TileId::try_from(tile).unwrap_or(TileId::MAX))),
            None if self.resign => Ok(Action::Resign),
            None => self.prop.map(Action::Use).ok_or(FieldError::missing("tile")),
        }
    }

    /// Plays within the rate limits. Returns what `show` makes of the game, and why the move was refused, if it was.
    pub async fn play<T>(
        self,
        visit: &Visit,
        seat: &Seat,
        app: &App,
        slug: GameSlug,
        is_streamed: bool,
        show: impl FnOnce(&StoredGame) -> T,
    ) -> Result<(T, Option<Notice>), Problem> {
        let action = self.action()?;
        visit.spend(Limit::Moves)?;
        if matches!(action, Action::Use(Prop::Hint | Prop::Shuffle)) {
            visit.spend(Limit::Searches)?;
        }
        if matches!(action, Action::Use(Prop::Undo | Prop::Revive))
            && play::look(app, seat, slug, |stored| stored.header.record.is_some()).await?
        {
            // Playing on after a loss leads to another record, as a new game does.
            visit.spend(Limit::NewGames)?;
        }
        // A streamed tile has the field only once there has been a shuffle.
        let unshuffled = (is_streamed && self.tile.is_some()).then(SeenUses::default);
        let seen = self.uses.map(|Uses(seen)| seen).or(unshuffled);
        let asked = Asked { action, seen, may_overtake: is_streamed };
        let show = |stored: &_, refusal| (show(stored), refusal);
        let (shown, refusal) = play::play(app, visit.caller(), seat, slug, asked, show).await?;
        if refusal.is_none() {
            AppState::of(&visit.request).metrics.moves.inc();
        }
        Ok((shown, refusal.map(notice_of)))
    }
}

fn notice_of(refusal: Refusal) -> Notice {
    match refusal {
        Refusal::Illegal(Illegal::Over) => Notice::Over,
        Refusal::Illegal(Illegal::BarFull) => Notice::BarFull,
        Refusal::Illegal(Illegal::Covered) => Notice::Covered,
        Refusal::Illegal(Illegal::Gone) => Notice::Gone,
        Refusal::Illegal(Illegal::Spent) => Notice::Spent,
        Refusal::Illegal(Illegal::Pointless) => Notice::Pointless,
        Refusal::Illegal(Illegal::ForeignShuffle) | Refusal::Stale => Notice::Stale,
    }
}
