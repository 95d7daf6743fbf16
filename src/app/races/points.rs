//! What a round is worth.

use crate::store::racers::Racer;

/// For clearing the whole board. Part of it earns its share.
const POINTS_FOR_THE_BOARD: usize = 100;

/// For being this far behind the first to clear the board, counted in places.
fn bonus(behind: usize) -> usize {
    match behind {
        0 => 50,
        1 => 40,
        _ => 32usize.saturating_sub(behind),
    }
}

/// Gives each racer their points for a round that has ended.
pub(super) fn score(racers: &mut [Racer], tiles: usize) {
    let mut times = Vec::from_iter(racers.iter().filter_map(Racer::won_in));
    times.sort_unstable();
    for racer in racers {
        let bonus = racer.won_in().map_or(0, |own| bonus(times.partition_point(|&time| time < own)));
        racer.round_points = (racer.cleared * POINTS_FOR_THE_BOARD / tiles + bonus) as u32;
    }
}
