use sheepstack::tiles::board::Kind;
use sheepstack::tiles::deal::Deal;
use sheepstack::tiles::difficulty::{Difficulty, classic_deal, daily_deal, fair_deal};
use sheepstack::tiles::game::{Allowance, Game, Status};
use sheepstack::tiles::moves::Move;
use sheepstack::tiles::recipe::Number::*;
use sheepstack::tiles::recipe::Shape;

use crate::fixtures::{assert_winnable, recipe, retested, seeded, standard};

fn fair_deals() -> impl Iterator<Item = Deal> {
    Shape::ALL.into_iter().map(|shape| fair_deal(&standard(shape), &mut seeded(0)))
}

#[track_caller]
fn assert_rewards_care(difficulty: Difficulty) {
    let showing = retested(16, |rng| classic_deal(difficulty, rng));
    assert!(showing.careful >= difficulty.careful_floor(), "{showing:?}");
    assert!(difficulty.band().contains(&showing.hasty), "{showing:?}");
    if difficulty != Difficulty::Easy {
        assert!(showing.free <= 0.5, "{showing:?}");
    }
}

#[test]
fn easy_deals_forgive_haste() {
    assert_rewards_care(Difficulty::Easy);
}

#[test]
fn normal_deals_reward_care() {
    assert_rewards_care(Difficulty::Normal);
}

#[test]
fn hard_deals_reward_care() {
    assert_rewards_care(Difficulty::Hard);
}

#[test]
fn brutal_deals_reward_care() {
    assert_rewards_care(Difficulty::Brutal);
}

#[test]
fn every_daily_is_short_and_gives_care_a_real_chance() {
    let showing = retested(2, |rng| {
        let deal = daily_deal(rng);
        assert!(deal.solution.len() <= 108);
        deal
    });
    assert!(showing.worst >= 1.0 / 3.0, "{showing:?}");
    assert!(Difficulty::Hard.band().contains(&showing.hasty), "{showing:?}");
}

#[test]
fn a_fair_pyramid_gives_the_chance_that_a_plain_one_does_not() {
    let plan = standard(Shape::Pyramid);
    assert!(retested(4, |rng| plan.deal(rng)).careful < 0.3);
    assert!(retested(4, |rng| fair_deal(&plan, rng)).careful > 0.6);
}

#[test]
fn the_same_seed_gives_the_same_deal() {
    let classic = |seed| classic_deal(Difficulty::Easy, &mut seeded(seed)).board;
    let fair = |seed| fair_deal(&standard(Shape::Pyramid), &mut seeded(seed)).board;
    assert_eq!((classic(1), fair(1)), (classic(1), fair(1)));
    assert_ne!(classic(1), classic(2));
}

#[test]
fn a_fair_deal_interleaves_its_kinds() {
    let mut in_runs = 0;
    let mut picks = 0;
    for deal in fair_deals() {
        let kinds: Vec<Kind> = deal.solution.iter().map(|&tile| deal.board.kinds()[usize::from(tile)]).collect();
        in_runs += kinds.chunk_by(Kind::eq).map(<[Kind]>::len).filter(|&run| run >= 3).sum::<usize>();
        picks += kinds.len();
    }
    assert!(in_runs < picks / 6, "{in_runs} of {picks}");
}

#[test]
fn every_bar_and_match_size_gets_a_winnable_deal_with_its_kinds_shared_evenly() {
    for (slots, match_size) in (2..=6).flat_map(|size| [size, size + 1, 7, 12].map(|slots| (slots, size))) {
        let numbers = [(Tiles, 7 * match_size), (Kinds, 3), (Slots, slots), (Match, match_size)];
        let deal = fair_deal(&recipe(Shape::Scatter, &numbers).check().unwrap(), &mut seeded(0));
        assert_winnable(&deal);
        let mut counts = [0, 1, 2].map(|kind| deal.board.kinds().iter().filter(|&&other| other == kind).count());
        counts.sort_unstable();
        assert_eq!(counts, [2, 2, 3].map(|matches| matches * match_size));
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
