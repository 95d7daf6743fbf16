use sheepstack::duel::arena::Size;
use sheepstack::duel::bout::Contender;
use sheepstack::duel::game::{Direction, Side};
use sheepstack::duel::house::HouseBot;

use crate::fixtures::{after, rng, seeded_bout, wins_and_losses};

#[test]
fn each_bot_mostly_beats_the_one_below() {
    for (pair, games) in HouseBot::ALL.windows(2).zip([100, 8]) {
        let [won, lost] = wins_and_losses(games, [&Contender::House(pair[1]), &Contender::House(pair[0])]);
        assert!(won >= 3 * lost, "{pair:?}: won {won}, lost {lost}");
        assert!(won > 0, "{pair:?}: won {won}, lost {lost}");
    }
}

#[test]
fn no_bot_crashes_while_it_has_a_way_out() {
    let duel = after(Size::Square, "uuuuuuuuuu", "dddddddddd");
    for bot in HouseBot::ALL {
        assert_eq!(Side::BOTH.map(|side| bot.choose(&duel, side, &mut rng(0))), [Direction::Right, Direction::Left]);
    }
}

#[test]
fn the_thinking_bots_stay_out_of_a_dead_end() {
    // To the left is a pocket of two cells between A's body and the border.
    let duel = after(Size::Square, "uurrdd", "dddddd");
    for seed in 0..10 {
        for bot in [HouseBot::Counting, HouseBot::Searching] {
            assert_eq!(bot.choose(&duel, Side::A, &mut rng(seed)), Direction::Right);
        }
    }
}

#[test]
fn a_trapped_bot_goes_straight_on() {
    let duel = after(Size::Square, "uurrddlu", "dddddddd");
    for bot in HouseBot::ALL {
        assert_eq!(bot.choose(&duel, Side::A, &mut rng(0)), Direction::Up);
    }
}

#[test]
fn a_seed_replays_the_same_game() {
    let bots = [&Contender::House(HouseBot::Searching), &Contender::House(HouseBot::Careless)];
    assert_eq!(seeded_bout(3, bots), seeded_bout(3, bots));
}
