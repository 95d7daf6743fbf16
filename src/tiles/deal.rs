//! Deals that can be won: choose a legal removal order, then lay kinds along it so that the bar never fills.

use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use super::board::{Board, Kind, MAX_KINDS, Rules};
use super::layout::{Layout, TileId};

/// A kind's weight after none, one, and more of itself in a row. A run of three comes only when nothing else is safe.
const REPEAT_WEIGHTS: [f64; 3] = [1.0, 0.02, 1e-15];
/// In the gentlest deal, each kind is used up this much more slowly than the one before.
const STAGGER: f64 = 0.55;
/// In the gentlest deal, the extra weight of a kind that is already in the bar.
const EAGERNESS: f64 = 15.0;
/// In the harshest deal, a free tile is taken in proportion to this power of its height.
const HEIGHT_POWER: f64 = 3.0;
/// In a sparse opening, the weight of a tile that starts free. Picked close together, they would have to match.
const PATIENCE: f64 = 0.2;
/// In a sparse opening, what a kind's weight on such a tile is multiplied by, for each that it already has.
const STALENESS: f64 = 0.02;

/// A board, and one order of picks that wins it.
#[derive(Clone, Debug)]
pub struct Deal {
    pub board: Board,
    pub solution: Vec<TileId>,
}

/// The rules must be valid, and the layout must hold a whole number of matches, at least one for each kind.
pub fn deal(layout: Layout, rules: Rules, kind_count: usize, rng: &mut impl Rng) -> Deal {
    tilted_deal(layout, rules, kind_count, 0.0, rng)
}

/// A deal that tends to be gentler as `tilt` rises to 1, and harsher as it falls to -1.
///
/// A gentle deal brings its kinds in a few at a time and finishes matches sooner. The winning order of a harsh one
/// digs down the tallest stacks first, so that matching whatever lies in the open leads astray.
pub fn tilted_deal(layout: Layout, rules: Rules, kind_count: usize, tilt: f64, rng: &mut impl Rng) -> Deal {
    styled_deal(layout, rules, kind_count, tilt, Opening::Any, rng)
}

/// What the top of a board offers.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Opening {
    Any,
    /// The tiles that lie free at the start are of as many kinds as can be, so that digging begins early.
    Sparse,
}

/// As `tilted_deal`, with a choice of opening.
pub(super) fn styled_deal(
    layout: Layout,
    rules: Rules,
    kind_count: usize,
    tilt: f64,
    opening: Opening,
    rng: &mut impl Rng,
) -> Deal {
    let is_spread = |tile| opening == Opening::Sparse && layout.above(tile).next().is_none();
    let spread: Vec<bool> = layout.ids().map(is_spread).collect();
    let gentleness = tilt.clamp(0.0, 1.0);
    let harshness = (-tilt).clamp(0.0, 1.0);
    let matches = share_out(layout.tile_count() / usize::from(rules.match_size), kind_count, rng);
    let solution = removal_order(&layout, harshness, &spread, rng);
    let turns: Vec<bool> = solution.iter().map(|&tile| spread[usize::from(tile)]).collect();
    let sequence = safe_sequence(matches, rules, gentleness, &turns, rng);
    laid(layout, rules, solution, sequence)
}

/// A deal that is won by picking in this order, which must be legal.
pub(super) fn deal_along(
    layout: Layout,
    solution: Vec<TileId>,
    rules: Rules,
    kinds: usize,
    rng: &mut impl Rng,
) -> Deal {
    let matches = share_out(layout.tile_count() / usize::from(rules.match_size), kinds, rng);
    let sequence = safe_sequence(matches, rules, 0.0, &[], rng);
    laid(layout, rules, solution, sequence)
}

fn laid(layout: Layout, rules: Rules, solution: Vec<TileId>, sequence: Vec<Kind>) -> Deal {
    let mut kinds = vec![0; solution.len()];
    for (&tile, kind) in solution.iter().zip(sequence) {
        kinds[usize::from(tile)] = kind;
    }
    let board = Board::new(rules, layout, kinds).expect("the caller checked the rules and the kinds");
    Deal { board, solution }
}

