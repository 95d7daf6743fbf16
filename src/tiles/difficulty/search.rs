//! Deals again and again until each bot wins as often as wanted.
//!
//! Deals from the same numbers differ hugely, so each one is rated. Each miss also tilts the next deal the other way.

use std::ops::RangeInclusive;

use rand::Rng;

use super::bot::Bot;
use super::rating::Rating;
use super::table::{Survey, Table};
use super::trail;
use crate::tiles::board::Board;
use crate::tiles::deal::Deal;
use crate::tiles::recipe::Plan;

/// The limit of a search that a start may have to wait for, in the unit of `Rating::work`.
pub(in crate::tiles) const WORK: u32 = 7_000_000;
/// A full rating has this many rounds. In each, the careful bot plays once.
const ROUNDS: u32 = 24;
/// The hasty bot is quick, and its rare wins take many games to show.
const HASTY_GAMES_A_ROUND: u32 = 2;
/// How much worse than the best a deal may look after its first round. Dropping a good one only costs another try.
const DOUBT: f64 = 0.3;
/// How far a miss by the whole scale moves the tilt. The step shrinks from one to the other.
const FIRST_TILT_STEP: f64 = 0.8;
const LAST_TILT_STEP: f64 = 0.2;

// Costs are measured in misses of the careful bot's win rate.
const FREE_COST: f64 = 2.0;
/// Of two deals that miss alike, the one that calls for fewer guesses is better.
const GUESS_COST: f64 = 3.0;
/// A rating that was cut short may owe much to luck.
const UNFINISHED_COST: f64 = 1.0;
/// A deal that costs more is not worth a full rating, even if it is the best so far.
const MOST_COST: f64 = 0.35;

/// What a deal should be like.
#[derive(Clone, Debug)]
pub(in crate::tiles) struct Aim {
    /// The share of its games that each bot wins.
    pub careful: RangeInclusive<f64>,
    pub hasty: RangeInclusive<f64>,
    /// The largest share of the careful bot's picks that may belong to a match which was already free.
    pub most_free: f64,
    /// How long to look.
    pub work: u32,
}

#[derive(Clone, Copy, Default)]
struct Ratings {
    careful: Rating,
    hasty: Rating,
}

impl Aim {
    /// A deal that is as wanted, or else the nearest that was found.
    pub fn deal(&self, plan: &Plan, rng: &mut impl Rng) -> Deal {
        self.search(rng, |tilt, rng| trail::deal(plan.layout(rng), plan.rules(), plan.kinds(), tilt, rng))
    }

    /// As `deal`, where `tilted` makes a deal with the given tilt.
    pub(super) fn search<R: Rng>(&self, rng: &mut R, mut tilted: impl FnMut(f64, &mut R) -> Deal) -> Deal {
        let mut tilt = self.hasty.start() + self.hasty.end() - 1.0;
        let mut step = FIRST_TILT_STEP;
        let mut nearest = None;
        let mut least_cost = f64::INFINITY;
        let mut work_left = self.work;
        while work_left > 0 {
            let deal = tilted(tilt, rng);
            let ratings = self.rate(&deal.board, least_cost.min(MOST_COST), work_left, rng);
            let is_full = ratings.careful.games == ROUNDS;
            if is_full && self.miss(ratings) == 0.0 {
                return deal;
            }
            // Dealing and surveying compare every pair of tiles.
            let dealing = deal.solution.len().pow(2) as u32 / 4 + 5000;
            work_left = work_left.saturating_sub(dealing + ratings.work());
            let cost = self.cost(ratings) + if is_full { 0.0 } else { UNFINISHED_COST };
            if cost < least_cost {
                nearest = Some(deal);
                least_cost = cost;
            }
            let too_easy = beyond(&self.hasty, ratings.hasty) + beyond(&self.careful, ratings.careful);
            tilt = (tilt - step * too_easy).clamp(-1.0, 1.0);
            step = step.midpoint(LAST_TILT_STEP);
        }
        nearest.expect("at least one deal was rated")
    }

    /// Plays rounds until the rating is full, or the deal looks worse than `cost_to_beat`, or the work is spent.
    fn rate(&self, board: &Board, cost_to_beat: f64, work: u32, rng: &mut impl Rng) -> Ratings {
        let survey = Survey::new(board);
        let start = Table::new(&survey);
        let mut ratings = Ratings::default();
        for round in 1..=ROUNDS {
            let too_costly = cost_to_beat + DOUBT / f64::from(round).sqrt();
            (0..HASTY_GAMES_A_ROUND).for_each(|_| ratings.hasty.play(Bot::Hasty, &start, rng));
            if self.cost(ratings) > too_costly {
                break;
            }
            ratings.careful.play(Bot::Careful, &start, rng);
            if self.cost(ratings) > too_costly || ratings.work() > work {
                break;
            }
        }
        ratings
    }

    /// Zero if the deal is as wanted.
    fn miss(&self, Ratings { careful, hasty }: Ratings) -> f64 {
        let too_free = (careful.free_share() - self.most_free).max(0.0);
        beyond(&self.careful, careful).abs()
            + self.hasty_cost() * beyond(&self.hasty, hasty).abs()
            + FREE_COST * too_free
    }

    /// A rating is least exact near even odds, so a miss there counts for less: from 0.7, up to 2 at the ends.
    fn hasty_cost(&self) -> f64 {
        let odds = self.hasty.start().midpoint(*self.hasty.end()).clamp(0.03, 0.97);
        0.35 / (odds * (1.0 - odds)).sqrt()
    }

    fn cost(&self, ratings: Ratings) -> f64 {
        self.miss(ratings) + GUESS_COST * ratings.careful.guess_share()
    }
}

impl Ratings {
    fn work(self) -> u32 {
        self.careful.work + self.hasty.work
    }
}

/// How far a win rate lies above its range, or below it. Zero before the first game.
fn beyond(range: &RangeInclusive<f64>, rating: Rating) -> f64 {
    let rate = rating.win_rate();
    if rating.games == 0 { 0.0 } else { rate - rate.clamp(*range.start(), *range.end()) }
}
