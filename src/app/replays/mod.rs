//! Finding what a replay link points at, and shielding a daily or a race from those who have yet to finish it.

pub mod review;

use super::work::fair_queue::Caller;
use super::{App, Rejection, Result, challenges, daily};
use crate::duel::game::Duel;
use crate::model::contest::Score;
use crate::model::daily::Daily;
use crate::model::deal::Deal;
use crate::model::{BoardHash, PlayerId, ReplaySlug};
use crate::portable::{self, Portable};
use crate::store::duels::{self, Fixture, Phase};
use crate::store::races;
use crate::store::records::{self, Record, Replay};
use crate::tiles::board::Board;
use crate::tiles::game::Game;

/// What a visitor gets of a tile game.
pub enum Access<T> {
    Open(T),
    Shielded { by: Shield, teaser: Box<Teaser> },
}

impl<T> Access<T> {
    fn shielded(by: Shield, game: &Game, record: Option<Record>) -> Self {
        let blank = Board::blank(game.board().rules(), game.board().layout().clone());
        let score = Score::of(game, record.as_ref().map(|record| record.summary.millis));
        Self::Shielded { by, teaser: Teaser { blank, score, record }.into() }
    }
}

/// What a shield lets through of a game.
pub struct Teaser {
    /// Every tile has the same kind.
    pub blank: Board,
    pub score: Score,
    /// A portable link has none.
    pub record: Option<Record>,
}

/// How much of a tile game a visitor is about to see.
#[derive(Clone, Copy, PartialEq)]
pub enum Sight {
    /// What anyone who starts a game on its deal sees.
    Opening,
    /// Whoever sees them has no first try left on that deal.
    Moves,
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
pub async fn open_stored(app: &App, viewer: Option<PlayerId>, slug: ReplaySlug, sight: Sight) -> Result<Watched> {
    if let Some(replay) = load(app, slug).await? {
        return Ok(Watched::Record(match guard(app, viewer, replay.game.board(), sight).await? {
            Some(by) => Access::shielded(by, &replay.game, Some(replay.record)),
            None => Access::Open(replay.into()),
        }));
    }
    let finished = app.read(move |db| duels::load(db, slug.into())).await?.filter(|duel| duel.phase == Phase::Over);
    Ok(Watched::Duel(finished.ok_or(Rejection::NoReplay)?.into()))
}

pub async fn open_portable(
    app: &App,
    caller: Caller,
    viewer: Option<PlayerId>,
    code: &str,
    sight: Sight,
) -> Result<Watched> {
    Ok(match decode(app, caller, code).await? {
        Portable::Tiles(game) => Watched::PortableGame(match guard(app, viewer, game.board(), sight).await? {
            Some(by) => Access::shielded(by, &game, None),
            None => Access::Open((Deal::of_code(code, &game), *game).into()),
        }),
        Portable::Duel(duel) => Watched::PortableDuel(duel),
    })
}

/// Says what is wrong with a portable code, if anything, and shows nothing of it.
pub async fn check_code(app: &App, caller: Caller, code: &str) -> Result<()> {
    decode(app, caller, code).await.map(drop)
}

/// The record of a tile game.
pub async fn open_record(app: &App, viewer: Option<PlayerId>, slug: ReplaySlug) -> Result<Access<Box<Replay>>> {
    let Watched::Record(access) = open_stored(app, viewer, slug, Sight::Moves).await? else {
        return Err(Rejection::NoReplay);
    };
    Ok(access)
}

/// The record of a game that `player` played themselves, which can tell them nothing new.
pub async fn open_own(app: &App, player: Option<PlayerId>, slug: ReplaySlug) -> Result<Option<Replay>> {
    Ok(load(app, slug).await?.filter(|replay| player.is_some() && replay.record.summary.player == player))
}

/// Applies the shield, and remembers who gets past it to the moves.
async fn guard(app: &App, viewer: Option<PlayerId>, board: &Board, sight: Sight) -> Result<Option<Shield>> {
    let shield = shield_on(app, viewer, board).await?;
    if let Some(viewer) = viewer.filter(|_| shield.is_none() && sight == Sight::Moves) {
        challenges::note_watched(app, viewer, board).await;
    }
    Ok(shield)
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
