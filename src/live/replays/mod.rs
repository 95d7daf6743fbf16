//! Finding what a replay link points at, and shielding a daily from those who have yet to try it.

pub mod review;

use jiff::civil::Date;

use super::work::fair_queue::Caller;
use super::{Attempt, Live, Rejection, Result, daily};
use crate::duel::game::Duel;
use crate::model::PlayerId;
use crate::portable::{self, Portable};
use crate::store::deals;
use crate::store::duels::{self, Fixture, Phase};
use crate::store::records::{self, Replay};
use crate::tiles::board::Board;
use crate::tiles::game::Game;

/// What a visitor gets of a tile game. There is no other way to one, so no page can forget the shield.
pub enum Access<T> {
    Open(T),
    /// It would spoil their ranked try on `day`. Every tile of `blank` has the same kind.
    Shielded {
        day: Date,
        blank: Board,
    },
}

/// What a replay link points at.
pub enum Watched {
    Record(Access<Box<Replay>>),
    PortableGame(Access<Box<Game>>),
    Duel(Box<Fixture>),
    PortableDuel(Duel),
}

/// The finished game or duel with this slug.
pub async fn open_stored(live: &Live, viewer: Option<PlayerId>, slug: &str) -> Attempt<Watched> {
    if let Some(replay) = load(live, slug).await? {
        return Ok(Watched::Record(shield(live, viewer, Box::new(replay), |replay| replay.game.board()).await?));
    }
    let slug = slug.to_owned();
    let finished = live.read(move |db| duels::load(db, &slug)).await?.filter(|duel| duel.phase == Phase::Over);
    Ok(Watched::Duel(finished.ok_or(Rejection::NoReplay)?.into()))
}

pub async fn open_portable(live: &Live, caller: Caller, viewer: Option<PlayerId>, code: &str) -> Attempt<Watched> {
    Ok(match decode(live, caller, code).await? {
        Portable::Tiles(game) => Watched::PortableGame(shield(live, viewer, game, |game| game.board()).await?),
        Portable::Duel(duel) => Watched::PortableDuel(duel),
    })
}

/// Says what is wrong with a portable code, if anything, and shows nothing of it.
pub async fn check_code(live: &Live, caller: Caller, code: &str) -> Attempt<()> {
    decode(live, caller, code).await.map(drop)
}

/// The record of a tile game.
pub async fn open_record(live: &Live, viewer: Option<PlayerId>, slug: &str) -> Attempt<Access<Box<Replay>>> {
    let Watched::Record(access) = open_stored(live, viewer, slug).await? else { return Err(Rejection::NoReplay) };
    Ok(access)
}

/// The record of a game that `player` played themselves, which can tell them nothing new.
pub async fn open_own(live: &Live, player: Option<PlayerId>, slug: &str) -> Result<Option<Replay>> {
    Ok(load(live, slug).await?.filter(|replay| player.is_some() && replay.record.summary.player == player))
}

pub(super) async fn shield<T>(
    live: &Live,
    viewer: Option<PlayerId>,
    shown: T,
    board_of: fn(&T) -> &Board,
) -> Result<Access<T>> {
    let board = board_of(&shown);
    let (deal, today) = (deals::slug_of(board), live.clock.today());
    let Some(day) = live.read(move |db| daily::spoiled_day(db, &deal, viewer, today)).await? else {
        return Ok(Access::Open(shown));
    };
    let blank = Board::new(board.rules(), board.layout().clone(), vec![0; board.kinds().len()]);
    Ok(Access::Shielded { day, blank: blank.expect("only the kinds of a sound board were changed") })
}

pub(super) async fn load(live: &Live, slug: &str) -> Result<Option<Replay>> {
    let slug = slug.to_owned();
    Ok(live.read(move |db| records::replay(db, &slug)).await?)
}

pub(super) async fn decode(live: &Live, caller: Caller, code: &str) -> Attempt<Portable> {
    let code = code.to_owned();
    Ok(live.pools.quick.run(caller, move || portable::decode(&code)).await??)
}
