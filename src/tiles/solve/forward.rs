//! Steps as they are played: enough tiles of one kind to match, and whatever covers them.

use super::remainder::{BarCounts, Remainder};
use super::step::{SearchDirection, StateScore, Steps, score, tile_scores};
use crate::tiles::tile_bits::TileBits;

/// What each tile left in the bar costs, against the scores of the tiles taken.
const BAR_PENALTY: f64 = 4.0;

pub struct Forward<'a, const WORDS: usize> {
    remainder: &'a Remainder<WORDS>,
    tile_scores: Vec<StateScore>,
    /// For each kind, top first, the tiles that the bar has room to dig out of the state being expanded.
    within_reach: Vec<Vec<usize>>,
}

/// The match being looked for.
struct Target<const WORDS: usize> {
    left: TileBits<WORDS>,
    held: BarCounts,
    room: usize,
    kind: usize,
}

impl<'a, const WORDS: usize> Forward<'a, WORDS> {
    pub fn new(remainder: &'a Remainder<WORDS>) -> Self {
        Self {
            remainder,
            tile_scores: tile_scores(&remainder.below),
            within_reach: vec![Vec::new(); remainder.of_kind.len()],
        }
    }

    /// Returns how many tiles it looked at.
    fn find_within_reach(&mut self, left: TileBits<WORDS>, room: usize) -> usize {
        self.within_reach.iter_mut().for_each(Vec::clear);
        let mut unseen = left;
        let mut seen = 0;
        while let Some(tile) = unseen.last() {
            seen += 1;
            let picks = (self.remainder.above[tile] & left).count() + 1;
            if picks <= room {
                self.within_reach[self.remainder.kind(tile)].push(tile);
            }
            unseen = unseen - self.remainder.only[tile];
            if picks >= room {
                unseen = unseen - self.remainder.below[tile];
            }
        }
        seen
    }

    /// Adds `missing` more of `candidates` to `taken` in every way that fits the bar.
    fn complete(
        &self,
        target: &Target<WORDS>,
        candidates: &[usize],
        missing: usize,
        taken: TileBits<WORDS>,
        steps: &mut Steps<impl FnMut(TileBits<WORDS>, StateScore)>,
    ) {
        for (index, &tile) in candidates.iter().enumerate().take((candidates.len() + 1).saturating_sub(missing)) {
            if !steps.may_try() {
                return;
            }
            let needed = (self.remainder.above[tile] & target.left) - taken;
            let passes_over_its_kind = !(needed & self.remainder.of_kind[target.kind]).is_empty();
            let taken = taken | needed | self.remainder.only[tile];
            if passes_over_its_kind || taken.count() + missing - 1 > target.room {
                continue;
            }
            if missing > 1 {
                self.complete(target, &candidates[index + 1..], missing - 1, taken, steps);
            } else if let Some(gain) = self.gain(target, taken) {
                (steps.receive)(target.left - taken, gain);
            }
        }
    }

    /// `None` if another kind would match first, which is a step of its own.
    fn gain(&self, target: &Target<WORDS>, taken: TileBits<WORDS>) -> Option<StateScore> {
        let mut held = target.held;
        let mut gain = 0;
        for tile in taken.iter() {
            let kind = self.remainder.kind(tile);
            held[kind] += 1;
            if kind != target.kind && usize::from(held[kind]) == self.remainder.match_size {
                return None;
            }
            gain += self.tile_scores[tile] - score(BAR_PENALTY);
        }
        Some(gain)
    }
}

impl<const WORDS: usize> SearchDirection<WORDS> for Forward<'_, WORDS> {
    const REVERSED: bool = false;

    fn expand(&mut self, left: TileBits<WORDS>, steps: &mut Steps<impl FnMut(TileBits<WORDS>, StateScore)>) {
        let (held, bar_length) = self.remainder.bar(left);
        let room = self.remainder.slots - bar_length;
        steps.effort.spend(self.find_within_reach(left, room) + self.within_reach.len());
        let mut target = Target { left, held, room, kind: 0 };
        for (kind, candidates) in self.within_reach.iter().enumerate() {
            let missing = self.remainder.match_size - usize::from(held[kind]);
            if missing <= room.min(candidates.len()) {
                target.kind = kind;
                steps.start_kind();
                self.complete(&target, candidates, missing, TileBits::EMPTY, steps);
            }
        }
    }
}
