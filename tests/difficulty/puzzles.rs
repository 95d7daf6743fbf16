use std::collections::HashSet;

use sheepstack::tiles::board::{Board, Rules};
use sheepstack::tiles::game::{Allowance, Game, Illegal, Status};
use sheepstack::tiles::layout::{Layout, Spot};
use sheepstack::tiles::moves::{Move, Prop};
use sheepstack::tiles::puzzle::{Grade, losing_choices, puzzle_deal};
use sheepstack::tiles::recipe::Shape;

use crate::fixtures::{assert_winnable, seeded, standard};
use crate::greedy::greedy_wins;

#[test]
fn a_puzzle_can_be_won_but_not_greedily_and_has_the_choices_of_its_grade() {
    for (grade, seed) in Grade::ALL.into_iter().flat_map(|grade| (0..6).map(move |seed| (grade, seed))) {
        let rng = &mut seeded(seed);
        let deal = puzzle_deal(grade, rng);
        assert_winnable(&deal);
        assert!(grade.band().contains(&losing_choices(&deal.board).unwrap()), "{grade:?}, seed {seed}");
        assert!(!(0..3).any(|_| greedy_wins(&deal.board, rng)), "{grade:?}, seed {seed}");
    }
}

#[test]
fn every_shape_fits_a_phone_and_shows_the_upper_half_of_every_tile() {
    for grade in Grade::ALL {
        let mut shapes = HashSet::new();
        for seed in 0..12 {
            let board = puzzle_deal(grade, &mut seeded(seed)).board;
            let layout = board.layout();
            let size = board.layout().tile_size() as u16;
            assert!((24..=54).contains(&layout.tile_count()));
            assert!(layout.spots().iter().all(|spot| !spot.pile));
            assert!(2 * layout.bounds().width <= 15 * size);
            assert!(layout.bounds().height <= 8 * size);
            for tile in layout.ids() {
                assert!(layout.above(tile).all(|upper| layout.offset(upper).1 >= layout.offset(tile).1 + size / 2));
            }
            shapes.insert(layout.ids().map(|tile| layout.offset(tile)).collect::<Vec<_>>());
        }
        assert_eq!(shapes.len(), 4, "the seeds miss a shape of {grade:?}");
    }
}

#[test]
fn the_same_seed_gives_the_same_puzzle() {
    let board = |seed| puzzle_deal(Grade::default(), &mut seeded(seed)).board;
    assert_eq!(board(1), board(1));
    assert_ne!(board(1), board(2));
}

#[test]
fn a_choice_can_lose_where_one_match_keeps_the_win_and_another_does_not() {
    let count = |stacks: &[&[u8]]| {
        let spots = stacks.iter().zip(0..).flat_map(|(stack, x)| vec![Spot { x, y: 0, pile: false }; stack.len()]);
        let layout = Layout::new(1, spots.collect()).unwrap();
        losing_choices(&Board::new(Rules { slots: 3, match_size: 3 }, layout, stacks.concat()).unwrap())
    };
    assert_eq!(count(&[&[0, 0, 0], &[1, 1, 1]]), Some(0));
    assert_eq!(count(&[&[0, 1, 1, 1, 0, 0, 0], &[0], &[0]]), Some(1));
    assert_eq!(count(&[&[0, 1, 0, 1, 0, 1]]), None);
    assert_eq!(losing_choices(&standard(Shape::Meadow).deal(&mut seeded(0)).board), None);
}

#[test]
fn a_grade_rises_with_a_win_and_falls_with_a_loss_that_says_something() {
    let after = |own, played, won| Grade::new(own).unwrap().after(Grade::new(played).unwrap(), won).number();
    assert_eq!([after(3, 3, true), after(3, 5, true), after(3, 2, true), after(5, 5, true)], [4, 4, 3, 5]);
    assert_eq!([after(3, 3, false), after(3, 1, false), after(3, 4, false), after(1, 1, false)], [2, 2, 3, 1]);
    assert_eq!((Grade::new(0), Grade::new(6), Grade::default().number()), (None, None, 1));
}

#[test]
fn a_game_without_props_refuses_each_and_is_lost_when_its_bar_fills() {
    let layout = Layout::new(1, (0..9).map(|x| Spot { x, y: 0, pile: false }).collect()).unwrap();
    let board = Board::new(Rules::STANDARD, layout, (0..9).collect()).unwrap();
    let mut game = Game::new(board, Allowance::NoProps);
    game.play(&Move::Pick(0)).unwrap();
    assert_eq!(Prop::ALL.map(|prop| game.check_prop(prop)), [Err(Illegal::Spent); 5]);
    (1..7).for_each(|tile| game.play(&Move::Pick(tile)).unwrap());
    assert_eq!(game.status(), Status::Lost);
    assert!(Prop::ALL.iter().all(|&prop| game.check_prop(prop).is_err()));
}
