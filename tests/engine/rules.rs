use sheepstack::tiles::game::{Allowance::Casual, Game, Illegal, MAX_MOVES, Status};
use sheepstack::tiles::moves::Move;

use crate::boards::{bar, board, pick, row};

#[test]
fn a_later_tile_covers_by_overlap_and_touching_edges_do_not() {
    for (x, y, covers) in [(0, 0, true), (7, 7, true), (-7, 7, true), (8, 0, false), (0, -8, false), (7, 8, false)] {
        let mut game = Game::new(board(&[(0, 0, 0, false), (100, 0, 0, false), (x, y, 0, false)]), Casual);
        assert_eq!(game.play(&Move::Pick(0)) == Err(Illegal::Covered), covers, "at {x}, {y}");
    }
}

#[test]
fn a_pick_joins_its_kind_in_the_bar_and_three_vanish() {
    let mut game = row(&[0, 1, 2, 1, 0, 1, 0], Casual);
    pick(&mut game, 0..5);
    assert_eq!(bar(&game), [0, 0, 1, 1, 2]);
    pick(&mut game, [5]);
    assert_eq!((bar(&game), game.matched()), (vec![0, 0, 2], Some(1)));
}

#[test]
fn a_seventh_tile_loses_unless_it_completes_a_match() {
    let mut game = row(&[0, 0, 1, 1, 2, 2, 0, 3], Casual);
    pick(&mut game, 0..6);
    let mut unlucky = game.clone();
    pick(&mut game, [6]);
    pick(&mut unlucky, [7]);
    assert_eq!((game.status(), unlucky.status()), (Status::Playing, Status::Lost));
    assert_eq!(unlucky.play(&Move::Pick(6)), Err(Illegal::Over));
}

#[test]
fn a_game_is_won_only_when_no_tile_remains_anywhere() {
    let mut game = row(&[0, 0, 0], Casual);
    pick(&mut game, [0]);
    game.play(&Move::Shelve).unwrap();
    pick(&mut game, [1, 2]);
    assert_eq!(game.status(), Status::Playing);
    pick(&mut game, [0]);
    assert_eq!(game.status(), Status::Won);
    assert_eq!(game.play(&Move::Undo), Err(Illegal::Over));
}

#[test]
fn a_board_whose_last_tiles_cannot_match_ends_as_a_loss() {
    let mut game = row(&[0, 1], Casual);
    pick(&mut game, [0, 1]);
    assert_eq!(game.status(), Status::Lost);
}

#[test]
fn a_pile_cannot_be_picked_from_the_middle() {
    let mut game = Game::new(board(&[(0, 0, 0, true), (1, 0, 0, true), (2, 0, 0, true)]), Casual);
    assert_eq!(game.play(&Move::Pick(1)), Err(Illegal::Covered));
}

#[test]
fn a_game_ends_at_five_thousand_moves() {
    let mut game = row(&[0, 0, 0], Casual);
    for _ in 0..MAX_MOVES / 2 {
        pick(&mut game, [0]);
        game.play(&Move::Undo).unwrap();
    }
    assert_eq!((game.status(), game.play(&Move::Pick(0))), (Status::Lost, Err(Illegal::Over)));
}
