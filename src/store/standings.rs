//! Rankings. Each packs its order into one 40-bit score, so that all share a table and a way to find a place.

use jiff::civil::Date;

use super::query::Query;
use super::{Db, Result};
use crate::model::charts::{Chart, Score};
use crate::model::{FlockId, PlayerId};

impl Chart {
    fn key(self) -> String {
        self.day().map_or_else(|| self.name().into(), |day| format!("{} {day}", self.name()))
    }

    fn entrant_table(self) -> &'static str {
        match self {
            Self::Flocks(_) => "flocks",
            Self::Ladder => "bots",
            _ => "players",
        }
    }
}

/// A daily's time is packed in milliseconds up to this, about 36 hours, and in seconds from there on.
const EXACT_MILLIS: i64 = 130_000_000;

const fn largest(bits: u32) -> i64 {
    (1 << bits) - 1
}

/// Above a count's bits. It marks a rating as provisional, and so ranks it below every settled one.
const PROVISIONAL: i64 = 1 << 24;

impl Score {
    /// Lower is better. A number too large for its field counts as the field's largest.
    fn pack(self) -> i64 {
        let rising = |value: i64, bits| value.clamp(0, largest(bits));
        let falling = |value, bits| largest(bits) - rising(value, bits);
        match self {
            Self::Daily { left, props, millis } => {
                let time = millis.min(EXACT_MILLIS + (millis - EXACT_MILLIS).max(0) / 1000);
                rising(left, 10) << 30 | rising(props, 3) << 27 | rising(time, 27)
            }
            Self::Flock { wins, cleared } => falling(wins, 16) << 24 | falling(cleared, 24),
            Self::Count(count) => falling(count, 24),
        }
    }

    fn unpack(chart: Chart, packed: i64) -> Self {
        let rising = |shift: u32, bits| packed >> shift & largest(bits);
        let falling = |shift, bits| largest(bits) - rising(shift, bits);
        match chart {
            Chart::Daily(_) | Chart::Puzzle(_) => {
                let millis = rising(0, 27) + (rising(0, 27) - EXACT_MILLIS).max(0) * 999;
                Self::Daily { left: rising(30, 10), props: rising(27, 3), millis }
            }
            Chart::Flocks(_) => Self::Flock { wins: falling(24, 16), cleared: falling(0, 24) },
            _ => Self::Count(falling(0, 24)),
        }
    }
}

pub struct Standing {
    /// Equal scores share a place.
    pub place: i64,
    /// The id of a player, a flock or a bot, as the chart has it.
    pub entrant: i64,
    pub name: String,
    pub score: Score,
    /// Where the next page begins.
    pub cursor: Cursor,
}

impl Standing {
    pub fn is_provisional(&self) -> bool {
        matches!(self.score, Score::Count(_)) && self.cursor.0 & PROVISIONAL != 0
    }
}

/// A packed score and an entrant.
pub type Cursor = (i64, i64);

/// The standing is hidden and deleted along with its `owner`.
pub fn set(db: &Db, chart: Chart, entrant: i64, owner: Option<PlayerId>, score: Score) -> Result<()> {
    set_packed(db, chart, entrant, owner, score.pack())
}

pub fn set_rating(
    db: &Db,
    chart: Chart,
    entrant: i64,
    owner: PlayerId,
    rating: i64,
    is_provisional: bool,
) -> Result<()> {
    let mark = if is_provisional { PROVISIONAL } else { 0 };
    set_packed(db, chart, entrant, Some(owner), Score::Count(rating).pack() | mark)
}

/// The entrants whose ratings are not provisional.
pub fn settled(db: &Db, chart: Chart) -> Result<Vec<i64>> {
    let sql = "SELECT entrant FROM standings WHERE chart = ? AND score < ?";
    db.all(sql, (chart.key(), PROVISIONAL), |row| Ok(row.get(0)?))
}

fn set_packed(db: &Db, chart: Chart, entrant: i64, owner: Option<PlayerId>, packed: i64) -> Result<()> {
    db.run(
        "INSERT INTO standings VALUES (?1, ?2, ?3, NOT EXISTS (SELECT 1 FROM players WHERE id = ?3 AND hidden), ?4)
         ON CONFLICT DO UPDATE SET score = ?4",
        (chart.key(), entrant, owner, packed),
    )
    .map(drop)
}

pub fn remove(db: &Db, chart: Chart, entrant: i64) -> Result<()> {
    db.run("DELETE FROM standings WHERE chart = ? AND entrant = ?", (chart.key(), entrant)).map(drop)
}

pub fn remove_flock(db: &Db, flock: FlockId) -> Result<()> {
    db.run("DELETE FROM standings WHERE chart GLOB 'flocks *' AND entrant = ?", [flock]).map(drop)
}

