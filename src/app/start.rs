//! Starting a tile game. It is prepared first and begun after, so that a refused start makes no player.

use std::time::Duration;

use super::custom::{self, Differences};
use super::games::dealer::{self, DealSpec};
use super::games::seats::Seat;
use super::games::{self, Begun};
use super::replays::{self, Shield};
use super::work::fair_queue::Caller;
use super::work::pool::time_budget;
use super::{App, Rejection, Result, campaign, daily, puzzles, results};
use crate::clock::Millis;
use crate::model::daily::{Daily, DailyKind};
use crate::model::deal::Deal;
use crate::model::faces::Faces;
use crate::model::mode::Mode;
use crate::model::start::Start;
use crate::model::{GameSlug, PlayerId, ReplaySlug};
use crate::portable::Portable;
use crate::store::contests::{self, Tie};
use crate::store::games::NewGame;
use crate::store::{self, Db, dailies, deals};
use crate::tiles::board::{Board, MAX_KINDS, Rules};
use crate::tiles::difficulty::Difficulty;
use crate::tiles::difficulty::drawn::Outline;
use crate::tiles::game::Allowance;
use crate::tiles::level::Level;
use crate::tiles::position::Position;
use crate::tiles::recipe::Shape;
use crate::tiles::solve::{Verdict, solve};

const LEVEL_BUDGET: Duration = Duration::from_secs(2);

/// A game that is ready for a player.
pub enum Prepared {
    Game(Box<NewGame>, Differences),
    /// A game from a link, unless the player is in the middle of one on its deal.
    Challenge(Box<NewGame>, Option<Tie>),
    /// Which stage of it depends on the player.
    TodaysDaily(DailyKind),
    /// A game that the player has open.
    Open(GameSlug),
}

impl From<NewGame> for Prepared {
    fn from(new: NewGame) -> Self {
        Self::Game(new.into(), Differences::default())
    }
}

