//! Deals boards, has the bot play each again with fresh seeds, and prints the win rates and the dealing times.
//!
//! `cargo bench --bench difficulty [-- bands modes campaign extremes puzzles]`. It fails if a difficulty misses its
//! band, or if `hard` or `brutal` is slow to start.

#[path = "../difficulty/greedy.rs"]
mod greedy;

use std::process::ExitCode;
use std::time::Instant;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use sheepstack::tiles::campaign::{self, LEVELS};
use sheepstack::tiles::deal::Deal;
use sheepstack::tiles::difficulty::rating::{easy_picks, win_rate};
use sheepstack::tiles::difficulty::{Difficulty, classic_deal, fair_deal};
use sheepstack::tiles::puzzle::{Grade, losing_choices, puzzle_deal};
use sheepstack::tiles::recipe::Number::{self, *};
use sheepstack::tiles::recipe::{Recipe, Shape};

use crate::greedy::greedy_wins;

const RETEST_GAMES: u32 = 100;
/// No deal is made from a seed this high, so a retest shares nothing with the rating that chose the deal.
const RETEST_SEEDS: u64 = 1 << 32;
/// Of `hard` and `brutal`, at the median.
const MAX_EASY_PICKS: f64 = 30.0;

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

/// The lists are sorted.
struct Sample {
    win_rates: Vec<f64>,
    milliseconds: Vec<f64>,
    easy_picks: Vec<f64>,
}

impl Sample {
    fn take(deals: u64, deal: impl Fn(&mut ChaCha8Rng) -> Deal) -> Self {
        let measure = |seed| {
            let start = Instant::now();
            let board = deal(&mut ChaCha8Rng::seed_from_u64(seed)).board;
            let milliseconds = start.elapsed().as_secs_f64() * 1000.0;
            let rng = &mut ChaCha8Rng::seed_from_u64(RETEST_SEEDS + seed);
            (win_rate(&board, RETEST_GAMES, rng), milliseconds, easy_picks(&board, rng) as f64)
        };
        let (mut win_rates, mut milliseconds, mut easy_picks): (Vec<_>, Vec<_>, Vec<_>) =
            (0..deals).map(measure).collect();
        win_rates.sort_by(f64::total_cmp);
        milliseconds.sort_by(f64::total_cmp);
        easy_picks.sort_by(f64::total_cmp);
        Self { win_rates, milliseconds, easy_picks }
    }

    fn share(&self, counts: impl Fn(f64) -> bool) -> f64 {
        self.win_rates.iter().filter(|&&rate| counts(rate)).count() as f64 / self.win_rates.len() as f64
    }

    fn print(&self, name: &str, remark: &str) {
        let [low, median, high] = [0.1, 0.5, 0.9].map(|part| 100.0 * quantile(&self.win_rates, part));
        let [typical, worst] = [0.5, 1.0].map(|part| quantile(&self.milliseconds, part));
        println!("{name:24}{low:5.0}{median:7.0}{high:5.0}{typical:11.1}{worst:10.1}  {remark}");
    }
}

fn quantile(sorted: &[f64], part: f64) -> f64 {
    sorted[((sorted.len() - 1) as f64 * part).round() as usize]
}

fn keeps_its_band(difficulty: Difficulty) -> bool {
    let sample = Sample::take(50, |rng| classic_deal(difficulty, rng));
    let band = difficulty.band();
    let near = sample.share(|rate| (band.start() - 0.1..=band.end() + 0.1).contains(&rate));
    let [few, typical, many] = [0.1, 0.5, 0.9].map(|part| quantile(&sample.easy_picks, part));
    let starts_soon = matches!(difficulty, Difficulty::Easy | Difficulty::Normal) || typical <= MAX_EASY_PICKS;
    let kept = band.contains(&quantile(&sample.win_rates, 0.5)) && near >= 0.8 && starts_soon;
    let verdict = if kept { "ok" } else { "MISSED" };
    let remark = format!("{:.0}% within 10 points of the band, {typical} easy picks ({few}-{many})", 100.0 * near);
    sample.print(difficulty.name(), &format!("{remark}: {verdict}"));
    kept
}

fn report_modes() {
    for shape in Shape::ALL {
        let plan = Recipe::standard_plan(shape);
        Sample::take(50, |rng| plan.deal(rng)).print(&format!("{}, plain", shape.name()), "");
        let fair = Sample::take(50, |rng| fair_deal(&plan, rng));
        let remark = format!("{:.0}% at 35 or more", 100.0 * fair.share(|rate| rate >= 0.35));
        fair.print(&format!("{}, fair", shape.name()), &remark);
    }
}

fn report_campaign() {
    for number in 1..=LEVELS {
        let level = campaign::level(number).expect("the level exists");
        let name = format!("level {number}, {} {}", level.shape().name(), level.tiles());
        Sample::take(21, |rng| level.deal(rng)).print(&name, &format!("target {:.0}", 100.0 * level.target()));
    }
}

fn report_extremes() {
    for (shape, numbers) in EXTREMES {
        let recipe =
            numbers.iter().fold(Recipe::standard(shape), |recipe, &(number, value)| recipe.with(number, value));
        let plan = recipe.check().expect("the extremes are possible");
        let name = format!("{} {}", shape.name(), plan.tiles);
        Sample::take(5, |rng| fair_deal(&plan, rng)).print(&name, &format!("{numbers:?}"));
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
    println!("{:24}{:>5}{:>7}{:>5}{:>11}{:>10}", "% won by the bot", "p10", "median", "p90", "median ms", "worst ms");
    let kept = !wanted("bands") || Difficulty::ALL.map(keeps_its_band) == [true; 4];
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
