//! Duels, from the invitation to the result.

use rusqlite::{Params, Row};
use strum::{IntoStaticStr, VariantArray};

use super::query::{Query, required, variant};
use super::ratings::RatingChange;
use super::{Db, Result, StoreError};
use crate::clock::Millis;
use crate::duel::bout::Note;
use crate::duel::codec;
use crate::duel::game::{Direction, Duel, Side};
use crate::duel::house::HouseBot;
use crate::model::{BotId, DuelSlug, PlayerId};
use crate::variants::named;

/// How a duel came about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum DuelKind {
    /// A person against a house bot or a published one.
    Solo,
    Invite,
    Lobby,
    /// An author's test of a script.
    Trial,
    Ladder,
}
named!(DuelKind);

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Phase {
    Waiting,
    Playing,
    Over,
}
named!(Phase);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fighter {
    /// An empty seat, or someone since deleted.
    Nobody,
    Person(PlayerId, String),
    Bot(BotId, String),
    /// Only ever on side B.
    House(HouseBot),
}

impl Fighter {
    pub fn player(&self) -> Option<PlayerId> {
        if let Self::Person(player, _) = self { Some(*player) } else { None }
    }

    pub fn bot(&self) -> Option<BotId> {
        if let Self::Bot(bot, _) = self { Some(*bot) } else { None }
    }
}

/// A duel with its fighters, their secret choices and their clock. Arrays are indexed by side.
#[derive(Clone, Debug)]
pub struct Fixture {
    pub slug: DuelSlug,
    pub kind: DuelKind,
    pub phase: Phase,
    pub fighters: [Fighter; 2],
    pub choices: [Option<Direction>; 2],
    pub deadline: Option<Millis>,
    /// The rematch. For a wait, the duel that the lobby paired, or that a declined rematch followed.
    pub successor: Option<DuelSlug>,
    /// Rises with every change that a waiting page should show.
    pub version: i64,
    pub started_at: Millis,
    pub seen_at: Millis,
    pub duel: Duel,
    pub notes: Vec<Note>,
}

impl Fixture {
    pub fn new(kind: DuelKind, phase: Phase, fighters: [Fighter; 2], duel: Duel, now: Millis) -> Self {
        Self {
            slug: DuelSlug::random(),
            kind,
            phase,
            fighters,
            choices: [None; 2],
            deadline: None,
            successor: None,
            version: 0,
            started_at: now,
            seen_at: now,
            duel,
            notes: Vec::new(),
        }
    }

    pub fn side_of(&self, player: PlayerId) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.fighters[side.index()].player() == Some(player))
    }
}

fn read(row: &Row) -> Result<Fixture> {
    let fighter = |side: &str| -> Result<Fighter> {
        let column = |name: &str| format!("{side}_{name}");
        Ok(match (row.get(&*column("player"))?, row.get(&*column("bot"))?, row.get(&*column("name"))?) {
            (Some(player), _, Some(name)) => Fighter::Person(player, name),
            (_, Some(bot), Some(name)) => Fighter::Bot(bot, name),
            _ => Fighter::Nobody,
        })
    };
    let house = variant(row, "b_house")?;
    let choice = |column| variant(row, column);
    Ok(Fixture {
        slug: row.get("slug")?,
        kind: required(variant(row, "kind")?)?,
        phase: required(variant(row, "phase")?)?,
        fighters: [fighter("a")?, house.map_or_else(|| fighter("b"), |bot| Ok(Fighter::House(bot)))?],
        choices: [choice("a_choice")?, choice("b_choice")?],
        deadline: row.get("deadline")?,
        successor: row.get("successor")?,
        version: row.get("version")?,
        started_at: row.get("started_at")?,
        seen_at: row.get("seen_at")?,
        duel: codec::from_bytes(&row.get::<_, Vec<u8>>("state")?).map_err(StoreError::damaged)?,
        notes: serde_json::from_str(&row.get::<_, String>("notes")?).map_err(StoreError::damaged)?,
    })
}

