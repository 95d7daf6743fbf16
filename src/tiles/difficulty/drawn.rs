//! Rated deals on a layout that a player made. The shape is given, so the number of kinds is what the search varies.

use std::ops::RangeInclusive;

use rand::Rng;

use super::rating::win_rate;
use super::{Difficulty, trail};
use crate::tiles::board::{MAX_KINDS, Rules};
use crate::tiles::deal::Deal;
use crate::tiles::layout::{Layout, Spot};

const GAMES: u32 = 48;
/// So few games can put a deal this far outside its band by chance.
const SLACK: f64 = 0.06;
/// Fewer kinds than this make every board trivial.
const FEWEST_KINDS: usize = 6;
/// A drawing's layers are wide, so its games are slow to play and a hard deal is rare.
const PATIENCE: u32 = 2;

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
    /// The hasty bot's win rate, if that lies clearly outside the band that was asked for.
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
        let mut aim = difficulty.aim();
        aim.work *= PATIENCE;
        aim.most_free = 1.0;
        let (fewest, most) = self.kinds().into_inner();
        let mut kinds = difficulty.kinds();
        let deal = aim.search(rng, |tilt, rng| {
            // The kinds change only once the tilt can do no more, or they would swing with every deal's luck.
            kinds = (kinds + usize::from(tilt == -1.0) - usize::from(tilt > 0.5)).clamp(fewest, most);
            trail::deal(self.layout.clone(), self.rules, kinds, tilt, rng)
        });
        // The search's own rating was chosen for its luck.
        let rate = win_rate(&deal.board, GAMES, rng);
        let (low, high) = difficulty.band().into_inner();
        RatedDeal { deal, reached: Some(rate).filter(|rate| !(low - SLACK..=high + SLACK).contains(rate)) }
    }
}
