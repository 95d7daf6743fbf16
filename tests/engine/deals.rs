use std::collections::HashSet;

use proptest::prelude::*;
use rand::RngExt;
use sheepstack::testing::DealSpec;
use sheepstack::tiles::board::Board;
use sheepstack::tiles::difficulty::Difficulty;
use sheepstack::tiles::recipe::{Number, Recipe, RecipeError, Shape};

use crate::boards::{check_wins_plainly, rng, seeded};

fn standard(shape: Shape, seed: u64) -> Board {
    Recipe::standard_plan(shape).deal(&mut rng(seed)).board
}

fn counts(board: &Board) -> Vec<usize> {
    let count = |kind| board.kinds().iter().filter(|&&other| other == kind).count();
    (0..24).map(count).filter(|&count| count > 0).collect()
}

#[test]
fn the_modes_have_their_documented_tiles_kinds_and_piles() {
    for (shape, tiles, kinds, piled) in
        [(Shape::Scatter, 60, 15, 0), (Shape::Meadow, 324, 12, 16), (Shape::Pyramid, 168, 14, 93)]
    {
        let board = standard(shape, 1);
        let in_piles = board.layout().spots().iter().filter(|spot| spot.pile).count();
        assert_eq!((board.kinds().len(), counts(&board).len(), in_piles), (tiles, kinds, piled));
    }
}

#[test]
fn the_leftover_matches_can_go_to_any_kind() {
    let lucky = |seed| counts(&standard(Shape::Scatter, seed)).into_iter().enumerate().filter(|&(_, count)| count == 6);
    assert_eq!((0..40).flat_map(lucky).collect::<HashSet<_>>().len(), 15);
}

#[test]
fn meadow_layers_repeat_no_position_and_give_up_one_side_at_a_time() {
    let board = standard(Shape::Meadow, 2);
    let mut rest = board.layout().spots();
    let fields = [(0..22, 0..22), (1..22, 0..22), (1..22, 1..22), (1..21, 1..22), (1..21, 1..21), (2..21, 1..21)];
    for (size, (columns, rows)) in [52, 52, 51, 51, 51, 51].into_iter().zip(fields) {
        let layer = rest.split_off(..size).unwrap();
        assert!(layer.iter().all(|spot| columns.contains(&{ spot.x }) && rows.contains(&{ spot.y })));
        assert_eq!(layer.iter().map(|spot| (spot.x, spot.y)).collect::<HashSet<_>>().len(), size);
    }
}

#[test]
fn a_crowded_layer_is_refused_before_anything_is_placed() {
    let refusal = Recipe::standard(Shape::Meadow).with(Number::Shrink, 10).check().unwrap_err();
    assert_eq!(refusal, RecipeError::CrowdedLayer { layer: 4, room: 24, wanted: 51 });
}

#[test]
fn served_deals_win_with_interleaved_kinds_in_an_order_that_ids_do_not_give_away() {
    for (shape, seed) in Shape::ALL.into_iter().flat_map(|shape| [(shape, 1), (shape, 2)]) {
        let deal = DealSpec::Standard(shape, Difficulty::Normal).seeded(seed);
        assert!(check_wins_plainly(&deal.board, &deal.solution) >= 5);
        let kind = |tile: u16| deal.board.kinds()[usize::from(tile)];
        let pairs = || deal.solution.windows(2);
        assert!(
            pairs().filter(|pair| kind(pair[0]) == kind(pair[1])).count() * 2 < pairs().len(),
            "{shape:?} has runs"
        );
        assert!(pairs().filter(|pair| pair[0] < pair[1]).count() * 5 > pairs().len(), "{shape:?} follows its ids");
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn any_accepted_numbers_deal_every_tile_evenly_and_can_be_won(shape in prop::sample::select(&Shape::ALL[..]), seed: u64) {
        let mut rng = rng(seed);
        let (recipe, plan) = loop {
            let mut recipe = Recipe::standard(shape);
            for &number in shape.numbers() {
                if rng.random_bool(0.5) {
                    recipe = recipe.with(number, rng.random_range(number.range(shape)));
                }
            }
            if let Ok(plan) = recipe.check() {
                break (recipe, plan);
            }
        };
        let deal = plan.deal(&mut rng);
        check_wins_plainly(&deal.board, &deal.solution);
        let counts = counts(&deal.board);
        prop_assert_eq!((counts.iter().sum::<usize>(), counts.len()), (plan.tiles, recipe.get(Number::Kinds)));
        prop_assert!(counts.iter().max().unwrap() - counts.iter().min().unwrap() <= recipe.get(Number::Match));
    }
}
