//! Where in a replay a visitor is. Both games' viewers share it.

use serde::Deserialize;

use crate::model::fields::LeadingNumber;

/// The move list shows at most this many moves, around the current one.
const LISTED_MOVES: usize = 700;

#[derive(Clone, Copy)]
pub struct Playhead {
    /// The number of moves played.
    pub step: usize,
    pub last: usize,
    pub autoplay: bool,
}

#[derive(Deserialize)]
pub struct StepQuery {
    #[serde(default)]
    step: LeadingNumber,
    #[serde(default)]
    play: bool,
}

impl Playhead {
    /// A step past the end is the end.
    pub fn new(query: &StepQuery, last: usize) -> Self {
        let (step, autoplay) = (query.step.0.min(last), query.play && last > 0);
        Self { step: if autoplay && step == last { 0 } else { step }, last, autoplay }
    }

    /// The numbers of the moves to list, from 1.
    pub fn listed(&self) -> std::ops::RangeInclusive<usize> {
        let end = (self.step + LISTED_MOVES / 2).max(LISTED_MOVES).min(self.last);
        end.saturating_sub(LISTED_MOVES) + 1..=end
    }
}
