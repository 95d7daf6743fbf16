//! How a player stands with a daily: what their try came to, and what there is to come back for.

use super::{Stage, stage};
use crate::app::{App, Result};
use crate::clock::{Clock, MINUTE};
use crate::model::daily::{Daily, DailyKind};
use crate::model::results::Try;
use crate::model::{PlayerId, ReplaySlug};
use crate::store::standings::{self, Rank};
use crate::store::{self, Db, dailies};

/// A finished ranked try.
pub struct DailyOutcome {
    pub went: Try,
    pub record: ReplaySlug,
    pub comparison: Rank,
    pub played_streak: i64,
    pub won_streak: i64,
    /// Rounded up. `None` once the day has passed.
    pub minutes_to_next: Option<i64>,
}

/// One of today's dailies, for one visitor.
pub struct DailyStatus {
    pub daily: Daily,
    pub stage: Stage,
    pub outcome: Option<DailyOutcome>,
}

pub fn today(db: &Db, clock: &Clock, player: Option<PlayerId>) -> store::Result<Vec<DailyStatus>> {
    let status = |kind: DailyKind| {
        let daily = kind.on(clock.today());
        let outcome = player.map_or(Ok(None), |player| load(db, clock, player, daily))?;
        Ok(DailyStatus { daily, stage: stage(db, player, daily)?, outcome })
    };
    DailyKind::ALL.into_iter().map(status).collect()
}

/// `None` unless the player has finished their ranked try.
pub async fn of(app: &App, player: PlayerId, daily: Daily) -> Result<Option<DailyOutcome>> {
    let clock = app.clock.clone();
    Ok(app.read(move |db| load(db, &clock, player, daily)).await?)
}

fn load(db: &Db, clock: &Clock, player: PlayerId, daily: Daily) -> store::Result<Option<DailyOutcome>> {
    let Some((went, Some(record))) = dailies::try_at(db, player, daily)? else { return Ok(None) };
    let Some(comparison) = standings::compare(db, daily.chart(), player.0)? else { return Ok(None) };
    let now = clock.now();
    let local = clock.local(now);
    let today = local.date();
    let midnight = local.tomorrow().and_then(|next| next.start_of_day()).ok().filter(|_| daily.day == today);
    Ok(Some(DailyOutcome {
        went,
        record,
        comparison,
        played_streak: dailies::played_streak(db, player, today)?,
        won_streak: dailies::current_streak(db, player, today)?,
        minutes_to_next: midnight.map(|midnight| (midnight.timestamp().as_millisecond() - now + MINUTE - 1) / MINUTE),
    }))
}
