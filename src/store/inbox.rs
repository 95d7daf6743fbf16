//! What a player has yet to hear of their links. A link has one row, however many answer it.

use super::contests::{self, Contestant, SELECT};
use super::query::{Query, required};
use super::{Db, Result};
use crate::model::{DealSlug, PlayerId, RecordId};

pub struct Entry {
    /// The player's own game, or another's return match for them.
    pub link: Contestant,
    pub deal: DealSlug,
    /// The records of the first and the last unseen answer. A return match has none.
    pub unseen: Option<[RecordId; 2]>,
}

pub fn add_answer(db: &Db, sender: PlayerId, link: RecordId, answer: RecordId) -> Result<()> {
    let sql = "INSERT INTO inbox VALUES (?1, ?2, ?3, ?3) ON CONFLICT DO UPDATE SET latest = ?3";
    db.run(sql, (link, sender, answer)).map(drop)
}

/// It takes the place of any earlier return match from the same player.
pub fn add_return_match(db: &Db, to: PlayerId, from: PlayerId, link: RecordId) -> Result<()> {
    db.run("DELETE FROM inbox WHERE player = ? AND (SELECT player FROM records WHERE id = link) = ?", (to, from))?;
    db.run("INSERT INTO inbox VALUES (?1, ?2, NULL, ?1)", (link, to)).map(drop)
}

/// Only the newest `kept` rows stay.
pub fn trim(db: &Db, player: PlayerId, kept: usize) -> Result<()> {
    db.run(
        "DELETE FROM inbox WHERE player = ?1
         AND latest <= (SELECT latest FROM inbox WHERE player = ?1 ORDER BY latest DESC LIMIT 1 OFFSET ?2)",
        (player, kept),
    )
    .map(drop)
}

/// Newest first.
pub fn entries(db: &Db, player: PlayerId) -> Result<Vec<Entry>> {
    let sql = "SELECT r.slug, d.slug AS deal, earliest, latest FROM inbox i
               JOIN records r ON r.id = i.link JOIN deals d ON d.id = r.deal WHERE i.player = ? ORDER BY latest DESC";
    db.all(sql, [player], |row| {
        let earliest: Option<RecordId> = row.get("earliest")?;
        let latest = row.get("latest")?;
        Ok(Entry {
            link: required(contests::contestant(db, row.get("slug")?)?)?,
            deal: row.get("deal")?,
            unseen: earliest.map(|earliest| [earliest, latest]),
        })
    })
}

/// The newest `limit` answers to a link between two records, those of hidden players too.
pub fn answers(db: &Db, link: RecordId, [earliest, latest]: [RecordId; 2], limit: usize) -> Result<Vec<Contestant>> {
    let sql = format!(
        "{SELECT} WHERE r.id IN
           (SELECT record FROM answers WHERE link = ? AND record BETWEEN ? AND ? ORDER BY record DESC LIMIT ?)
         ORDER BY r.id DESC"
    );
    db.all(&sql, (link, earliest, latest, limit), contests::read)
}

pub fn remove(db: &Db, player: PlayerId, link: RecordId) -> Result<()> {
    db.run("DELETE FROM inbox WHERE link = ? AND player = ?", (link, player)).map(drop)
}

/// Removes the rows that have had no news since the record `latest`.
pub fn remove_up_to(db: &Db, player: PlayerId, latest: RecordId) -> Result<()> {
    db.run("DELETE FROM inbox WHERE player = ? AND latest <= ?", (player, latest)).map(drop)
}
