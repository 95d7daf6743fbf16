//! Builds a deal around its win. Each match of the win is dug out of tiles that are in sight, tall stacks first.
//!
//! So a player who looks before picking can follow it, while the matches that merely lie open lead astray.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};

use super::table::{Survey, Table};
use crate::tiles::board::{Board, Kind, Rules};
use crate::tiles::deal::Deal;
use crate::tiles::layout::{Layout, TileId};
use crate::tiles::sight::Face;

// How much the win likes a tile, by how it lay after the match before. A free one weighs 1.
const COVERED_WEIGHT: f64 = 200.0;
const HIDDEN_WEIGHT: f64 = 0.002;
/// In the harshest deal, the win likes a tile in proportion to this power of its depth.
const DEPTH_POWER: f64 = 4.0;
/// It also keeps to one pit, by this power of the distance. Peeled evenly, a wide heap is won by any way of matching.
const PIT_POWER: f64 = 20.0;
/// The chance that the way to a match takes one more tile of a later match.
const STRAY_CHANCE: f64 = 0.2;

/// A deal that tends to be gentler as `tilt` rises to 1, and harsher as it falls to -1.
///
/// The rules must be valid, and the layout must hold a whole number of matches, at least one for each kind.
pub(super) fn deal(layout: Layout, rules: Rules, kind_count: usize, tilt: f64, rng: &mut impl Rng) -> Deal {
    let match_count = layout.tile_count() / usize::from(rules.match_size);
    let stretches = stretches(match_count, rules, rng);
    let solution = picks_along(&Board::blank(rules, layout.clone()), &stretches, tilt, rng);
    // Matches that share a kind can only vanish sooner, so the picks win whatever kinds the matches get.
    let kinds = kinds_of_matches(match_count, kind_count, tilt.max(0.0), rng);
    Deal::along(layout, rules, solution, stretches.iter().flatten().map(|&number| kinds[number]))
}

/// The win as the number of each pick's match, split after each match. On the way to one, it picks tiles of later ones.
fn stretches(match_count: usize, rules: Rules, rng: &mut impl Rng) -> Vec<Vec<usize>> {
    let match_size = usize::from(rules.match_size);
    // How many tiles may wait in the bar. This leaves room for a whole match, and mostly for a slip as well.
    let most_waiting = (3 * usize::from(rules.slots - rules.match_size)).div_ceil(4);
    let mut unbegun = 0..match_count;
    let mut waiting: Vec<usize> = Vec::new();
    let mut stretches = Vec::with_capacity(match_count);
    for _ in 0..match_count {
        let resumes = rng.random_range(0..most_waiting.max(1)) < waiting.len();
        let fresh = if resumes { None } else { unbegun.next() };
        let number = fresh.or_else(|| waiting.choose(rng).copied()).expect("a match is left");
        let held = waiting.extract_if(.., |other| *other == number).count();
        let mut stretch = vec![number; match_size - held - 1];
        // A fresh match always takes a tile of another on the way, or its kind would come three times in a row.
        while waiting.len() < most_waiting && (stretch.len() + 1 == match_size || rng.random_bool(STRAY_CHANCE)) {
            let has_room = |number: &usize| waiting.iter().filter(|&other| other == number).count() + 1 < match_size;
            let begun = waiting.choose(rng).copied().filter(|number| has_room(number) && rng.random());
            let Some(stray) = begun.or_else(|| unbegun.next()) else { break };
            waiting.push(stray);
            stretch.push(stray);
        }
        stretch[usize::from(held == 0)..].shuffle(rng);
        stretch.push(number);
        stretches.push(stretch);
    }
    stretches
}

/// A legal order of picks, in which each stretch keeps to the tiles that were in sight when it began.
fn picks_along(blank: &Board, stretches: &[Vec<usize>], tilt: f64, rng: &mut impl Rng) -> Vec<TileId> {
    let survey = Survey::new(blank);
    let mut table = Table::new(&survey);
    let urgency = urgency(blank.layout(), &survey.depths, tilt, rng);
    // A gentle win wanders as a hasty player does.
    let [covered, hidden] = [COVERED_WEIGHT, HIDDEN_WEIGHT].map(|weight| weight.powf(1.0 - tilt.max(0.0)));
    let mut picks = Vec::with_capacity(urgency.len());
    for stretch in stretches {
        let mut weights = vec![hidden; urgency.len()];
        for seen in table.seen() {
            weights[usize::from(seen.tile)] = match seen.face {
                Face::Free(_) => 1.0,
                Face::Covered(_) => covered,
                Face::Down => hidden,
            };
        }
        for _ in stretch {
            let free: Vec<TileId> = table.seen().map(|seen| seen.tile).filter(|&tile| table.is_free(tile)).collect();
            let weight = |&tile: &TileId| weights[usize::from(tile)] * urgency[usize::from(tile)];
            let &tile = free.choose_weighted(rng, weight).expect("a tile is free");
            table.pick(tile);
            picks.push(tile);
        }
    }
    picks
}

/// For each tile, how much the win likes its place.
fn urgency(layout: &Layout, depths: &[u16], tilt: f64, rng: &mut impl Rng) -> Vec<f64> {
    let (pit_x, pit_y) = layout.offset(rng.random_range(layout.ids()));
    let of_tile = |(tile, &depth): (TileId, &u16)| {
        let (x, y) = layout.offset(tile);
        let distance = f64::from(x.abs_diff(pit_x)).hypot(y.abs_diff(pit_y).into()) / f64::from(layout.tile_size());
        f64::from(depth).powf(DEPTH_POWER * (1.0 - tilt) / 2.0) * (3.0 + distance).powf(PIT_POWER * tilt.min(0.0))
    };
    layout.ids().zip(depths).map(of_tile).collect()
}

/// Shares the kinds out evenly. The gentler the deal, the closer together a kind's matches come, so few are in play.
fn kinds_of_matches(match_count: usize, kind_count: usize, gentleness: f64, rng: &mut impl Rng) -> Vec<Kind> {
    let spread = match_count as f64 * (3.0 / kind_count as f64 + 4.0 * (1.0 - gentleness).powi(4));
    let mut numbers: Vec<usize> = (0..match_count).collect();
    numbers.sort_by_cached_key(|&number| number + (spread * rng.random::<f64>()) as usize);
    let mut order: Vec<Kind> = (0..kind_count as Kind).collect();
    order.shuffle(rng);
    let mut kinds = vec![0; match_count];
    for (rank, number) in numbers.into_iter().enumerate() {
        kinds[number] = order[rank * kind_count / match_count];
    }
    // Matches that follow each other get different kinds, so that the win has no long runs of one.
    for number in 1..match_count {
        if let Some(unlike) = (number..match_count).find(|&later| kinds[later] != kinds[number - 1]) {
            kinds.swap(number, unlike);
        }
    }
    kinds
}