/// Each kind's number of matches: as even as can be, the leftovers going to different kinds.
fn share_out(matches: usize, kind_count: usize, rng: &mut impl Rng) -> Vec<usize> {
    let mut shares: Vec<usize> =
        (0..kind_count).map(|kind| matches / kind_count + usize::from(kind < matches % kind_count)).collect();
    shares.shuffle(rng);
    shares
}

/// For each tile, the length of the longest chain of tiles that starts with it and goes down.
fn heights(layout: &Layout) -> Vec<f64> {
    let mut heights = Vec::with_capacity(layout.tile_count());
    for tile in layout.ids() {
        heights.push(1.0 + layout.below(tile).map(|lower| heights[usize::from(lower)]).fold(0.0, f64::max));
    }
    heights
}

/// The tiles marked in `spread` tend to wait.
fn removal_order(layout: &Layout, harshness: f64, spread: &[bool], rng: &mut impl Rng) -> Vec<TileId> {
    let urgency =
        |(height, &waits): (f64, &bool)| height.powf(HEIGHT_POWER * harshness) * if waits { PATIENCE } else { 1.0 };
    let urgency: Vec<f64> = heights(layout).into_iter().zip(spread).map(urgency).collect();
    let mut covers: Vec<usize> = layout.ids().map(|tile| layout.above(tile).count()).collect();
    let mut free: Vec<TileId> = layout.ids().filter(|&tile| covers[usize::from(tile)] == 0).collect();
    let mut order = Vec::with_capacity(covers.len());
    while let Ok(&tile) = free.choose_weighted(rng, |&tile| urgency[usize::from(tile)]) {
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

/// How fast each kind is used up. The three slowest keep pace, so that no deal ends in a run of one kind.
fn hastes(kind_count: usize, gentleness: f64, rng: &mut impl Rng) -> Vec<f64> {
    let haste = |rank: usize| (1.0 - STAGGER * gentleness).powi(rank.min(kind_count.saturating_sub(3)) as i32);
    let mut hastes: Vec<f64> = (0..kind_count).map(haste).collect();
    hastes.shuffle(rng);
    hastes
}

/// Interleaved kinds that can be picked in this order without filling the bar.
///
/// The turns marked in `spread` share out the kinds as evenly as is safe.
fn safe_sequence(matches: Vec<usize>, rules: Rules, gentleness: f64, spread: &[bool], rng: &mut impl Rng) -> Vec<Kind> {
    let match_size = usize::from(rules.match_size);
    let mut left: Vec<usize> = matches.iter().map(|count| count * match_size).collect();
    let haste = hastes(left.len(), gentleness, rng);
    let mut held = [0; MAX_KINDS];
    let mut shown = [0; MAX_KINDS];
    let mut sequence = Vec::new();
    loop {
        let is_spread = spread.get(sequence.len()) == Some(&true);
        let in_bar: usize = held.iter().sum();
        let longest = held.iter().copied().max().unwrap_or(0);
        // After the pick there must still be room to finish the longest run.
        let is_safe = |kind: usize| in_bar + 1 + match_size - longest.max(held[kind] + 1) <= usize::from(rules.slots);
        let choices: Vec<usize> = (0..left.len()).filter(|&kind| left[kind] > 0 && is_safe(kind)).collect();
        let weight = |&kind: &usize| {
            let begun = if held[kind] > 0 { 1.0 + EAGERNESS * gentleness } else { 1.0 };
            let run = sequence.iter().rev().take(2).take_while(|&&earlier| usize::from(earlier) == kind).count();
            let novelty = if is_spread { STALENESS.powi(shown[kind]) } else { 1.0 };
            left[kind] as f64 * haste[kind] * begun * novelty * REPEAT_WEIGHTS[run]
        };
        let Ok(&kind) = choices.choose_weighted(rng, weight) else {
            return sequence;
        };
        left[kind] -= 1;
        shown[kind] += i32::from(is_spread);
        held[kind] = (held[kind] + 1) % match_size;
        sequence.push(kind as Kind);
    }
}