fn select(db: &Db, condition: &str, params: impl Params) -> Result<Vec<Fixture>> {
    let sql = format!(
        "SELECT *,
         coalesce((SELECT name FROM players WHERE id = a_player), (SELECT name FROM bots WHERE id = a_bot)) AS a_name,
         coalesce((SELECT name FROM players WHERE id = b_player), (SELECT name FROM bots WHERE id = b_bot)) AS b_name
         FROM duels WHERE {condition}"
    );
    db.all(&sql, params, read)
}

pub fn load(db: &Db, slug: DuelSlug) -> Result<Option<Fixture>> {
    Ok(select(db, "slug = ?", [slug])?.pop())
}

const UNFINISHED_OF: &str = "successor IS NULL
    AND (a_player = ?1 AND phase IN ('waiting', 'playing') OR b_player = ?1 AND phase IN ('waiting', 'playing'))";

pub fn unfinished_of(db: &Db, player: PlayerId) -> Result<Vec<Fixture>> {
    select(db, &format!("{UNFINISHED_OF} ORDER BY id DESC LIMIT 20"), [player])
}

/// Every duel against a person that a player waits for or is in.
pub fn unfinished_against_people(db: &Db, player: PlayerId) -> Result<Vec<Fixture>> {
    select(db, &format!("{UNFINISHED_OF} AND +kind != 'solo'"), [player])
}

/// The finished duel of this player's whose rematch is `offer`.
pub fn before_rematch(db: &Db, player: PlayerId, offer: DuelSlug) -> Result<Option<Fixture>> {
    let condition = "successor = ?2 AND (a_player = ?1 AND phase = 'over' OR b_player = ?1 AND phase = 'over')";
    Ok(select(db, condition, (player, offer))?.pop())
}

/// The lobby duel that a player waits for or is in.
pub fn in_lobby_of(db: &Db, player: PlayerId) -> Result<Option<Fixture>> {
    Ok(select(db, &format!("{UNFINISHED_OF} AND +kind = 'lobby' LIMIT 1"), [player])?.pop())
}

pub fn latest_of_bot(db: &Db, bot: BotId, limit: usize) -> Result<Vec<Fixture>> {
    select(db, "(a_bot = ?1 OR b_bot = ?1) AND phase = 'over' ORDER BY id DESC LIMIT ?2", (bot, limit))
}

/// Those waiting in the lobby whose page has called since `seen_since`, longest wait first.
pub fn in_lobby(db: &Db, seen_since: Millis) -> Result<Vec<Fixture>> {
    let condition = "kind = 'lobby' AND phase != 'over' AND phase = 'waiting' AND successor IS NULL AND seen_at >= ?
                     ORDER BY started_at LIMIT 200";
    select(db, condition, [seen_since])
}

pub fn overdue(db: &Db, now: Millis) -> Result<Vec<Fixture>> {
    select(db, "deadline <= ? LIMIT 200", [now])
}

/// Adds or overwrites a duel, as its next version.
pub fn save(db: &Db, fixture: &mut Fixture) -> Result<()> {
    fixture.version += 1;
    let Fixture { fighters: [a, b], choices: [a_choice, b_choice], .. } = &*fixture;
    let house = if let Fighter::House(bot) = b { Some(bot.name()) } else { None };
    db.run(
        "INSERT INTO duels (slug, kind, phase, a_player, b_player, a_bot, b_bot, b_house, a_choice, b_choice,
                            deadline, successor, version, started_at, seen_at, state, notes)
         VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17)
         ON CONFLICT (slug) DO UPDATE SET phase = ?3, a_player = ?4, b_player = ?5, a_choice = ?9, b_choice = ?10,
             deadline = ?11, successor = ?12, version = ?13, started_at = ?14, seen_at = ?15, state = ?16, notes = ?17",
        rusqlite::params![
            fixture.slug,
            fixture.kind.name(),
            fixture.phase.name(),
            a.player(),
            b.player(),
            a.bot(),
            b.bot(),
            house,
            a_choice.map(Direction::name),
            b_choice.map(Direction::name),
            fixture.deadline,
            fixture.successor,
            fixture.version,
            fixture.started_at,
            fixture.seen_at,
            codec::to_bytes(&fixture.duel),
            serde_json::to_string(&fixture.notes).map_err(StoreError::damaged)?,
        ],
    )
    .map(drop)
}

