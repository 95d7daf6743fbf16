//! Puzzles: which one a player is dealt, and what it does to their rating.

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use super::work::fair_queue::Caller;
use super::{App, Result};
use crate::model::PlayerId;
use crate::model::charts::{Chart, Score};
use crate::model::deal::Deal;
use crate::model::mode::Mode;
use crate::store::games::NewGame;
use crate::store::progress::{self, PuzzleProgress};
use crate::store::{self, Db, ratings, standings};
use crate::tiles;
use crate::tiles::board::Board;
use crate::tiles::puzzle::{Grade, losing_choices, puzzle_deal, puzzle_within};

/// Until they have been played, puzzles are rated by their choices that can lose. A player is then dealt those that they
/// should win two times in three.
const BASE_POINTS: f64 = 825.0;
const POINTS_PER_CHOICE: f64 = 75.0;
/// Low, so that it takes many players' results to move what puzzles are worth.
const UNPLAYED: Glicko2Rating = Glicko2Rating { rating: 0.0, deviation: 30.0, volatility: 0.01 };
/// Puzzles with more take too long to find.
const MOST_CHOICES: usize = 13;

/// A seed names one board whoever uses it, so it cannot follow a player's grade.
pub const GRADE_OF_A_SEED: Grade = Grade::ALL[2];

/// The same seed and grade give the same deal, within one release.
pub fn seeded(grade: Grade, seed: u64) -> tiles::deal::Deal {
    puzzle_deal(grade, &mut ChaCha8Rng::seed_from_u64(seed))
}

/// With neither a grade nor a seed, it suits the player's rating.
pub async fn deal(
    app: &App,
    caller: Caller,
    player: Option<PlayerId>,
    grade: Option<Grade>,
    seed: Option<u64>,
) -> Result<NewGame> {
    let (grade, choices) = match grade.or(seed.and(Some(GRADE_OF_A_SEED))) {
        Some(grade) => (grade, grade.band()),
        None => {
            let choices = choices_for(&app.read(move |db| progress::puzzles(db, player)).await?.rating);
            let grade = Grade::with_choices(choices);
            (grade, choices..=*grade.band().end())
        }
    };
    let mut rng = ChaCha8Rng::seed_from_u64(seed.unwrap_or_else(rand::random));
    let board = app.pools.quick.run(caller, move || puzzle_within(grade, choices, &mut rng).board).await?;
    Ok(NewGame::new(Mode::Puzzle(grade), Deal::puzzle(board), seed.is_none()))
}

/// How many choices that can lose a player of this rating is dealt.
fn choices_for(rating: &Glicko2Rating) -> usize {
    let above_newcomer = rating.rating - PuzzleProgress::default().rating.rating;
    (1 + (above_newcomer / POINTS_PER_CHOICE) as usize).min(MOST_CHOICES)
}

/// Rates a first try at a puzzle that nobody had seen, as a game between the player and all puzzles that are as hard.
pub fn count_try(db: &Db, player: PlayerId, board: &Board, won: bool) -> store::Result<()> {
    let PuzzleProgress { rating, run, best_run, .. } = progress::puzzles(db, Some(player))?;
    let choices = losing_choices(board).unwrap_or(1);
    let first_guess = Glicko2Rating { rating: BASE_POINTS + POINTS_PER_CHOICE * choices as f64, ..UNPLAYED };
    let puzzles = ratings::of_puzzles(db, choices)?.unwrap_or(first_guess);
    let outcome = if won { Outcomes::WIN } else { Outcomes::LOSS };
    let (rating, puzzles) = glicko2(&rating, &puzzles, &outcome, &Glicko2Config::new());
    ratings::set_of_puzzles(db, choices, puzzles)?;
    let run = if won { run + 1 } else { 0 };
    let progress =
        PuzzleProgress { rating, grade: Grade::with_choices(choices_for(&rating)), run, best_run: best_run.max(run) };
    progress::set_puzzles(db, player, progress)?;
    standings::set(db, Chart::Puzzlers, player.0, Some(player), Score::Count(progress.points()))
}
