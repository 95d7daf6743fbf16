//! Who is in a race, and their results. A racer's moves are in the journal of games, like any other's.

use rusqlite::Row;

use super::query::{Query, required, variant};
use super::{Db, Result};
use crate::clock::Millis;
use crate::model::results::{Finish, Summary};
use crate::model::{GameSlug, PlayerId, RaceId, RacerId, ReplaySlug};
use crate::text;

/// All but the name and the earlier points are of the current round.
#[derive(Clone)]
pub struct Racer {
    pub id: RacerId,
    pub player: PlayerId,
    pub name: String,
    /// Their game, once the round is started.
    pub game: Option<GameSlug>,
    pub moves: usize,
    /// The store knows this only of a finished game.
    pub cleared: usize,
    pub result: Option<RacerResult>,
    pub earlier_points: u32,
    /// The store does not know this. A round is scored when it has ended.
    pub round_points: u32,
}

impl Racer {
    pub fn points(&self) -> u32 {
        self.earlier_points + self.round_points
    }

    /// How long they took, if they cleared the board.
    pub fn won_in(&self) -> Option<Millis> {
        self.result.as_ref().filter(|result| result.finish == Finish::Won).map(|result| result.millis)
    }
}

#[derive(Clone)]
pub struct RacerResult {
    pub record: ReplaySlug,
    pub finish: Finish,
    pub millis: Millis,
}

/// What a racer made of one round.
pub struct RoundResult {
    pub racer: RacerId,
    pub round: u8,
    pub points: u32,
    pub cleared: usize,
    pub result: RacerResult,
}

fn read_result(row: &Row) -> Result<Option<RacerResult>> {
    let Some(finish) = variant(row, "result")? else { return Ok(None) };
    Ok(Some(RacerResult { record: row.get("record")?, finish, millis: row.get("millis")? }))
}

/// In the order that they joined.
pub fn of_race(db: &Db, race: RaceId) -> Result<Vec<Racer>> {
    let sql = "SELECT a.*, r.result, r.millis, coalesce(r.cleared, 0) AS cleared,
                      coalesce(r.move_count, (SELECT move_count FROM games WHERE slug = a.game), 0) AS moves,
                      (SELECT coalesce(sum(points), 0) FROM round_results WHERE racer = a.id) AS earlier_points
               FROM racers a LEFT JOIN records r ON r.slug = a.record AND r.deal IS NOT NULL
               WHERE a.race = ? ORDER BY a.id";
    db.all(sql, [race], |row| {
        Ok(Racer {
            id: row.get("id")?,
            player: row.get("player")?,
            name: row.get("name")?,
            game: row.get("game")?,
            moves: row.get("moves")?,
            cleared: row.get("cleared")?,
            result: read_result(row)?,
            earlier_points: row.get("earlier_points")?,
            round_points: 0,
        })
    })
}

/// Every race that the player is in, finished ones too.
pub fn races_of(db: &Db, player: PlayerId) -> Result<Vec<RaceId>> {
    db.all("SELECT race FROM racers WHERE player = ?", [player], |row| Ok(row.get(0)?))
}

pub fn add(db: &Db, race: RaceId, player: PlayerId, name: &str) -> Result<()> {
    let sql = "INSERT INTO racers (race, player, name, name_key) VALUES (?, ?, ?, ?)";
    db.run(sql, (race, player, name, text::key(name))).map(drop)
}

/// The racers join the next race under the same names unless they are banned, and whoever was removed stays so.
pub fn carry_over(db: &Db, from: RaceId, to: RaceId) -> Result<()> {
    db.run("INSERT INTO race_removals SELECT ?, player FROM race_removals WHERE race = ?", (to, from))?;
    let sql = "INSERT INTO racers (race, player, name, name_key)
               SELECT ?, player, r.name, name_key FROM racers r JOIN players p ON p.id = player
               WHERE race = ? AND NOT p.banned ORDER BY r.id";
    db.run(sql, (to, from)).map(drop)
}

