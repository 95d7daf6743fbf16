//! Arenas and duels for the tests to start from.

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use sheepstack::duel::arena::{Arena, Size};
use sheepstack::duel::bout::{self, Bout, Contender};
use sheepstack::duel::game::{Direction, Duel};
use sheepstack::duel::generate;

pub fn rng(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

/// A duel with no inner walls, after each side's moves, written as `u`, `r`, `d` and `l`.
pub fn after(size: Size, a: &str, b: &str) -> Duel {
    assert_eq!(a.len(), b.len());
    let mut duel = Duel::new(Arena::new(size, []).unwrap());
    for letters in a.chars().zip(b.chars()) {
        duel.play(<[char; 2]>::from(letters).map(direction)).unwrap();
    }
    duel
}

pub fn seeded_bout(seed: u64, contenders: [&Contender; 2]) -> Bout {
    let mut rng = rng(seed);
    let arena = generate::arena(Size::ALL[seed as usize % 2], &mut rng);
    bout::run(arena, contenders, &mut rng)
}

/// How many of `games` the first contender won and lost, taking each side in turn.
pub fn wins_and_losses(games: u64, contenders: [&Contender; 2]) -> [usize; 2] {
    let mut wins = [0; 2];
    for seed in 0..games {
        let swap = seed as usize / 2 % 2;
        let bout = seeded_bout(seed, [contenders[swap], contenders[1 - swap]]);
        if let Some(winner) = bout.duel.outcome().unwrap().winner() {
            wins[winner.index() ^ swap] += 1;
        }
    }
    wins
}

fn direction(letter: char) -> Direction {
    Direction::ALL.into_iter().find(|direction| direction.name().starts_with(letter)).unwrap()
}
