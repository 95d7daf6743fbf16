//! Times the solver, and checks its answers. `docs/solver.md` explains the arguments: `[DIR] [--reshuffle N] [--games]`.

#[path = "engine/careless.rs"]
mod careless;

use std::collections::HashMap;
use std::error::Error;
use std::path::Path;
use std::time::{Duration, Instant};
use std::{env, fs};

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;
use sheepstack::testing::time_budget;
use sheepstack::tiles::board::Board;
use sheepstack::tiles::difficulty::{Difficulty, classic_deal, fair_deal};
use sheepstack::tiles::game::{Allowance, Game, Status};
use sheepstack::tiles::level;
use sheepstack::tiles::moves::Move;
use sheepstack::tiles::recipe::{Recipe, Shape};
use sheepstack::tiles::review::{Review, review};
use sheepstack::tiles::solve::{Verdict, solve};

use crate::careless::careless_pick;

const SOLVE_BUDGET: Duration = Duration::from_secs(2);
const REVIEW_BUDGET: Duration = Duration::from_secs(3);

type Fallible<T> = Result<T, Box<dyn Error>>;

fn main() -> Fallible<()> {
    let mut folder = None;
    let mut reshuffles = 0;
    let mut games = false;
    let mut arguments = env::args().skip(1);
    while let Some(argument) = arguments.next() {
        match argument.as_str() {
            "--reshuffle" => reshuffles = arguments.next().ok_or("--reshuffle needs a number")?.parse()?,
            "--games" => games = true,
            // Cargo adds flags of its own.
            flag if flag.starts_with('-') => {}
            _ => folder = Some(argument),
        }
    }
    let rng = &mut ChaCha8Rng::seed_from_u64(0);
    let (mut boards, verdicts) = match folder.as_deref().map(Path::new) {
        Some(folder) => {
            (read_boards(folder, rng)?, fs::read_to_string(folder.join("verdicts.tsv")).unwrap_or_default())
        }
        None => (own_deals(rng), String::new()),
    };
    if reshuffles > 0 {
        let copies = boards.iter().flat_map(|board| (0..reshuffles).map(move |copy| (board, copy)));
        boards = copies.map(|((name, board), copy)| (format!("{name}#{copy}"), reshuffled(board, rng))).collect();
    }
    if games { review_games(boards, rng) } else { solve_boards(boards, &verdicts) }
}

/// Ten `classic` deals of each difficulty, and ten of each other layout.
fn own_deals(rng: &mut ChaCha8Rng) -> Vec<(String, Board)> {
    let mut boards = Vec::new();
    for number in 1..=10 {
        for difficulty in Difficulty::ALL {
            boards.push((format!("{}-{number}", difficulty.name()), classic_deal(difficulty, rng).board));
        }
        for shape in [Shape::Scatter, Shape::Meadow, Shape::Pyramid] {
            boards.push((format!("{}-{number}", shape.name()), fair_deal(&Recipe::standard_plan(shape), rng).board));
        }
    }
    boards
}

fn read_boards(folder: &Path, rng: &mut ChaCha8Rng) -> Fallible<Vec<(String, Board)>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder).map_err(|error| format!("{}: {error}", folder.display()))? {
        names.extend(entry?.file_name().into_string().ok().filter(|name| name.ends_with(".json")));
    }
    if names.is_empty() {
        return Err(format!("{} holds no .json file", folder.display()).into());
    }
    names.sort();
    let read = |name: String| {
        let board = level::read(&fs::read(folder.join(&name))?).and_then(|level| level.deal(rng, &mut || true));
        let board = board.map_err(|error| format!("{name}: {error}"))?;
        Ok((name, board))
    };
    names.into_iter().map(read).collect()
}

fn reshuffled(board: &Board, rng: &mut ChaCha8Rng) -> Board {
    let mut kinds = board.kinds().to_vec();
    kinds.shuffle(rng);
    Board::new(board.rules(), board.layout().clone(), kinds).expect("the parts come from a board")
}

fn solve_boards(boards: Vec<(String, Board)>, verdicts: &str) -> Fallible<()> {
    let expected: HashMap<&str, &str> = verdicts.lines().filter_map(|line| line.split_once('\t')).collect();
    let mut tally = Tally::default();
    let mut disagreements = 0;
    for (name, board) in boards {
        let (verdict, took) = timed_verdict(&Game::new(board, Allowance::Casual))?;
        let disagrees =
            matches!((verdict, expected.get(&*name)), ("lost", Some(&"winnable")) | ("winnable", Some(&"lost")));
        println!("{name}\t{verdict}\t{took:.1?}{}", if disagrees { "\tdisagrees with verdicts.tsv" } else { "" });
        disagreements += usize::from(disagrees);
        tally.0.push((verdict, took));
    }
    tally.print("boards");
    if disagreements > 0 { Err(format!("{disagreements} verdicts disagree").into()) } else { Ok(()) }
}

fn review_games(boards: Vec<(String, Board)>, rng: &mut ChaCha8Rng) -> Fallible<()> {
    let mut positions = Tally::default();
    let mut reviews = Tally::default();
    for (_, board) in boards {
        let mut game = Game::new(board, Allowance::Casual);
        while let Some(tile) = careless_pick(&game, rng).filter(|_| game.status() == Status::Playing) {
            game.play(&Move::Pick(tile))?;
            if game.log().count().is_multiple_of(10) {
                positions.0.push(timed_verdict(&game)?);
            }
        }
        let start = Instant::now();
        let outcome = match review(&game, &mut time_budget(REVIEW_BUDGET)) {
            Review::Won => continue,
            Review::Undecided => "undecided",
            Review::Mistake { winnable_at, lost_at, .. } if lost_at != Some(winnable_at + 1) => "bracketed",
            _ => "exact",
        };
        reviews.0.push((outcome, start.elapsed()));
    }
    positions.print("positions");
    reviews.print("reviews of lost games");
    Ok(())
}

/// Fails if a winning line does not win.
fn timed_verdict(game: &Game) -> Fallible<(&'static str, Duration)> {
    let start = Instant::now();
    let verdict = solve(game.board(), game.position(), &mut time_budget(SOLVE_BUDGET));
    let took = start.elapsed();
    if let Verdict::Winnable(line) = &verdict {
        let mut game = game.clone();
        line.iter().try_for_each(|&tile| game.play(&Move::Pick(tile)))?;
        if game.status() != Status::Won {
            return Err("a line does not win".into());
        }
    }
    Ok((verdict.name(), took))
}

#[derive(Default)]
struct Tally(Vec<(&'static str, Duration)>);

impl Tally {
    fn print(mut self, what: &str) {
        let Some(last) = self.0.len().checked_sub(1) else { return };
        self.0.sort();
        let groups = self.0.chunk_by(|a, b| a.0 == b.0);
        let counts: Vec<String> = groups.map(|group| format!("{} {}", group.len(), group[0].0)).collect();
        self.0.sort_by_key(|&(_, took)| took);
        let [median, p95, slowest] = [50, 95, 100].map(|percent| self.0[(last * percent).div_ceil(100)].1);
        println!(
            "{} {what}: {}; median {median:.1?}, p95 {p95:.1?}, slowest {slowest:.1?}",
            last + 1,
            counts.join(", ")
        );
    }
}
