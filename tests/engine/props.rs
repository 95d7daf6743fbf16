use proptest::prelude::*;
use sheepstack::tiles::game::Allowance::{Casual, Ranked};
use sheepstack::tiles::game::{Game, Illegal, Status};
use sheepstack::tiles::moves::{Hint, Move};
use sheepstack::tiles::sight::{self, Face};

use crate::boards::{bar, board, pick, play_at_random, row, seeded};

fn pile() -> Game {
    Game::new(board(&[(0, 0, 0, true), (1, 0, 1, true), (2, 0, 2, true)]), Casual)
}

#[test]
fn after_undo_a_tile_that_is_covered_again_cannot_be_picked() {
    let mut game = Game::new(board(&[(0, 0, 0, false), (4, 4, 1, false)]), Casual);
    pick(&mut game, [1]);
    game.play(&Move::Undo).unwrap();
    assert_eq!(game.play(&Move::Pick(0)), Err(Illegal::Covered));
}

#[test]
fn each_further_undo_takes_back_one_more_pick_with_its_match() {
    let mut game = row(&[0, 1, 0, 0, 1], Casual);
    let mut positions = Vec::new();
    for tile in 0..5 {
        positions.push(game.position().clone());
        pick(&mut game, [tile]);
    }
    while let Some(earlier) = positions.pop() {
        game.play(&Move::Undo).unwrap();
        assert_eq!(game.position(), &earlier);
    }
    assert_eq!(game.play(&Move::Undo), Err(Illegal::Pointless));
}

#[test]
fn undoing_a_pile_pick_neither_destroys_nor_duplicates_a_tile() {
    let mut game = pile();
    pick(&mut game, [2, 1]);
    game.play(&Move::Undo).unwrap();
    assert_eq!(sight::pile_height(game.board(), game.position(), 1), 2);
    pick(&mut game, [1, 0]);
    assert_eq!(bar(&game), [2, 1, 0]);
}

#[test]
fn undo_stops_at_a_prop_that_changed_the_position_but_not_at_a_hint() {
    for (prop, after) in [
        (Move::Shelve, Err(Illegal::Pointless)),
        (Move::Shuffle(vec![1, 0]), Err(Illegal::Pointless)),
        (Move::Hint(Hint::NoWin), Ok(())),
    ] {
        let mut game = pile();
        pick(&mut game, [2]);
        game.play(&prop).unwrap();
        assert_eq!(game.play(&Move::Undo), after);
    }
}

#[test]
fn after_a_shuffle_the_face_on_a_pile_is_the_tile_received() {
    let mut game = pile();
    game.play(&Move::Shuffle(vec![2, 0, 1])).unwrap();
    assert_eq!(sight::visible(game.board(), game.position()).last().unwrap().face, Face::Free(1));
    pick(&mut game, [2]);
    assert_eq!(bar(&game), [1]);
}

#[test]
fn a_shuffle_cannot_bring_in_other_tiles() {
    assert_eq!(pile().play(&Move::Shuffle(vec![0, 0, 0])), Err(Illegal::ForeignShuffle));
    assert_eq!(pile().play(&Move::Shuffle(vec![0, 1])), Err(Illegal::ForeignShuffle));
}

#[test]
fn shelving_takes_the_first_three_as_shown_and_not_as_picked() {
    let mut game = row(&[0, 1, 2, 0, 5], Casual);
    pick(&mut game, 0..4);
    game.play(&Move::Shelve).unwrap();
    assert_eq!((game.position().shelf(), bar(&game)), (&[vec![0], vec![3], vec![1]], vec![2]));
}

#[test]
fn a_second_shelving_stacks_on_the_first() {
    let mut game = row(&[0, 1, 2, 3, 4], Casual);
    for tiles in [0..3, 3..4] {
        pick(&mut game, tiles);
        game.play(&Move::Shelve).unwrap();
    }
    assert_eq!(game.play(&Move::Pick(0)), Err(Illegal::Covered));
    pick(&mut game, [3, 0, 1, 2]);
    assert_eq!(bar(&game), [3, 0, 1, 2]);
}

#[test]
fn a_ranked_game_with_a_full_bar_waits_for_its_one_revive() {
    let mut game = row(&[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10], Ranked);
    pick(&mut game, 0..7);
    assert_eq!((game.status(), game.clone().play(&Move::Undo)), (Status::Stuck, Err(Illegal::BarFull)));
    let mut declined = game.clone();
    declined.play(&Move::Resign).unwrap();
    assert_eq!((declined.status(), declined.play(&Move::Revive)), (Status::Lost, Err(Illegal::Over)));
    game.play(&Move::Revive).unwrap();
    pick(&mut game, 7..10);
    assert_eq!((game.status(), game.play(&Move::Revive)), (Status::Lost, Err(Illegal::Spent)));
}

#[test]
fn a_ranked_game_has_one_of_each_prop_and_no_hints() {
    for prop in [Move::Undo, Move::Shelve, Move::Shuffle(vec![0; 8])] {
        let mut game = row(&[0; 9], Ranked);
        pick(&mut game, [0]);
        game.play(&prop).unwrap();
        pick(&mut game, [1]);
        assert_eq!(game.play(&prop), Err(Illegal::Spent));
        assert_eq!(game.play(&Move::Hint(Hint::NoWin)), Err(Illegal::Spent));
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn random_picks_and_props_conserve_tiles(seed: u64) {
        play_at_random(seed, |game| {
            let position = game.position();
            let mut present: Vec<_> = position.board_tiles().chain(position.bar().to_vec()).chain(position.shelf().concat()).collect();
            let mut vanished = [0; 24];
            game.board().kinds().iter().for_each(|&kind| vanished[usize::from(kind)] += 1);
            present.iter().for_each(|&tile| vanished[usize::from(position.kind(tile))] -= 1);
            assert!(vanished.iter().all(|&count: &i32| count >= 0 && count % 3 == 0), "{vanished:?}");
            present.sort_unstable();
            assert!(present.is_sorted_by(|a, b| a < b), "a tile is in two places");
        });
    }

    #[test]
    fn the_replay_reproduces_every_position(seed: u64) {
        let mut positions = Vec::new();
        let game = play_at_random(seed, |game| positions.push(game.position().clone()));
        let mut replay = game.rewound(0);
        prop_assert_eq!(game.log().count(), positions.len());
        for (played, position) in game.log().iter().zip(&positions) {
            replay.play(&played).unwrap();
            prop_assert_eq!(replay.position(), position);
        }
    }
}
