//! Rated deals: drawn on a pool, with a few of each standard mode kept ready.

use std::sync::Arc;

use dashmap::DashMap;
use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

use super::fair_queue::Caller;
use super::{Live, Result};
use crate::store::mode::Mode;
use crate::tiles::board::Board;
use crate::tiles::campaign::Level;
use crate::tiles::deal::Deal;
use crate::tiles::difficulty::{Difficulty, classic_deal, fair_deal};
use crate::tiles::recipe::{Plan, Recipe, Shape};

const STOCK_PER_MODE: usize = 4;

pub(super) type Stock = Arc<DashMap<Mode, Vec<Board>>>;

/// What to deal.
#[derive(Clone, Copy)]
pub enum Order {
    /// The difficulty applies to `classic` alone.
    Standard(Shape, Difficulty),
    Custom(Plan),
    Campaign(u8, Level),
}

impl Order {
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

impl Live {
    pub async fn deal(&self, caller: Caller, order: Order, seed: Option<u64>) -> Result<Board> {
        // The largest custom deals take most of a second.
        let pool = if matches!(order, Order::Custom(_)) { &self.pools.search } else { &self.pools.quick };
        if let Some(seed) = seed {
            return Ok(pool.run(caller, move || order.seeded(seed).board).await?);
        }
        let stocked = self.stock.get_mut(&order.mode()).and_then(|mut boards| boards.pop());
        self.restock(order);
        match stocked {
            Some(board) => Ok(board),
            None => Ok(pool.run(caller, move || order.deal(&mut rand::rng()).board).await?),
        }
    }

    pub(super) fn restock_all(&self) {
        for difficulty in Difficulty::ALL {
            for shape in Shape::ALL {
                self.restock(Order::Standard(shape, difficulty));
            }
        }
    }

    /// Adds one deal of a standard mode, if its stock is short.
    fn restock(&self, order: Order) {
        let stock = self.stock.clone();
        let is_short = move |stock: &Stock| stock.get(&order.mode()).is_none_or(|boards| boards.len() < STOCK_PER_MODE);
        if matches!(order, Order::Standard(..)) && is_short(&stock) {
            // A full queue is already restocking.
            let _ = self.pools.background.spawn(Caller::SERVER, move || {
                if is_short(&stock) {
                    let board = order.deal(&mut rand::rng()).board;
                    stock.entry(order.mode()).or_default().push(board);
                }
            });
        }
    }
}
