//! A beam search in one direction, one match deeper at a time, repeated ever wider.

use super::effort::Effort;
use super::frontier::{Frontier, Origin, State};
use super::remainder::Remainder;
use super::step::{SearchDirection, Steps};
use crate::tiles::tile_bits::TileBits;

/// Together with a scout's share and the remainder, these keep a search under 32 MB.
const FRONTIER_BYTES: usize = 20_000_000;
const TRAIL_BYTES: usize = 7_000_000;

/// How much wider each attempt is than the last.
const GROWTH: usize = 3;
/// How much narrower a scout is than the beam that sends it.
const SCOUT_RATIO: usize = 8;

/// A wide board with few kinds has billions of steps, so each kind gets this many tries, plus the width.
const TRIES_PER_KIND: usize = 32;

pub enum BeamOutcome<const WORDS: usize> {
    /// The tiles that each match takes, in the order of play.
    Won(Vec<TileBits<WORDS>>),
    /// Every state was tried.
    Exhausted,
    TooNarrow,
    Stopped,
}

pub struct Beam<'a, const WORDS: usize, D> {
    remainder: &'a Remainder<WORDS>,
    direction: D,
    /// Of the next attempt. `None` once no wider beam fits in memory.
    width: Option<usize>,
    spent: u64,
    /// At how many depths the last attempt had no room to spare.
    crowded: usize,
    /// The most matches that any attempt has made.
    deepest: usize,
}

/// For each depth so far, how its states were reached.
struct Trail {
    origins: Vec<Vec<Origin>>,
    tries_per_kind: usize,
}

impl Trail {
    /// A quarter of the room that is left, so that some always remains for the depths to come.
    fn affordable_width(&self) -> usize {
        let used = self.origins.iter().map(Vec::len).sum();
        ((TRAIL_BYTES / size_of::<Origin>()).saturating_sub(used) / 4).max(1)
    }
}

impl<'a, const WORDS: usize, D: SearchDirection<WORDS>> Beam<'a, WORDS, D> {
    fn max_width() -> usize {
        (FRONTIER_BYTES / Frontier::<WORDS>::BYTES_PER_WIDTH).min(Origin::PARENTS)
    }

    pub fn new(remainder: &'a Remainder<WORDS>, direction: D) -> Self {
        Self { remainder, direction, width: Some(1), spent: 0, crowded: 0, deepest: 0 }
    }

    /// The beam with the lower handicap goes next: it has worked less, or is nearer to having room for every state.
    /// `None` if no attempt is left.
    pub fn handicap(&self) -> Option<u64> {
        self.width.map(|_| self.spent * (self.crowded as u64 + 8).pow(2))
    }

    pub fn attempt(&mut self, effort: &mut Effort) -> BeamOutcome<WORDS> {
        let Some(width) = self.width else { return BeamOutcome::TooNarrow };
        let before = effort.spent();
        let start = State { open: self.remainder.all, score: 0, origin: Origin::default() };
        let tries_per_kind = (TRIES_PER_KIND + width).min(Origin::STEPS / self.remainder.of_kind.len());
        let mut trail = Trail { origins: Vec::new(), tries_per_kind };
        let outcome = self.descend(&[start], width, &mut trail, effort);
        self.crowded = trail.origins.iter().filter(|origins| origins.len() >= width).count();
        self.spent += effort.spent() - before;
        self.width = (width < Self::max_width()).then(|| Self::max_width().min(width * GROWTH));
        outcome
    }

    /// Searches on from `start`, the states at the end of `trail`.
    fn descend(
        &mut self,
        start: &[State<WORDS>],
        width: usize,
        trail: &mut Trail,
        effort: &mut Effort,
    ) -> BeamOutcome<WORDS> {
        let mut frontier = Frontier::new(width);
        let mut complete = self.advance(start, &mut frontier, trail, effort);
        let mut states = Vec::new();
        loop {
            if effort.is_stopped() {
                return BeamOutcome::Stopped;
            }
            complete &= frontier.drain_into(&mut states);
            if states.is_empty() {
                return if complete { BeamOutcome::Exhausted } else { BeamOutcome::TooNarrow };
            }
            trail.origins.push(states.iter().map(|state| state.origin).collect());
            let depth = trail.origins.len();
            if let Some(goal) = states.iter().position(|state| state.open.is_empty()) {
                let matches = self.retrace(trail, goal, effort);
                return if effort.is_stopped() { BeamOutcome::Stopped } else { BeamOutcome::Won(matches) };
            }
            // Past the place where every narrower beam died, the rest is often easy: a scout runs ahead to see.
            if depth > self.deepest {
                self.deepest = depth;
                if width >= 2 * SCOUT_RATIO {
                    match self.descend(&states, width / SCOUT_RATIO, trail, effort) {
                        BeamOutcome::Exhausted if complete => return BeamOutcome::Exhausted,
                        BeamOutcome::Exhausted | BeamOutcome::TooNarrow => trail.origins.truncate(depth),
                        ended => return ended,
                    }
                }
            }
            frontier.narrow_to(trail.affordable_width());
            complete &= self.advance(&states, &mut frontier, trail, effort);
        }
    }

    /// Offers `frontier` the steps from `states`, and says whether that was all of them.
    fn advance(
        &mut self,
        states: &[State<WORDS>],
        frontier: &mut Frontier<WORDS>,
        trail: &Trail,
        effort: &mut Effort,
    ) -> bool {
        let mut complete = true;
        for (state, parent) in states.iter().zip(0..) {
            let mut step = 0;
            let mut steps = Steps::new(trail.tries_per_kind, effort, |open, gain| {
                frontier.offer(State { open, score: state.score + gain, origin: Origin::new(parent, step) });
                step += 1;
            });
            self.direction.expand(state.open, &mut steps);
            complete &= !steps.skipped_some();
            if effort.is_stopped() {
                return false;
            }
        }
        complete
    }

    /// The matches that lead to the state at `place` in the last depth.
    fn retrace(&mut self, trail: &Trail, mut place: usize, effort: &mut Effort) -> Vec<TileBits<WORDS>> {
        let mut choices = Vec::with_capacity(trail.origins.len());
        for origins in trail.origins.iter().rev() {
            choices.push(origins[place].step());
            place = origins[place].parent();
        }
        let mut open = self.remainder.all;
        let mut matches = Vec::with_capacity(choices.len());
        for &choice in choices.iter().rev() {
            let mut step = 0;
            let mut chosen = TileBits::EMPTY;
            let mut steps = Steps::new(trail.tries_per_kind, effort, |after, _| {
                if step == choice {
                    chosen = after;
                }
                step += 1;
            });
            self.direction.expand(open, &mut steps);
            matches.push(open - chosen);
            open = chosen;
        }
        if D::REVERSED {
            matches.reverse();
        }
        matches
    }
}
