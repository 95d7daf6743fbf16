//! Steps taken back, from the empty board up: a match returns to the bar, and the picks it needed return to the board.
//!
//! Most boards end narrowly, so this direction soon meets the hard part, and can try everything before it.

use super::puzzle::{Held, Puzzle};
use super::step::{Direction, Score, Steps, tile_scores};
use crate::tiles::tile_bits::TileBits;

pub struct Backward<'a, const WORDS: usize> {
    puzzle: &'a Puzzle<WORDS>,
    tile_scores: Vec<Score>,
    /// For each tile, those that rest on it with none between.
    resting_on: Vec<Vec<usize>>,
    /// The rest is about the state being expanded. For each kind, the absent tiles with nothing absent below them.
    supported: Vec<Vec<usize>>,
    held: Held,
    /// The tiles that may join the step being built. Each is either put back or passed over for good, so no step is
    /// built twice.
    candidates: Vec<usize>,
}

/// A step being built.
#[derive(Clone, Copy)]
struct Partial<const WORDS: usize> {
    absent: TileBits<WORDS>,
    bar_length: usize,
    gain: Score,
}

impl<'a, const WORDS: usize> Backward<'a, WORDS> {
    pub fn new(puzzle: &'a Puzzle<WORDS>) -> Self {
        let resting_on = puzzle.above.iter().map(|&above| puzzle.lowest(above).collect()).collect();
        Self {
            puzzle,
            tile_scores: tile_scores(&puzzle.above),
            resting_on,
            supported: vec![Vec::new(); puzzle.of_kind.len()],
            held: Held::default(),
            candidates: Vec::new(),
        }
    }

    /// Offers every step that adds candidates from `first` on to `partial`.
    fn extend(
        &mut self,
        partial: &Partial<WORDS>,
        first: usize,
        steps: &mut Steps<impl FnMut(TileBits<WORDS>, Score)>,
    ) {
        let puzzle = self.puzzle;
        let end = self.candidates.len();
        for place in first..end {
            let tile = self.candidates[place];
            let kind = puzzle.kind(tile);
            if self.held[kind] == 0 {
                continue;
            }
            if !steps.may_try() {
                return;
            }
            let step = Partial {
                absent: partial.absent - puzzle.only[tile],
                bar_length: partial.bar_length - 1,
                gain: partial.gain + self.tile_scores[tile],
            };
            // An earlier match left this bar behind, unless it is the position's own.
            if step.bar_length + puzzle.match_size <= puzzle.slots || step.absent.is_empty() {
                (steps.receive)(step.absent, step.gain);
            }
            self.held[kind] -= 1;
            // Of other kinds, a match needed only the tiles that covered it.
            for &upper in &self.resting_on[tile] {
                if self.held[puzzle.kind(upper)] > 0 && (puzzle.below[upper] & step.absent).is_empty() {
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

impl<const WORDS: usize> Direction<WORDS> for Backward<'_, WORDS> {
    const REVERSED: bool = true;

    fn expand(&mut self, absent: TileBits<WORDS>, steps: &mut Steps<impl FnMut(TileBits<WORDS>, Score)>) {
        let puzzle = self.puzzle;
        let bar_length;
        (self.held, bar_length) = puzzle.bar(puzzle.all - absent);
        for tile in puzzle.lowest(absent) {
            self.supported[puzzle.kind(tile)].push(tile);
            steps.effort.spend(1);
        }
        steps.effort.spend(self.supported.len());
        let unmatched = Partial { absent, bar_length: bar_length + puzzle.match_size, gain: 0 };
        for kind in 0..self.supported.len() {
            if self.held[kind] == 0 && !self.supported[kind].is_empty() {
                self.candidates.clone_from(&self.supported[kind]);
                self.held[kind] = puzzle.match_size as u8;
                steps.start_kind();
                self.extend(&unmatched, 0, steps);
                self.held[kind] = 0;
            }
            self.supported[kind].clear();
        }
    }
}
