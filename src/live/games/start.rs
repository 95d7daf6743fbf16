//! Starting a tile game. It is prepared first and begun after, so that a refused start makes no player.

use std::time::Duration;

use super::dealer::{self, DealSpec};
use super::seats::Seat;
use crate::clock::Millis;
use crate::live::replays::{self, Access, Shield};
use crate::live::work::fair_queue::Caller;
use crate::live::work::pool::time_budget;
use crate::live::{Attempt, Live, Rejection, Result, campaign, daily, puzzles};
use crate::model::PlayerId;
use crate::model::mode::Mode;
use crate::model::start::Start;
use crate::portable::Portable;
use crate::store::games::{self, NewGame};
use crate::store::{self, Db, deals};
use crate::tiles::board::Board;
use crate::tiles::game::{Allowance, Game};
use crate::tiles::level::Level;
use crate::tiles::position::Position;
use crate::tiles::solve::{Verdict, solve};

const LEVEL_BUDGET: Duration = Duration::from_secs(2);

/// A game that is ready for a player.
pub enum Prepared {
    Game(Box<NewGame>),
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
pub async fn prepare(live: &Live, caller: Caller, player: Option<PlayerId>, start: &Start) -> Attempt<Prepared> {
    let deal = async |spec: DealSpec, seed: Option<u64>, another| {
        let (board, mode) = (dealer::deal(live, caller, spec, seed).await?, spec.mode());
        let game = Game::new(board, mode.allowance());
        Ok(Prepared::Game(NewGame { mode, game, fresh: seed.is_none(), another }.into()))
    };
    let (mode, game) = match *start {
        Start::Standard { shape, difficulty, seed } => {
            return deal(DealSpec::Standard(shape, difficulty), seed, Some(start.encode())).await;
        }
        Start::Custom { recipe, seed } => {
            return deal(DealSpec::Custom(recipe.check()?), seed, Some(start.encode())).await;
        }
        Start::Campaign { level, resume } => {
            let spec = campaign::level_for(live, player, level).await?;
            let open =
                live.read(move |db| player.filter(|_| resume).map_or(Ok(Vec::new()), |player| games::open(db, player)));
            return match open.await?.into_iter().find(|game| game.mode == spec.mode()) {
                Some(game) => Ok(Prepared::Open(game.slug)),
                None => deal(spec, None, None).await,
            };
        }
        Start::Puzzle { grade, seed } => {
            return Ok(Prepared::Game(puzzles::deal(live, caller, player, grade, seed).await?.into()));
        }
        Start::Daily { day } => match day.filter(|&day| day != live.clock.today()) {
            None => return Ok(Prepared::TodaysDaily),
            Some(day) => (Mode::Practice(day), daily::practice(live, day).await?.ok_or(Rejection::NoDaily(day))?.game),
        },
        Start::SharedDeal { ref slug } => {
            let slug = slug.clone();
            let (_, board) = live.read(move |db| deals::by_slug(db, &slug)).await?.ok_or(Rejection::NoDeal)?;
            (Mode::Shared, Game::new(board, Allowance::Casual))
        }
        Start::SharedCode { ref code, is_upload } => match replays::decode(live, caller, code).await? {
            Portable::Tiles(game) => (
                if is_upload { Mode::Custom } else { Mode::Shared },
                Game::new(game.board().clone(), Allowance::Casual),
            ),
            Portable::Duel(_) => return Err(Rejection::CodeIsDuel),
        },
        Start::Retry { ref replay, step } => {
            let game = replays::load(live, replay).await?.ok_or(Rejection::NoReplay)?.game.rewound(step);
            (Mode::Retry, Some(game).filter(|game| !game.status().is_over()).ok_or(Rejection::RetryOver)?)
        }
    };
    // The player named this board, so it may be a daily that they have yet to try, or being raced.
    match replays::shield(live, player, game, Game::board).await? {
        Access::Open(game) => Ok(Prepared::Game(NewGame { mode, game, fresh: false, another: None }.into())),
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

pub async fn prepare_level(live: &Live, caller: Caller, level: Level) -> Attempt<PreparedLevel> {
    let prepare = move || {
        let mut go_on = time_budget(LEVEL_BUDGET);
        let board = level.deal(&mut rand::rng(), &mut go_on)?;
        if level.typed_board().is_some() {
            let verdict = solve(&board, &Position::start(&board), &mut go_on);
            return Ok(PreparedLevel::Judged(board, verdict));
        }
        let new =
            NewGame { mode: Mode::Custom, game: Game::new(board, Allowance::Casual), fresh: false, another: None };
        Ok(PreparedLevel::Dealt(Prepared::Game(new.into())))
    };
    live.pools.search.run(caller, prepare).await?
}

/// Gives the game to a player, in place of their open game of the same mode.
pub async fn begin(live: &Live, seat: &Seat, prepared: Prepared) -> Result<Begun> {
    let new = match prepared {
        Prepared::Game(new) => new,
        Prepared::TodaysDaily => return daily::enter(live, seat).await,
        Prepared::Open(slug) => return Ok(Begun { slug, is_resumed: true }),
    };
    let mut open = seat.change(&live.notifier).await;
    open.discard(new.mode);
    let (player, now) = (seat.player, live.clock.now());
    Ok(Begun { slug: live.store.write(move |db| store_game(db, player, &new, now)).await?, is_resumed: false })
}

/// Journals a new game and its deal. Returns its slug.
pub fn store_game(db: &Db, player: PlayerId, new: &NewGame, now: Millis) -> store::Result<String> {
    games::add(db, player, deals::keep(db, new.game.board(), new.another.as_deref())?, new, now)
}

/// Reopens the game that the game `slug` put aside, and returns its slug.
pub async fn go_back(live: &Live, seat: &Seat, slug: &str) -> Result<Option<String>> {
    let mut open = seat.change(&live.notifier).await;
    // Either game may be in memory, and would no longer agree with the journal.
    open.clear();
    let (player, slug) = (seat.player, slug.to_owned());
    Ok(live.store.write(move |db| games::go_back_from(db, player, &slug)).await?.map(|earlier| earlier.slug))
}
