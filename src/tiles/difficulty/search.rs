//! Deals again and again until the bot's win rate is as wanted.
//!
//! Deals from the same numbers differ hugely, so each one is rated. Each miss also tilts the next deal the other way.

use std::ops::RangeInclusive;

use rand::Rng;

use super::opening::SparseDealer;
use super::rating::{Rating, rate_until};
use crate::tiles::deal::{Deal, Opening, tilted_deal};
use crate::tiles::recipe::Plan;

pub(super) const MAX_DEALS: usize = 250;
/// In the unit of `Rating::work`.
pub(super) const MAX_WORK: usize = 400_000_000;
/// A wide board stays easy even at the harshest tilt. It is fit to play all the same, so the search gives up sooner.
const MAX_WORK_ON_EASY_BOARDS: usize = MAX_WORK / 6;
/// How far a miss by the whole scale moves the tilt.
pub(super) const TILT_STEP: f64 = 0.4;

/// A deal whose measured win rate is within `aim`, or else the nearest found within the limits.
pub fn deal_to_aim(plan: &Plan, aim: &RangeInclusive<f64>, opening: Opening, rng: &mut impl Rng) -> Deal {
    // A deal is accepted only on this many games. A wide aim forgives a rougher estimate.
    let games = if aim.end() - aim.start() > 0.3 { 28 } else { 48 };
    let mut sparse = SparseDealer::default();
    let mut nearest: Option<(Deal, f64)> = None;
    let mut tilt = 0.0;
    let mut work = 0;
    for _ in 0..MAX_DEALS {
        let deal = match opening {
            Opening::Any => tilted_deal(plan.layout(rng), plan.rules(), plan.kinds(), tilt, rng),
            Opening::Sparse => sparse.deal(plan, tilt, rng),
        };
        let rating = rate_until(&deal.board, rng, |rating| rating.games >= games || is_hopeless(rating, aim));
        let miss = miss(rating, aim).abs();
        if miss == 0.0 {
            return deal;
        }
        if nearest.as_ref().is_none_or(|&(_, least)| miss <= least) {
            nearest = Some((deal, miss));
        }
        tilt = (tilt + TILT_STEP * (aim.start().midpoint(*aim.end()) - rating.win_rate())).clamp(-1.0, 1.0);
        // Dealing and surveying compare every pair of tiles.
        work += rating.work + 3 * plan.tiles.pow(2);
        if work >= if tilt == -1.0 { MAX_WORK_ON_EASY_BOARDS } else { MAX_WORK } {
            break;
        }
    }
    nearest.expect("at least one deal was rated").0
}

pub(super) fn miss(rating: Rating, aim: &RangeInclusive<f64>) -> f64 {
    rating.win_rate() - rating.win_rate().clamp(*aim.start(), *aim.end())
}

/// Whether the games so far are well outside what a deal within `aim` would give. Dropping a good deal by mistake
/// costs only another try, so the test is hasty: one standard error.
pub(super) fn is_hopeless(rating: Rating, aim: &RangeInclusive<f64>) -> bool {
    let edge = rating.win_rate().clamp(*aim.start(), *aim.end());
    rating.games >= 4 && miss(rating, aim).abs() > (edge * (1.0 - edge) / f64::from(rating.games)).sqrt()
}
