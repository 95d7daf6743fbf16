use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use serde_json::json;
use sheepstack::tiles::board::Rules;
use sheepstack::tiles::game::{Game, Status};
use sheepstack::tiles::moves::{Hint, Move};
use sheepstack::tiles::recipe::Shape;
use sheepstack::tiles::review::{Review, review};

use crate::boards::*;
use crate::brute_force;

const TIGHT: Rules = Rules { slots: 3, match_size: 3 };

fn finished_at_random(rng: &mut ChaCha8Rng) -> Game {
    let mut game = small_game(21, rng);
    (0..rng.random_range(0..30)).for_each(|_| play_at_random(&mut game, rng));
    if !game.status().is_over() {
        game.play(&Move::Resign).unwrap();
    }
    game
}

/// Whether each step can be won, leaving out a resignation.
fn truth(game: &Game) -> Vec<bool> {
    let last = game.log().count() - usize::from(game.log().iter().last() == Some(Move::Resign));
    (0..=last).map(|step| brute_force::is_winnable(&game.rewound(step))).collect()
}

#[test]
fn a_review_names_the_step_that_brute_force_does_whatever_props_were_used() {
    let mut comebacks = 0;
    for seed in 0..1500 {
        let game = finished_at_random(&mut seeded(seed));
        let truth = truth(&game);
        let last_winnable = truth.iter().rposition(|&winnable| winnable);
        comebacks += usize::from(truth.windows(2).any(|pair| pair == [false, true]));
        match review(&game, &mut || true) {
            Review::Won => assert_eq!(game.status(), Status::Won),
            Review::NeverWinnable => assert_eq!(last_winnable, None),
            Review::Undecided => panic!("seed {seed} is undecided"),
            Review::Resigned { winnable_at, line } => {
                assert_eq!(winnable_at, truth.len() - 1);
                assert_wins(&game.rewound(winnable_at), &line);
            }
            Review::Mistake { winnable_at, lost_at, line } => {
                assert_eq!((Some(winnable_at), lost_at), (last_winnable, Some(winnable_at + 1)), "seed {seed}");
                assert_wins(&game.rewound(winnable_at), &line);
            }
        }
    }
    assert!(comebacks > 100, "only {comebacks} games went from lost to winnable");
}

#[test]
fn a_review_cut_short_claims_only_what_is_true() {
    let mut inexact = 0;
    for seed in 0..1500 {
        let rng = &mut seeded(seed);
        let game = finished_at_random(rng);
        let truth = truth(&game);
        match review(&game, &mut polls(rng.random_range(0..6))) {
            Review::Won | Review::Undecided => {}
            Review::NeverWinnable => assert!(!truth.contains(&true)),
            Review::Resigned { winnable_at, line } => assert_wins(&game.rewound(winnable_at), &line),
            Review::Mistake { winnable_at, lost_at, line } => {
                assert_wins(&game.rewound(winnable_at), &line);
                assert!(lost_at.is_none_or(|step| !truth[step..].contains(&true)), "seed {seed}");
                inexact += usize::from(lost_at != Some(winnable_at + 1));
            }
        }
    }
    assert!(inexact > 50, "only {inexact} reviews were cut short");
}

#[test]
fn a_mistake_that_was_undone_is_not_the_one_named() {
    let mut game = stacks(TIGHT, &[&[0, 0, 0], &[1, 1, 1]]);
    let moves = [Move::Pick(2), Move::Pick(5), Move::Undo, Move::Hint(Hint::Tile(1)), Move::Pick(1), Move::Pick(5)];
    moves.iter().for_each(|played| game.play(played).unwrap());
    let expected = Review::Mistake { winnable_at: 5, lost_at: Some(6), line: vec![0, 5, 4, 3] };
    assert_eq!(review(&game, &mut || true), expected);
}

#[test]
fn a_resigned_game_can_be_retried_from_the_step_before_the_resignation() {
    let mut game = stacks(TIGHT, &[&[0, 0, 0]]);
    play_picks(&mut game, &[2]);
    game.play(&Move::Resign).unwrap();
    assert_eq!(review(&game, &mut || true), Review::Resigned { winnable_at: 1, line: vec![1, 0] });
}

#[test]
fn careless_games_of_every_mode_get_an_exact_review() {
    for (seed, shape) in (0..12).zip(Shape::ALL.into_iter().cycle()) {
        let rng = &mut seeded(seed);
        let mut game = standard(shape, rng);
        while game.status() == Status::Playing {
            game.play(&random_pick(&game, rng)).unwrap();
        }
        let Review::Mistake { winnable_at, lost_at, line } = review(&game, &mut polls(10_000)) else {
            panic!("seed {seed} shows no mistake");
        };
        assert_eq!(lost_at, Some(winnable_at + 1));
        assert_wins(&game.rewound(winnable_at), &line);
    }
}

#[test]
fn stored_reviews_keep_their_json() {
    let stored = [
        (Review::Won, json!({"verdict": "won"})),
        (Review::NeverWinnable, json!({"verdict": "never_winnable"})),
        (Review::Undecided, json!({"verdict": "undecided"})),
        (
            Review::Resigned { winnable_at: 1, line: vec![2] },
            json!({"verdict": "resigned", "winnable_at": 1, "line": [2]}),
        ),
        (
            Review::Mistake { winnable_at: 1, lost_at: None, line: vec![2] },
            json!({"verdict": "mistake", "winnable_at": 1, "lost_at": null, "line": [2]}),
        ),
    ];
    for (review, json) in stored {
        assert_eq!(serde_json::to_value(&review).unwrap(), json);
        assert_eq!(serde_json::from_value::<Review>(json).unwrap(), review);
    }
}
