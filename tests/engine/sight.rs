use proptest::prelude::*;
use sheepstack::tiles::sight::{Face, Seen, depths, visible};

use crate::boards::{board, play_at_random, seeded};

#[test]
fn a_depth_counts_the_tallest_stack_beneath_a_tile() {
    // A staircase of three, a lone tile, a tile that bridges the two, and one that only touches the bridged tile's edge.
    let tiles = [0, 4, 8, 20, 14, 28].map(|x| (x, 0, 0, false));
    assert_eq!(depths(board(&tiles).layout()), [1, 2, 3, 1, 4, 1]);
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_kind_shows_exactly_when_some_point_of_an_unpiled_or_free_tile_is_bare(seed: u64) {
        let game = play_at_random(seed, |_| ());
        let position = game.position();
let spots = game.board().layout().spots();
let size = game.board().layout().tile_size();
        let on_top_at = |x: i16, y: i16| position.board_tiles().rfind(|&tile| {
            let spot = spots[usize::from(tile)];
            (spot.x..spot.x + size).contains(&x) && (spot.y..spot.y + size).contains(&y)
        });
        let expected = position.board_tiles().filter_map(|tile| {
            let spot = spots[usize::from(tile)];
            let bare = (0..size * size).filter(|point| on_top_at(spot.x + point % size, spot.y + point / size) == Some(tile));
            let face = match bare.count() as i16 {
                0 => return None,
                all if all == size * size => Face::Free(position.kind(tile)),
                _ if spot.pile => Face::Down,
                _ => Face::Covered(position.kind(tile)),
            };
            Some(Seen { tile, face })
        });
        prop_assert_eq!(visible(game.board(), position), expected.collect::<Vec<_>>());
    }
}