/// Deals or finds the board, if this player may have it.
pub async fn prepare(app: &App, caller: Caller, player: Option<PlayerId>, start: &Start) -> Result<Prepared> {
    let dealt = |mode, board, faces: &Option<Faces>, seed: Option<u64>| {
        let deal = Deal { faces: faces.clone(), origin: start.again(), ..Deal::plain(board) };
        NewGame::new(mode, deal, seed.is_none())
    };
    let named = match *start {
        Start::Standard { shape, difficulty, seed } => {
            let spec = DealSpec::Standard(shape, difficulty);
            return Ok(dealt(spec.mode(), dealer::deal(app, caller, spec, seed).await?, &None, seed).into());
        }
        Start::Custom { recipe, seed, ref faces } => {
            let plan = recipe.check()?;
            let board = dealer::deal(app, caller, DealSpec::Custom(plan), seed).await?;
            let differences =
                Differences { asked: Some(plan.asked).filter(|&asked| asked != plan.tiles), reached: None };
            return Ok(Prepared::Game(dealt(Mode::Custom, board, faces, seed).into(), differences));
        }
        Start::Drawn { ref drawing, difficulty, seed, ref faces } => {
            let outline = Outline::new(&drawing.layout(), Rules::STANDARD);
            let outline = outline.with_most_kinds(faces.as_ref().map_or(MAX_KINDS, Faces::count));
            let (board, differences) = custom::deal(app, caller, outline, difficulty, seed).await?;
            return Ok(Prepared::Game(dealt(Mode::Custom, board, faces, seed).into(), differences));
        }
        Start::Campaign { level, resume } => {
            let spec = campaign::level_for(app, player, level).await?;
            if let Some(game) = open_game(app, player.filter(|_| resume), spec.mode()).await? {
                return Ok(Prepared::Open(game));
            }
            return Ok(dealt(spec.mode(), dealer::deal(app, caller, spec, None).await?, &None, None).into());
        }
        Start::Puzzle { grade, seed, resume } => {
            if let Some(player) = player.filter(|_| resume)
                && let Some(game) = app.read(move |db| store::games::rated_puzzle(db, player)).await?
            {
                return Ok(Prepared::Open(game));
            }
            return Ok(puzzles::deal(app, caller, player, grade, seed).await?.into());
        }
        Start::Daily { kind, day } => match day.filter(|&day| day != app.clock.today()) {
            None => return Ok(Prepared::TodaysDaily(kind)),
            Some(day) => daily::practice(app, kind.on(day)).await?,
        },
        Start::SharedDeal { slug } => {
            let (_, deal) = app.read(move |db| deals::by_slug(db, slug)).await?.ok_or(Rejection::NoDeal)?;
            NewGame::new(Mode::Shared, deal, false)
        }
        Start::SharedCode { ref code, is_upload, .. } => {
            let Portable::Tiles(game) = replays::decode(app, caller, code).await? else {
                return Err(Rejection::CodeIsDuel);
            };
            NewGame::new(if is_upload { Mode::Custom } else { Mode::Shared }, Deal::of_code(code, &game), false)
        }
        Start::Rival { replay } => {
            let rival = replays::load(app, replay).await?.ok_or(Rejection::NoReplay)?;
            let mode = if rival.game.allowance() == Allowance::Ranked { Mode::SharedLimited } else { Mode::Shared };
            NewGame::new(mode, rival.deal, false)
        }
        Start::ReturnMatch { replay } => return return_match(app, caller, player, replay).await,
        Start::Retry { replay, step } => {
            let replay = replays::load(app, replay).await?.ok_or(Rejection::NoReplay)?;
            let game = Some(replay.game.rewound(step)).filter(|game| !game.status().is_over());
            let inherited = game.ok_or(Rejection::RetryOver)?.log().clone();
            NewGame { inherited, ..NewGame::new(Mode::Retry, replay.deal, false) }
        }
    };
    let tie = if let Start::Rival { replay } = *start { Some(Tie::Against(replay)) } else { None };
    let is_replay_link = tie.is_some() || matches!(start, Start::SharedCode { resume: true, .. });
    // The player named this board, so it may be a daily that they have yet to try, or being raced.
    match replays::shield_on(app, player, &named.deal.board).await? {
        None if is_replay_link || matches!(start, Start::SharedDeal { .. }) => {
            Ok(Prepared::Challenge(named.into(), tie))
        }
        None => Ok(named.into()),
        Some(Shield::Daily(daily)) if is_replay_link => {
            let deal = daily::practice(app, daily).await?.deal;
            Ok(Prepared::Challenge(NewGame::new(daily.mode(), deal, true).into(), tie))
        }
        Some(Shield::Daily(_)) => Err(Rejection::RankedFirst),
        Some(Shield::Race) => Err(Rejection::RaceFirst),
    }
}

/// A new deal of the sort that a record was played on, or a classic one if nothing deals that sort.
async fn return_match(app: &App, caller: Caller, player: Option<PlayerId>, to: ReplaySlug) -> Result<Prepared> {
    let earlier = replays::load(app, to).await?.ok_or(Rejection::NoReplay)?;
    let classic = Start::Standard { shape: Shape::Classic, difficulty: Difficulty::Normal, seed: None };
    let new = match Box::pin(prepare(app, caller, player, &earlier.deal.origin.unwrap_or(classic))).await? {
        Prepared::Game(new, _) => new,
        // The player is in the middle of a rated puzzle, which another of that mode would lose.
        _ => NewGame { mode: Mode::Shared, ..puzzles::deal(app, caller, player, None, None).await? }.into(),
    };
    Ok(Prepared::Challenge(new, Some(Tie::ReturnTo(to))))
}

async fn open_game(app: &App, player: Option<PlayerId>, mode: Mode) -> Result<Option<GameSlug>> {
    let Some(player) = player else { return Ok(None) };
    Ok(app.read(move |db| store::games::open_in(db, player, mode)).await?)
}

