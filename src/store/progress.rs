//! Running totals for a player, so that a profile never reads their records.

use super::query::{Query, required};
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

/// Keeps the better of the old and the new stars.
pub fn award_stars(db: &Db, player: PlayerId, level: u8, stars: u8) -> Result<()> {
    let sql = "INSERT INTO campaign VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET stars = max(stars, ?3)";
    db.run(sql, (player, level, stars)).map(drop)
}

/// The stars of each level won. Levels are won in order, so the first entry is level 1.
pub fn stars(db: &Db, player: PlayerId) -> Result<Vec<u8>> {
    db.all("SELECT stars FROM campaign WHERE player = ? ORDER BY level", [player], |row| Ok(row.get(0)?))
}

/// The default is that of someone who has finished no puzzle.
#[derive(Clone, Copy, Default)]
pub struct PuzzleProgress {
    pub grade: Grade,
    /// How many puzzles were solved since the last failure.
    pub run: u32,
    pub best_run: u32,
}

pub fn puzzles(db: &Db, player: Option<PlayerId>) -> Result<PuzzleProgress> {
    let found = db.maybe("SELECT grade, run, best_run FROM puzzle_progress WHERE player = ?", [player], |row| {
        Ok(PuzzleProgress { grade: required(Grade::new(row.get(0)?))?, run: row.get(1)?, best_run: row.get(2)? })
    });
    Ok(found?.unwrap_or_default())
}

pub fn set_puzzles(db: &Db, player: PlayerId, PuzzleProgress { grade, run, best_run }: PuzzleProgress) -> Result<()> {
    db.run("INSERT OR REPLACE INTO puzzle_progress VALUES (?, ?, ?, ?)", (player, grade.number(), run, best_run))
        .map(drop)
}
