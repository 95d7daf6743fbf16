//! A race in memory: who is in it, and how far each has got.

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering::Relaxed};

use dashmap::DashMap;
use parking_lot::{Mutex, MutexGuard};

use super::points;
use crate::app::work::notifier::Topic;
use crate::app::{App, Rejection, Result};
use crate::clock::{MINUTE, Millis, SECOND};
use crate::model::deal::Deal;
use crate::model::{DealSlug, PlayerId, RaceId, RaceSlug};
use crate::store::games::{self, StoredGame};
use crate::store::race_claims::{self, Claim};
use crate::store::racers::{self, Racer};
use crate::store::races::{self, Race};
use crate::store::{self, Db, deals};

/// An organiser who has been away this long, outside a round, is taken to be gone.
const LONGEST_ABSENCE: Millis = 2 * MINUTE;
/// How long after a round its pages wait to be led to the next round or race.
const LONGEST_PAUSE: Millis = 30 * MINUTE;

/// How the current round stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum RacePhase {
    Waiting,
    Countdown,
    Running,
    Over,
}

impl RacePhase {
    pub fn of(race: &Race, now: Millis) -> Self {
        match race.starts_at {
            _ if race.ended_at.is_some() => Self::Over,
            None => Self::Waiting,
            Some(start) if now < start => Self::Countdown,
            Some(start) if now < start + race.terms.time_limit => Self::Running,
            Some(_) => Self::Over,
        }
    }

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn is_under_way(self) -> bool {
        matches!(self, Self::Countdown | Self::Running)
    }
}

/// The rooms in memory.
#[derive(Default)]
pub struct Rooms {
    by_race: DashMap<RaceId, Arc<Room>>,
    /// When the server started. No organiser could be there before that.
    started_at: AtomicI64,
}

impl Rooms {
    pub(super) fn note_start(&self, now: Millis) {
        self.started_at.store(now, Relaxed);
    }

    /// Those that a request or an open page holds.
    pub(super) fn in_use(&self) -> Vec<RaceId> {
        self.by_race.iter().filter(|room| Arc::strong_count(room) > 1).map(|room| room.id).collect()
    }

    /// A room stays while a round is under way, its organiser is about, or something holds it.
    pub fn evict_idle(&self, now: Millis) {
        let is_on = |state: &RaceState| state.phase(now).is_under_way() || now - state.attended_at < LONGEST_ABSENCE;
        self.by_race.retain(|_, room| Arc::strong_count(room) > 1 || is_on(&room.state()));
    }
}

/// A race's room, which is read back if it is not in memory. `None` if there is no such race.
pub async fn open(app: &App, id: RaceId) -> Result<Option<Arc<Room>>> {
    if let Some(room) = app.rooms.by_race.get(&id) {
        return Ok(Some(room.clone()));
    }
    let Some(mut state) = app.read(move |db| RaceState::load(db, id, None)).await? else { return Ok(None) };
    state.attended_at = app.rooms.started_at.load(Relaxed);
    // A move opens the room before it is journalled, so the first room to arrive has missed none.
    let room = || Arc::new(Room { id, state: state.into() });
    Ok(Some(app.rooms.by_race.entry(id).or_insert_with(room).clone()))
}

pub struct Room {
    pub id: RaceId,
    state: Mutex<RaceState>,
}

impl Room {
    /// Let go of it before any wait.
    pub fn state(&self) -> MutexGuard<'_, RaceState> {
        self.state.lock()
    }

    pub fn slug(&self) -> RaceSlug {
        self.state().race.slug
    }

    /// Runs `change` on the race as it is stored, then shows the result to its pages.
    pub(super) async fn change<T: Send + 'static>(
        &self,
        app: &App,
        change: impl FnOnce(&Db, &Race, Millis) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let id = self.id;
        let now = app.clock.now();
        let outcome =
            app.store.try_write(move |db| change(db, &races::load(db, id)?.ok_or(Rejection::NoRace)?, now)).await?;
        self.reload(app).await?;
        app.notifier.announce(&Topic::Race(id));
        Ok(outcome)
    }

    /// Reads the race again. How far each racer has got is known better here, and stays.
    pub(super) async fn reload(&self, app: &App) -> Result<()> {
        let id = self.id;
        let known = {
            let state = self.state();
            (state.race.round, state.deal.clone())
        };
        let stored = app.read(move |db| RaceState::load(db, id, Some(known))).await?;
        let mut state = self.state();
        match stored {
            None => state.is_pruned = true,
            Some(mut stored) if state.is_behind(&stored.race) => {
                for racer in stored.racers.iter_mut().filter(|racer| racer.result.is_none()) {
                    let old = state.racers.iter().find(|old| old.id == racer.id && old.game == racer.game);
                    (racer.moves, racer.cleared) = old.map_or((0, 0), |old| (old.moves, old.cleared));
                }
                *state = RaceState { changes: state.changes + 1, attended_at: state.attended_at, ..stored };
            }
            Some(_) => {}
        }
        Ok(())
    }

    /// Takes in how far a racer's journalled game has got.
    pub fn note(&self, StoredGame { header, game, .. }: &StoredGame) {
        let mut state = self.state();
        let moves = game.log().count();
        let is_behind = |racer: &&mut Racer| racer.game == Some(header.slug) && racer.moves < moves;
        if let Some(racer) = state.racers.iter_mut().find(is_behind) {
            racer.moves = moves;
            racer.cleared = game.position().cleared();
            state.changes += 1;
        }
    }
}

