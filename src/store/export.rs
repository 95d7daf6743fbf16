//! What is stored about one player, as JSON.

use rusqlite::types::ValueRef;
use rusqlite::{Params, Row};
use serde_json::{Map, Value};

use super::query::Query;
use super::{Db, Result};
use crate::model::PlayerId;

/// One export holds this many records, and says where the next begins.
pub const RECORDS_PER_EXPORT: usize = 2000;

/// Open games come without their boards, which would show the hidden tiles.
const SECTIONS: &[(&str, &str)] = &[
    (
        "player",
        "SELECT p.id, p.name, hidden, f.name AS flock, created_at, streak, last_daily_win, rating AS duel_rating
         FROM players p LEFT JOIN flocks f ON f.id = p.flock WHERE p.id = ?",
    ),
    ("totals", "SELECT mode, games, wins, best_millis FROM tallies WHERE player = ?"),
    ("classic_bests", "SELECT difficulty, millis FROM classic_bests WHERE player = ?"),
    ("campaign", "SELECT level, stars FROM campaign WHERE player = ?"),
    ("puzzles", "SELECT grade, rating, run, best_run FROM puzzle_progress WHERE player = ?"),
    (
        "races",
        "SELECT r.slug AS id, a.name, (SELECT sum(points) FROM round_results WHERE racer = a.id) AS earlier_points
         FROM racers a JOIN races r ON r.id = a.race WHERE a.player = ?",
    ),
    ("race_names", "SELECT record, name FROM race_names WHERE player = ?"),
    ("race_removals", "SELECT r.slug AS race FROM race_removals m JOIN races r ON r.id = m.race WHERE m.player = ?"),
    (
        "race_claims",
        "SELECT r.slug AS race, a.name, is_refused FROM race_claims c JOIN racers a ON a.id = c.racer
         JOIN races r ON r.id = a.race WHERE c.player = ?",
    ),
    ("watched_deals", "SELECT deal, seen_at FROM sightings WHERE player = ?"),
    (
        "answered_links",
        "SELECT l.slug AS link, r.slug AS answer, outcome FROM answers a
         JOIN records l ON l.id = a.link JOIN records r ON r.id = a.record WHERE a.player = ?",
    ),
    ("inbox", "SELECT l.slug AS link FROM inbox i JOIN records l ON l.id = i.link WHERE i.player = ?"),
    ("dailies", "SELECT day, kind, won FROM daily_tries WHERE player = ?"),
    ("bots", "SELECT name, published, rating, source, tried_name, tried_source FROM bots WHERE player = ?"),
    (
        "open_games",
        "SELECT slug AS id, mode, detail, move_count AS moves, started_at, rival, return_to FROM games
         WHERE player = ? AND replaced = 0 AND record IS NULL",
    ),
];

pub struct Export {
    pub data: Map<String, Value>,
    /// Pass this as `before` to get the older records.
    pub older_than: Option<i64>,
}

/// Each record's `replay` is its slug after `replay_prefix`.
pub fn of(db: &Db, player: PlayerId, before: i64, replay_prefix: &str) -> Result<Export> {
    let mut data = Map::new();
    for (section, sql) in SECTIONS.iter().copied() {
        let mut rows = objects(db, sql, [player])?;
        data.insert(section.into(), if section == "player" { rows.pop().into() } else { rows.into() });
    }
    let records = objects(
        db,
        "SELECT id, ?1 || slug AS replay, mode, detail, result, move_count AS moves, cleared, props, millis, finished_at
         FROM records WHERE player = ?2 AND id < ?3 ORDER BY id DESC LIMIT ?4",
        (replay_prefix, player, before, RECORDS_PER_EXPORT),
    )?;
    let older_than = records.get(RECORDS_PER_EXPORT - 1).and_then(|last| last["id"].as_i64());
    data.insert("records".into(), records.into());
    Ok(Export { data, older_than })
}

fn objects(db: &Db, sql: &str, params: impl Params) -> Result<Vec<Value>> {
    db.all(sql, params, |row: &Row| {
        let mut object = Map::new();
        for (index, column) in row.as_ref().column_names().enumerate() {
            let value = match row.get_ref(index)? {
                ValueRef::Integer(number) => number.into(),
                ValueRef::Real(number) => number.into(),
                ValueRef::Text(text) => String::from_utf8_lossy(text).into(),
                ValueRef::Null | ValueRef::Blob(_) => Value::Null,
            };
            object.insert(column.into(), value);
        }
        Ok(object.into())
    })
}
