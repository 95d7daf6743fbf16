//! Deals that can be won: choose a legal removal order, then lay kinds along it so that the bar never fills.

use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use super::board::{Board, Kind, MAX_KINDS, Rules};
use super::layout::{Layout, TileId};

/// A kind's weight after none, one, and more of itself in a row. A run of three comes only when nothing else is safe.
const REPEAT_WEIGHTS: [f64; 3] = [1.0, 0.02, 1e-15];

/// A board, and one order of picks that wins it.
#[derive(Clone, Debug)]
pub struct Deal {
    pub board: Board,
    pub solution: Vec<TileId>,
}

impl Deal {
    /// Lays a sequence of kinds along an order of picks.
    pub(super) fn along(
        layout: Layout,
        rules: Rules,
        solution: Vec<TileId>,
        sequence: impl IntoIterator<Item = Kind>,
    ) -> Self {
        let mut kinds = vec![0; solution.len()];
        for (&tile, kind) in solution.iter().zip(sequence) {
            kinds[usize::from(tile)] = kind;
        }
        let board = Board::new(rules, layout, kinds).expect("the caller checked the rules and the kinds");
        Self { board, solution }
    }
}

/// The rules must be valid, and the layout must hold a whole number of matches, at least one for each kind.
pub fn deal(layout: Layout, rules: Rules, kind_count: usize, rng: &mut impl Rng) -> Deal {
    let matches = share_out(layout.tile_count() / usize::from(rules.match_size), kind_count, rng);
    let solution = removal_order(&layout, rng);
    let sequence = safe_sequence(matches, rules, rng);
    Deal::along(layout, rules, solution, sequence)
}

/// Each kind's number of matches: as even as can be, the leftovers going to different kinds.
fn share_out(matches: usize, kind_count: usize, rng: &mut impl Rng) -> Vec<usize> {
    let mut shares: Vec<usize> =
        (0..kind_count).map(|kind| matches / kind_count + usize::from(kind < matches % kind_count)).collect();
    shares.shuffle(rng);
    shares
}

fn removal_order(layout: &Layout, rng: &mut impl Rng) -> Vec<TileId> {
    let mut covers: Vec<usize> = layout.ids().map(|tile| layout.above(tile).count()).collect();
    let mut free: Vec<TileId> = layout.ids().filter(|&tile| covers[usize::from(tile)] == 0).collect();
    let mut order = Vec::with_capacity(covers.len());
    // `choose` would draw other numbers, and change the puzzle of every seed.
    while let Ok(&tile) = free.choose_weighted(rng, |_| 1.0) {
        free.retain(|&other| other != tile);
        order.push(tile);
        for lower in layout.below(tile) {
            covers[usize::from(lower)] -= 1;
            if covers[usize::from(lower)] == 0 {
                free.push(lower);
            }
        }
    }
    order
}

/// Interleaved kinds that can be picked in this order without filling the bar.
fn safe_sequence(matches: Vec<usize>, rules: Rules, rng: &mut impl Rng) -> Vec<Kind> {
    let match_size = usize::from(rules.match_size);
    let mut left: Vec<usize> = matches.iter().map(|count| count * match_size).collect();
    // This only draws numbers, so that every seed keeps its puzzle.
    left.clone().shuffle(rng);
    let mut held = [0; MAX_KINDS];
    let mut sequence = Vec::new();
    loop {
        let in_bar: usize = held.iter().sum();
        let longest = held.iter().copied().max().unwrap_or(0);
        // After the pick there must still be room to finish the longest run.
        let is_safe = |kind: usize| in_bar + 1 + match_size - longest.max(held[kind] + 1) <= usize::from(rules.slots);
        let choices: Vec<usize> = (0..left.len()).filter(|&kind| left[kind] > 0 && is_safe(kind)).collect();
        let weight = |&kind: &usize| {
            let run = sequence.iter().rev().take(2).take_while(|&&earlier| usize::from(earlier) == kind).count();
            left[kind] as f64 * REPEAT_WEIGHTS[run]
        };
        let Ok(&kind) = choices.choose_weighted(rng, weight) else {
            return sequence;
        };
        left[kind] -= 1;
        held[kind] = (held[kind] + 1) % match_size;
        sequence.push(kind as Kind);
    }
}
