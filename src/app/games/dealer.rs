//! Rated deals: drawn on a pool, with a few of each standard mode kept ready.

use std::sync::Arc;

use dashmap::DashMap;
use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

use crate::app::work::fair_queue::Caller;
use crate::app::{App, Result};
use crate::model::mode::Mode;
use crate::tiles::board::Board;
use crate::tiles::campaign::CampaignLevel;
use crate::tiles::deal::Deal;
use crate::tiles::difficulty::{Difficulty, classic_deal, fair_deal};
use crate::tiles::recipe::{Plan, Recipe, Shape};

const STOCK_PER_MODE: usize = 4;

/// Boards that were dealt ahead of time.
pub type Stock = Arc<DashMap<Mode, Vec<Board>>>;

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
    // The largest custom deals take most of a second.
    let pool = if matches!(spec, DealSpec::Custom(_)) { &app.pools.search } else { &app.pools.quick };
    if let Some(seed) = seed {
        return Ok(pool.run(caller, move || spec.seeded(seed).board).await?);
    }
    let stocked = app.stock.get_mut(&spec.mode()).and_then(|mut boards| boards.pop());
    restock(app, spec);
    match stocked {
        Some(board) => Ok(board),
        None => Ok(pool.run(caller, move || spec.deal(&mut rand::rng()).board).await?),
    }
}

pub fn restock_all(app: &App) {
    for difficulty in Difficulty::ALL {
        for shape in Shape::ALL {
            restock(app, DealSpec::Standard(shape, difficulty));
        }
    }
}

/// Adds one deal of a standard mode, if its stock is short.
fn restock(app: &App, spec: DealSpec) {
    let stock = app.stock.clone();
    let is_short = move |stock: &Stock| stock.get(&spec.mode()).is_none_or(|boards| boards.len() < STOCK_PER_MODE);
    if matches!(spec, DealSpec::Standard(..)) && is_short(&stock) {
        // A full queue is already restocking.
        let _ = app.pools.background.spawn(Caller::SERVER, move || {
            if is_short(&stock) {
                let board = spec.deal(&mut rand::rng()).board;
                stock.entry(spec.mode()).or_default().push(board);
            }
        });
    }
}
