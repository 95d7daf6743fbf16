//! How two fighters come to share an arena: at once with a bot, by invitation, in the lobby, or again.

use super::clock::{self, announce, change_duel};
use super::outcome::TURN_TIME;
use crate::app::{App, Rejection, Result};
use crate::clock::{Millis, SECOND};
use crate::duel::arena::Size;
use crate::duel::game::{Duel, Side};
use crate::duel::generate;
use crate::model::{BotId, DuelSlug, PlayerId};
use crate::store::duels::{self, DuelKind, Fighter, Fixture, Phase};
use crate::store::players::Player;
use crate::store::ratings::{self, League};
use crate::store::{self, Db, bots};

/// A waiting page calls in more often than this. One that has not is taken to be closed.
const PRESENCE: Millis = 25 * SECOND;
/// The rating gap that is paired at once, and how much wider it gets with each second of waiting.
const FIRST_GAP: f64 = 400.0;
const GAP_PER_SECOND: f64 = 100.0;

/// Whom a player asks to duel.
pub enum Rival {
    Bot(Fighter),
    Friend,
    Lobby,
}

fn person(player: &Player) -> Fighter {
    Fighter::Person(player.id, player.name.clone())
}

fn create(db: &Db, kind: DuelKind, fighters: [Fighter; 2], size: Size, now: Millis) -> store::Result<Fixture> {
    let phase = if kind == DuelKind::Solo { Phase::Playing } else { Phase::Waiting };
    let mut fixture = Fixture::new(kind, phase, fighters, Duel::new(generate::arena(size, &mut rand::rng())), now);
    duels::save(db, &mut fixture)?;
    Ok(fixture)
}

/// A page that asked for news a moment ago may have closed since, so whoever was waiting begins as away.
fn begin(db: &Db, fixture: &mut Fixture, guest: Fighter, away: [bool; 2], now: Millis) -> store::Result<()> {
    duels::set_away(db, fixture.slug, away)?;
    fixture.fighters[Side::B.index()] = guest;
    (fixture.phase, fixture.started_at, fixture.deadline) = (Phase::Playing, now, Some(now + TURN_TIME));
    duels::save(db, fixture)
}

/// Whether a player may take side B. A rematch, or an invitation turned round, keeps that seat for one rival.
pub fn may_accept(fixture: &Fixture, player: Option<PlayerId>) -> bool {
    let [host, guest] = fixture.fighters.each_ref().map(Fighter::player);
    fixture.kind == DuelKind::Invite
        && fixture.phase == Phase::Waiting
        && fixture.successor.is_none()
        && host != player
        && (guest.is_none() || guest == player)
}

/// This rematch, if it is still there for the player to accept.
pub async fn offer_to(app: &App, rematch: DuelSlug, player: Option<PlayerId>) -> Result<Option<DuelSlug>> {
    Ok(app.read(move |db| duels::load(db, rematch)).await?.filter(|offer| may_accept(offer, player)).map(|_| rematch))
}

/// The clock must not start while the host is away, as they often are after sending the link from a phone. The
/// invitation is then turned round: the guest waits, and the host is asked on their return.
fn answer_invitation(db: &Db, fixture: &mut Fixture, guest: Fighter, now: Millis) -> store::Result<()> {
    if !may_accept(fixture, guest.player()) {
        return Ok(());
    }
    leave_lobby(db, &guest)?;
    if fixture.seen_at >= now - PRESENCE {
        leave_lobby(db, &fixture.fighters[Side::A.index()])?;
        return begin(db, fixture, guest, [true, false], now);
    }
    (fixture.fighters, fixture.seen_at) = ([guest, fixture.fighters[Side::A.index()].clone()], now);
    duels::save(db, fixture)
}

pub fn waiting(db: &Db, now: Millis) -> store::Result<Vec<Fixture>> {
    duels::in_lobby(db, now - PRESENCE)
}

/// A player who goes to another duel must not be paired for a rated one that they would never see.
fn leave_lobby(db: &Db, fighter: &Fighter) -> store::Result<()> {
    let Some(player) = fighter.player() else { return Ok(()) };
    let waiting = duels::in_lobby_of(db, player)?.filter(|fixture| fixture.phase == Phase::Waiting);
    waiting.map_or(Ok(()), |fixture| duels::remove(db, fixture.slug))
}

/// Pairs the nearest ratings first. Returns the slugs of the duels that changed.
pub(super) fn pair_lobby(db: &Db, now: Millis) -> store::Result<Vec<DuelSlug>> {
    let mut seekers = Vec::new();
    for fixture in waiting(db, now)? {
        let Some(player) = fixture.fighters[0].player() else { continue };
        seekers.extend(ratings::of(db, League::People, player.0)?.map(|rated| (rated.rating, fixture)));
    }
    seekers.sort_by(|(a, _), (b, _)| a.total_cmp(b));
    let mut changed = Vec::new();
    while let Some(lower) = nearest_pair(&seekers, now) {
        let mut guest = seekers.remove(lower + 1).1;
        let mut host = seekers.remove(lower).1;
        if guest.started_at < host.started_at {
            std::mem::swap(&mut host, &mut guest);
        }
        begin(db, &mut host, guest.fighters[0].clone(), [true; 2], now)?;
        guest.successor = Some(host.slug);
        duels::save(db, &mut guest)?;
        changed.extend([host.slug, guest.slug]);
    }
    Ok(changed)
}

