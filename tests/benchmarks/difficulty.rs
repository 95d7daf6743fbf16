//! Deals boards, has a second hasty and a second careful player try them, and prints win rates and dealing times.
//!
//! `cargo bench --bench difficulty [-- bands modes campaign extremes puzzles]`. It fails if a difficulty or the daily
//! misses a target.

#[path = "../difficulty/greedy.rs"]
mod greedy;
#[path = "../difficulty/outsiders.rs"]
mod outsiders;

use std::process::ExitCode;
use std::time::Instant;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use sheepstack::tiles::board::Board;
use sheepstack::tiles::campaign::{self, LEVELS};
use sheepstack::tiles::deal::Deal;
use sheepstack::tiles::difficulty::{Difficulty, classic_deal, daily_deal, fair_deal};
use sheepstack::tiles::puzzle::{Grade, losing_choices, puzzle_deal};
use sheepstack::tiles::recipe::Number::{self, *};
use sheepstack::tiles::recipe::{Recipe, Shape};

use crate::greedy::greedy_wins;
use crate::outsiders::Showing;

const DEALS: u64 = 40;
/// Of each player on each deal.
const GAMES: usize = 20;
const MOST_FREE: f64 = 0.5;
const DAILY_FLOOR: f64 = 1.0 / 3.0;

/// Custom numbers that are slow to rate, or allow no fair deal.
const EXTREMES: [(Shape, &[(Number, usize)]); 7] = [
    (Shape::Scatter, &[(Tiles, 600), (Kinds, 24), (Match, 6)]),
    (Shape::Scatter, &[(Tiles, 600), (Kinds, 24)]),
    (Shape::Scatter, &[(Tiles, 600), (Kinds, 2)]),
    (Shape::Meadow, &[(Kinds, 20), (Layers, 2), (PerLayer, 292), (Slots, 12)]),
    (Shape::Pyramid, &[(Tiles, 600), (Kinds, 24), (Layers, 8), (Piles, 4)]),
    (Shape::Pyramid, &[(Tiles, 600), (Kinds, 3), (Layers, 1), (Piles, 1)]),
    (Shape::Classic, &[(Tiles, 600), (Kinds, 12), (Layers, 40)]),
];

fn quantile(sorted: &[f64], part: f64) -> f64 {
    sorted[((sorted.len() - 1) as f64 * part).round() as usize]
}

/// The boards, with the median and the longest time that one took, in milliseconds.
fn timed_deals(deals: u64, deal: impl Fn(&mut ChaCha8Rng) -> Deal) -> (Vec<Board>, [f64; 2]) {
    let timed = |seed| {
        let start = Instant::now();
        let board = deal(&mut ChaCha8Rng::seed_from_u64(seed)).board;
        (board, start.elapsed().as_secs_f64() * 1000.0)
    };
    let (boards, mut milliseconds): (Vec<_>, Vec<_>) = (0..deals).map(timed).unzip();
    milliseconds.sort_by(f64::total_cmp);
    (boards, [0.5, 1.0].map(|part| quantile(&milliseconds, part)))
}

/// Prints a row of the table.
fn measure(name: &str, deals: u64, deal: impl Fn(&mut ChaCha8Rng) -> Deal) -> Showing {
    let (boards, [typical, slowest]) = timed_deals(deals, deal);
    let showing = Showing::on(&boards, GAMES, &mut ChaCha8Rng::seed_from_u64(u64::MAX));
    let shares = [showing.careful, showing.worst, showing.hasty, showing.free].map(|share| 100.0 * share);
    let [careful, worst, hasty, free] = shares;
    println!("{name:24}{careful:8.0}{worst:12.0}{hasty:7.0}{free:12.0}{typical:11.0}{slowest:10.0}");
    showing
}

fn is_on_target(difficulty: Difficulty, showing: &Showing) -> bool {
    let needs_thought = difficulty == Difficulty::Easy || showing.free <= MOST_FREE;
    showing.careful >= difficulty.careful_floor() && difficulty.band().contains(&showing.hasty) && needs_thought
}

