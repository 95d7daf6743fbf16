use sheepstack::tiles::campaign::{CampaignLevel, LEVELS, level, stars, warm_up};
use sheepstack::tiles::difficulty::Difficulty;
use sheepstack::tiles::difficulty::rating::win_rate;
use sheepstack::tiles::recipe::Shape;

use crate::fixtures::{assert_winnable, retested, seeded};

fn levels() -> Vec<CampaignLevel> {
    (1..=LEVELS).map(|number| level(number).unwrap()).collect()
}

#[test]
fn levels_count_from_one_to_thirty() {
    assert_eq!(levels().len(), 30);
    assert!([0, 31, u8::MAX].into_iter().all(|number| level(number).is_none()));
}

#[test]
fn the_campaign_goes_from_a_lesson_to_brutal_through_every_layout() {
    let levels = levels();
    assert_eq!(levels[0].tiles(), 18);
    assert!(levels.is_sorted_by(|earlier, later| earlier.target() >= later.target()));
    assert!(levels.is_sorted_by(|earlier, later| earlier.careful_target() >= later.careful_target()));
    assert!(Shape::ALL.into_iter().all(|shape| levels.iter().any(|level| level.shape() == shape)));
}

#[test]
fn the_last_level_is_won_by_care_alone() {
    let showing = retested(8, |rng| level(LEVELS).unwrap().deal(rng));
    assert!(showing.careful >= Difficulty::Brutal.careful_floor(), "{showing:?}");
    assert!(Difficulty::Brutal.band().contains(&showing.hasty), "{showing:?}");
}

#[test]
fn every_level_can_be_won_and_each_five_measure_harder_than_the_last() {
    let rate = |level: &CampaignLevel| {
        let deal = level.deal(&mut seeded(0));
        assert_winnable(&deal);
        assert_eq!(deal.solution.len(), level.tiles());
        win_rate(&deal.board, 40, &mut seeded(1))
    };
    let totals: Vec<f64> = levels().chunks(5).map(|five| five.iter().map(rate).sum()).collect();
    assert!(totals.is_sorted_by(|earlier, later| earlier > later), "{totals:?}");
}

#[test]
fn each_attempt_gets_a_fresh_deal() {
    let lesson = level(1).unwrap();
    let mut rng = seeded(0);
    assert_ne!(lesson.deal(&mut rng).board, lesson.deal(&mut rng).board);
}

#[test]
fn props_cost_stars() {
    assert_eq!([0, 1, 2, u16::MAX].map(stars), [3, 2, 1, 1]);
}

#[test]
fn the_warm_up_is_tiny_and_the_bot_never_loses_it() {
    for seed in 0..20 {
        let deal = warm_up(&mut seeded(seed));
        assert_winnable(&deal);
        assert_eq!(deal.solution.len(), 18);
        assert_eq!(win_rate(&deal.board, 10, &mut seeded(0)), 1.0);
    }
}
