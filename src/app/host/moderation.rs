//! The host's say over players, bots and flocks.

use rusqlite::TransactionBehavior;

use crate::app::daily::ranking;
use crate::app::duels::outcome;
use crate::app::races;
use crate::app::{self, App, Rejection, Result, accounts};
use crate::clock::Millis;
use crate::model::charts::Chart;
use crate::model::subject::{Subject, SubjectKind};
use crate::model::{BotId, FlockId, PlayerId};
use crate::name::Name;
use crate::store::{self, Db, StoreError, bots, duels, moderation, players, reports, standings, subjects};

pub enum Measure {
    /// A player or a bot's author cannot change the new name.
    Rename(Name),
    /// A player cannot play, and a bot cannot be published.
    Ban,
    /// Lifts a ban, and lets the name be chosen again.
    Pardon,
    Remove,
    /// Only closes the reports.
    Dismiss,
}

/// From the server itself.
pub async fn take(app: &App, subject: Subject, measure: Measure) -> Result<()> {
    let now = app.clock.now();
    app.store.erase(move |db| apply(db, subject, &measure, now)).await?;
    app.roster_changes.fetch_add(1, std::sync::atomic::Ordering::SeqCst);
    app.notifier.announce_all();
    Ok(())
}

/// From a process of its own, while the server may be running.
pub fn take_directly(db: &mut Db, subject: Subject, measure: &Measure, now: Millis) -> Result<()> {
    let db = db.transaction_with_behavior(TransactionBehavior::Immediate).map_err(StoreError::from)?;
    apply(&db, subject, measure, now)?;
    Ok(db.commit().map_err(StoreError::from)?)
}

/// Any measure answers the subject's reports.
fn apply(db: &Db, subject: Subject, measure: &Measure, now: Millis) -> Result<()> {
    subjects::load(db, subject)?.ok_or(Rejection::NoName)?;
    reports::close(db, subject)?;
    match subject.kind {
        SubjectKind::Player => Ok(on_player(db, PlayerId(subject.id), measure, now)?),
        SubjectKind::Bot => Ok(on_bot(db, BotId(subject.id), measure)?),
        SubjectKind::Flock => on_flock(db, FlockId(subject.id), measure),
    }
}

fn on_player(db: &Db, player: PlayerId, measure: &Measure, now: Millis) -> store::Result<()> {
    match measure {
        Measure::Rename(name) => rename(db, player, name),
        Measure::Ban => ban(db, player, now),
        Measure::Pardon => moderation::pardon(db, player),
        Measure::Remove => accounts::remove(db, player, now).map(drop),
        Measure::Dismiss => Ok(()),
    }
}

fn on_bot(db: &Db, bot: BotId, measure: &Measure) -> store::Result<()> {
    match measure {
        Measure::Rename(name) => moderation::rename_bot(db, bot, name),
        Measure::Ban => {
            standings::remove(db, Chart::Ladder, bot.0)?;
            moderation::bar(db, bot)
        }
        Measure::Pardon => moderation::pardon_bot(db, bot),
        Measure::Remove => app::bots::remove(db, bot),
        Measure::Dismiss => Ok(()),
    }
}

/// A flock belongs to nobody, so to ban it is to disband it.
fn on_flock(db: &Db, flock: FlockId, measure: &Measure) -> Result<()> {
    match measure {
        Measure::Rename(name) if players::find_flock(db, name)?.is_some_and(|other| other != flock) => {
            return Err(Rejection::FlockNameTaken);
        }
        Measure::Rename(name) => players::rename_flock(db, flock, name)?,
        Measure::Ban | Measure::Remove => {
            players::delete_flock(db, flock)?;
            standings::remove_flock(db, flock)?;
        }
        Measure::Pardon | Measure::Dismiss => {}
    }
    Ok(())
}

/// In a race where someone else has that name, the player gets a number after it.
fn rename(db: &Db, player: PlayerId, name: &Name) -> store::Result<()> {
    moderation::lock_name(db, player)?;
    players::rename(db, player, name)?;
    races::moderation::rename(db, player, name)?;
    Ok(())
}

/// The player loses any duel that they are in, and leaves every list with their bots, and the races that are not over.
/// Their games and results stay.
fn ban(db: &Db, player: PlayerId, now: Millis) -> store::Result<()> {
    outcome::resign_all(db, player, now)?;
    duels::remove_waiting_of(db, player)?;
    races::moderation::expel(db, player)?;
    players::set_hidden(db, player, true)?;
    ranking::recount_flocks(db, player)?;
    players::set_flock(db, player, None)?;
    for bot in bots::of_player(db, player)? {
        standings::remove(db, Chart::Ladder, bot.id.0)?;
        moderation::unpublish(db, bot.id)?;
    }
    moderation::ban(db, player)
}
