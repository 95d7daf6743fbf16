//! Gives a level's untyped tiles their kinds by playing it: a tile gets its kind as it is picked.
//!
//! Without presets that never fails. Presets can lead such a game into a full bar, and then the solver is asked
//! whether the deal can be won some other way, before the next try.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};

use super::Level;
use super::error::LevelError;
use crate::tiles::board::{Board, Kind, MAX_KINDS};
use crate::tiles::position::Position;
use crate::tiles::solve::{Verdict, solve};

/// Ends the tries on a level that can never be won, even if the caller would wait for ever.
const MAX_TRIES: usize = 2000;

pub fn deal(level: &Level, rng: &mut impl Rng, go_on: &mut dyn FnMut() -> bool) -> Result<Board, LevelError> {
    check_whole_matches(level)?;
    let layout = &level.layout;
    let below: Vec<Vec<usize>> = layout.ids().map(|tile| layout.below(tile).map(usize::from).collect()).collect();
    for tried in 0..MAX_TRIES {
        let mut playout = Playout::new(level, &below);
        let won = playout.run(rng);
        let board = level.board(playout.into_kinds(rng));
        if won {
            return Ok(board);
        }
        // Most tries get a short search, and ever rarer ones a longer.
        let mut polls = 0..16 << (tried + 1).trailing_zeros();
        let mut stopped = false;
        let verdict = solve(&board, &Position::start(&board), &mut || {
            stopped = !go_on();
            !stopped && polls.next().is_some()
        });
        if matches!(verdict, Verdict::Winnable(_)) {
            return Ok(board);
        }
        if stopped || !go_on() {
            break;
        }
    }
    Err(LevelError::NoDeal)
}

fn check_whole_matches(level: &Level) -> Result<(), LevelError> {
    let counts = count_kinds(level.presets.iter().flatten().chain(&level.pool));
    match counts.iter().position(|count| count % usize::from(level.rules.match_size) != 0) {
        Some(kind) => Err(LevelError::OddType { tile_type: level.types.type_of(kind), tiles: counts[kind] }),
        None => Ok(()),
    }
}

fn count_kinds<'a>(kinds: impl IntoIterator<Item = &'a Kind>) -> [usize; MAX_KINDS] {
    let mut counts = [0; MAX_KINDS];
    kinds.into_iter().for_each(|&kind| counts[usize::from(kind)] += 1);
    counts
}

struct Playout<'a> {
    slots: usize,
    match_size: usize,
    below: &'a [Vec<usize>],
    kinds: Vec<Option<Kind>>,
    covers: Vec<usize>,
    free: Vec<usize>,
    pool: [usize; MAX_KINDS],
    held: [usize; MAX_KINDS],
}

impl<'a> Playout<'a> {
    fn new(level: &Level, below: &'a [Vec<usize>]) -> Self {
        let mut covers = vec![0; below.len()];
        below.iter().flatten().for_each(|&lower| covers[lower] += 1);
        Self {
            slots: level.rules.slots.into(),
            match_size: level.rules.match_size.into(),
            below,
            kinds: level.presets.clone(),
            free: (0..covers.len()).filter(|&tile| covers[tile] == 0).collect(),
            covers,
            pool: count_kinds(&level.pool),
            held: [0; MAX_KINDS],
        }
    }

    /// Says whether it cleared the board.
    fn run(&mut self, rng: &mut impl Rng) -> bool {
        while !self.free.is_empty() {
            let Some((place, kind)) = self.choose(rng) else { return false };
            let tile = self.free.swap_remove(place);
            if self.kinds[tile].replace(kind as Kind).is_none() {
                self.pool[kind] -= 1;
            }
            self.held[kind] = (self.held[kind] + 1) % self.match_size;
            for &lower in &self.below[tile] {
                self.covers[lower] -= 1;
                if self.covers[lower] == 0 {
                    self.free.push(lower);
                }
            }
        }
        true
    }

    /// A place in `free`, and the kind to pick it as: a safe pick if there is one, or else any that does not lose.
    fn choose(&self, rng: &mut impl Rng) -> Option<(usize, usize)> {
        let room = self.slots - self.held.iter().sum::<usize>();
        let missing = |kind: usize| self.match_size - self.held[kind];
        let free_presets = count_kinds(self.free.iter().filter_map(|&tile| self.kinds[tile].as_ref()));
        let can_finish = |kind: usize| self.pool[kind] + free_presets[kind] >= missing(kind);
        let room_to_spare = (0..MAX_KINDS).any(|kind| can_finish(kind) && missing(kind) < room);
        let is_safe = |kind: usize| room_to_spare || (can_finish(kind) && missing(kind) <= room);
        self.choose_among(is_safe, rng).or_else(|| self.choose_among(|kind| room > 1 || missing(kind) == 1, rng))
    }

    fn choose_among(&self, allowed: impl Fn(usize) -> bool, rng: &mut impl Rng) -> Option<(usize, usize)> {
        let kinds: Vec<usize> = (0..MAX_KINDS).filter(|&kind| allowed(kind)).collect();
        let drawn = kinds.choose_weighted(rng, |&kind| self.pool[kind]).ok().copied();
        let start = rng.random_range(..self.free.len());
        (start..self.free.len()).chain(0..start).find_map(|place| {
            let kind = self.kinds[self.free[place]].map(usize::from).or(drawn)?;
            allowed(kind).then_some((place, kind))
        })
    }

    /// Every tile's kind. Those that the game did not reach share the rest of the pool at random.
    fn into_kinds(self, rng: &mut impl Rng) -> Vec<Kind> {
        let mut rest: Vec<Kind> =
            self.pool.into_iter().zip(0..).flat_map(|(count, kind)| std::iter::repeat_n(kind, count)).collect();
        rest.shuffle(rng);
        self.kinds.into_iter().filter_map(|kind| kind.or_else(|| rest.pop())).collect()
    }
}
