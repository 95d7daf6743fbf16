//! A duel's clock. It runs out only while both players have shown that they are there, and moves can be written.

use std::sync::atomic::Ordering::SeqCst;

use super::outcome::{TURN_TIME, time_out};
use crate::app::work::notifier::Topic;
use crate::app::{App, Rejection, Result};
use crate::clock::Millis;
use crate::duel::game::Side;
use crate::model::{DuelSlug, PlayerId};
use crate::store::duels::{self, DuelKind, Fixture, Phase};
use crate::store::{self, Db};

/// Whether the clock waits for a player who is away.
pub fn is_stopped(fixture: &Fixture) -> bool {
    fixture.phase == Phase::Playing && fixture.kind != DuelKind::Solo && fixture.deadline.is_none()
}

/// Whether a player is kept waiting by a stopped clock, and so may leave without a result.
pub(super) fn is_stood_up(db: &Db, fixture: &Fixture, player: PlayerId) -> store::Result<bool> {
    let Some(side) = fixture.side_of(player).filter(|_| is_stopped(fixture)) else { return Ok(false) };
    Ok(duels::away(db, fixture.slug)?[side.other().index()])
}

pub(super) fn is_overdue(fixture: &Fixture, now: Millis) -> bool {
    fixture.deadline.is_some_and(|deadline| deadline <= now)
}

/// Ends an overdue duel, or stops its clock if anyone is away.
pub(super) fn run_out(db: &Db, fixture: &mut Fixture, now: Millis) -> store::Result<()> {
    if duels::away(db, fixture.slug)? == [false; 2] {
        return time_out(db, fixture, now);
    }
    fixture.deadline = None;
    duels::save(db, fixture)
}

pub(super) fn is_away(db: &Db, fixture: &Fixture, player: PlayerId) -> store::Result<bool> {
    let has_clock = fixture.phase == Phase::Playing && fixture.kind != DuelKind::Solo;
    let Some(side) = fixture.side_of(player).filter(|_| has_clock) else { return Ok(false) };
    Ok(duels::away(db, fixture.slug)?[side.index()])
}

/// A player who was away gets a whole turn. If the clock had stopped, the rival may have left since, and must show again.
pub(super) fn arrive(db: &Db, fixture: &mut Fixture, player: PlayerId, now: Millis) -> store::Result<()> {
    if !is_away(db, fixture, player)? {
        return Ok(());
    }
    let was_away = duels::away(db, fixture.slug)?;
    let stays_away =
        |side: Side| fixture.side_of(player) != Some(side) && (was_away[side.index()] || is_stopped(fixture));
    duels::set_away(db, fixture.slug, Side::BOTH.map(stays_away))?;
    (fixture.deadline, fixture.seen_at) = (Some(now + TURN_TIME), now);
    duels::save(db, fixture)
}

/// Notes that moves could not be taken for a while.
pub(super) fn note_outage(app: &App) {
    app.duel_outages.fetch_add(1, SeqCst);
}

pub(super) fn has_outage(app: &App) -> bool {
    app.duel_outages.load(SeqCst) > 0
}

/// Every write that judges a clock goes through here. After an outage, it first gives each running turn its whole time
/// again, and takes all players to be away, since they may have been left on an error page.
pub(super) async fn write<T: Send + 'static>(
    app: &App,
    work: impl FnOnce(&Db, Millis) -> Result<T> + Send + 'static,
) -> Result<T> {
    let outages = app.duel_outages.clone();
    let clock = app.clock.clone();
    let asked_at = clock.now();
    let written = app.store.try_write(move |db| {
        let mended = outages.load(SeqCst);
        if mended > 0 {
            duels::reset_deadlines(db, clock.now() + TURN_TIME)?;
            duels::set_all_away(db)?;
        }
        Ok((work(db, asked_at)?, mended))
    });
    let written = written.await;
    if matches!(written, Err(Rejection::Store(_))) {
        note_outage(app);
    }
    let (value, mended) = written?;
    // An outage that was noted meanwhile is left for the next write.
    let _ = app.duel_outages.compare_exchange(mended, 0, SeqCst, SeqCst);
    Ok(value)
}

/// A duel, with its clock judged. While nothing can be written it is shown as it stands.
pub async fn find(app: &App, slug: DuelSlug) -> Result<Fixture> {
    let now = app.clock.now();
    let fixture = app.read(move |db| duels::load(db, slug)).await?.ok_or(Rejection::NoDuel)?;
    if !is_overdue(&fixture, now) {
        return Ok(fixture);
    }
    Ok(change_duel(app, slug, |_, _, _| Ok(())).await.map_or(fixture, |(judged, ())| judged))
}

/// Runs `change` on a duel whose clock has been judged.
pub(super) async fn change_duel<T: Send + 'static>(
    app: &App,
    slug: DuelSlug,
    change: impl FnOnce(&Db, &mut Fixture, Millis) -> Result<T> + Send + 'static,
) -> Result<(Fixture, T)> {
    let changed = write(app, move |db, now| {
        let mut fixture = duels::load(db, slug)?.ok_or(Rejection::NoDuel)?;
        if is_overdue(&fixture, now) {
            run_out(db, &mut fixture, now)?;
        }
        change(db, &mut fixture, now).map(|outcome| (fixture, outcome))
    });
    changed.await.inspect(|_| announce(app, [slug]))
}

/// Wakes the pages that wait on these duels.
pub fn announce(app: &App, slugs: impl IntoIterator<Item = DuelSlug>) {
    slugs.into_iter().for_each(|slug| app.notifier.announce(&Topic::Duel(slug)));
}
