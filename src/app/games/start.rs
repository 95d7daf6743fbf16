//! Starting a tile game. It is prepared first and begun after, so that a refused start makes no player.

use std::time::Duration;

use super::dealer::{self, DealSpec};
use super::made::{self, Making};
use super::seats::Seat;
use crate::app::replays::{self, Access, Shield};
use crate::app::work::fair_queue::Caller;
use crate::app::work::pool::time_budget;
use crate::app::{App, Attempt, Rejection, Result, campaign, daily, puzzles};
use crate::clock::Millis;
use crate::model::PlayerId;
use crate::model::faces::Faces;
use crate::model::mode::Mode;
use crate::model::start::Start;
use crate::portable::Portable;
use crate::store::games::{self, NewGame};
use crate::store::{self, Db, deals};
use crate::tiles::board::{Board, MAX_KINDS, Rules};
use crate::tiles::difficulty::Difficulty;
use crate::tiles::difficulty::drawn::Outline;
use crate::tiles::game::{Allowance, Game};
use crate::tiles::level::Level;
use crate::tiles::position::Position;
use crate::tiles::solve::{Verdict, solve};

const LEVEL_BUDGET: Duration = Duration::from_secs(2);

/// A game that is ready for a player.
pub enum Prepared {
    Game(Box<NewGame>, Making),
    /// Which stage of it depends on the player.
    TodaysDaily,
    /// The slug of a game that the player has open.
    Open(String),
}

/// The game that a player is sent to.
pub struct Begun {
    pub slug: String,
    /// It was open already.
    pub is_resumed: bool,
}

/// Deals or finds the board, if this player may have it.
pub async fn prepare(app: &App, caller: Caller, player: Option<PlayerId>, start: &Start) -> Attempt<Prepared> {
    let deal = async |spec: DealSpec, seed: Option<u64>, another, making| {
        let board = dealer::deal(app, caller, spec, seed).await?;
        let mode = spec.mode();
        let game = Game::new(board, mode.allowance());
        Ok(Prepared::Game(NewGame { mode, game, fresh: seed.is_none(), another }.into(), making))
    };
    let (mode, game, faces) = match *start {
        Start::Standard { shape, difficulty, seed } => {
            return deal(DealSpec::Standard(shape, difficulty), seed, Some(start.encode()), Making::default()).await;
        }
        Start::Custom { recipe, seed, ref faces } => {
            let plan = recipe.check()?;
            let asked = Some(plan.asked).filter(|&asked| asked != plan.tiles);
            let making = Making { faces: faces.clone(), asked, reached: None };
            return deal(DealSpec::Custom(plan), seed, Some(start.encode()), making).await;
        }
        Start::Drawn { ref drawing, difficulty, seed, ref faces } => {
            let outline = Outline::new(&drawing.layout(), Rules::STANDARD);
            let outline = outline.with_most_kinds(faces.as_ref().map_or(MAX_KINDS, Faces::count));
            let (board, making) = made::deal(app, caller, outline, difficulty, seed).await?;
            let new = NewGame { fresh: seed.is_none(), another: Some(start.encode()), ..custom_game(board) };
            return Ok(Prepared::Game(new.into(), Making { faces: faces.clone(), ..making }));
        }
        Start::Campaign { level, resume } => {
            let spec = campaign::level_for(app, player, level).await?;
            let open =
                app.read(move |db| player.filter(|_| resume).map_or(Ok(Vec::new()), |player| games::open(db, player)));
            return match open.await?.into_iter().find(|game| game.mode == spec.mode()) {
                Some(game) => Ok(Prepared::Open(game.slug)),
                None => deal(spec, None, None, Making::default()).await,
            };
        }
        Start::Puzzle { grade, seed } => {
            return Ok(Prepared::Game(
                puzzles::deal(app, caller, player, grade, seed).await?.into(),
                Making::default(),
            ));
        }
        Start::Daily { day } => match day.filter(|&day| day != app.clock.today()) {
            None => return Ok(Prepared::TodaysDaily),
            Some(day) => {
                (Mode::Practice(day), daily::practice(app, day).await?.ok_or(Rejection::NoDaily(day))?.game, None)
            }
        },
        Start::SharedDeal { ref slug } => {
            let slug = slug.clone();
            let (deal, board) = app.read(move |db| deals::by_slug(db, &slug)).await?.ok_or(Rejection::NoDeal)?;
            let faces = app.read(move |db| deals::notes(db, deal)).await?.faces;
            (Mode::Shared, Game::new(board, Allowance::Casual), faces)
        }
        Start::SharedCode { ref code, is_upload } => {
            match replays::decode(app, caller, Faces::split_from(code).0).await? {
                Portable::Tiles(game) => (
                    if is_upload { Mode::Custom } else { Mode::Shared },
                    Game::new(game.board().clone(), Allowance::Casual),
                    Faces::split_from(code).1.filter(|faces| faces.cover(game.board())),
                ),
                Portable::Duel(_) => return Err(Rejection::CodeIsDuel),
            }
        }
        Start::Retry { ref replay, step } => {
            let game = replays::load(app, replay).await?.ok_or(Rejection::NoReplay)?.game.rewound(step);
            let game = Some(game).filter(|game| !game.status().is_over()).ok_or(Rejection::RetryOver)?;
            (Mode::Retry, game, made::faces_of_record(app, replay).await?)
        }
    };
    // The player named this board, so it may be a daily that they have yet to try, or being raced.
    match replays::shield(app, player, game, Game::board).await? {
        Access::Open(game) => Ok(Prepared::Game(
            NewGame { mode, game, fresh: false, another: None }.into(),
            Making { faces, ..Making::default() },
        )),
        Access::Shielded { by: Shield::Daily(_), .. } => Err(Rejection::RankedFirst),
        Access::Shielded { by: Shield::Race, .. } => Err(Rejection::RaceFirst),
    }
}

