//! The names that visitors have reported to the host. A report goes with whatever it is about.

use super::query::{Query, required};
use super::{Db, Result};
use crate::clock::Millis;
use crate::model::subject::{Subject, SubjectKind};
use crate::model::{PlayerId, ReplaySlug};

/// All the reports about one subject.
pub struct Reported {
    pub subject: Subject,
    /// Visitors who are not players count as one.
    pub reporters: usize,
    pub latest_at: Millis,
    /// Where someone saw the name.
    pub replay: Option<ReplaySlug>,
}

/// Reads the columns `player`, `bot` and `flock`, of which one has a value.
fn subject(ids: [Option<i64>; 3]) -> Result<Subject> {
    required(SubjectKind::ALL.into_iter().zip(ids).find_map(|(kind, id)| Some(Subject { kind, id: id? })))
}

/// A second report of a subject by one reporter changes nothing.
pub fn add(db: &Db, about: Subject, reporter: Option<PlayerId>, replay: Option<ReplaySlug>, now: Millis) -> Result<()> {
    let column = about.kind.name();
    let sql = format!(
        "INSERT INTO reports ({column}, reporter, replay, reported_at) SELECT ?1, ?2, ?3, ?4
         WHERE NOT EXISTS (SELECT 1 FROM reports WHERE {column} = ?1 AND reporter IS ?2)"
    );
    db.run(&sql, (about.id, reporter, replay, now)).map(drop)
}

/// Past `most` reports, whoever has made the most loses their oldest.
pub fn trim(db: &Db, most: usize) -> Result<()> {
    let sql = "DELETE FROM reports WHERE (SELECT count(*) FROM reports) > ?
               AND id = (SELECT min(id) FROM reports GROUP BY reporter ORDER BY count(*) DESC, min(id) LIMIT 1)";
    db.run(sql, [most]).map(drop)
}

pub fn close(db: &Db, about: Subject) -> Result<()> {
    db.run(&format!("DELETE FROM reports WHERE {} = ?", about.kind.name()), [about.id]).map(drop)
}

/// The most reported first.
pub fn open(db: &Db) -> Result<Vec<Reported>> {
    let sql = "SELECT player, bot, flock, count(*), max(reported_at), max(replay) FROM reports
               GROUP BY player, bot, flock ORDER BY count(*) DESC, min(id)";
    db.all(sql, [], |row| {
        let (player, bot, flock, reporters, latest_at, replay) = row.try_into()?;
        Ok(Reported { subject: subject([player, bot, flock])?, reporters, latest_at, replay })
    })
}

/// The players and bots whose names a replay shows.
pub fn named_on(db: &Db, replay: ReplaySlug) -> Result<Vec<Subject>> {
    let sql = "SELECT * FROM (
                 SELECT player, NULL AS bot FROM records WHERE slug = ?1 AND deal IS NOT NULL
                 UNION SELECT iif(a_bot IS NULL, a_player, NULL), a_bot FROM duels WHERE slug = ?1 AND phase = 'over'
                 UNION SELECT iif(b_bot IS NULL, b_player, NULL), b_bot FROM duels WHERE slug = ?1 AND phase = 'over'
               ) WHERE coalesce(player, bot) IS NOT NULL";
    db.all(sql, [replay], |row| subject([row.get(0)?, row.get(1)?, None]))
}