/// What becomes of a level file.
pub enum PreparedLevel {
    /// Its kinds were dealt so that it can be won.
    Dealt(Prepared),
    /// It gave every kind itself, so the player is first told whether it can be won.
    Judged(Board, Verdict),
}

pub async fn prepare_level(app: &App, caller: Caller, level: Level) -> Result<PreparedLevel> {
    let custom_game = |board| NewGame::new(Mode::Custom, Deal::plain(board), false);
    if let Some(outline) = level.outline() {
        let (board, differences) = custom::deal(app, caller, outline, Difficulty::Normal, None).await?;
        return Ok(PreparedLevel::Dealt(Prepared::Game(custom_game(board).into(), differences)));
    }
    let prepare = move || {
        let mut go_on = time_budget(LEVEL_BUDGET);
        let board = level.deal(&mut rand::rng(), &mut go_on)?;
        if level.typed_board().is_some() {
            let verdict = solve(&board, &Position::start(&board), &mut go_on);
            return Ok(PreparedLevel::Judged(board, verdict));
        }
        Ok(PreparedLevel::Dealt(custom_game(board).into()))
    };
    app.pools.search.run(caller, prepare).await?
}

/// Gives the game to a player, in place of their open game of the same mode.
pub async fn begin(app: &App, seat: &Seat, prepared: Prepared) -> Result<Begun> {
    let new = match prepared {
        Prepared::Game(new, _) => new,
        Prepared::TodaysDaily(kind) => return daily::enter(app, seat, kind).await,
        Prepared::Challenge(new, tie) => return accept(app, seat, new, tie).await,
        Prepared::Open(slug) => return Ok(Begun { slug, is_resumed: true }),
    };
    let mut open = seat.change(&app.notifier).await;
    open.discard(new.mode);
    let player = seat.player;
    let now = app.clock.now();
    Ok(app.store.write(move |db| add(db, player, &new, now)).await?)
}

/// Starts a game from a link. One that the player has begun on its deal goes on, since a new one would not be ranked.
async fn accept(app: &App, seat: &Seat, new: Box<NewGame>, tie: Option<Tie>) -> Result<Begun> {
    let mut open = seat.change(&app.notifier).await;
    // Games in memory may be replaced, brought back or given a rival.
    open.clear();
    let player = seat.player;
    let now = app.clock.now();
    let today = app.clock.today();
    let accepted = app.store.try_write(move |db| {
        let unfinished = store::games::unfinished_on(db, player, deals::keep(db, &new.deal)?)?;
        let begun = match unfinished.filter(|game| game.moves > 0 || game.mode == new.mode) {
            Some(game) => {
                store::games::bring_back(db, player, &game)?;
                Begun { slug: game.slug, is_resumed: true }
            }
            None => {
                if let Some(daily) = Daily::of(new.mode) {
                    if daily.day != today || dailies::try_at(db, player, daily)?.is_some() {
                        return Err(Rejection::RankedFirst);
                    }
                    dailies::spend_try(db, player, daily)?;
                }
                add(db, player, &new, now)?
            }
        };
        tie.map(|tie| contests::set_tie(db, begun.slug, tie)).transpose()?;
        Ok(begun)
    });
    accepted.await
}

fn add(db: &Db, player: PlayerId, new: &NewGame, now: Millis) -> store::Result<Begun> {
    if let Mode::Puzzle(_) = new.mode {
        lose_open_puzzle(db, player, now)?;
    }
    games::add(db, player, new, now)
}

/// A rated puzzle that is left after a pick counts as lost, or walking away would keep any run going.
fn lose_open_puzzle(db: &Db, player: PlayerId, now: Millis) -> store::Result<()> {
    let Some(slug) = store::games::rated_puzzle(db, player)? else { return Ok(()) };
    store::games::load(db, player, slug)?.map_or(Ok(()), |stored| results::give_up(db, stored, now))
}
