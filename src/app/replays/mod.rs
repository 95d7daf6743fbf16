//! Finding what a replay link points at, and shielding a daily or a race from those who have yet to finish it.

pub mod review;

use jiff::civil::Date;

use super::work::fair_queue::Caller;
use super::{App, Attempt, Rejection, Result, challenges, daily};
use crate::duel::game::Duel;
use crate::model::PlayerId;
use crate::portable::{self, Portable};
use crate::store::duels::{self, Fixture, Phase};
use crate::store::records::{self, Replay};
use crate::store::{deals, races};
use crate::tiles::board::Board;
use crate::tiles::game::Game;

/// What a visitor gets of a tile game. There is no other way to one, so no page can forget the shield.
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
    /// It would spoil their ranked try on this day.
    Daily(Date),
    /// It is being raced, and they have not finished that race.
    Race,
}

/// What a replay link points at.
pub enum Watched {
    Record(Access<Box<Replay>>),
    PortableGame(Access<Box<Game>>),
    Duel(Box<Fixture>),
    PortableDuel(Duel),
}

/// The finished game or duel with this slug.
pub async fn open_stored(app: &App, viewer: Option<PlayerId>, slug: &str) -> Attempt<Watched> {
    if let Some(replay) = load(app, slug).await? {
        return Ok(Watched::Record(show(app, viewer, Box::new(replay), |replay| replay.game.board()).await?));
    }
    let slug = slug.to_owned();
    let finished = app.read(move |db| duels::load(db, &slug)).await?.filter(|duel| duel.phase == Phase::Over);
    Ok(Watched::Duel(finished.ok_or(Rejection::NoReplay)?.into()))
}

pub async fn open_portable(app: &App, caller: Caller, viewer: Option<PlayerId>, code: &str) -> Attempt<Watched> {
    Ok(match decode(app, caller, code).await? {
        Portable::Tiles(game) => Watched::PortableGame(show(app, viewer, game, |game| game.board()).await?),
        Portable::Duel(duel) => Watched::PortableDuel(duel),
    })
}

/// Says what is wrong with a portable code, if anything, and shows nothing of it.
pub async fn check_code(app: &App, caller: Caller, code: &str) -> Attempt<()> {
    decode(app, caller, code).await.map(drop)
}

/// The record of a tile game.
pub async fn open_record(app: &App, viewer: Option<PlayerId>, slug: &str) -> Attempt<Access<Box<Replay>>> {
    let Watched::Record(access) = open_stored(app, viewer, slug).await? else { return Err(Rejection::NoReplay) };
    Ok(access)
}

/// The record of a game that `player` played themselves, which can tell them nothing new.
pub async fn open_own(app: &App, player: Option<PlayerId>, slug: &str) -> Result<Option<Replay>> {
    Ok(load(app, slug).await?.filter(|replay| player.is_some() && replay.record.summary.player == player))
}

/// The shield, for a game whose moves are to be shown. Whoever gets past it has no first try left on that deal.
async fn show<T>(app: &App, viewer: Option<PlayerId>, shown: T, board_of: fn(&T) -> &Board) -> Result<Access<T>> {
    let access = shield(app, viewer, shown, board_of).await?;
    if let (Access::Open(shown), Some(viewer)) = (&access, viewer) {
        challenges::note_watched(app, viewer, board_of(shown)).await;
    }
    Ok(access)
}

/// What closes this board to a visitor, if anything does.
pub async fn shield_on(app: &App, viewer: Option<PlayerId>, board: &Board) -> Result<Option<Shield>> {
    let board = deals::slug_of(board);
    let now = app.clock.now();
    let today = app.clock.today();
    let read = app.read(move |db| match races::is_running_on(db, &board, viewer, now)? {
        true => Ok(Some(Shield::Race)),
        false => Ok(daily::spoiled_day(db, &board, viewer, today)?.map(Shield::Daily)),
    });
    Ok(read.await?)
}

pub(super) async fn shield<T>(
    app: &App,
    viewer: Option<PlayerId>,
    shown: T,
    board_of: fn(&T) -> &Board,
) -> Result<Access<T>> {
    let board = board_of(&shown);
    let Some(by) = shield_on(app, viewer, board).await? else {
        return Ok(Access::Open(shown));
    };
    Ok(Access::Shielded { by, blank: Board::blank(board.rules(), board.layout().clone()) })
}

pub(super) async fn load(app: &App, slug: &str) -> Result<Option<Replay>> {
    let slug = slug.to_owned();
    Ok(app.read(move |db| records::replay(db, &slug)).await?)
}

pub(super) async fn decode(app: &App, caller: Caller, code: &str) -> Attempt<Portable> {
    let code = code.to_owned();
    Ok(app.pools.quick.run(caller, move || portable::decode(&code)).await??)
}
