//! The part that each layer plays. From the top: a crest, the figure, its rim, thin towers, and a wider base.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

/// Ways to step half a tile from the figure's own tiles, as (right, down) in the left half.
pub type Offsets = &'static [(i16, i16)];

const IN_PLACE: Offsets = &[(0, 0)];
const SIDEWAYS: Offsets = &[(-1, 0), (1, 0)];
const UPRIGHT: Offsets = &[(0, -1), (0, 1)];
const DIAGONAL: Offsets = &[(-1, -1), (1, -1), (-1, 1), (1, 1)];
const STRADDLES: [Offsets; 3] = [SIDEWAYS, UPRIGHT, DIAGONAL];

/// The layers that peep out from under the figure, upper first.
const RIMS: [&[Offsets]; 7] = [
    &[DIAGONAL],
    &[SIDEWAYS],
    &[&[(0, 1)]],
    &[&[(-1, 1)]],
    &[&[(0, 1)], &[(0, -1)]],
    &[&[(-1, 0)], &[(0, 1)]],
    &[UPRIGHT, &[(-1, 0)]],
];

#[derive(Clone, Copy)]
pub struct Storey {
    pub steps: Offsets,
    /// Whether its tiles are meant to stick out of the figure's outline.
    pub overhangs: bool,
    /// Its claim on the tiles, relative to the other layers.
    pub share: f32,
}

/// So large that the layer is whole before the others grow.
const WHOLE: f32 = 100.0;

/// Bottom first.
pub fn plan(layers: usize, rng: &mut impl Rng) -> Vec<Storey> {
    let inner = |steps, share| Storey { steps, overhangs: false, share };
    let mut storeys = Vec::with_capacity(layers);
    // Mostly one or two layers: a bare figure looks flat.
    let crest = [0, 1, 1, 1, 2, 2, 2][rng.random_range(..7usize)].min(layers / 4);
    storeys.extend([inner(IN_PLACE, 0.5), inner(DIAGONAL, 1.2)].into_iter().skip(2 - crest));
    storeys.push(inner(IN_PLACE, WHOLE));
    let rim = RIMS.choose(rng).expect("there are rims");
    storeys.extend(rim.iter().map(|&steps| Storey { steps, overhangs: true, share: WHOLE / 4.0 }));
    storeys.truncate(layers);

    let body = layers - storeys.len();
    let tower = *STRADDLES.choose(rng).expect("there are straddles");
    let waist = rng.random_range(0.35..0.6);
    storeys.extend((0..body).map(|depth| {
        let from_waist = ((depth as f32 + 0.5) / body as f32 - waist).abs();
        // Alternate layers straddle each other, so that one tile frees two or four, and those free one.
        let straddle = if from_waist < 0.3 { tower } else { STRADDLES[depth / 2 % STRADDLES.len()] };
        inner(if depth % 2 == 0 { IN_PLACE } else { straddle }, 1.0 + 9.0 * from_waist * from_waist)
    }));
    storeys.reverse();
    storeys
}
