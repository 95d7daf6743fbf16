//! Plays each house bot against the one below it, and fails unless it takes three in four of the decided games.

use std::process::ExitCode;
use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use sheepstack::duel::arena::{Arena, Size};
use sheepstack::duel::game::{Duel, Side};
use sheepstack::duel::generate;
use sheepstack::duel::house::HouseBot;

const ARENAS: u64 = 200;
const REQUIRED_SHARE: f64 = 0.75;

/// From the stronger bot's point of view.
#[derive(Default)]
struct Tally {
    won: u32,
    lost: u32,
    drawn: u32,
    move_times: Vec<Duration>,
}

impl Tally {
    fn play(&mut self, arena: Arena, [weaker, stronger]: [HouseBot; 2], side: Side, rng: &mut ChaCha8Rng) {
        let mut duel = Duel::new(arena);
        let outcome = loop {
            let mut directions = [weaker.choose(&duel, side.other(), rng); 2];
            let started = Instant::now();
            directions[side.index()] = stronger.choose(&duel, side, rng);
            self.move_times.push(started.elapsed());
            duel.play(directions).expect("the duel has no outcome yet");
            if let Some(outcome) = duel.outcome() {
                break outcome;
            }
        };
        match outcome.winner() {
            Some(winner) if winner == side => self.won += 1,
            Some(_) => self.lost += 1,
            None => self.drawn += 1,
        }
    }
}

fn play_series(size: Size, bots: [HouseBot; 2]) -> Tally {
    let mut tally = Tally::default();
    for seed in 0..ARENAS {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let arena = generate::arena(size, &mut rng);
        for side in Side::BOTH {
            tally.play(arena.clone(), bots, side, &mut rng);
        }
    }
    tally
}

fn main() -> ExitCode {
    let mut verdict = ExitCode::SUCCESS;
    println!("| Bot | Against | Arena | Won | Lost | Drawn | Of decided | Median move | 99th percentile |");
    println!("|---|---|---|---|---|---|---|---|---|");
    for (weaker, stronger) in HouseBot::ALL.into_iter().zip(HouseBot::ALL.into_iter().skip(1)) {
        for size in Size::ALL {
            let Tally { won, lost, drawn, mut move_times } = play_series(size, [weaker, stronger]);
            move_times.sort();
            let [median, slow] = [50, 99].map(|percent| move_times[move_times.len() * percent / 100]);
            let share = f64::from(won) / f64::from(won + lost);
            println!(
                "| {} | {} | {size:?} | {won} | {lost} | {drawn} | {:.1}% | {median:.1?} | {slow:.1?} |",
                stronger.name(),
                weaker.name(),
                100.0 * share,
            );
            if share < REQUIRED_SHARE {
                verdict = ExitCode::FAILURE;
            }
        }
    }
    verdict
}
