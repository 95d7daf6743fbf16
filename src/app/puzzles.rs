//! Puzzles: which one a player is dealt, and what it does to their grade.

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::work::fair_queue::Caller;
use super::{App, Result};
use crate::model::PlayerId;
use crate::model::deal::Deal;
use crate::model::mode::Mode;
use crate::store::games::NewGame;
use crate::store::progress::{self, PuzzleProgress};
use crate::store::{self, Db};
use crate::tiles;
use crate::tiles::puzzle::{Grade, puzzle_deal};

/// A seed names one board whoever uses it, so it cannot follow a player's grade.
pub const GRADE_OF_A_SEED: Grade = Grade::ALL[2];

/// The same seed and grade give the same deal, within one release.
pub fn seeded(grade: Grade, seed: u64) -> tiles::deal::Deal {
    puzzle_deal(grade, &mut ChaCha8Rng::seed_from_u64(seed))
}

/// With neither a grade nor a seed, it is of the player's own grade.
pub async fn deal(
    app: &App,
    caller: Caller,
    player: Option<PlayerId>,
    grade: Option<Grade>,
    seed: Option<u64>,
) -> Result<NewGame> {
    let grade = match grade.or(seed.and(Some(GRADE_OF_A_SEED))) {
        Some(grade) => grade,
        None => app.read(move |db| progress::puzzles(db, player)).await?.grade,
    };
    let board = app.pools.quick.run(caller, move || seeded(grade, seed.unwrap_or_else(rand::random)).board).await?;
    Ok(NewGame::new(Mode::Puzzle(grade), Deal::puzzle(board), seed.is_none()))
}

/// Counts a first try at a puzzle that nobody had seen.
pub fn count_try(db: &Db, player: PlayerId, played: Grade, won: bool) -> store::Result<()> {
    let PuzzleProgress { grade, run, best_run } = progress::puzzles(db, Some(player))?;
    let run = if won { run + 1 } else { 0 };
    progress::set_puzzles(
        db,
        player,
        PuzzleProgress { grade: grade.after(played, won), run, best_run: best_run.max(run) },
    )
}
