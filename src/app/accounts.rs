//! Players: who a cookie belongs to, their names, flocks and keys, and removing them.

use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;

use super::daily::ranking;
use super::duels::{clock, outcome};
use super::games::seats::Seat;
use super::{App, Rejection, Result, bots, games};
use crate::clock::Millis;
use crate::model::secret::{self, Hash};
use crate::model::{DuelSlug, FlockId, PlayerId};
use crate::name::Name;
use crate::store::moderation;
use crate::store::players::{self, Player};
use crate::store::{self, Db};

/// The player whose cookie has this hash, and their games. While nobody's name has changed, a player who is in the map
/// costs no query.
pub async fn take_seat(app: &App, session: Hash) -> Result<Option<(Arc<Seat>, Player)>> {
    // The command line renames and removes players too.
    let version = app.roster_changes.load(SeqCst) + app.store.outside_commits();
    let now = app.clock.now();
    if let Some(seated) =
        app.seats.find(&session, now).and_then(|seat| seat.owner_as_of(version).map(|owner| (seat, owner)))
    {
        return Ok(Some(seated));
    }
    let Some(player) = app.read(move |db| players::by_session(db, session)).await? else { return Ok(None) };
    let seat = app.seats.seat(session, player.id, now);
    seat.remember_owner(&player, version);
    Ok(Some((seat, player)))
}

pub async fn refuse_banned(app: &App, session: Hash) -> Result<()> {
    if app.read(move |db| moderation::is_banned(db, session)).await? { Err(Rejection::Banned) } else { Ok(()) }
}

/// Makes a player, under the first of the allowed names that is free, or else the last. Returns them, and their cookie.
pub async fn enrol(app: &App, mut names: Vec<String>) -> Result<(Player, String)> {
    let is_allowed = |name: &String| app.hosting.blocked_words.allows(name);
    names.retain(is_allowed);
    if names.is_empty() {
        // One blocked word can be in every name of a language. No list can block a name without letters or digits.
        let mut numbers = (0..20).map(|_| format!("#{}", rand::random_range(10_000..100_000)));
        names.push(numbers.find(is_allowed).unwrap_or("?".into()));
    }
    let cookie = secret::new_secret();
    let now = app.clock.now();
    let session = secret::hash(&cookie);
    let create = move |db: &Db| {
        let mut name = String::new();
        for candidate in names {
            name = candidate;
            if !players::has_name(db, &name)? {
                break;
            }
        }
        players::create(db, &name, session, now)
    };
    Ok((app.store.write(create).await?, cookie))
}

/// Whether a player, or someone who is about to be one, may go by this name. The one that they have is always allowed.
pub async fn check_name(app: &App, player: Option<PlayerId>, name: &Name) -> Result<()> {
    match app.read(move |db| player.map_or(Ok(None), |player| moderation::name_of(db, player))).await? {
        Some(own) if own.name == name.as_str() => Ok(()),
        Some(own) if own.is_locked => Err(Rejection::NameLocked(own.name)),
        _ => app.hosting.blocked_words.check(name),
    }
}

/// The name has passed `check_name`. One that the host has given since then stays.
pub async fn rename(app: &App, player: PlayerId, name: Name) -> Result<()> {
    let rename = move |db: &Db| Ok(!moderation::has_locked_name(db, player)? && players::rename(db, player, &name)?);
    app.store.write(rename).await?;
    app.roster_changes.fetch_add(1, SeqCst);
    Ok(())
}

/// Without a flock, leaves any.
pub async fn join_flock(app: &App, player: PlayerId, flock: Option<Name>) -> Result<()> {
    let allowed = flock.iter().try_for_each(|name| app.hosting.blocked_words.check(name));
    let join = move |db: &Db| {
        // A flock that exists has no new name to check.
        if flock.as_ref().map_or(Ok(None), |name| players::find_flock(db, name))?.is_none() {
            allowed?;
        }
        players::set_flock(db, player, flock.as_ref())?;
        Ok(ranking::recount_flocks(db, player)?)
    };
    app.store.try_write(join).await
}

/// Joins a flock that exists, as its page offers.
pub async fn enter_flock(app: &App, player: PlayerId, flock: FlockId) -> Result<()> {
    change_membership(app, player, move |db| store::flocks::add_member(db, flock, player)).await
}

pub async fn set_hidden(app: &App, player: PlayerId, hidden: bool) -> Result<()> {
    change_membership(app, player, move |db| players::set_hidden(db, player, hidden)).await
}

/// Makes a change to which flock a player counts for, and has their dailies follow.
async fn change_membership(
    app: &App,
    player: PlayerId,
    change: impl FnOnce(&Db) -> store::Result<()> + Send + 'static,
) -> Result<()> {
    Ok(app.store.write(move |db| change(db).and_then(|()| ranking::recount_flocks(db, player))).await?)
}

/// Makes a key and returns it. Every session but `keep` ends, since a key is replaced when it may have leaked.
pub async fn replace_key(app: &App, player: PlayerId, keep: Hash) -> Result<String> {
    let key = secret::new_secret();
    let hash = secret::hash(&key);
    let ended = app.store.write(move |db| players::replace_key(db, player, hash, keep)).await?;
    ended.iter().for_each(|session| app.seats.forget(session));
    Ok(key)
}

/// Ends the session `old`, and returns a cookie of the key's player.
pub async fn sign_in(app: &App, typed_key: &str, old: Option<Hash>) -> Result<String> {
    let cookie = secret::new_secret();
    let key = secret::hash_typed(typed_key);
    let session = secret::hash(&cookie);
    if !app.store.write(move |db| players::sign_in(db, key, session)).await? {
        return Err(Rejection::UnknownKey);
    }
    if let Some(old) = old {
        sign_out(app, old).await?;
    }
    Ok(cookie)
}

pub async fn sign_out(app: &App, session: Hash) -> Result<()> {
    app.store.write(move |db| players::sign_out(db, session)).await?;
    app.seats.forget(&session);
    Ok(())
}

/// Deletes a player at their own wish.
pub async fn delete(app: &App, player: PlayerId) -> Result<()> {
    let now = app.clock.now();
    let lost = app.store.erase(move |db| remove(db, player, now)).await?;
    app.roster_changes.fetch_add(1, SeqCst);
    clock::announce(app, lost.into_iter().flatten());
    Ok(())
}

/// Deletes a player, who first loses any duel that they are in. Their records stay, unlisted and without a name.
/// Returns the slugs of those duels, or `None` if there was no such player.
pub fn remove(db: &Db, player: PlayerId, now: Millis) -> store::Result<Option<Vec<DuelSlug>>> {
    let lost = outcome::resign_all(db, player, now)?;
    players::set_hidden(db, player, true)?;
    ranking::recount_flocks(db, player)?;
    games::drop_unused(db, store::games::delete_all_of(db, player)?)?;
    store::races::forget_organiser(db, player)?;
    store::duels::remove_waiting_of(db, player)?;
    store::bots::of_player(db, player)?.iter().try_for_each(|bot| bots::remove(db, bot.id))?;
    Ok(players::delete(db, player)?.then_some(lost))
}
