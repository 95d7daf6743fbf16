use std::collections::HashSet;

use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use sheepstack::tiles::board::{Kind, Rules};
use sheepstack::tiles::game::{Game, Status};
use sheepstack::tiles::moves::{Move, Prop};
use sheepstack::tiles::recipe::Shape;
use sheepstack::tiles::redeal::shuffle;

use crate::boards::*;
use crate::brute_force;

fn shuffled(game: &Game, rng: &mut ChaCha8Rng) -> Game {
    let mut after = game.clone();
    after.play(&Move::Shuffle(shuffle(game.board(), game.position(), rng))).expect("the kinds are the board's own");
    after
}

#[test]
fn a_shuffle_can_be_won_whenever_any_redeal_could() {
    let mut rescued = 0;
    let mut hopeless = 0;
    let mut shelved = 0;
    for seed in 0..5000 {
        let rng = &mut seeded(seed);
        let mut game = small_game(20, rng);
        let on_board = rng.random_range(1..=7);
        while game.position().board_tiles().count() > on_board && game.status() == Status::Playing {
            game.play(&random_pick(&game, rng)).unwrap();
            if game.position().bar().len() + 1 == usize::from(game.board().rules().slots) && rng.random_ratio(4, 5) {
                game.play(&Move::Shelve).unwrap();
            }
        }
        if game.check_prop(Prop::Shuffle).is_ok() {
            let possible = brute_force::can_be_redealt(&game);
            assert_eq!(brute_force::is_winnable(&shuffled(&game, rng)), possible, "{game:?}");
            rescued += usize::from(possible && !brute_force::is_winnable(&game));
            hopeless += usize::from(!possible);
            shelved += usize::from(game.position().shelf()[0].len() > 1);
        }
    }
    assert!(rescued > 100, "{rescued}, {hopeless}, {shelved}");
    assert!(hopeless > 100, "{rescued}, {hopeless}, {shelved}");
    assert!(shelved > 500, "{rescued}, {hopeless}, {shelved}");
}

#[test]
fn a_shuffle_rescues_full_size_games_with_a_crowded_bar_and_a_shelf() {
    for (seed, shape) in (0..30).zip(Shape::ALL.into_iter().cycle()) {
        let rng = &mut seeded(seed);
        let mut game = standard(shape, rng);
        for _ in 0..3 {
            game.play(&Move::Shelve).ok();
            while game.position().bar().len() < 4 {
                game.play(&random_pick(&game, rng)).unwrap();
            }
        }
        assert!(is_solved(&shuffled(&game, rng)), "seed {seed}");
    }
}

#[test]
fn a_shuffle_interleaves_kinds_and_differs_every_time() {
    // In one stack, the order of the tiles is the order of play.
    let kinds: Vec<Kind> = (0..180).map(|tile| tile % 12).collect();
    let game = stacks(Rules::STANDARD, &[&kinds]);
    let outcomes: HashSet<Vec<Kind>> =
        (0..20).map(|seed| shuffle(game.board(), game.position(), &mut seeded(seed))).collect();
    assert_eq!(outcomes.len(), 20);
    for outcome in &outcomes {
        assert!(repeat_share(outcome) < 0.4, "{outcome:?}");
    }
    let first_picks: HashSet<Kind> = outcomes.iter().map(|outcome| outcome[179]).collect();
    assert!(first_picks.len() > 6, "{first_picks:?}");
}

#[test]
fn a_hopeless_board_is_still_shuffled() {
    let game = stacks(Rules::STANDARD, &[&[0, 1, 2, 3, 4, 5, 6, 7, 8, 9]]);
    let after = shuffled(&game, &mut seeded(1));
    assert_ne!(after.position(), game.position());
}
