//! The daily: a warm-up, one ranked try, then practice. And who may see its deal.

use jiff::civil::Date;

use super::dealer::Order;
use super::fair_queue::Caller;
use super::notifier::Topic;
use super::play::Wish;
use super::seats::Seat;
use super::{Live, Result};
use crate::store::dailies::{self, Daily};
use crate::store::games::{self, NewGame};
use crate::store::mode::Mode;
use crate::store::players::PlayerId;
use crate::store::{self, Db};
use crate::tiles::campaign;
use crate::tiles::difficulty::Difficulty;
use crate::tiles::game::Game;
use crate::tiles::recipe::Shape;

/// What a player gets when they ask for today's daily.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stage {
    WarmUp,
    Ranked,
    /// A ranked try is still on, perhaps from an earlier day.
    Resume {
        slug: String,
        day: Date,
    },
    Practice,
}

impl Stage {
    pub fn name(&self) -> &'static str {
        match self {
            Self::WarmUp => "warm-up",
            Self::Ranked => "ranked",
            Self::Resume { .. } => "resume",
            Self::Practice => "practice",
        }
    }
}

fn open_try(db: &Db, player: PlayerId) -> store::Result<Option<(String, Date)>> {
    let ranked = |game: games::OpenGame| if let Mode::Daily(day) = game.mode { Some((game.slug, day)) } else { None };
    Ok(games::open(db, player)?.into_iter().find_map(ranked))
}

pub fn stage(db: &Db, player: Option<PlayerId>, today: Date) -> store::Result<Stage> {
    let Some(player) = player else { return Ok(Stage::WarmUp) };
    Ok(if let Some((slug, day)) = open_try(db, player)? {
        Stage::Resume { slug, day }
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
    let is_trying = open_try(db, player)?.is_some_and(|(_, open_day)| open_day == day);
    let has_yet_to_try = day >= today && dailies::try_on(db, player, day)?.is_none();
    Ok((is_trying || has_yet_to_try).then_some(day))
}

fn new_game(mode: Mode, daily: Daily) -> NewGame {
    let board = if matches!(mode, Mode::WarmUp(_)) { daily.warm_up } else { daily.board };
    NewGame { mode, game: Game::new(board, mode.allowance()), fresh: matches!(mode, Mode::Daily(_)), another: None }
}

impl Live {
    /// Starts or resumes the player's next stage of today's daily. Returns the game's slug, and if it is
    /// resumed, its day.
    pub async fn enter_daily(&self, seat: &Seat) -> Result<(String, Option<Date>)> {
        let (player, now) = (seat.player, self.clock.now());
        let today = self.clock.local(now).date();
        let daily = self.daily(today).await?;
        let _announcement = self.notifier.on_drop(Topic::Games(player));
        let mut hand = seat.hand().await;
        for mode in [Mode::WarmUp, Mode::Daily, Mode::Practice] {
            hand.discard(mode(today));
        }
        let entered = self.store.write(move |db| {
            let mode = match stage(db, Some(player), today)? {
                Stage::Resume { slug, day } => return Ok((slug, Some(day))),
                Stage::WarmUp => Mode::WarmUp(today),
                Stage::Practice => Mode::Practice(today),
                Stage::Ranked => {
                    dailies::spend_try(db, player, today)?;
                    Mode::Daily(today)
                }
            };
            Ok((games::start(db, player, &new_game(mode, daily), now)?, None))
        });
        Ok(entered.await?)
    }

    /// An unranked game on a day's deal, if that day had one.
    pub async fn practice(&self, day: Date) -> Result<Option<NewGame>> {
        Ok(self.store.read(move |db| dailies::load(db, day)).await?.map(|daily| new_game(Mode::Practice(day), daily)))
    }

    /// Gives up the ranked try on `day`, resigning it if it is on.
    pub async fn forfeit_daily(&self, seat: &Seat, day: Date) -> Result<()> {
        let (player, today) = (seat.player, self.clock.today());
        let open = self.store.write(move |db| {
            if day == today {
                dailies::spend_try(db, player, day)?;
            }
            open_try(db, player)
        });
        if let Some((slug, _)) = open.await?.filter(|&(_, open_day)| open_day == day) {
            self.play(Caller::SERVER, seat, &slug, (Wish::Resign, None), |_, _| ()).await?;
        }
        Ok(())
    }

    /// The day's deals, drawn by whoever asks first.
    async fn daily(&self, day: Date) -> Result<Daily> {
        if let Some(daily) = self.store.read(move |db| dailies::load(db, day)).await? {
            return Ok(daily);
        }
        let board = self.deal(Caller::SERVER, Order::Standard(Shape::Classic, Difficulty::Hard), None).await?;
        let warm_up = self.pools.quick.run(Caller::SERVER, || campaign::warm_up(&mut rand::rng()).board).await?;
        Ok(self.store.write(move |db| dailies::keep(db, day, Daily { warm_up, board })).await?)
    }
}
