//! How a finished ranked try compares with the others, and what there is to come back for.

use jiff::civil::Date;

use crate::app::{App, Result};
use crate::clock::{MINUTE, Millis};
use crate::model::PlayerId;
use crate::model::charts::Chart;
use crate::store::dailies;
use crate::store::standings::{self, Rank};

pub struct DailyOutcome {
    pub comparison: Rank,
    pub played_streak: i64,
    pub won_streak: i64,
    /// Rounded up. `None` once the day has passed.
    pub minutes_to_next: Option<i64>,
}

/// `None` unless the player has finished a ranked try on `day`.
pub async fn of(app: &App, player: PlayerId, day: Date) -> Result<Option<DailyOutcome>> {
    let now = app.clock.now();
    let local = app.clock.local(now);
    let today = local.date();
    let midnight = local.tomorrow().and_then(|next| next.start_of_day()).ok();
    let wait: Option<Millis> = midnight.map(|midnight| midnight.timestamp().as_millisecond() - now);
    let read = app.read(move |db| {
        let Some(comparison) = standings::compare(db, Chart::Daily(day), player.0)? else { return Ok(None) };
        Ok(Some(DailyOutcome {
            comparison,
            played_streak: dailies::played_streak(db, player, today)?,
            won_streak: dailies::current_streak(db, player, today)?,
            minutes_to_next: wait.filter(|_| day == today).map(|wait| (wait + MINUTE - 1) / MINUTE),
        }))
    });
    Ok(read.await?)
}
