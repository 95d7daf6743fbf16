//! A flock's members, and how their dailies went. A hidden member is shown only to themselves.

use jiff::civil::Date;

use super::players::Flock;
use super::query::{Query, required};
use super::{Db, Result};
use crate::clock::Millis;
use crate::model::{FlockId, PlayerId, ReplaySlug};

/// A member's totals over some days.
pub struct MemberTotals {
    /// Equal totals share a place.
    pub place: i64,
    pub player: PlayerId,
    pub name: String,
    pub wins: i64,
    pub cleared: i64,
}

/// A member's finished ranked try.
pub struct MemberDaily {
    pub player: PlayerId,
    pub name: String,
    pub record: ReplaySlug,
    pub won: bool,
    pub cleared: i64,
    pub props: i64,
    pub millis: Millis,
}

pub fn load(db: &Db, id: FlockId) -> Result<Option<Flock>> {
    Ok(db.value("SELECT name FROM flocks WHERE id = ?", [id])?.map(|name| Flock { id, name }))
}

pub fn count_members(db: &Db, flock: FlockId) -> Result<usize> {
    required(db.value("SELECT count(*) FROM players WHERE flock = ?", [flock])?)
}

/// Changes nothing if there is no such flock.
pub fn add_member(db: &Db, flock: FlockId, player: PlayerId) -> Result<()> {
    let sql = "UPDATE players SET flock = ?1 WHERE id = ?2 AND EXISTS (SELECT 1 FROM flocks WHERE id = ?1)";
    db.run(sql, (flock, player)).map(drop)
}

/// The best `limit` members from one day to another, and the viewer wherever they stand.
pub fn league(
    db: &Db,
    flock: FlockId,
    (from, to): (Date, Date),
    viewer: Option<PlayerId>,
    limit: usize,
) -> Result<Vec<MemberTotals>> {
    db.all(
        "SELECT place, id, name, wins, cleared FROM (
           SELECT *, rank() OVER (ORDER BY wins DESC, cleared DESC) AS place,
                  row_number() OVER (ORDER BY wins DESC, cleared DESC, id) AS line
           FROM (SELECT p.id, p.name, coalesce(sum(t.won), 0) AS wins, coalesce(sum(t.cleared), 0) AS cleared
                 FROM players p LEFT JOIN daily_tries t ON t.player = p.id AND t.day BETWEEN ?2 AND ?3
                 WHERE p.flock = ?1 AND (NOT p.hidden OR p.id = ?4) GROUP BY p.id))
         WHERE line <= ?5 OR id = ?4 ORDER BY line",
        (flock, from.to_string(), to.to_string(), viewer, limit),
        |row| {
            let (place, player, name, wins, cleared) = row.try_into()?;
            Ok(MemberTotals { place, player, name, wins, cleared })
        },
    )
}

/// Best first, as in the day's ranking.
pub fn dailies_on(
    db: &Db,
    flock: FlockId,
    day: Date,
    viewer: Option<PlayerId>,
    limit: usize,
) -> Result<Vec<MemberDaily>> {
    db.all(
        "SELECT p.id, p.name, r.slug, t.won, r.cleared, r.props, r.millis FROM players p
         CROSS JOIN daily_tries t ON t.player = p.id AND t.day = ?2 AND t.won IS NOT NULL
         CROSS JOIN records r ON r.id =
           (SELECT id FROM records WHERE player = p.id AND +mode = 'daily' AND detail = ?2 ORDER BY id DESC LIMIT 1)
         WHERE p.flock = ?1 AND (NOT p.hidden OR p.id = ?3) ORDER BY r.cleared DESC, r.props, r.millis LIMIT ?4",
        (flock, day.to_string(), viewer, limit),
        |row| {
            let (player, name, record, won, cleared, props, millis) = row.try_into()?;
            Ok(MemberDaily { player, name, record, won, cleared, props, millis })
        },
    )
}
