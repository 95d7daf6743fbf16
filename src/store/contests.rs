//! Games that are played against a link, and the running score of two players.

use rusqlite::Row;

use super::query::{Query, required, variant};
use super::{Db, Result};
use crate::clock::Millis;
use crate::model::contest::{Outcome, Rivalry, Score};
use crate::model::results::{Finish, Unranked};
use crate::model::{GameSlug, PlayerId, RecordId, ReplaySlug};

/// One of the two finished games of a contest.
#[derive(Clone, PartialEq)]
pub struct Contestant {
    pub record: RecordId,
    pub slug: ReplaySlug,
    /// `None` once the player is deleted, as is the name.
    pub player: Option<PlayerId>,
    pub name: Option<String>,
    /// Also when the player is banned or deleted.
    pub is_hidden: bool,
    pub score: Score,
    pub unranked: Option<Unranked>,
}

/// What a game in play has to do with someone else's record.
#[derive(Clone, Copy)]
pub enum Tie {
    Against(ReplaySlug),
    ReturnTo(ReplaySlug),
}

/// The start of a query for `read`. The records are `r`.
pub(super) const SELECT: &str = "SELECT r.id, r.slug, r.player, coalesce(p.hidden OR p.banned, 1) AS is_hidden,
      coalesce((SELECT name FROM race_names WHERE record = r.id), p.name) AS name,
      r.result, r.cleared, r.props, r.millis, u.reason
    FROM records r LEFT JOIN players p ON p.id = r.player LEFT JOIN unranked_tries u ON u.record = r.id";

pub(super) fn read(row: &Row) -> Result<Contestant> {
    let score = Score {
        is_won: variant(row, "result")? == Some(Finish::Won),
        cleared: row.get("cleared")?,
        props: row.get("props")?,
        millis: row.get("millis")?,
    };
    Ok(Contestant {
        record: row.get("id")?,
        slug: row.get("slug")?,
        player: row.get("player")?,
        name: row.get("name")?,
        is_hidden: row.get("is_hidden")?,
        score,
        unranked: variant(row, "reason")?,
    })
}

pub fn contestant(db: &Db, record: ReplaySlug) -> Result<Option<Contestant>> {
    db.maybe(&format!("{SELECT} WHERE r.slug = ? AND r.deal IS NOT NULL"), [record], read)
}

/// It replaces any tie that the game had.
pub fn set_tie(db: &Db, game: GameSlug, tie: Tie) -> Result<()> {
    let row = match tie {
        Tie::Against(rival) => (Some(rival), None, game),
        Tie::ReturnTo(earlier) => (None, Some(earlier), game),
    };
    db.run("UPDATE games SET rival = ?, return_to = ? WHERE slug = ?", row).map(drop)
}

pub fn tie(db: &Db, game: GameSlug) -> Result<Option<Tie>> {
    let read = |row: &Row| {
        let rival: Option<ReplaySlug> = row.get("rival")?;
        let earlier: Option<ReplaySlug> = row.get("return_to")?;
        Ok(rival.map(Tie::Against).or(earlier.map(Tie::ReturnTo)))
    };
    Ok(db.maybe("SELECT rival, return_to FROM games WHERE slug = ?", [game], read)?.flatten())
}

pub fn started_at(db: &Db, game: GameSlug) -> Result<Option<Millis>> {
    db.value("SELECT started_at FROM games WHERE slug = ?", [game])
}

/// Writes nothing, and returns false, if the player has answered this link before.
pub fn add_answer(db: &Db, answer: &Contestant, link: &Contestant, outcome: Outcome) -> Result<bool> {
    let row = (answer.record, link.record, answer.player, link.player, outcome.name());
    Ok(db.run("INSERT INTO answers VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING", row)? > 0)
}

/// The link of `sender`'s that this record answered.
pub fn link_answered(db: &Db, answer: RecordId, sender: PlayerId) -> Result<Option<ReplaySlug>> {
    let sql = "SELECT l.slug FROM answers a JOIN records l ON l.id = a.link WHERE a.record = ? AND a.sender = ?";
    db.value(sql, (answer, sender))
}

/// Whether either has answered a link of the other's.
pub fn have_met(db: &Db, one: PlayerId, other: PlayerId) -> Result<bool> {
    let sql = "SELECT 1 FROM answers WHERE player = ?1 AND sender = ?2
               UNION ALL SELECT 1 FROM answers WHERE player = ?2 AND sender = ?1 LIMIT 1";
    db.exists(sql, (one, other))
}

pub fn rivalry(db: &Db, own: PlayerId, rival: PlayerId) -> Result<Rivalry> {
    let count = |player: PlayerId, sender: PlayerId, outcome: Outcome| -> Result<usize> {
        let sql = "SELECT count(*) FROM answers WHERE player = ? AND sender = ? AND outcome = ?";
        required(db.value(sql, (player, sender, outcome.name()))?)
    };
    let wins = |winner, loser| -> Result<usize> {
        Ok(count(winner, loser, Outcome::Ahead)? + count(loser, winner, Outcome::Behind)?)
    };
    Ok(Rivalry { won: wins(own, rival)?, lost: wins(rival, own)? })
}
