use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use sheepstack::tiles::deal::Deal;
use sheepstack::tiles::difficulty::rating::win_rate;
use sheepstack::tiles::game::{Allowance, Game, Status};
use sheepstack::tiles::moves::Move;
use sheepstack::tiles::recipe::{Number, Plan, Recipe, Shape};

pub fn seeded(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

pub fn recipe(shape: Shape, numbers: &[(Number, usize)]) -> Recipe {
    numbers.iter().fold(Recipe::standard(shape), |recipe, &(number, value)| recipe.with(number, value))
}

pub fn standard(shape: Shape) -> Plan {
    Recipe::standard(shape).check().unwrap()
}

/// Plays the solution under the real rules.
#[track_caller]
pub fn assert_winnable(deal: &Deal) {
    let picks = deal.solution.iter().map(|&tile| Move::Pick(tile));
    assert_eq!(Game::replay(deal.board.clone(), Allowance::Ranked, picks).unwrap().status(), Status::Won);
}

/// The bot's median win rate on several deals, in games that played no part in choosing them.
pub fn retested(deals: u64, deal: impl Fn(&mut ChaCha8Rng) -> Deal) -> f64 {
    let retest = |seed| {
        let deal = deal(&mut seeded(seed));
        assert_winnable(&deal);
        win_rate(&deal.board, 50, &mut seeded(1000 + seed))
    };
    let mut rates: Vec<f64> = (0..deals).map(retest).collect();
    rates.sort_by(f64::total_cmp);
    rates[rates.len() / 2]
}