/// Among seekers in order of rating, the lower index of the closest neighbours who have waited long enough.
fn nearest_pair(seekers: &[(f64, Fixture)], now: Millis) -> Option<usize> {
    let gaps = seekers.windows(2).enumerate().filter_map(|(index, pair)| {
        let waited = (now - pair[0].1.started_at.min(pair[1].1.started_at)) / SECOND;
        let gap = pair[1].0 - pair[0].0;
        (gap <= FIRST_GAP + GAP_PER_SECOND * waited as f64).then_some((index, gap))
    });
    gaps.min_by(|(_, a), (_, b)| a.total_cmp(b)).map(|(index, _)| index)
}

/// A published bot, as a rival.
pub async fn bot_rival(app: &App, id: BotId) -> Result<Rival> {
    app.require_scripts()?;
    let bot = app.read(move |db| bots::published(db, id)).await?.ok_or(Rejection::NoBot)?;
    Ok(Rival::Bot(Fighter::Bot(bot.id, bot.name)))
}

/// Returns the slug of the duel to go to. A player waits in the lobby only once.
pub async fn open(app: &App, player: &Player, rival: Rival, size: Size) -> Result<DuelSlug> {
    let id = player.id;
    let host = person(player);
    let now = app.clock.now();
    let opened = app.store.write(move |db| match rival {
        Rival::Bot(bot) => {
            leave_lobby(db, &host)?;
            Ok((create(db, DuelKind::Solo, [host, bot], size, now)?.slug, Vec::new()))
        }
        Rival::Friend => {
            leave_lobby(db, &host)?;
            Ok((create(db, DuelKind::Invite, [host, Fighter::Nobody], size, now)?.slug, Vec::new()))
        }
        Rival::Lobby => {
            if let Some(fixture) = duels::in_lobby_of(db, id)?
                && clock::is_stood_up(db, &fixture, id)?
            {
                duels::remove(db, fixture.slug)?;
            }
            let slug = match duels::in_lobby_of(db, id)? {
                Some(fixture) => duels::mark_seen(db, fixture.slug, now).map(|()| fixture.slug)?,
                None => create(db, DuelKind::Lobby, [host, Fighter::Nobody], Size::Wide, now)?.slug,
            };
            let changed = pair_lobby(db, now)?;
            Ok((duels::load(db, slug)?.and_then(|fixture| fixture.successor).unwrap_or(slug), changed))
        }
    });
    let (slug, changed) = opened.await?;
    announce(app, changed);
    Ok(slug)
}

pub async fn accept(app: &App, slug: DuelSlug, player: &Player) -> Result<()> {
    let guest = person(player);
    change_duel(app, slug, move |db, fixture, now| Ok(answer_invitation(db, fixture, guest, now)?)).await.map(drop)
}

/// Withdraws from, or declines, a duel that has not begun or whose clock waits for the rival. Says whether it was in time.
pub async fn cancel(app: &App, slug: DuelSlug, player: PlayerId) -> Result<bool> {
    let withdraw = move |db: &Db, fixture: &mut Fixture, _| {
        let side = fixture.side_of(player);
        let is_waiting = fixture.phase == Phase::Waiting && fixture.successor.is_none() && side.is_some();
        if !is_waiting && !clock::is_stood_up(db, fixture, player)? {
            return Ok((false, None));
        }
        let Some(mut old) = duels::before_rematch(db, player, fixture.slug)? else {
            return Ok(duels::remove(db, fixture.slug).map(|()| (true, None))?);
        };
        old.successor = None;
        duels::save(db, &mut old)?;
        if is_waiting && side == Some(Side::B) {
            // The offer stays, to lead the one who waits on it back to the result.
            fixture.successor = Some(old.slug);
            duels::save(db, fixture)?;
        } else {
            duels::remove(db, fixture.slug)?;
        }
        Ok((true, Some(old.slug)))
    };
    let (_, (in_time, old)) = match change_duel(app, slug, withdraw).await {
        Err(Rejection::NoDuel) => return Ok(true),
        changed => changed?,
    };
    announce(app, old);
    Ok(in_time)
}

/// Offers a rematch, or accepts the one on offer.
pub async fn rematch(app: &App, slug: DuelSlug, player: &Player) -> Result<DuelSlug> {
    let id = player.id;
    let me = person(player);
    let runs_scripts = app.settings.bot_scripts;
    let offer = move |db: &Db, old: &mut Fixture, now| {
        let side = old.side_of(id).filter(|_| old.phase == Phase::Over).ok_or(Rejection::NoRematch)?;
        let offered = old.successor.map(|slug| duels::load(db, slug)).transpose()?.flatten();
        if let Some(mut offered) = offered.filter(|offered| offered.phase != Phase::Over) {
            answer_invitation(db, &mut offered, me.clone(), now)?;
        } else {
            let rival = old.fighters[side.other().index()].clone();
            let kind = match rival {
                Fighter::Nobody => return Err(Rejection::NoRematch),
                Fighter::Bot(bot, _) if !runs_scripts || bots::published(db, bot)?.is_none() => {
                    return Err(Rejection::NoRematch);
                }
                Fighter::Person(..) => DuelKind::Invite,
                Fighter::Bot(..) | Fighter::House(_) => DuelKind::Solo,
            };
            old.successor = Some(create(db, kind, [me.clone(), rival], old.duel.arena().size(), now)?.slug);
        }
        leave_lobby(db, &me)?;
        old.seen_at = now;
        duels::save(db, old)?;
        old.successor.ok_or(Rejection::NoRematch)
    };
    let (_, rematch) = change_duel(app, slug, offer).await?;
    announce(app, [rematch]);
    Ok(rematch)
}
