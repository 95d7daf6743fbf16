//! Replays a meadow with many undos, and compares the cost of a move with that in a game of picks alone.

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use sheepstack::tiles::game::{Allowance, Game};
use sheepstack::tiles::moves::Move;
use sheepstack::tiles::recipe::{Recipe, Shape};

use crate::{spread, timed};

const UNDOS: usize = 1000;
const MAX_RATIO: f64 = 3.0;

pub fn is_cheap() -> bool {
    let deal = Recipe::standard_plan(Shape::Meadow).deal(&mut ChaCha8Rng::seed_from_u64(0));
    let plain: Vec<Move> = deal.solution.iter().map(|&tile| Move::Pick(tile)).collect();
    // The last pick wins, which is final. Each of the others is taken back and made again about three times.
    let mut hesitant = Vec::new();
    let undoable = plain.len() - 1;
    for (index, pick) in plain[..undoable].iter().enumerate() {
        hesitant.push(pick.clone());
        (index..UNDOS).step_by(undoable).for_each(|_| hesitant.extend([Move::Undo, pick.clone()]));
    }
    let [plain, hesitant] = [plain, hesitant].map(|moves| {
        let replay =
            || Game::replay(deal.board.clone(), Allowance::Casual, moves.iter().cloned()).expect("it is legal");
        1e6 * spread((0..201).map(|_| timed(replay).1).collect()).0 / moves.len() as f64
    });
    let ratio = hesitant / plain;
    println!("undo: {plain:.0} ns a move with picks alone, {hesitant:.0} ns with {UNDOS} undos: {ratio:.2} times");
    ratio <= MAX_RATIO
}
