use rand::RngExt;
use sheepstack::tiles::game::{Allowance, Game};
use sheepstack::tiles::moves::Move;

use crate::boards::*;

#[test]
fn undo_gives_the_position_of_a_game_in_which_the_pick_was_never_made() {
    let mut matches_undone = 0;
    let mut reshelved = 0;
    for seed in 0..1000 {
        let rng = &mut seeded(seed);
        let mut game = small_game(36, rng);
        for _ in 0..60 {
            let before = game.position().clone();
            if rng.random_ratio(3, 4) {
                play_at_random(&mut game, rng);
            } else if game.play(&Move::Undo).is_ok() {
                let mut kept = Vec::new();
                for played in game.log().iter() {
                    if played == Move::Undo { drop(kept.pop()) } else { kept.push(played) }
                }
                let naive = Game::replay(game.board().clone(), Allowance::Casual, kept).unwrap();
                assert_eq!((game.position(), game.last_pick()), (naive.position(), naive.last_pick()), "seed {seed}");
                matches_undone += usize::from(game.position().cleared() < before.cleared());
                reshelved += usize::from(game.position().shelf() != before.shelf());
            }
        }
    }
    assert!(matches_undone > 500, "{matches_undone} matches, {reshelved} from the shelf");
    assert!(reshelved > 500, "{matches_undone} matches, {reshelved} from the shelf");
}
