use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use sheepstack::tiles::deal::Deal;
use sheepstack::tiles::game::{Allowance, Game, Status};
use sheepstack::tiles::moves::Move;
use sheepstack::tiles::recipe::{Number, Plan, Recipe, Shape};

use crate::outsiders::Showing;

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

/// How players that had no part in choosing them fare on several deals.
pub fn retested(deals: u64, deal: impl Fn(&mut ChaCha8Rng) -> Deal) -> Showing {
    let board = |seed| {
        let deal = deal(&mut seeded(seed));
        assert_winnable(&deal);
        deal.board
    };
    Showing::on(&Vec::from_iter((0..deals).map(board)), 9, &mut seeded(1000))
}