fn meets_every_target() -> bool {
    let meets = |difficulty: Difficulty| {
        is_on_target(difficulty, &measure(difficulty.name(), DEALS, |rng| classic_deal(difficulty, rng)))
    };
    let met = Difficulty::ALL.map(meets);
    let daily = measure("daily", DEALS / 2, daily_deal);
    met == [true; 4] && is_on_target(Difficulty::Hard, &daily) && daily.worst >= DAILY_FLOOR
}

fn report_modes() {
    for shape in Shape::ALL {
        let plan = Recipe::standard_plan(shape);
        measure(shape.name(), DEALS / 2, |rng| fair_deal(&plan, rng));
    }
}

fn report_campaign() {
    for number in 1..=LEVELS {
        let level = campaign::level(number).expect("the level exists");
        measure(&format!("level {number}, {} {}", level.shape().name(), level.tiles()), DEALS / 4, |rng| {
            level.deal(rng)
        });
    }
}

fn report_extremes() {
    for (shape, numbers) in EXTREMES {
        let recipe =
            numbers.iter().fold(Recipe::standard(shape), |recipe, &(number, value)| recipe.with(number, value));
        let plan = recipe.check().expect("the extremes are possible");
        let (_, [typical, slowest]) = timed_deals(5, |rng| fair_deal(&plan, rng));
        println!("{:63}{typical:11.0}{slowest:10.0}  {numbers:?}", shape.name());
    }
}

fn report_puzzles() {
    const PUZZLES: u64 = 100;
    const GREEDY_GAMES: usize = 10;
    println!("puzzles   tiles  losing choices: least mean most  in band  greedy wins  median ms  worst ms");
    for grade in Grade::ALL {
        let mut tiles = Vec::new();
        let mut choices = Vec::new();
        let mut milliseconds = Vec::new();
        let mut wins = 0;
        for seed in 0..PUZZLES {
            let rng = &mut ChaCha8Rng::seed_from_u64(seed);
            let start = Instant::now();
            let board = puzzle_deal(grade, rng).board;
            milliseconds.push(start.elapsed().as_secs_f64() * 1000.0);
            tiles.push(board.kinds().len());
            choices.push(losing_choices(&board).expect("a puzzle can be won"));
            wins += (0..GREEDY_GAMES).filter(|_| greedy_wins(&board, rng)).count();
        }
        tiles.sort_unstable();
        choices.sort_unstable();
        milliseconds.sort_by(f64::total_cmp);
        let [(fewest, most), (low, high)] = [&tiles, &choices].map(|sorted| (sorted[0], sorted[sorted.len() - 1]));
        let mean = choices.iter().sum::<usize>() as f64 / PUZZLES as f64;
        let in_band = 100 * choices.iter().filter(|&count| grade.band().contains(count)).count() / choices.len();
        let greedy = 100.0 * wins as f64 / (choices.len() * GREEDY_GAMES) as f64;
        let [typical, worst] = [0.5, 1.0].map(|part| quantile(&milliseconds, part));
        print!("grade {}   {fewest}-{most}{low:23}{mean:5.1}{high:5}", grade.number());
        println!("{in_band:8}%{greedy:12.1}%{typical:11.1}{worst:10.1}");
    }
}

fn main() -> ExitCode {
    let parts: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let wanted = |part: &str| parts.is_empty() || parts.iter().any(|named| named == part);
    println!("{:24} careful  worst deal  hasty  free picks  median ms  worst ms", "%");
    let kept = !wanted("bands") || meets_every_target();
    for (part, report) in [
        ("modes", report_modes as fn()),
        ("campaign", report_campaign),
        ("extremes", report_extremes),
        ("puzzles", report_puzzles),
    ] {
        if wanted(part) {
            report();
        }
    }
    if kept { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
