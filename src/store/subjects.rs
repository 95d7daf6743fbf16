//! Players, bots and flocks as the host sees them.

use rusqlite::Row;

use super::query::Query;
use super::{Db, Result};
use crate::model::subject::{Subject, SubjectKind};
use crate::text;

pub struct Entry {
    pub subject: Subject,
    pub name: String,
    /// The other names that a player has in races, or the name of a bot's author.
    pub aside: Option<String>,
    pub is_banned: bool,
    /// The host chose its name.
    pub is_renamed: bool,
}

fn select(kind: SubjectKind) -> &'static str {
    match kind {
        SubjectKind::Player => {
            "SELECT id, name, banned, name_locked AS renamed, (SELECT group_concat(name, ', ') FROM
               (SELECT name FROM racers WHERE player = p.id UNION SELECT name FROM race_names WHERE player = p.id)
               WHERE name != p.name) FROM players p"
        }
        SubjectKind::Bot => {
            "SELECT id, name, barred AS banned, name_locked AS renamed, (SELECT name FROM players WHERE id = player) FROM bots"
        }
        SubjectKind::Flock => "SELECT id, name, 0 AS banned, 0 AS renamed, NULL FROM flocks",
    }
}

fn read(kind: SubjectKind, row: &Row) -> Result<Entry> {
    let (id, name, is_banned, is_renamed, aside) = row.try_into()?;
    Ok(Entry { subject: Subject { kind, id }, name, aside, is_banned, is_renamed })
}

pub fn load(db: &Db, Subject { kind, id }: Subject) -> Result<Option<Entry>> {
    db.maybe(&format!("{} WHERE id = ?", select(kind)), [id], |row| read(kind, row))
}

/// The newest whose name or aside holds `part`, whatever its case or form.
pub fn search(db: &Db, kind: SubjectKind, part: &str, limit: usize) -> Result<Vec<Entry>> {
    let part = text::key(part);
    let holds_it = |entry: &Entry| entry.aside.iter().chain([&entry.name]).any(|name| text::key(name).contains(&part));
    let mut newest = db.prepare(&format!("{} ORDER BY id DESC", select(kind)))?;
    let entries = newest.query_and_then([], |row| read(kind, row))?;
    entries.filter(|entry| entry.as_ref().map_or(true, holds_it)).take(limit).collect()
}

/// The newest that could be pardoned.
pub fn under_measures(db: &Db, kind: SubjectKind, limit: usize) -> Result<Vec<Entry>> {
    db.all(&format!("{} WHERE banned OR renamed ORDER BY id DESC LIMIT ?", select(kind)), [limit], |row| {
        read(kind, row)
    })
}
