//! Requests to go on in a racer's place, from someone who has lost their cookie or changed their phone.

use super::query::Query;
use super::{Db, Result};
use crate::model::{PlayerId, RaceId, RacerId};

const IN_RACE: &str = "racer IN (SELECT id FROM racers WHERE race = ?1)";

#[derive(Clone, Copy, PartialEq)]
pub struct Claim {
    pub id: i64,
    pub racer: RacerId,
    pub player: PlayerId,
    pub is_refused: bool,
}

impl Claim {
    /// Both the asker and the organiser see this, which tells apart two who ask for one place.
    pub fn number(&self) -> i64 {
        self.id * 37 % 90 + 10
    }
}

/// Oldest first.
pub fn of_race(db: &Db, race: RaceId) -> Result<Vec<Claim>> {
    db.all(&format!("SELECT * FROM race_claims WHERE {IN_RACE} ORDER BY id"), [race], |row| {
        let (id, racer, player, is_refused) = row.try_into()?;
        Ok(Claim { id, racer, player, is_refused })
    })
}

/// Only a race's latest `kept` claims stay.
pub fn add(db: &Db, race: RaceId, racer: RacerId, player: PlayerId, kept: usize) -> Result<()> {
    db.run("INSERT INTO race_claims (racer, player) VALUES (?, ?)", (racer, player))?;
    let oldest = format!("SELECT id FROM race_claims WHERE {IN_RACE} ORDER BY id DESC LIMIT -1 OFFSET ?2");
    db.run(&format!("DELETE FROM race_claims WHERE id IN ({oldest})"), (race, kept)).map(drop)
}

pub fn withdraw(db: &Db, race: RaceId, player: PlayerId) -> Result<()> {
    db.run(&format!("DELETE FROM race_claims WHERE {IN_RACE} AND player = ?2"), (race, player)).map(drop)
}

pub fn withdraw_everywhere(db: &Db, player: PlayerId) -> Result<()> {
    db.run("DELETE FROM race_claims WHERE player = ?", [player]).map(drop)
}

pub fn refuse_all(db: &Db, race: RaceId) -> Result<()> {
    db.run(&format!("UPDATE race_claims SET is_refused = 1 WHERE {IN_RACE}"), [race]).map(drop)
}

pub fn refuse_for(db: &Db, racer: RacerId) -> Result<()> {
    db.run("UPDATE race_claims SET is_refused = 1 WHERE racer = ?", [racer]).map(drop)
}
