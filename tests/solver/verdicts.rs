use rand::RngExt;
use sheepstack::tiles::board::{Board, Rules};
use sheepstack::tiles::game::{Game, Status};
use sheepstack::tiles::layout::{Layout, Spot};
use sheepstack::tiles::moves::Move;
use sheepstack::tiles::recipe::{Number, Recipe, Shape};
use sheepstack::tiles::solve::{Verdict, solve};

use crate::boards::*;
use crate::brute_force;

/// Also says whether the game can be won.
fn assert_agrees_with_brute_force(game: &Game) -> bool {
    let winnable = brute_force::is_winnable(game);
    let verdict = verdict(game);
    assert!(if winnable { matches!(verdict, Verdict::Winnable(_)) } else { verdict == Verdict::Lost }, "{game:?}");
    winnable
}

#[test]
fn fresh_small_boards_get_the_verdict_of_brute_force() {
    let wins = (0..4000).filter(|&seed| assert_agrees_with_brute_force(&small_game(36, &mut seeded(seed)))).count();
    assert!((800..3200).contains(&wins), "{wins} wins make a lopsided sample");
}

#[test]
fn positions_after_picks_and_props_get_the_verdict_of_brute_force() {
    let mut wins = 0;
    let mut stacked_shelves = 0;
    for seed in 0..6000 {
        let rng = &mut seeded(seed);
        let mut game = small_game(30, rng);
        (0..rng.random_range(1..25)).for_each(|_| play_at_random(&mut game, rng));
        wins += usize::from(assert_agrees_with_brute_force(&game));
        stacked_shelves += usize::from(game.position().shelf()[0].len() > 1);
    }
    assert!((1000..5000).contains(&wins), "{wins} wins, {stacked_shelves} stacked shelves");
    assert!(stacked_shelves > 1000, "{wins} wins, {stacked_shelves} stacked shelves");
}

#[test]
fn a_won_game_needs_no_more_picks() {
    let mut game = stacks(Rules::STANDARD, &[&[0, 0, 0]]);
    play_picks(&mut game, &[2, 1, 0]);
    assert_eq!(verdict(&game), Verdict::Winnable(vec![]));
}

#[test]
fn a_last_slot_that_completes_a_match_wins_and_a_full_bar_is_lost() {
    let mut game = stacks(Rules { slots: 4, match_size: 3 }, &[&[0, 0, 0], &[1, 1, 1]]);
    play_picks(&mut game, &[2, 1, 5]);
    assert!(is_solved(&game));
    play_picks(&mut game, &[4]);
    assert_eq!(verdict(&game), Verdict::Lost);
}

#[test]
fn a_kind_that_makes_no_whole_matches_is_lost_without_a_search() {
    let game = stacks(Rules::STANDARD, &[&[0, 0], &[0, 0], &[1, 1]]);
    assert_eq!(solve(game.board(), game.position(), &mut polls(0)), Verdict::Lost);
}

#[test]
fn a_search_that_is_told_to_stop_says_unknown_and_asks_no_more() {
    let rng = &mut seeded(1);
    let game = scrambled(&dealt(Recipe::standard(Shape::Pyramid).with(Number::Tiles, 510), rng), rng);
    for allowed in [0, 1, 10, 100] {
        let mut asked = 0;
        let verdict = solve(game.board(), game.position(), &mut || {
            asked += 1;
            asked <= allowed
        });
        assert_eq!((verdict, asked), (Verdict::Unknown, allowed + 1));
    }
}

#[test]
fn generated_deals_of_every_size_are_solved() {
    for tiles in [3, 63, 66, 126, 129, 192, 195, 255, 258, 384, 387, 600] {
        let recipe = Recipe::standard(Shape::Scatter).with(Number::Tiles, tiles).with(Number::Kinds, 12.min(tiles / 3));
        assert!(is_solved(&dealt(recipe, &mut seeded(2))), "{tiles} tiles");
    }
}

#[test]
fn six_hundred_free_tiles_are_solved_under_any_rules() {
    for (slots, match_size, kind_count) in [(12, 6, 1), (6, 6, 4), (12, 2, 20), (2, 2, 2), (7, 3, 20)] {
        let spots = (0..600).map(|x| Spot { x, y: 0, pile: false }).collect();
        let kinds = (0..600).map(|tile| (tile % kind_count) as u8).collect();
        let board = Board::new(Rules { slots, match_size }, Layout::new(1, spots).unwrap(), kinds).unwrap();
        assert!(is_solved(&casual(board)));
    }
}

#[test]
fn one_stack_of_six_hundred_is_solved_on_a_small_thread() {
    let kinds: Vec<u8> = (0..600).map(|tile| tile as u8 % 2).collect();
    let game = stacks(Rules::STANDARD, &[&kinds]);
    let thread = std::thread::Builder::new().stack_size(256 * 1024).spawn(move || is_solved(&game));
    assert!(thread.unwrap().join().unwrap());
}

#[test]
fn a_hopeless_ending_under_a_wide_board_is_proven_lost() {
    // Twelve kinds in turn lie in one stack, and every other stack rests on it.
    let mut spots = vec![Spot { x: 0, y: 0, pile: false }; 36];
    let mut kinds: Vec<u8> = (0..36).map(|tile| tile % 12).collect();
    for tile in 0..240 {
        spots.push(Spot { x: [-7, 7][tile % 2], y: [-7, 7][tile / 2 % 2], pile: false });
        kinds.push((tile / 12 % 4) as u8);
    }
    let board = Board::new(Rules::STANDARD, Layout::new(8, spots).unwrap(), kinds).unwrap();
    assert_eq!(solve(&board, casual(board.clone()).position(), &mut polls(50)), Verdict::Lost);
}

#[test]
fn following_one_hint_after_another_wins() {
    for shape in Shape::ALL {
        let mut game = standard(shape, &mut seeded(3));
        while game.status() == Status::Playing {
            let Verdict::Winnable(line) = solve(game.board(), game.position(), &mut polls(2000)) else {
                panic!("no hint after {} moves of {shape:?}", game.log().count());
            };
            game.play(&Move::Pick(line[0])).unwrap();
        }
        assert_eq!(game.status(), Status::Won);
    }
}
