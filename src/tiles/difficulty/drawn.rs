//! Rated deals on a layout that a player made. The shape is given, so the number of kinds is what the search varies.

use std::ops::RangeInclusive;

use rand::Rng;
use rand::seq::{IteratorRandom, SliceRandom};

use super::Difficulty;
use super::rating::rate_until;
use super::search::{MAX_DEALS, MAX_WORK, TILT_STEP, is_hopeless, miss};
use crate::tiles::board::{MAX_KINDS, Rules};
use crate::tiles::deal::{Deal, deal_along, tilted_deal};
use crate::tiles::layout::{Layout, Spot, TileId};

const GAMES: u32 = 48;
/// Fewer kinds than this make every board trivial.
const FEWEST_KINDS: usize = 6;
/// Deals at the very end of the scale that may miss before the band counts as out of reach.
const TRIES_AT_THE_END: usize = 60;

/// A layout without kinds, rounded up to whole matches.
#[derive(Clone, Debug)]
pub struct Outline {
    layout: Layout,
    rules: Rules,
    /// How many tiles it had before.
    pub asked: usize,
    kinds: RangeInclusive<usize>,
}

pub struct RatedDeal {
    pub deal: Deal,
    /// The bot's win rate, if that lies outside the band that was asked for.
    pub reached: Option<f64>,
}

impl Outline {
    /// The rules must be valid. The added tiles lie beneath others, so the picture stays as it is.
    pub fn new(drawn: &Layout, rules: Rules) -> Self {
        let asked = drawn.tile_count();
        let match_size = usize::from(rules.match_size);
        let matches = asked.div_ceil(match_size);
        let added = (0..matches * match_size - asked).map(|extra| drawn.spots()[extra * asked / match_size]);
        let spots: Vec<Spot> = added.chain(drawn.spots().iter().copied()).collect();
        let layout = Layout::new(drawn.tile_size(), spots).expect("the most tiles are whole matches of every size");
        Self { layout, rules, asked, kinds: FEWEST_KINDS.min(matches)..=MAX_KINDS.min(matches) }
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// How many kinds its deals may have.
    pub fn kinds(&self) -> RangeInclusive<usize> {
        self.kinds.clone()
    }

    /// Its deals use no more kinds than this, if that leaves them enough.
    pub fn with_most_kinds(self, most: usize) -> Self {
        let (low, high) = self.kinds.into_inner();
        Self { kinds: low..=most.clamp(low, high), ..self }
    }

    /// A deal that can be won, in the difficulty's band or else as near to it as was found.
    pub fn deal(&self, difficulty: Difficulty, rng: &mut impl Rng) -> RatedDeal {
        let aim = difficulty.aim();
        let (fewest, most) = self.kinds().into_inner();
        let mut kinds = difficulty.kinds().clamp(fewest, most);
        let mut nearest: Option<(Deal, f64)> = None;
        let mut tilt = 0.0;
        let mut work = 0;
        let mut tries_at_the_end = 0;
        for _ in 0..MAX_DEALS {
            let deal = if tilt < 0.0 {
                deal_along(self.layout.clone(), pit(&self.layout, rng), self.rules, kinds, rng)
            } else {
                tilted_deal(self.layout.clone(), self.rules, kinds, tilt, rng)
            };
            let rating = rate_until(&deal.board, rng, |rating| rating.games >= GAMES || is_hopeless(rating, &aim));
            let miss = miss(rating, &aim);
            if miss == 0.0 {
                return RatedDeal { deal, reached: None };
            }
            if nearest.as_ref().is_none_or(|&(_, least)| miss.abs() <= least) {
                nearest = Some((deal, miss.abs()));
            }
            tilt = (tilt + TILT_STEP * (aim.start().midpoint(*aim.end()) - rating.win_rate())).clamp(-1.0, 1.0);
            // Only once the tilt leans the same way, or the kinds would swing with every deal's luck.
            if miss * tilt < 0.0 && tilt.abs() > TILT_STEP {
                let wanted = if miss > 0.0 { kinds + 1 } else { kinds - 1 };
                kinds = wanted.clamp(fewest, most);
                tries_at_the_end += usize::from(kinds != wanted && miss.abs() > TILT_STEP);
            }
            work += rating.work + 3 * self.layout.tile_count().pow(2);
            if work >= MAX_WORK || tries_at_the_end == TRIES_AT_THE_END {
                break;
            }
        }
        // Its rating may rest on a few games, and was chosen for its luck in them.
        let (deal, _) = nearest.expect("at least one deal was rated");
        let rate = rate_until(&deal.board, rng, |rating| rating.games >= GAMES).win_rate();
        RatedDeal { deal, reached: Some(rate).filter(|rate| !difficulty.band().contains(rate)) }
    }
}

/// An order of picks that digs to the bottom at one place, and widens the hole from there.
///
/// A drawing's layers are wide. Dealt along an order that peels them off, it is won by matching whatever lies open.
fn pit(layout: &Layout, rng: &mut impl Rng) -> Vec<TileId> {
    let mut targets = Vec::from_iter(layout.ids());
    targets.shuffle(rng);
    let centre = layout.offset(targets[0]);
    targets.sort_by_key(|&tile| {
        let (x, y) = layout.offset(tile);
        u32::from(x.abs_diff(centre.0)).pow(2) + u32::from(y.abs_diff(centre.1)).pow(2)
    });
    let mut is_gone = vec![false; targets.len()];
    let mut order = Vec::new();
    for target in targets {
        let mut way = Vec::from_iter(Some(target).filter(|&tile| !is_gone[usize::from(tile)]));
        while let Some(&tile) = way.last() {
            match layout.above(tile).filter(|&upper| !is_gone[usize::from(upper)]).choose(rng) {
                Some(upper) => way.push(upper),
                None => {
                    is_gone[usize::from(tile)] = true;
                    order.extend(way.pop());
                }
            }
        }
    }
    order
}
