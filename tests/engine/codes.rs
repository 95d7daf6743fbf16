use proptest::prelude::*;
use proptest::sample::Index;
use sheepstack::portable::{self, CodeError, Portable};
use sheepstack::tiles::board::{Board, Rules};
use sheepstack::tiles::codec::{self, DecodeError};
use sheepstack::tiles::game::{Allowance, Game, MAX_MOVES};
use sheepstack::tiles::layout::{Layout, Spot};
use sheepstack::tiles::moves::{Hint, Move, Prop};
use sheepstack::tiles::recipe::{Recipe, Shape};
use sheepstack::tiles::sight;

use crate::boards::{board, pick, play_at_random, rng, row, seeded};

fn decoded(code: &str) -> Game {
    let Ok(Portable::Tiles(game)) = portable::decode(code) else { panic!("{code} is no tile game") };
    *game
}

#[test]
fn a_won_meadow_fits_in_two_thousand_characters_with_room_for_the_host() {
    let deal = Recipe::standard_plan(Shape::Meadow).deal(&mut rng(1));
    let game = Game::replay(deal.board, Allowance::Casual, deal.solution.into_iter().map(Move::Pick)).unwrap();
    assert!(portable::of_game(&game).len() < 1500);
}

#[test]
fn the_longest_game_that_the_rules_allow_fits_a_link() {
    let kinds: Vec<u8> = (0..600).map(|tile| (tile % 24) as u8).collect();
    let spots = (0..600).map(|tile| Spot { x: 2047 - tile, y: 2047 - tile * 3, pile: false }).collect();
    let board = Board::new(Rules::STANDARD, Layout::new(1, spots).unwrap(), kinds.clone()).unwrap();
    let mut game = Game::new(board, Allowance::Casual);
    for played in [Move::Shuffle(kinds), Move::Hint(Hint::Tile(599))] {
        while game.play(&played).is_ok() {}
    }
    assert!(game.uses(Prop::Shuffle) >= 75);
    assert!(game.log().count() == MAX_MOVES);
    assert_eq!(decoded(&portable::of_game(&game)).log(), game.log());
}

#[test]
fn boards_at_the_edges_of_the_coordinates_round_trip() {
    for (x, y) in [(i16::MIN, -5), (i16::MAX - 2047, i16::MIN)] {
        let game = Game::new(board(&[(x, y, 23, true), (x + 2047, y + 2047, 0, false)]), Allowance::Casual);
        assert_eq!(decoded(&portable::of_game(&game)).board(), game.board());
    }
}

#[test]
fn a_code_with_a_good_checksum_still_has_its_moves_judged() {
    let mut game = row(&[0, 0, 0], Allowance::Casual);
    pick(&mut game, [1, 0]);
    let stacked = board(&[(0, 0, 0, false), (0, 0, 0, false), (0, 0, 0, false)]);
    let forged = portable::seal('t', &[codec::encode_board(&stacked), codec::encode_moves(game.log())].concat());
    assert!(
        matches!(portable::decode(&forged), Err(CodeError::Tiles(DecodeError::Illegal(illegal))) if illegal.number == 1)
    );
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn codes_round_trip(seed: u64) {
        let game = play_at_random(seed, |_| ());
        let back = decoded(&portable::of_game(&game));
        prop_assert_eq!((back.board(), back.log(), back.position()), (game.board(), game.log(), game.position()));
    }

    #[test]
    fn a_cut_or_altered_code_is_refused(seed: u64, place: Index, letter in "[A-Za-z0-9é]") {
        let code = portable::of_game(&play_at_random(seed, |_| ()));
        let place = place.index(code.len());
        let altered = [&code[..place], &letter, &code[place + 1..]].concat();
        prop_assert!(portable::decode(&code[..place]).is_err());
        prop_assert_eq!(portable::decode(&altered).is_ok(), altered == code);
    }

    #[test]
    fn damaged_bytes_are_refused_or_give_a_game_that_can_be_drawn(seed: u64, damage: [(Index, u8); 30]) {
        let whole = codec::encode_game(&play_at_random(seed, |_| ()));
        for (attempt, (place, byte)) in damage.into_iter().enumerate() {
            let mut bytes = whole.clone();
            bytes[place.index(if attempt % 2 == 0 { 10 } else { whole.len() })] = byte;
            if let Ok(game) = codec::decode_game(&bytes) {
                prop_assert!(sight::visible(game.board(), game.position()).len() <= game.position().remaining());
            }
        }
    }
}
