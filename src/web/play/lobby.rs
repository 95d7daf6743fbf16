//! `/play`: what is done today, what to play next, and the open games. Other modes, and how to play, unfold from it.

use std::sync::LazyLock;

use actix_web::HttpRequest;
use actix_web::web::Data;
use askama::Template;
use jiff::civil::Date;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::inbox;
use crate::app::campaign::Progress;
use crate::app::daily::Stage;
use crate::app::daily::outcome::{self, DailyStatus};
use crate::model::PlayerId;
use crate::model::daily::{Daily, DailyKind, week_of};
use crate::model::mode::Mode;
use crate::model::results::Try;
use crate::store::games::{self, OpenGame};
use crate::store::progress::{self, PuzzleProgress};
use crate::store::races::{self, Race};
use crate::store::{self, Db, dailies};
use crate::tiles::campaign::LEVELS;
use crate::tiles::difficulty::Difficulty;
use crate::tiles::recipe::{Recipe, Shape};
use crate::web::http::{AppState, Reply, Visit, html, redirect};
use crate::web::i18n::Phrase;
use crate::web::view::Context;
use crate::web::view::scene::Scene;

/// Each mode's picture is a real deal of it.
static SAMPLES: LazyLock<[(Shape, Scene); Shape::ALL.len()]> = LazyLock::new(|| {
    Shape::OFFERED.map(|shape| {
        let deal = Recipe::standard_plan(shape).deal(&mut ChaCha8Rng::seed_from_u64(3));
        (shape, Scene::start(&deal.board, false))
    })
});

const SHOWN_RACES: usize = 20;

#[derive(Template)]
#[template(path = "pages/lobby.html")]
struct LobbyPage<'a> {
    v: &'a Context,
    dailies: Vec<DailyStatus>,
    own: OwnPlay,
    inbox: Vec<inbox::Line>,
    samples: &'a [(Shape, Scene)],
}

/// What the lobby remembers of a player. The default is a guest's.
#[derive(Default)]
struct OwnPlay {
    open: Vec<OpenGame>,
    /// Lost games that undo or revive can reopen.
    reopenable: Vec<OpenGame>,
    /// Those that are not over. A racer's board is reached through its race.
    races: Vec<Race>,
    puzzles: PuzzleProgress,
    /// Starting another puzzle would lose the open one.
    has_puzzle_at_stake: bool,
    campaign: Progress,
    /// Days in a row with a finished try at either daily.
    streak: i64,
    week: [Option<Try>; 7],
}

impl OwnPlay {
    fn load(db: &Db, player: PlayerId, today: Date) -> store::Result<Self> {
        let mut open = games::open(db, player)?;
        open.retain(|game| !matches!(game.mode, Mode::Race(_)));
        Ok(Self {
            open,
            reopenable: games::reopenable(db, player)?,
            races: races::unfinished_of(db, player, SHOWN_RACES)?,
            puzzles: progress::puzzles(db, Some(player))?,
            has_puzzle_at_stake: games::rated_puzzle(db, player)?.is_some(),
            campaign: Progress::load(db, Some(player))?,
            streak: dailies::played_streak(db, player, today)?,
            week: dailies::week(db, player, week_of(today))?,
        })
    }
}

impl LobbyPage<'_> {
    /// The page has one main button: that of a daily that is under way, or else untried, and after both the puzzle's.
    fn look_of(&self, choice: &str) -> &'static str {
        let left = self.dailies.iter().filter(|status| status.stage != Stage::Practice);
        let next = left.min_by_key(|status| !matches!(status.stage, Stage::Resume(_)));
        if choice == next.map_or("puzzles", |status| status.daily.kind.name()) { "" } else { "quiet" }
    }

    fn about(&self, status: &DailyStatus) -> Phrase {
        match (status.daily.kind, status.stage) {
            (DailyKind::Puzzle, Stage::Ranked) => {
                self.v.t("lobby-daily-puzzle").with("grade", status.daily.grade().number())
            }
            (_, stage) => self.v.named("lobby-daily", stage.name()),
        }
    }

    fn about_puzzles(&self) -> Phrase {
        match self.own.puzzles {
            PuzzleProgress { best_run: 0, .. } => self.v.t("about-puzzle"),
            puzzles => self.v.t("lobby-puzzle-rating").with("rating", puzzles.points()),
        }
    }

    fn has_won_today(&self) -> bool {
        self.dailies.iter().any(|status| status.outcome.as_ref().is_some_and(|outcome| outcome.went == Try::Won))
    }

    fn has_history(&self) -> bool {
        self.own.streak > 0 || self.own.week.iter().any(Option::is_some)
    }

    /// A streak is worth a key, without which it goes with the cookie.
    fn offers_key(&self) -> bool {
        self.own.streak >= 2 && self.v.player.as_ref().is_some_and(|player| !player.has_key())
    }

    /// The open games that none of the choices continues.
    fn other_open(&self) -> Vec<&OpenGame> {
        let is_today = |mode| self.dailies.iter().any(|status| status.daily.mode() == mode);
        let has_choice = |mode| matches!(mode, Mode::Classic(_) | Mode::Puzzle(_)) || is_today(mode);
        // An untouched board is nothing to come back to, unless it is the one try at a daily.
        let is_begun = |game: &OpenGame| game.moves > 0 || Daily::of(game.mode).is_some();
        self.own.open.iter().filter(|game| !has_choice(game.mode) && is_begun(game)).collect()
    }

    /// The game that a new deal of the mode with this name would replace.
    fn open_of(&self, mode: &str) -> Option<&OpenGame> {
        self.own.open.iter().find(|game| game.mode.name() == mode)
    }
}

pub async fn show(visit: Visit, app: Data<AppState>) -> Reply {
    let player = visit.context.player_id();
    let clock = app.clock.clone();
    let read = app.read(move |db| {
        let own = player.map(|player| OwnPlay::load(db, player, clock.today())).transpose()?;
        Ok((outcome::today(db, &clock, player)?, own.unwrap_or_default()))
    });
    let (dailies, own) = read.await?;
    let inbox = inbox::load(&visit.context, &app).await?;
    html(&LobbyPage { v: &visit.context, dailies, own, inbox, samples: &*SAMPLES })
}

pub async fn go_to(request: HttpRequest) -> Reply {
    redirect(&Visit::as_guest(&request).context, "/play")
}