/// What becomes of a level file.
pub enum PreparedLevel {
    /// Its kinds were dealt so that it can be won.
    Dealt(Prepared),
    /// It gave every kind itself, so the player is first told whether it can be won.
    Judged(Board, Verdict),
}

pub async fn prepare_level(app: &App, caller: Caller, level: Level) -> Attempt<PreparedLevel> {
    if let Some(outline) = level.outline() {
        let (board, making) = made::deal(app, caller, outline, Difficulty::Normal, None).await?;
        return Ok(PreparedLevel::Dealt(Prepared::Game(custom_game(board).into(), making)));
    }
    let prepare = move || {
        let mut go_on = time_budget(LEVEL_BUDGET);
        let board = level.deal(&mut rand::rng(), &mut go_on)?;
        if level.typed_board().is_some() {
            let verdict = solve(&board, &Position::start(&board), &mut go_on);
            return Ok(PreparedLevel::Judged(board, verdict));
        }
        Ok(PreparedLevel::Dealt(Prepared::Game(custom_game(board).into(), Making::default())))
    };
    app.pools.search.run(caller, prepare).await?
}

fn custom_game(board: Board) -> NewGame {
    NewGame { mode: Mode::Custom, game: Game::new(board, Allowance::Casual), fresh: false, another: None }
}

/// Gives the game to a player, in place of their open game of the same mode.
pub async fn begin(app: &App, seat: &Seat, prepared: Prepared) -> Result<Begun> {
    let (new, faces) = match prepared {
        Prepared::Game(new, making) => (new, making.faces),
        Prepared::TodaysDaily => return daily::enter(app, seat).await,
        Prepared::Open(slug) => return Ok(Begun { slug, is_resumed: true }),
    };
    let mut open = seat.change(&app.notifier).await;
    open.discard(new.mode);
    let player = seat.player;
    let now = app.clock.now();
    let stored = app.store.write(move |db| {
        let deal = deals::keep_with(db, new.game.board(), new.another.as_deref(), faces.as_ref())?;
        games::add(db, player, deal, &new, now)
    });
    Ok(Begun { slug: stored.await?, is_resumed: false })
}

/// Journals a new game and its deal. Returns its slug.
pub fn store_game(db: &Db, player: PlayerId, new: &NewGame, now: Millis) -> store::Result<String> {
    games::add(db, player, deals::keep(db, new.game.board(), new.another.as_deref())?, new, now)
}

/// Reopens the game that the game `slug` put aside, and returns its slug.
pub async fn go_back(app: &App, seat: &Seat, slug: &str) -> Result<Option<String>> {
    let mut open = seat.change(&app.notifier).await;
    // Either game may be in memory, and would no longer agree with the journal.
    open.clear();
    let player = seat.player;
    let slug = slug.to_owned();
    Ok(app.store.write(move |db| games::go_back_from(db, player, &slug)).await?.map(|earlier| earlier.slug))
}
