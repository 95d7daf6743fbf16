//! The daily: a warm-up, one ranked try, then practice. And who may see its deal.

pub mod outcome;
pub mod ranking;

use jiff::civil::Date;

use super::games::dealer::{self, DealSpec};
use super::games::seats::Seat;
use super::games::{self, Begun};
use super::work::fair_queue::Caller;
use super::{App, Rejection, Result};
use crate::model::deal::Deal;
use crate::model::mode::Mode;
use crate::model::{BoardHash, DealId, GameSlug, PlayerId};
use crate::store::games::{NewGame, open_in};
use crate::store::{self, Db, dailies, deals};
use crate::tiles::campaign;
use crate::tiles::difficulty::Difficulty;
use crate::tiles::recipe::Shape;

/// What a player gets when they ask for today's daily.
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Stage {
    WarmUp,
    Ranked,
    /// Today's ranked try is still on. An earlier day's is an open game like any other.
    Resume {
        slug: GameSlug,
        day: Date,
    },
    Practice,
}

impl Stage {
    pub fn name(&self) -> &'static str {
        self.into()
    }
}

pub fn stage(db: &Db, player: Option<PlayerId>, today: Date) -> store::Result<Stage> {
    let Some(player) = player else { return Ok(Stage::WarmUp) };
    Ok(if let Some(slug) = open_in(db, player, Mode::Daily(today))? {
        Stage::Resume { slug, day: today }
    } else if dailies::try_on(db, player, today)?.is_some() {
        Stage::Practice
    } else if dailies::is_warmed_up(db, player, today)? {
        Stage::Ranked
    } else {
        Stage::WarmUp
    })
}

/// The day whose ranked try would be spoiled if this visitor saw this board.
pub fn spoiled_day(db: &Db, board: BoardHash, player: Option<PlayerId>, today: Date) -> store::Result<Option<Date>> {
    let Some(day) = dailies::day_of(db, board)? else { return Ok(None) };
    let Some(player) = player else { return Ok((day >= today).then_some(day)) };
    let is_trying = open_in(db, player, Mode::Daily(day))?.is_some();
    let has_yet_to_try = day >= today && dailies::try_on(db, player, day)?.is_none();
    Ok((is_trying || has_yet_to_try).then_some(day))
}

/// Starts or resumes the player's next stage of today's daily.
pub async fn enter(app: &App, seat: &Seat) -> Result<Begun> {
    let player = seat.player;
    let now = app.clock.now();
    let today = app.clock.local(now).date();
    let (warm_up, deal) = deals_of(app, today).await?;
    let mut open = seat.change(&app.notifier).await;
    for mode in [Mode::WarmUp, Mode::Daily, Mode::Practice] {
        open.discard(mode(today));
    }
    let entered = app.store.write(move |db| {
        let mode = match stage(db, Some(player), today)? {
            Stage::Resume { slug, .. } => return Ok(Begun { slug, is_resumed: true }),
            Stage::WarmUp => Mode::WarmUp(today),
            Stage::Practice => Mode::Practice(today),
            Stage::Ranked => {
                dailies::spend_try(db, player, today)?;
                Mode::Daily(today)
            }
        };
        let deal = deals::load(db, if mode == Mode::WarmUp(today) { warm_up } else { deal })?;
        games::add(db, player, &NewGame::new(mode, deal, mode == Mode::Daily(today)), now)
    });
    Ok(entered.await?)
}

/// An unranked game on a day's deal.
pub async fn practice(app: &App, day: Date) -> Result<NewGame> {
    let deal = app.read(move |db| dailies::load(db, day)?.map(|(_, deal)| deals::load(db, deal)).transpose()).await?;
    Ok(NewGame::new(Mode::Practice(day), deal.ok_or(Rejection::NoDaily(day))?, false))
}

/// The day's warm-up and its deal. They are drawn by whoever asks first.
async fn deals_of(app: &App, day: Date) -> Result<(DealId, DealId)> {
    if let Some(daily) = app.read(move |db| dailies::load(db, day)).await? {
        return Ok(daily);
    }
    let board = dealer::deal(app, Caller::SERVER, DealSpec::Standard(Shape::Classic, Difficulty::Hard), None).await?;
    let warm_up = app.pools.quick.run(Caller::SERVER, || campaign::warm_up(&mut rand::rng()).board).await?;
    let kept = app.store.write(move |db| {
        if let Some(daily) = dailies::load(db, day)? {
            return Ok(daily);
        }
        let warm_up = deals::keep(db, &Deal::plain(warm_up))?;
        let deal = deals::keep(db, &Deal::plain(board))?;
        dailies::add(db, day, warm_up, deal).map(|()| (warm_up, deal))
    });
    Ok(kept.await?)
}