pub fn mark_seen(db: &Db, slug: DuelSlug, now: Millis) -> Result<()> {
    db.run("UPDATE duels SET seen_at = ? WHERE slug = ?", (now, slug)).map(drop)
}

/// For each side, whether it has yet to show that it is there.
pub fn away(db: &Db, slug: DuelSlug) -> Result<[bool; 2]> {
    let away =
        db.maybe("SELECT a_away, b_away FROM duels WHERE slug = ?", [slug], |row| Ok([row.get(0)?, row.get(1)?]));
    Ok(away?.unwrap_or_default())
}

pub fn set_away(db: &Db, slug: DuelSlug, [a, b]: [bool; 2]) -> Result<()> {
    db.run("UPDATE duels SET a_away = ?, b_away = ? WHERE slug = ?", (a, b, slug)).map(drop)
}

/// Takes both sides of every duel with a running clock to be away.
pub fn set_all_away(db: &Db) -> Result<()> {
    db.run("UPDATE duels SET a_away = 1, b_away = 1 WHERE deadline IS NOT NULL", []).map(drop)
}

/// `None` unless the duel was rated.
pub fn rating_changes(db: &Db, slug: DuelSlug) -> Result<Option<[RatingChange; 2]>> {
    let json: Option<String> = db.value("SELECT rating_changes FROM duels WHERE slug = ?", [slug])?;
    json.map(|json| serde_json::from_str(&json).map_err(StoreError::damaged)).transpose()
}

pub fn set_rating_changes(db: &Db, slug: DuelSlug, changes: [RatingChange; 2]) -> Result<()> {
    let json = serde_json::to_string(&changes).map_err(StoreError::damaged)?;
    db.run("UPDATE duels SET rating_changes = ? WHERE slug = ?", (json, slug)).map(drop)
}

pub fn remove(db: &Db, slug: DuelSlug) -> Result<()> {
    db.run("DELETE FROM duels WHERE slug = ?", [slug]).map(drop)
}

pub fn remove_waiting_of(db: &Db, player: PlayerId) -> Result<()> {
    db.run("DELETE FROM duels WHERE (a_player = ?1 OR b_player = ?1) AND phase = 'waiting'", [player]).map(drop)
}

/// Forgets what a bot printed in all but its latest trials. Their replays stay.
pub fn trim_trials(db: &Db, bot: BotId, keep: usize) -> Result<()> {
    db.run(
        "UPDATE duels SET notes = '[]' WHERE id IN
         (SELECT id FROM duels WHERE a_bot = ? AND kind = 'trial' AND notes != '[]' ORDER BY id DESC LIMIT -1 OFFSET ?)",
        (bot, keep),
    )
    .map(drop)
}

pub fn reset_deadlines(db: &Db, deadline: Millis) -> Result<()> {
    db.run("UPDATE duels SET deadline = ? WHERE deadline IS NOT NULL", [deadline]).map(drop)
}

/// Deletes up to `limit` unfinished duels last seen before `cutoff`, and returns how many.
pub fn prune(db: &Db, cutoff: Millis, limit: usize) -> Result<usize> {
    let sql = "DELETE FROM duels WHERE id IN (SELECT id FROM duels WHERE phase != 'over' AND seen_at < ? LIMIT ?)";
    db.run(sql, (cutoff, limit))
}
