use sheepstack::tiles::board::{Board, Kind, Rules};
use sheepstack::tiles::deal::{Deal, tilted_deal};
use sheepstack::tiles::difficulty::rating::easy_picks;
use sheepstack::tiles::difficulty::{Difficulty, classic_deal, fair_deal};
use sheepstack::tiles::game::{Allowance, Game, Status};
use sheepstack::tiles::layout::{Layout, Spot};
use sheepstack::tiles::moves::Move;
use sheepstack::tiles::recipe::Number::*;
use sheepstack::tiles::recipe::Shape;

use crate::fixtures::{assert_winnable, recipe, retested, seeded, standard};

fn fair_deals() -> impl Iterator<Item = Deal> {
    Shape::ALL.into_iter().flat_map(|shape| (0..2).map(move |seed| fair_deal(&standard(shape), &mut seeded(seed))))
}

#[test]
fn each_difficulty_keeps_its_band_on_a_retest() {
    for difficulty in Difficulty::ALL {
        let median = retested(7, |rng| {
            let deal = classic_deal(difficulty, rng);
            assert!((120..=320).contains(&deal.solution.len()));
            deal
        });
        assert!(difficulty.band().contains(&median), "{difficulty:?}: {median}");
    }
}

#[test]
fn hard_and_brutal_deals_soon_run_out_of_free_matches() {
    for difficulty in [Difficulty::Hard, Difficulty::Brutal] {
        let measure = |seed| easy_picks(&classic_deal(difficulty, &mut seeded(seed)).board, &mut seeded(1000 + seed));
        let mut picks: Vec<usize> = (0..7).map(measure).collect();
        picks.sort_unstable();
        assert!(picks[3] <= 30, "{difficulty:?}: {picks:?}");
    }
}

#[test]
fn easy_picks_end_at_the_first_position_without_a_free_match() {
    let spots = [0, 0, 0, 1, 2, 3].map(|x| Spot { x, y: 0, pile: false });
    let board = Board::new(Rules::STANDARD, Layout::new(1, spots.into()).unwrap(), vec![0, 0, 0, 1, 1, 1]).unwrap();
    assert_eq!(easy_picks(&board, &mut seeded(0)), 3);
}

#[test]
fn a_fair_pyramid_gives_the_chance_that_a_plain_one_does_not() {
    let plan = standard(Shape::Pyramid);
    assert!(retested(7, |rng| plan.deal(rng)) < 0.1);
    assert!((0.35..0.95).contains(&retested(7, |rng| fair_deal(&plan, rng))));
}

#[test]
fn the_same_seed_gives_the_same_deal() {
    let classic = |seed| classic_deal(Difficulty::Easy, &mut seeded(seed)).board;
    let fair = |seed| fair_deal(&standard(Shape::Pyramid), &mut seeded(seed)).board;
    assert_eq!((classic(1), fair(1)), (classic(1), fair(1)));
    assert_ne!(classic(1), classic(2));
}

#[test]
fn every_tilt_can_be_won_and_interleaves_its_kinds() {
    for (shape, tilt) in Shape::ALL.into_iter().flat_map(|shape| [-1.0, 0.0, 0.5, 1.0].map(|tilt| (shape, tilt))) {
        let plan = standard(shape);
        let mut rng = seeded(3);
        let mut in_runs = 0;
        for _ in 0..10 {
            let deal = tilted_deal(plan.layout(&mut rng), Rules::STANDARD, plan.kinds(), tilt, &mut rng);
            assert_winnable(&deal);
            let kinds: Vec<Kind> = deal.solution.iter().map(|&tile| deal.board.kinds()[usize::from(tile)]).collect();
            in_runs += kinds.chunk_by(Kind::eq).map(<[Kind]>::len).filter(|&run| run >= 3).sum::<usize>();
        }
        let share = in_runs as f64 / (10 * plan.tiles) as f64;
        assert!(share < 0.03, "{shape:?} at {tilt}: {share}");
    }
}

#[test]
fn picking_by_id_wins_no_fair_deal() {
    for deal in fair_deals() {
        assert_winnable(&deal);
        for highest_first in [true, false] {
            let mut game = Game::new(deal.board.clone(), Allowance::Casual);
            while game.status() == Status::Playing {
                let mut free = deal.board.layout().ids().filter(|&tile| game.position().is_free(&deal.board, tile));
                let tile = if highest_first { free.next_back() } else { free.next() };
                game.play(&Move::Pick(tile.unwrap())).unwrap();
            }
            assert_eq!(game.status(), Status::Lost);
        }
    }
}

#[test]
fn numbers_that_allow_no_fair_deal_still_get_a_winnable_one() {
    let extremes = [
        recipe(Shape::Scatter, &[(Tiles, 3), (Kinds, 1)]),
        recipe(Shape::Scatter, &[(Tiles, 600), (Kinds, 1)]),
        recipe(Shape::Pyramid, &[(Kinds, 24), (Slots, 6), (Match, 6)]),
        recipe(Shape::Classic, &[(Tiles, 600), (Kinds, 24), (Layers, 40), (Slots, 2), (Match, 2)]),
    ];
    for recipe in extremes {
        assert_winnable(&fair_deal(&recipe.check().unwrap(), &mut seeded(0)));
    }
}
