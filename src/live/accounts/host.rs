//! The host's say over players, from a process of its own while the server runs.

use jiff::Timestamp;
use rusqlite::TransactionBehavior;

use crate::model::PlayerId;
use crate::name::Name;
use crate::store::{Db, Result, players, races};
use crate::text;

pub enum Moderation {
    Rename(PlayerId, Name),
    Remove(PlayerId),
    Disband(Name),
}

/// Says whether there was such a player or flock.
pub fn moderate(db: &mut Db, moderation: &Moderation) -> Result<bool> {
    let db = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let found = match *moderation {
        Moderation::Rename(player, ref name) => {
            races::rename_racer(&db, player, name.as_str(), &text::key(name.as_str()))?;
            players::rename(&db, player, name)?
        }
        Moderation::Remove(player) => super::remove(&db, player, Timestamp::now().as_millisecond())?.is_some(),
        Moderation::Disband(ref flock) => super::disband(&db, flock)?,
    };
    db.commit()?;
    Ok(found)
}
