//! A player who pays little attention.

use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use sheepstack::tiles::game::Game;
use sheepstack::tiles::layout::TileId;

/// Likes kinds that are in the bar or free in numbers, and never looks ahead.
pub fn careless_pick(game: &Game, rng: &mut ChaCha8Rng) -> Option<TileId> {
    let position = game.position();
    let free: Vec<TileId> = position.board_tiles().filter(|&tile| position.is_free(game.board(), tile)).collect();
    free.iter().copied().max_by_key(|&tile| {
        let alike =
            |tiles: &[TileId]| tiles.iter().filter(|&&other| position.kind(other) == position.kind(tile)).count();
        let held = alike(position.bar());
        10 * (held + (held + alike(&free)).min(game.board().rules().match_size.into())) + rng.random_range(..14usize)
    })
}
