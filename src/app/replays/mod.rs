//! Finding what a replay link points at, and shielding a daily or a race from those who have yet to finish it.

pub mod review;

use super::work::fair_queue::Caller;
use super::{App, Rejection, Result, challenges, daily};
use crate::duel::game::Duel;
use crate::model::daily::Daily;
use crate::model::deal::Deal;
use crate::model::{BoardHash, PlayerId, ReplaySlug};
use crate::portable::{self, Portable};
use crate::store::duels::{self, Fixture, Phase};
use crate::store::races;
use crate::store::records::{self, Replay};
use crate::tiles::board::Board;
use crate::tiles::game::Game;

/// What a visitor gets of a tile game.
pub enum Access<T> {
    Open(T),
    /// Every tile of `blank` has the same kind.
    Shielded {
        by: Shield,
        blank: Board,
    },
}

/// Why a deal is closed to a visitor.
#[derive(Clone, Copy, PartialEq)]
pub enum Shield {
    /// It would spoil their ranked try at this daily.
    Daily(Daily),
    /// It is being raced, and they have not finished that race.
    Race,
}

/// What a replay link points at.
pub enum Watched {
    Record(Access<Box<Replay>>),
    PortableGame(Access<Box<(Deal, Game)>>),
    Duel(Box<Fixture>),
    PortableDuel(Duel),
}

/// The finished game or duel with this slug.
pub async fn open_stored(app: &App, viewer: Option<PlayerId>, slug: ReplaySlug) -> Result<Watched> {
    if let Some(replay) = load(app, slug).await? {
        return Ok(Watched::Record(show(app, viewer, replay.deal.board.clone(), replay).await?));
    }
    let finished = app.read(move |db| duels::load(db, slug.into())).await?.filter(|duel| duel.phase == Phase::Over);
    Ok(Watched::Duel(finished.ok_or(Rejection::NoReplay)?.into()))
}

pub async fn open_portable(app: &App, caller: Caller, viewer: Option<PlayerId>, code: &str) -> Result<Watched> {
    Ok(match decode(app, caller, code).await? {
        Portable::Tiles(game) => {
            Watched::PortableGame(show(app, viewer, game.board().clone(), (Deal::of_code(code, &game), *game)).await?)
        }
        Portable::Duel(duel) => Watched::PortableDuel(duel),
    })
}

/// Says what is wrong with a portable code, if anything, and shows nothing of it.
pub async fn check_code(app: &App, caller: Caller, code: &str) -> Result<()> {
    decode(app, caller, code).await.map(drop)
}

/// The record of a tile game.
pub async fn open_record(app: &App, viewer: Option<PlayerId>, slug: ReplaySlug) -> Result<Access<Box<Replay>>> {
    let Watched::Record(access) = open_stored(app, viewer, slug).await? else { return Err(Rejection::NoReplay) };
    Ok(access)
}

/// The record of a game that `player` played themselves, which can tell them nothing new.
pub async fn open_own(app: &App, player: Option<PlayerId>, slug: ReplaySlug) -> Result<Option<Replay>> {
    Ok(load(app, slug).await?.filter(|replay| player.is_some() && replay.record.summary.player == player))
}

/// The shield, for a game whose moves are to be shown. Whoever gets past it has no first try left on that deal.
async fn show<T>(app: &App, viewer: Option<PlayerId>, board: Board, shown: T) -> Result<Access<Box<T>>> {
    if let Some(by) = shield_on(app, viewer, &board).await? {
        return Ok(Access::Shielded { by, blank: Board::blank(board.rules(), board.layout().clone()) });
    }
    if let Some(viewer) = viewer {
        challenges::note_watched(app, viewer, &board).await;
    }
    Ok(Access::Open(shown.into()))
}

/// What closes this board to a visitor, if anything does.
pub async fn shield_on(app: &App, viewer: Option<PlayerId>, board: &Board) -> Result<Option<Shield>> {
    let board = BoardHash::of(board);
    let now = app.clock.now();
    let today = app.clock.today();
    let read = app.read(move |db| match races::is_running_on(db, board, viewer, now)? {
        true => Ok(Some(Shield::Race)),
        false => Ok(daily::spoiled(db, board, viewer, today)?.map(Shield::Daily)),
    });
    Ok(read.await?)
}

#[expect(clippy::disallowed_methods, reason = "its callers apply the shield")]
pub(super) async fn load(app: &App, slug: ReplaySlug) -> Result<Option<Replay>> {
    Ok(app.read(move |db| records::replay(db, slug)).await?)
}

pub(super) async fn decode(app: &App, caller: Caller, code: &str) -> Result<Portable> {
    let code = code.to_owned();
    Ok(app.pools.quick.run(caller, move || portable::decode(&code)).await??)
}
