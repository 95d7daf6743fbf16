//! Running totals for a player, so that a profile never reads their records.

use skillratings::glicko2::Glicko2Rating;

use super::query::{Query, required};
use super::ratings::read_rating;
use super::{Db, Result};
use crate::clock::Millis;
use crate::model::PlayerId;
use crate::model::mode::Mode;
use crate::model::results::{Finish, Summary};
use crate::tiles::puzzle::Grade;

pub struct Tally {
    pub mode: String,
    pub games: u32,
    pub wins: u32,
    pub best_millis: Option<Millis>,
}

/// Only a `timed` win can be a best time.
pub fn tally(db: &Db, summary: &Summary, timed: bool) -> Result<()> {
    let won = summary.finish == Finish::Won;
    if let (Mode::Classic(difficulty), true) = (summary.mode, won && timed) {
        let sql = "INSERT INTO classic_bests VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET millis = min(millis, ?3)";
        db.run(sql, (summary.player, difficulty.name(), summary.millis))?;
    }
    db.run(
        "INSERT INTO tallies VALUES (?1, ?2, 1, ?3, ?4) ON CONFLICT DO UPDATE
         SET games = games + 1, wins = wins + ?3, best_millis = coalesce(min(best_millis, ?4), best_millis, ?4)",
        (summary.player, summary.mode.name(), won, (won && timed).then_some(summary.millis)),
    )
    .map(drop)
}

pub fn untally_loss(db: &Db, player: PlayerId, mode: Mode) -> Result<()> {
    db.run("UPDATE tallies SET games = games - 1 WHERE player = ? AND mode = ?", (player, mode.name())).map(drop)
}

pub fn tallies(db: &Db, player: PlayerId) -> Result<Vec<Tally>> {
    db.all("SELECT mode, games, wins, best_millis FROM tallies WHERE player = ? ORDER BY games DESC", [player], |row| {
        Ok(Tally { mode: row.get(0)?, games: row.get(1)?, wins: row.get(2)?, best_millis: row.get(3)? })
    })
}

/// The name of each difficulty that the player has won a classic game at, and their best time there.
pub fn classic_bests(db: &Db, player: PlayerId) -> Result<Vec<(String, Millis)>> {
    let sql = "SELECT difficulty, millis FROM classic_bests WHERE player = ?
               ORDER BY instr('easy normal hard brutal', difficulty)";
    db.all(sql, [player], |row| Ok(row.try_into()?))
}

/// Keeps the better of the old and the new stars.
pub fn award_stars(db: &Db, player: PlayerId, level: u8, stars: u8) -> Result<()> {
    let sql = "INSERT INTO campaign VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET stars = max(stars, ?3)";
    db.run(sql, (player, level, stars)).map(drop)
}

/// The stars of each level won. Levels are won in order, so the first entry is level 1.
pub fn stars(db: &Db, player: PlayerId) -> Result<Vec<u8>> {
    db.all("SELECT stars FROM campaign WHERE player = ? ORDER BY level", [player], |row| Ok(row.get(0)?))
}

#[derive(Clone, Copy)]
pub struct PuzzleProgress {
    pub rating: Glicko2Rating,
    pub grade: Grade,
    /// How many puzzles were solved since the last failure.
    pub run: u32,
    pub best_run: u32,
}

impl PuzzleProgress {
    pub fn points(&self) -> i64 {
        self.rating.rating.round() as i64
    }
}

/// That of someone who has finished no puzzle.
impl Default for PuzzleProgress {
    fn default() -> Self {
        let rating = Glicko2Rating { rating: 1000.0, deviation: 250.0, ..Glicko2Rating::new() };
        Self { rating, grade: Grade::default(), run: 0, best_run: 0 }
    }
}

pub fn puzzles(db: &Db, player: Option<PlayerId>) -> Result<PuzzleProgress> {
    let found = db.maybe("SELECT * FROM puzzle_progress WHERE player = ?", [player], |row| {
        let grade = required(Grade::new(row.get("grade")?))?;
        Ok(PuzzleProgress { rating: read_rating(row)?, grade, run: row.get("run")?, best_run: row.get("best_run")? })
    });
    Ok(found?.unwrap_or_default())
}

pub fn set_puzzles(db: &Db, player: PlayerId, progress: PuzzleProgress) -> Result<()> {
    let PuzzleProgress { rating: Glicko2Rating { rating, deviation, volatility }, grade, run, best_run } = progress;
    let sql = "INSERT OR REPLACE INTO puzzle_progress VALUES (?, ?, ?, ?, ?, ?, ?)";
    db.run(sql, (player, grade.number(), run, best_run, rating, deviation, volatility)).map(drop)
}
