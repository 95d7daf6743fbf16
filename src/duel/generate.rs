//! Random arenas.

use rand::Rng;
use rand::seq::SliceRandom;

use super::arena::{Arena, Cell, Size};

const INNER_WALLS: usize = 20;

/// Tries each place for a pair of walls at most once, and skips those that would part the starts.
///
/// It cannot run short of places: a skipped place lies on every path between the starts, or its mirror image does,
/// and with so few walls the shortest path leaves most places untouched.
pub fn arena(size: Size, rng: &mut impl Rng) -> Arena {
    // The centre of a square arena is its own mirror image, and would make the count odd.
    let mut places: Vec<Cell> =
        size.first_half().filter(|&cell| !size.is_start(cell) && size.mirror(cell) != cell).collect();
    places.shuffle(rng);

    let mut walls = Vec::new();
    for place in places {
        if Arena::new(size, walls.iter().copied().chain([place])).is_ok() {
            walls.push(place);
        }
        if 2 * walls.len() == INNER_WALLS {
            break;
        }
    }
    Arena::new(size, walls).expect("each wall was checked as it was added")
}