pub fn rename(db: &Db, race: RaceId, player: PlayerId, name: &str) -> Result<()> {
    let sql = "UPDATE racers SET name = ?, name_key = ? WHERE race = ? AND player = ?";
    db.run(sql, (name, text::key(name), race, player)).map(drop)
}

/// The player's replays show their own name again, and not those that they raced under.
pub fn forget_names(db: &Db, player: PlayerId) -> Result<()> {
    db.run("DELETE FROM race_names WHERE player = ?", [player]).map(drop)
}

pub fn delete(db: &Db, racer: RacerId) -> Result<()> {
    db.run("DELETE FROM racers WHERE id = ?", [racer]).map(drop)
}

/// Gives a racer's place to another player, with any game that is still on.
pub fn hand_over(db: &Db, racer: &Racer, player: PlayerId) -> Result<()> {
    db.run("UPDATE games SET player = ? WHERE slug = ? AND record IS NULL", (player, racer.game))?;
    db.run("UPDATE racers SET player = ? WHERE id = ?", (player, racer.id)).map(drop)
}

pub fn set_game(db: &Db, race: RaceId, player: PlayerId, game: GameSlug) -> Result<()> {
    db.run("UPDATE racers SET game = ? WHERE race = ? AND player = ?", (game, race, player)).map(drop)
}

/// Closes a racer's game, if it is still on, without a record or a way back to it.
pub fn void_game(db: &Db, racer: &Racer) -> Result<()> {
    db.run("UPDATE games SET replaced = 1, has_pick = 0 WHERE slug = ? AND record IS NULL", [racer.game]).map(drop)
}

/// Also gives the record the racer's name.
pub fn set_record(db: &Db, race: RaceId, summary: &Summary) -> Result<()> {
    let racer = (summary.slug, race, summary.player);
    db.run("UPDATE racers SET record = ? WHERE race = ? AND player = ?", racer)?;
    let sql = "INSERT INTO race_names SELECT r.id, a.player, a.name FROM records r, racers a
               WHERE r.slug = ? AND r.deal IS NOT NULL AND a.race = ? AND a.player = ?";
    db.run(sql, racer).map(drop)
}

/// Keeps the racers' scored results of a round, and clears them for the next.
pub fn close_round(db: &Db, race: RaceId, round: u8, scored: &[Racer]) -> Result<()> {
    for racer in scored {
        if let Some(result) = &racer.result {
            db.run(
                "INSERT INTO round_results VALUES (?, ?, ?, ?)",
                (racer.id, round, racer.round_points, result.record),
            )?;
        }
    }
    db.run("UPDATE racers SET game = NULL, record = NULL WHERE race = ?", [race]).map(drop)
}

/// Of the rounds before the current one.
pub fn earlier_results(db: &Db, race: RaceId) -> Result<Vec<RoundResult>> {
    let sql = "SELECT e.*, r.result, r.millis, r.cleared FROM racers a JOIN round_results e ON e.racer = a.id
               JOIN records r ON r.slug = e.record AND r.deal IS NOT NULL WHERE a.race = ?";
    db.all(sql, [race], |row| {
        Ok(RoundResult {
            racer: row.get("racer")?,
            round: row.get("round")?,
            points: row.get("points")?,
            cleared: row.get("cleared")?,
            result: required(read_result(row)?)?,
        })
    })
}

/// Those whom the organiser has removed.
pub fn removed(db: &Db, race: RaceId) -> Result<Vec<PlayerId>> {
    db.all("SELECT player FROM race_removals WHERE race = ?", [race], |row| Ok(row.get(0)?))
}

pub fn add_removal(db: &Db, race: RaceId, player: PlayerId) -> Result<()> {
    db.run("INSERT OR IGNORE INTO race_removals VALUES (?, ?)", (race, player)).map(drop)
}

pub fn forget_removals(db: &Db, race: RaceId) -> Result<()> {
    db.run("DELETE FROM race_removals WHERE race = ?", [race]).map(drop)
}
