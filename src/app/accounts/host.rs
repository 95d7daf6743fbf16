//! The host's say over players, from a process of its own while the server runs.

use jiff::Timestamp;
use rusqlite::TransactionBehavior;

use crate::app::daily::ranking;
use crate::app::duels::outcome;
use crate::model::BotId;
use crate::model::PlayerId;
use crate::model::charts::Chart;
use crate::name::Name;
use crate::store::{Db, Result, players, races};
use crate::store::{bots, duels, moderation, standings};
use crate::text;

pub enum Moderation {
    Rename(PlayerId, Name),
    Ban(PlayerId),
    /// Lifts a ban, and lets the player choose their name again.
    Pardon(PlayerId),
    Remove(PlayerId),
    Unpublish(BotId),
    PardonBot(BotId),
    Disband(Name),
}

/// Says whether there was such a player, flock or bot.
pub fn moderate(db: &mut Db, moderation: &Moderation) -> Result<bool> {
    let db = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let found = match *moderation {
        Moderation::Rename(player, ref name) => {
            races::rename_racer(&db, player, name.as_str(), &text::key(name.as_str()))?;
            moderation::lock_name(&db, player).and_then(|()| players::rename(&db, player, name))?
        }
        Moderation::Ban(player) => ban(&db, player)?,
        Moderation::Pardon(player) => moderation::pardon(&db, player)?,
        Moderation::Unpublish(bot) => {
            standings::remove(&db, Chart::Ladder, bot.0)?;
            moderation::set_barred(&db, bot, true)?
        }
        Moderation::PardonBot(bot) => moderation::set_barred(&db, bot, false)?,
        Moderation::Remove(player) => super::remove(&db, player, Timestamp::now().as_millisecond())?.is_some(),
        Moderation::Disband(ref flock) => super::disband(&db, flock)?,
    };
    db.commit()?;
    Ok(found)
}

/// The player loses any duel that they are in, and leaves every list with their bots, and the races that have yet to start.
/// Their games and results stay.
fn ban(db: &Db, player: PlayerId) -> Result<bool> {
    outcome::resign_all(db, player, Timestamp::now().as_millisecond())?;
    duels::remove_waiting_of(db, player)?;
    races::forget_creator(db, player)?;
    races::leave_unstarted(db, player)?;
    players::set_hidden(db, player, true)?;
    ranking::withdraw_from_flocks(db, player)?;
    players::set_flock(db, player, None)?;
    for bot in bots::of_player(db, player)? {
        standings::remove(db, Chart::Ladder, bot.id.0)?;
        moderation::unpublish(db, bot.id)?;
    }
    moderation::ban(db, player)
}
