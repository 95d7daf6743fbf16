//! Steps taken back, from the empty board up: a match returns to the bar, and the picks it needed return to the board.
//!
//! Most boards end narrowly, so this direction soon meets the hard part, and can try everything before it.

use super::remainder::{BarCounts, Remainder};
use super::step::{SearchDirection, StateScore, Steps, tile_scores};
use crate::tiles::tile_bits::TileBits;

pub struct Backward<'a, const WORDS: usize> {
    remainder: &'a Remainder<WORDS>,
    tile_scores: Vec<StateScore>,
    /// For each tile, those that rest on it with none between.
    resting_on: Vec<Vec<usize>>,
    /// The rest is about the state being expanded. For each kind, the absent tiles with nothing absent below them.
    supported: Vec<Vec<usize>>,
    held: BarCounts,
    /// The tiles that may join the step being built. Each is either put back or passed over for good, so no step is
    /// built twice.
    candidates: Vec<usize>,
}

/// A step being built.
#[derive(Clone, Copy)]
struct Partial<const WORDS: usize> {
    absent: TileBits<WORDS>,
    bar_length: usize,
    gain: StateScore,
}

impl<'a, const WORDS: usize> Backward<'a, WORDS> {
    pub fn new(remainder: &'a Remainder<WORDS>) -> Self {
        let resting_on = remainder.above.iter().map(|&above| remainder.lowest(above).collect()).collect();
        Self {
            remainder,
            tile_scores: tile_scores(&remainder.above),
            resting_on,
            supported: vec![Vec::new(); remainder.of_kind.len()],
            held: BarCounts::default(),
            candidates: Vec::new(),
        }
    }

    /// Offers every step that adds candidates from `first` on to `partial`.
    fn extend(
        &mut self,
        partial: &Partial<WORDS>,
        first: usize,
        steps: &mut Steps<impl FnMut(TileBits<WORDS>, StateScore)>,
    ) {
        let remainder = self.remainder;
        let end = self.candidates.len();
        for place in first..end {
            let tile = self.candidates[place];
            let kind = remainder.kind(tile);
            if self.held[kind] == 0 {
                continue;
            }
            if !steps.may_try() {
                return;
            }
            let step = Partial {
                absent: partial.absent - remainder.only[tile],
                bar_length: partial.bar_length - 1,
                gain: partial.gain + self.tile_scores[tile],
            };
            // An earlier match left this bar behind, unless it is the position's own.
            if step.bar_length + remainder.match_size <= remainder.slots || step.absent.is_empty() {
                (steps.receive)(step.absent, step.gain);
            }
            self.held[kind] -= 1;
            // Of other kinds, a match needed only the tiles that covered it.
            for &upper in &self.resting_on[tile] {
                if self.held[remainder.kind(upper)] > 0 && (remainder.below[upper] & step.absent).is_empty() {
                    self.candidates.push(upper);
                }
            }
            steps.effort.spend(self.resting_on[tile].len() / 4);
            if place + 1 < self.candidates.len() {
                self.extend(&step, place + 1, steps);
            }
            self.candidates.truncate(end);
            self.held[kind] += 1;
        }
    }
}

impl<const WORDS: usize> SearchDirection<WORDS> for Backward<'_, WORDS> {
    const REVERSED: bool = true;

    fn expand(&mut self, absent: TileBits<WORDS>, steps: &mut Steps<impl FnMut(TileBits<WORDS>, StateScore)>) {
        let remainder = self.remainder;
        let bar_length;
        (self.held, bar_length) = remainder.bar(remainder.all - absent);
        for tile in remainder.lowest(absent) {
            self.supported[remainder.kind(tile)].push(tile);
            steps.effort.spend(1);
        }
        steps.effort.spend(self.supported.len());
        let unmatched = Partial { absent, bar_length: bar_length + remainder.match_size, gain: 0 };
        for kind in 0..self.supported.len() {
            if self.held[kind] == 0 && !self.supported[kind].is_empty() {
                self.candidates.clone_from(&self.supported[kind]);
                self.held[kind] = remainder.match_size as u8;
                steps.start_kind();
                self.extend(&unmatched, 0, steps);
                self.held[kind] = 0;
            }
            self.supported[kind].clear();
        }
    }
}
