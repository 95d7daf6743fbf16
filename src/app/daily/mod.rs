//! The dailies: one ranked try at each, then practice. And who may see their deals.

pub mod outcome;
pub mod ranking;

use jiff::civil::Date;

use super::games::dealer;
use super::games::seats::Seat;
use super::games::{self, Begun};
use super::work::fair_queue::Caller;
use super::{App, Rejection, Result};
use crate::model::daily::{Daily, DailyKind};
use crate::model::deal::Deal;
use crate::model::mode::Mode;
use crate::model::{BoardHash, DealId, GameSlug, PlayerId};
use crate::store::games::{NewGame, open_in};
use crate::store::{self, Db, dailies, deals};
use crate::tiles::campaign;
use crate::tiles::puzzle::puzzle_deal;

/// What a player gets when they ask for one of today's dailies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Stage {
    /// Before a player's first classic daily ever.
    WarmUp,
    Ranked,
    /// The ranked try is still on. An earlier day's is an open game like any other.
    Resume(GameSlug),
    Practice,
}

impl Stage {
    pub fn name(&self) -> &'static str {
        self.into()
    }
}

pub fn stage(db: &Db, player: Option<PlayerId>, daily: Daily) -> store::Result<Stage> {
    let first = if daily.kind == DailyKind::Classic { Stage::WarmUp } else { Stage::Ranked };
    let Some(player) = player else { return Ok(first) };
    Ok(if dailies::try_at(db, player, daily)?.is_some() {
        open_in(db, player, daily.mode())?.map_or(Stage::Practice, Stage::Resume)
    } else if dailies::is_warmed_up(db, player)? {
        Stage::Ranked
    } else {
        first
    })
}

/// The daily whose ranked try would be spoiled if this visitor saw this board.
pub fn spoiled(db: &Db, board: BoardHash, player: Option<PlayerId>, today: Date) -> store::Result<Option<Daily>> {
    let Some(daily) = dailies::with_board(db, board)? else { return Ok(None) };
    Ok(match stage(db, player, daily)? {
        Stage::WarmUp | Stage::Ranked => Some(daily).filter(|_| daily.day >= today),
        Stage::Resume(_) => Some(daily),
        Stage::Practice => None,
    })
}

/// Starts or resumes the player's next stage of one of today's dailies.
pub async fn enter(app: &App, seat: &Seat, kind: DailyKind) -> Result<Begun> {
    let player = seat.player;
    let now = app.clock.now();
    let daily = kind.on(app.clock.local(now).date());
    // A new site's first visitors warm up while its daily is still being chosen.
    let is_warm_up = app.read(move |db| stage(db, Some(player), daily)).await? == Stage::WarmUp;
    let deal = if is_warm_up { None } else { Some(deal_of(app, daily).await?) };
    let mut open = seat.change(&app.notifier).await;
    for mode in [Mode::WarmUp(daily.day), daily.mode(), Mode::Practice(daily.day)] {
        open.discard(mode);
    }
    let entered = app.store.write(move |db| {
        let new = match (stage(db, Some(player), daily)?, deal) {
            (Stage::Resume(slug), _) => return Ok(Begun { slug, is_resumed: true }),
            (Stage::WarmUp, _) | (_, None) => {
                NewGame::new(Mode::WarmUp(daily.day), Deal::plain(campaign::warm_up(&mut rand::rng()).board), false)
            }
            (Stage::Practice, Some(deal)) => NewGame::new(Mode::Practice(daily.day), deals::load(db, deal)?, false),
            (Stage::Ranked, Some(deal)) => {
                dailies::spend_try(db, player, daily)?;
                NewGame::new(daily.mode(), deals::load(db, deal)?, true)
            }
        };
        games::add(db, player, &new, now)
    });
    Ok(entered.await?)
}

/// An unranked game on a daily's deal.
pub async fn practice(app: &App, daily: Daily) -> Result<NewGame> {
    let deal = app.read(move |db| dailies::deal(db, daily)?.map(|deal| deals::load(db, deal)).transpose()).await?;
    Ok(NewGame::new(Mode::Practice(daily.day), deal.ok_or(Rejection::NoDaily(daily.day))?, false))
}

/// It is drawn by whoever asks first.
async fn deal_of(app: &App, daily: Daily) -> Result<DealId> {
    if let Some(deal) = app.read(move |db| dailies::deal(db, daily)).await? {
        return Ok(deal);
    }
    let deal = match daily.kind {
        DailyKind::Classic => Deal::plain(dealer::daily(app, daily.day).await?),
        DailyKind::Puzzle => {
            let deal = move || puzzle_deal(daily.grade(), &mut rand::rng()).board;
            Deal::puzzle(app.pools.quick.run(Caller::SERVER, deal).await?)
        }
    };
    let kept = app.store.write(move |db| match dailies::deal(db, daily)? {
        Some(first) => Ok(first),
        None => deals::keep(db, &deal).and_then(|deal| dailies::add(db, daily, deal).map(|()| deal)),
    });
    Ok(kept.await?)
}
