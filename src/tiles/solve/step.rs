//! What the two directions share. A step is one match, with just the picks that it needs.
//!
//! No win is lost that way: a pick that the next match does not need can wait until after it, and the bar is then
//! never fuller than it was.

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::effort::Effort;
use crate::tiles::tile_bits::TileBits;

/// How promising a state is. It depends on the state alone, not on the way there.
pub type StateScore = i32;

const SCORE_UNIT: f64 = (1 << 15) as f64;

/// A state is the set of tiles that its direction has not dealt with yet, so both run from all tiles to none.
pub trait SearchDirection<const WORDS: usize> {
    /// Whether steps come last match first.
    const REVERSED: bool;

    /// Offers `steps` every step from `open`, always in the same order.
    fn expand(&mut self, open: TileBits<WORDS>, steps: &mut Steps<impl FnMut(TileBits<WORDS>, StateScore)>);
}

/// Receives the state after each step, and what it adds to the score.
pub struct Steps<'a, 'b, Receiver> {
    pub receive: Receiver,
    pub effort: &'a mut Effort<'b>,
    tries_per_kind: usize,
    tries_left: usize,
    skipped_some: bool,
}

impl<'a, 'b, Receiver> Steps<'a, 'b, Receiver> {
    pub fn new(tries_per_kind: usize, effort: &'a mut Effort<'b>, receive: Receiver) -> Self {
        Self { receive, effort, tries_per_kind, tries_left: 0, skipped_some: false }
    }

    pub fn start_kind(&mut self) {
        self.tries_left = self.tries_per_kind;
    }

    pub fn may_try(&mut self) -> bool {
        self.effort.spend(2);
        if self.tries_left == 0 || self.effort.is_stopped() {
            self.skipped_some = true;
            return false;
        }
        self.tries_left -= 1;
        true
    }

    pub fn skipped_some(&self) -> bool {
        self.skipped_some
    }
}

pub fn score(points: f64) -> StateScore {
    (points * SCORE_UNIT) as StateScore
}

/// What dealing with each tile is worth: the root of how many tiles wait for it. A little fixed noise breaks ties.
pub fn tile_scores<const WORDS: usize>(waiting: &[TileBits<WORDS>]) -> Vec<StateScore> {
    let mut noise = ChaCha8Rng::seed_from_u64(0);
    waiting.iter().map(|tiles| score((tiles.count() as f64).sqrt() + noise.random_range(0.0..0.01))).collect()
}
