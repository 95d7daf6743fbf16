//! The best distinct states at one depth of a beam.

use std::cmp::Reverse;

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;

use super::step::StateScore;
use crate::tiles::tile_bits::TileBits;

#[derive(Clone, Copy)]
pub struct State<const WORDS: usize> {
    pub open: TileBits<WORDS>,
    pub score: StateScore,
    pub origin: Origin,
}

/// How a state was reached: by which of its parent's steps. That is enough to find the tiles again.
#[derive(Clone, Copy, Default)]
pub struct Origin(u32);

impl Origin {
    const STEP_BITS: u32 = 14;
    pub const PARENTS: usize = 1 << (u32::BITS - Self::STEP_BITS);
    pub const STEPS: usize = 1 << Self::STEP_BITS;

    pub fn new(parent: usize, step: usize) -> Self {
        Self((parent * Self::STEPS + step) as u32)
    }

    pub fn parent(self) -> usize {
        self.0 as usize / Self::STEPS
    }

    pub fn step(self) -> usize {
        self.0 as usize % Self::STEPS
    }
}

pub struct Frontier<const WORDS: usize> {
    width: usize,
    states: Vec<State<WORDS>>,
    /// Indices into `states`. Whole sets are compared, so a clash of hashes cannot hide a state.
    index: HashTable<u32>,
    /// Once states have been dropped, nothing as poor as them is let in.
    cutoff: Option<StateScore>,
}

impl<const WORDS: usize> Frontier<WORDS> {
    /// The states kept, a quarter as many again being gathered, and the index.
    pub const BYTES_PER_WIDTH: usize = size_of::<State<WORDS>>() * 9 / 4 + 15;

    pub fn new(width: usize) -> Self {
        Self { width, states: Vec::new(), index: HashTable::new(), cutoff: None }
    }

    pub fn narrow_to(&mut self, width: usize) {
        self.width = self.width.min(width);
    }

    pub fn offer(&mut self, state: State<WORDS>) {
        if self.cutoff.is_some_and(|cutoff| state.score <= cutoff) {
            return;
        }
        let states = &self.states;
        let is_same = |&other: &u32| states[other as usize].open == state.open;
        let rehash = |&other: &u32| states[other as usize].open.hash();
        if let Entry::Vacant(place) = self.index.entry(state.open.hash(), is_same, rehash) {
            place.insert(states.len() as u32);
            let limit = self.width + self.width / 4 + 8;
            if self.states.len() == self.states.capacity() {
                // Doubling as usual could take twice the limit.
                self.states.reserve_exact((self.states.len() + 16).min(limit - self.states.len()));
            }
            self.states.push(state);
            if self.states.len() == limit {
                self.drop_worst();
                self.reindex();
            }
        }
    }

    /// Moves the states into `kept`, says whether they are all that were offered, and starts again.
    pub fn drain_into(&mut self, kept: &mut Vec<State<WORDS>>) -> bool {
        if self.states.len() > self.width {
            self.drop_worst();
        }
        kept.clear();
        kept.reserve_exact(self.states.len());
        kept.append(&mut self.states);
        self.index.clear();
        self.cutoff.take().is_none()
    }

    fn drop_worst(&mut self) {
        let (_, best_dropped, _) = self.states.select_nth_unstable_by_key(self.width, |state| Reverse(state.score));
        self.cutoff = Some(best_dropped.score);
        self.states.truncate(self.width);
    }

    fn reindex(&mut self) {
        self.index.clear();
        for (state, place) in self.states.iter().zip(0..) {
            self.index.insert_unique(state.open.hash(), place, |&other| self.states[other as usize].open.hash());
        }
    }
}
