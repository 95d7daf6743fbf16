//! `/play`: four ways to start and the open games. The other modes, and how to play, unfold from it.

use std::sync::LazyLock;

use actix_web::HttpRequest;
use actix_web::web::Data;
use askama::Template;
use jiff::civil::Date;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use crate::app::campaign::Progress;
use crate::app::daily::{self, Stage};
use crate::model::mode::Mode;
use crate::store::games::{self, OpenGame};
use crate::store::progress;
use crate::store::races::{self, Race};
use crate::tiles::campaign::LEVELS;
use crate::tiles::difficulty::Difficulty;
use crate::tiles::puzzle::Grade;
use crate::tiles::recipe::{Recipe, Shape};
use crate::web::http::{AppState, Reply, Visit, html, redirect};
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
    open: Vec<OpenGame>,
    /// Lost games that undo or revive can reopen.
    reopenable: Vec<OpenGame>,
    /// Those that are not over. A racer's board is reached through its race.
    races: Vec<Race>,
    stage: Stage,
    next_level: usize,
    samples: &'a [(Shape, Scene)],
    grade: Grade,
    today: Date,
}

impl LobbyPage<'_> {
    fn open_puzzle(&self) -> Option<&OpenGame> {
        self.open.iter().find(|game| matches!(game.mode, Mode::Puzzle(_)))
    }

    /// The page has one main button: the daily's, and once that is done the puzzle's.
    fn puzzle_look(&self) -> &'static str {
        if self.stage == Stage::Practice { "gold" } else { "quiet" }
    }

    /// The open games that none of the four choices continues.
    fn other_open(&self) -> Vec<&OpenGame> {
        let has_choice = |mode| matches!(mode, Mode::Classic(_) | Mode::Puzzle(_)) || mode == Mode::Daily(self.today);
        self.open.iter().filter(|game| !has_choice(game.mode)).collect()
    }

    /// The game that a new deal of this shape would replace.
    fn open_of(&self, shape: &Shape) -> Option<&OpenGame> {
        self.open.iter().find(|game| game.mode.name() == shape.name())
    }
}

pub async fn show(visit: Visit, app: Data<AppState>) -> Reply {
    let player = visit.context.player_id();
    let today = app.clock.today();
    let read = app.read(move |db| {
        let mut open = player.map_or(Ok(Vec::new()), |player| games::open(db, player))?;
        open.retain(|game| !matches!(game.mode, Mode::Race(_)));
        let races = player.map_or(Ok(Vec::new()), |player| races::unfinished_of(db, player, SHOWN_RACES))?;
        let reopenable = player.map_or(Ok(Vec::new()), |player| games::reopenable(db, player))?;
        let grade = progress::puzzles(db, player)?.grade;
        Ok((open, reopenable, races, grade, daily::stage(db, player, today)?, Progress::load(db, player)?.next_level()))
    });
    let (open, reopenable, races, grade, stage, next_level) = read.await?;
    html(&LobbyPage { v: &visit.context, races, open, reopenable, stage, next_level, samples: &*SAMPLES, grade, today })
}

pub async fn go_to(request: HttpRequest) -> Reply {
    redirect(&Visit::as_guest(&request).context, "/play")
}