fn score(db: &Db, chart: Chart, entrant: i64) -> Result<Option<Score>> {
    let packed = db.value("SELECT score FROM standings WHERE chart = ? AND entrant = ?", (chart.key(), entrant))?;
    Ok(packed.map(|packed| Score::unpack(chart, packed)))
}

/// A player's number on a chart of counts, or 0.
pub fn count(db: &Db, chart: Chart, player: PlayerId) -> Result<i64> {
    Ok(if let Some(Score::Count(count)) = score(db, chart, player.0)? { count } else { 0 })
}

pub fn add_to_flock(db: &Db, day: Date, flock: FlockId, won: i64, tiles: i64) -> Result<()> {
    let (wins, cleared) = match score(db, Chart::Flocks(day), flock.0)? {
        Some(Score::Flock { wins, cleared }) => (wins, cleared),
        _ => (0, 0),
    };
    set(db, Chart::Flocks(day), flock.0, None, Score::Flock { wins: wins + won, cleared: cleared + tiles })
}

fn place(db: &Db, chart: Chart, packed: i64) -> Result<i64> {
    let better = db.value(
        "SELECT sum(entrants) FROM score_shifts s CROSS JOIN standing_counts c
         ON c.chart = ?1 AND c.shift = s.shift AND c.prefix >= ?2 >> (s.shift + 8) << 8 AND c.prefix < ?2 >> s.shift",
        (chart.key(), packed),
    )?;
    Ok(better.unwrap_or(0) + 1)
}

/// Reads neighbouring standings, best first. Only the first place is looked up; the others follow from it.
fn select(db: &Db, chart: Chart, condition: &str, params: impl rusqlite::Params) -> Result<Vec<Standing>> {
    let sql = format!(
        "SELECT s.score, s.entrant, e.name, coalesce(c.entrants, 0) FROM standings s
         CROSS JOIN {} e ON e.id = s.entrant
         LEFT JOIN standing_counts c ON c.chart = s.chart AND c.shift = 0 AND c.prefix = s.score
         WHERE s.chart = ? AND {condition}",
        chart.entrant_table()
    );
    let mut previous: Option<(i64, i64, i64)> = None;
    db.all(&sql, params, |row| {
        let (packed, entrant, name, tied) = row.try_into()?;
        let place = match previous {
            None => place(db, chart, packed)?,
            Some((score, place, _)) if score == packed => place,
            Some((_, place, tied)) => place + tied,
        };
        previous = Some((packed, place, tied));
        Ok(Standing { place, entrant, name, score: Score::unpack(chart, packed), cursor: (packed, entrant) })
    })
}

pub fn page(db: &Db, chart: Chart, after: Option<Cursor>, limit: usize) -> Result<Vec<Standing>> {
    let (score, entrant) = after.unwrap_or((-1, 0));
    let condition = "s.listed AND (s.score, s.entrant) > (?, ?) ORDER BY s.score, s.entrant LIMIT ?";
    select(db, chart, condition, (chart.key(), score, entrant, limit))
}

/// Whether anyone is listed on the chart.
pub fn has_any(db: &Db, chart: Chart) -> Result<bool> {
    db.exists("SELECT 1 FROM standings WHERE chart = ? AND listed LIMIT 1", [chart.key()])
}

/// For a hidden player, the place that they would have.
pub fn of(db: &Db, chart: Chart, entrant: i64) -> Result<Option<Standing>> {
    Ok(select(db, chart, "s.entrant = ?", (chart.key(), entrant))?.pop())
}

/// One entrant against the listed others.
pub struct Rank {
    pub place: i64,
    pub others: i64,
    /// How many of them have a worse score.
    beaten: i64,
}

impl Rank {
    /// `None` if there is nobody else.
    pub fn percent_beaten(&self) -> Option<i64> {
        (self.beaten * 100).checked_div(self.others)
    }
}

/// `None` if the entrant is not on the chart.
pub fn compare(db: &Db, chart: Chart, entrant: i64) -> Result<Option<Rank>> {
    let sql = "SELECT score, listed,
                 (SELECT coalesce(sum(entrants), 0) FROM standing_counts WHERE chart = ?1 AND shift = 32),
                 (SELECT coalesce(sum(entrants), 0) FROM standing_counts WHERE chart = ?1 AND shift = 0 AND prefix = score)
               FROM standings WHERE chart = ?1 AND entrant = ?2";
    db.maybe(sql, (chart.key(), entrant), |row| {
        let (packed, listed, all, tied): (i64, i64, i64, i64) = row.try_into()?;
        let place = place(db, chart, packed)?;
        Ok(Rank { place, others: all - listed, beaten: all - (place - 1) - tied })
    })
}
