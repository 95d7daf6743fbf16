//! The daily: a warm-up, one ranked try, then practice. And who may see its deal.

pub(crate) mod outcome;
pub(crate) mod ranking;

use jiff::civil::Date;

use super::games::dealer::{self, DealSpec};
use super::games::play::{self, Action};
use super::games::seats::Seat;
use super::games::start::{Begun, store_game};
use super::work::fair_queue::Caller;
use super::{App, Result};
use crate::model::PlayerId;
use crate::model::mode::Mode;
use crate::store::dailies::{self, Daily};
use crate::store::games::{self, NewGame};
use crate::store::{self, Db, deals};
use crate::tiles::campaign;
use crate::tiles::difficulty::Difficulty;
use crate::tiles::game::Game;
use crate::tiles::recipe::Shape;

/// What a player gets when they ask for today's daily.
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Stage {
    WarmUp,
    Ranked,
    /// Today's ranked try is still on. An earlier day's is an open game like any other.
    Resume {
        slug: String,
        day: Date,
    },
    Practice,
}

impl Stage {
    pub fn name(&self) -> &'static str {
        self.into()
    }
}

/// The slug of the player's ranked try at a day's deal, while it is on.
fn open_try(db: &Db, player: PlayerId, day: Date) -> store::Result<Option<String>> {
    Ok(games::open(db, player)?.into_iter().find(|game| game.mode == Mode::Daily(day)).map(|game| game.slug))
}

pub fn stage(db: &Db, player: Option<PlayerId>, today: Date) -> store::Result<Stage> {
    let Some(player) = player else { return Ok(Stage::WarmUp) };
    Ok(if let Some(slug) = open_try(db, player, today)? {
        Stage::Resume { slug, day: today }
    } else if dailies::try_on(db, player, today)?.is_some() {
        Stage::Practice
    } else if dailies::is_warmed_up(db, player, today)? {
        Stage::Ranked
    } else {
        Stage::WarmUp
    })
}

/// The day whose ranked try would be spoiled if this visitor saw the deal with this slug.
pub fn spoiled_day(db: &Db, deal: &str, player: Option<PlayerId>, today: Date) -> store::Result<Option<Date>> {
    let Some(day) = dailies::day_of(db, deal)? else { return Ok(None) };
    let Some(player) = player else { return Ok((day >= today).then_some(day)) };
    let is_trying = open_try(db, player, day)?.is_some();
    let has_yet_to_try = day >= today && dailies::try_on(db, player, day)?.is_none();
    Ok((is_trying || has_yet_to_try).then_some(day))
}

fn new_game(mode: Mode, daily: Daily) -> NewGame {
    let board = if matches!(mode, Mode::WarmUp(_)) { daily.warm_up } else { daily.board };
    NewGame { mode, game: Game::new(board, mode.allowance()), fresh: matches!(mode, Mode::Daily(_)), another: None }
}

/// Starts or resumes the player's next stage of today's daily.
pub(crate) async fn enter(app: &App, seat: &Seat) -> Result<Begun> {
    let player = seat.player;
    let now = app.clock.now();
    let today = app.clock.local(now).date();
    let daily = deals_of(app, today).await?;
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
        Ok(Begun { slug: store_game(db, player, &new_game(mode, daily), now)?, is_resumed: false })
    });
    Ok(entered.await?)
}

/// An unranked game on a day's deal, if that day had one.
pub(crate) async fn practice(app: &App, day: Date) -> Result<Option<NewGame>> {
    Ok(app.read(move |db| dailies::load(db, day)).await?.map(|daily| new_game(Mode::Practice(day), daily)))
}

/// Gives up the ranked try on `day`, resigning it if it is on.
pub(crate) async fn forfeit(app: &App, seat: &Seat, day: Date) -> Result<()> {
    let player = seat.player;
    let today = app.clock.today();
    let open = app.store.write(move |db| {
        if day == today {
            dailies::spend_try(db, player, day)?;
        }
        open_try(db, player, day)
    });
    if let Some(slug) = open.await? {
        play::play(app, Caller::SERVER, seat, &slug, (Action::Resign, None), |_, _| ()).await?;
    }
    Ok(())
}

/// The day's deals, drawn by whoever asks first.
async fn deals_of(app: &App, day: Date) -> Result<Daily> {
    if let Some(daily) = app.read(move |db| dailies::load(db, day)).await? {
        return Ok(daily);
    }
    let board = dealer::deal(app, Caller::SERVER, DealSpec::Standard(Shape::Classic, Difficulty::Hard), None).await?;
    let warm_up = app.pools.quick.run(Caller::SERVER, || campaign::warm_up(&mut rand::rng()).board).await?;
    Ok(app.store.write(move |db| keep(db, day, Daily { warm_up, board })).await?)
}

/// The first deals offered for a day are those that stay, and are returned.
pub(crate) fn keep(db: &Db, day: Date, offered: Daily) -> store::Result<Daily> {
    if let Some(daily) = dailies::load(db, day)? {
        return Ok(daily);
    }
    dailies::add(db, day, deals::keep(db, &offered.warm_up, None)?, deals::keep(db, &offered.board, None)?)?;
    Ok(offered)
}