/// A race and all who are in it.
#[derive(Clone)]
pub struct RaceState {
    pub race: Race,
    pub deal_slug: DealSlug,
    pub deal: Arc<Deal>,
    pub tiles: usize,
    /// In the order that they joined.
    pub racers: Vec<Racer>,
    pub removed: Vec<PlayerId>,
    pub claims: Vec<Claim>,
    /// Rises with every change, moves included.
    pub changes: u64,
    /// When an organiser last asked for one of its pages, or had one open.
    attended_at: Millis,
    /// The race has been deleted since it was opened.
    pub is_pruned: bool,
}

/// Where one racer stands.
#[derive(Clone, PartialEq)]
pub struct Placing {
    pub race: RaceSlug,
    pub place: usize,
    pub racers: usize,
    /// Their total, once a round is over in a race of several.
    pub points: Option<u32>,
    /// Rounded up to whole seconds.
    pub time_left: Millis,
    pub time_limit: Millis,
    pub organises: bool,
    /// Another round or race may still follow.
    pub is_recent: bool,
}

impl RaceState {
    /// With `known`, a round and its deal, the room is in memory already and no game is read.
    fn load(db: &Db, id: RaceId, known: Option<(u8, Arc<Deal>)>) -> store::Result<Option<Self>> {
        let Some(race) = races::load(db, id)? else { return Ok(None) };
        let mut racers = racers::of_race(db, id)?;
        for racer in racers.iter_mut().filter(|racer| known.is_none() && racer.result.is_none() && racer.moves > 0) {
            let stored = racer.game.map(|slug| games::load(db, racer.player, slug)).transpose()?.flatten();
            racer.cleared = stored.map_or(0, |stored| stored.game.position().cleared());
        }
        let deal = match known {
            Some((round, deal)) if round == race.round => deal,
            _ => deals::load(db, race.deal)?.into(),
        };
        let tiles = deal.board.layout().tile_count();
        if race.ended_at.is_some() {
            points::score(&mut racers, tiles);
        }
        Ok(Some(Self {
            deal_slug: deals::slug(db, race.deal)?,
            removed: racers::removed(db, id)?,
            claims: race_claims::of_race(db, id)?,
            race,
            deal,
            tiles,
            racers,
            changes: 0,
            attended_at: 0,
            is_pruned: false,
        }))
    }

    /// Signing in or out, and what happens to a later race, change no version of this one.
    pub(super) fn is_behind(&self, stored: &Race) -> bool {
        let own = &self.race;
        let differs = own.has_organiser != stored.has_organiser || own.successor != stored.successor;
        own.version < stored.version || own.version == stored.version && differs
    }

    pub fn phase(&self, now: Millis) -> RacePhase {
        RacePhase::of(&self.race, now)
    }

    /// Whether its last round is over.
    pub fn is_finished(&self, now: Millis) -> bool {
        self.phase(now) == RacePhase::Over && self.race.round == self.race.last_round()
    }

    /// Whether its people may still be waiting for another round or race.
    pub fn is_recent(&self, now: Millis) -> bool {
        self.race.ended_at.is_none_or(|ended_at| now - ended_at < LONGEST_PAUSE)
    }

    /// Until the start during the countdown, and then until the end.
    pub fn time_left(&self, now: Millis) -> Millis {
        match (self.phase(now), self.race.starts_at) {
            (RacePhase::Countdown, Some(start)) => start - now,
            (RacePhase::Running, Some(start)) => start + self.race.terms.time_limit - now,
            _ => 0,
        }
    }

    /// The same, rounded up to whole seconds, as a clock shows it.
    pub fn whole_time_left(&self, now: Millis) -> Millis {
        (self.time_left(now) + SECOND - 1) / SECOND * SECOND
    }

    pub fn racer(&self, player: PlayerId) -> Option<&Racer> {
        self.racers.iter().find(|racer| racer.player == player)
    }

    pub fn is_organiser(&self, player: PlayerId) -> bool {
        [self.race.creator, self.race.stand_in].contains(&Some(player))
    }

    /// Notes that a player is there, in case they are its organiser.
    pub fn attend(&mut self, player: PlayerId, now: Millis) {
        if self.is_organiser(player) {
            self.attended_at = now;
        }
    }

    /// Whether this is a racer, and the organiser is gone.
    pub fn can_take_over(&self, player: PlayerId, now: Millis) -> bool {
        let away_since = self.attended_at.max(self.race.ended_at.unwrap_or(self.race.created_at));
        let is_away = !self.phase(now).is_under_way() && now - away_since >= LONGEST_ABSENCE;
        (is_away || !self.race.has_organiser) && !self.is_organiser(player) && self.racer(player).is_some()
    }
}
