//! Rated deals: drawn on a pool, with a few of each standard mode and the next daily kept ready.

use dashmap::DashMap;
use jiff::civil::Date;
use parking_lot::Mutex;
use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

use crate::app::work::fair_queue::Caller;
use crate::app::{App, Result};
use crate::model::mode::Mode;
use crate::tiles::board::Board;
use crate::tiles::campaign::CampaignLevel;
use crate::tiles::deal::Deal;
use crate::tiles::difficulty::{Difficulty, classic_deal, daily_deal, fair_deal};
use crate::tiles::recipe::{Plan, Recipe, Shape};

const STOCK_PER_MODE: usize = 4;

/// Boards that were dealt ahead of time.
#[derive(Default)]
pub struct Stock {
    boards: DashMap<Mode, Vec<Board>>,
    dailies: Mutex<Vec<Board>>,
    /// The daily that was last handed out. Everyone who asks for that day at once waits for the same deal.
    latest_daily: tokio::sync::Mutex<Option<(Date, Board)>>,
}

/// What to deal.
#[derive(Clone, Copy)]
pub enum DealSpec {
    /// The difficulty applies to `classic` alone.
    Standard(Shape, Difficulty),
    Custom(Plan),
    Campaign(u8, CampaignLevel),
}

impl DealSpec {
    pub fn mode(self) -> Mode {
        match self {
            Self::Standard(Shape::Classic, difficulty) => Mode::Classic(difficulty),
            Self::Standard(shape, _) => Mode::Standard(shape),
            Self::Custom(_) => Mode::Custom,
            Self::Campaign(number, _) => Mode::Campaign(number),
        }
    }

    /// The same seed gives the same deal, within one release.
    pub fn seeded(self, seed: u64) -> Deal {
        self.deal(&mut ChaCha8Rng::seed_from_u64(seed))
    }

    fn deal(self, rng: &mut impl Rng) -> Deal {
        match self {
            Self::Standard(Shape::Classic, difficulty) => classic_deal(difficulty, rng),
            Self::Standard(shape, _) => fair_deal(&Recipe::standard_plan(shape), rng),
            Self::Custom(plan) => fair_deal(&plan, rng),
            Self::Campaign(_, level) => level.deal(rng),
        }
    }
}

pub async fn deal(app: &App, caller: Caller, spec: DealSpec, seed: Option<u64>) -> Result<Board> {
    // A single game of a bot on the largest custom boards is slow.
    let pool = if matches!(spec, DealSpec::Custom(_)) { &app.pools.search } else { &app.pools.quick };
    if let Some(seed) = seed {
        return Ok(pool.run(caller, move || spec.seeded(seed).board).await?);
    }
    let stocked = app.stock.boards.get_mut(&spec.mode()).and_then(|mut boards| boards.pop());
    restock(app, spec);
    match stocked {
        Some(board) => Ok(board),
        None => Ok(pool.run(caller, move || spec.deal(&mut rand::rng()).board).await?),
    }
}

/// A board for a day that has none stored yet.
pub async fn daily(app: &App, day: Date) -> Result<Board> {
    let mut latest = app.stock.latest_daily.lock().await;
    if let Some((_, board)) = latest.as_ref().filter(|(dealt_for, _)| *dealt_for == day) {
        return Ok(board.clone());
    }
    let stocked = app.stock.dailies.lock().pop();
    let board = match stocked {
        Some(board) => board,
        None => app.pools.quick.run(Caller::SERVER, || daily_deal(&mut rand::rng()).board).await?,
    };
    *latest = Some((day, board.clone()));
    Ok(board)
}

/// For tests, most of which need a daily but not one that took long to choose.
pub fn stock_dailies(app: &App, boards: impl IntoIterator<Item = Board>) {
    app.stock.dailies.lock().extend(boards);
}

pub fn restock_all(app: &App) {
    let stock = app.stock.clone();
    // A full queue is already restocking.
    let _ = app.pools.background.spawn(Caller::SERVER, move || {
        if stock.dailies.lock().is_empty() {
            let board = daily_deal(&mut rand::rng()).board;
            stock.dailies.lock().push(board);
        }
    });
    for difficulty in Difficulty::ALL {
        for shape in Shape::ALL {
            restock(app, DealSpec::Standard(shape, difficulty));
        }
    }
}

/// Adds one deal of a standard mode, if its stock is short.
fn restock(app: &App, spec: DealSpec) {
    let stock = app.stock.clone();
    let is_short =
        move |stock: &Stock| stock.boards.get(&spec.mode()).is_none_or(|boards| boards.len() < STOCK_PER_MODE);
    if matches!(spec, DealSpec::Standard(..)) && is_short(&stock) {
        // A full queue is already restocking.
        let _ = app.pools.background.spawn(Caller::SERVER, move || {
            if is_short(&stock) {
                let board = spec.deal(&mut rand::rng()).board;
                stock.boards.entry(spec.mode()).or_default().push(board);
            }
        });
    }
}
