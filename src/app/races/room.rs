//! A race in memory: who is in it, and how far each has got.

use std::cmp::Reverse;
use std::sync::Arc;

use dashmap::DashMap;
use parking_lot::{Mutex, MutexGuard};

use crate::app::work::notifier::Topic;
use crate::app::{App, Rejection, Result};
use crate::clock::{Millis, SECOND};
use crate::model::deal::Deal;
use crate::model::results::Finish;
use crate::model::{DealSlug, PlayerId, RaceId, RaceSlug};
use crate::store::games::{self, StoredGame};
use crate::store::races::{self, Race, Racer};
use crate::store::{self, Db, deals};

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
}

/// The rooms in memory, by their races.
#[derive(Default)]
pub struct Rooms(DashMap<RaceId, Arc<Room>>);

impl Rooms {
    /// Those that a request or an open page holds.
    pub(super) fn in_use(&self) -> Vec<Arc<Room>> {
        self.0.iter().filter(|room| Arc::strong_count(room) > 1).map(|room| room.clone()).collect()
    }

    /// A room stays while its race is being run, or something holds it.
    pub fn evict_idle(&self, now: Millis) {
        let is_on = |room: &Room| matches!(room.state().phase(now), RacePhase::Countdown | RacePhase::Running);
        self.0.retain(|_, room| Arc::strong_count(room) > 1 || is_on(room));
    }
}

/// A race's room, which is read back if it is not in memory. `None` if there is no such race.
pub async fn open(app: &App, id: RaceId) -> Result<Option<Arc<Room>>> {
    if let Some(room) = app.rooms.0.get(&id) {
        return Ok(Some(room.clone()));
    }
    let Some(state) = app.read(move |db| RaceState::load(db, id)).await? else { return Ok(None) };
    // A move opens the room before it is journalled, so the first room to arrive has missed none.
    let room = || Arc::new(Room { id, state: state.into() });
    Ok(Some(app.rooms.0.entry(id).or_insert_with(room).clone()))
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

    /// Reads the race and its racers again. How far each has got is known better here, and stays.
    pub(super) async fn reload(&self, app: &App) -> Result<()> {
        let id = self.id;
        let (race, mut racers) = app.read(move |db| Ok((races::load(db, id)?, races::racers(db, id)?))).await?;
        let mut state = self.state();
        match race {
            None => state.is_removed = true,
            Some(race) if race.version > state.race.version => {
                for racer in racers.iter_mut().filter(|racer| racer.result.is_none()) {
                    (racer.moves, racer.cleared) =
                        state.racer(racer.player).map_or((0, 0), |old| (old.moves, old.cleared));
                }
                (state.race, state.racers) = (race, racers);
                state.changes += 1;
            }
            Some(_) => {}
        }
        Ok(())
    }

    /// Takes in how far a racer's journalled game has got.
    pub fn note(&self, StoredGame { header, game, .. }: &StoredGame) {
        let mut state = self.state();
        let moves = game.log().count();
        if let Some(racer) = state.racers.iter_mut().find(|racer| racer.player == header.player && racer.moves < moves)
        {
            (racer.moves, racer.cleared) = (moves, game.position().cleared());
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
    /// Rises with every change, moves included.
    pub changes: u64,
    /// The race has been pruned since it was opened.
    pub is_removed: bool,
}

/// Where one racer stands.
#[derive(Clone, PartialEq)]
pub struct Placing {
    pub race: RaceSlug,
    pub place: usize,
    pub racers: usize,
    /// Rounded up to whole seconds.
    pub time_left: Millis,
    pub time_limit: Millis,
}

impl RaceState {
    fn load(db: &Db, id: RaceId) -> store::Result<Option<Self>> {
        let Some(race) = races::load(db, id)? else { return Ok(None) };
        let mut racers = races::racers(db, id)?;
        for racer in racers.iter_mut().filter(|racer| racer.result.is_none() && racer.moves > 0) {
            let stored = racer.game.map(|slug| games::load(db, racer.player, slug)).transpose()?.flatten();
            racer.cleared = stored.map_or(0, |stored| stored.game.position().cleared());
        }
        let deal = Arc::new(deals::load(db, race.deal)?);
        let deal_slug = deals::slug(db, race.deal)?;
        let tiles = deal.board.layout().tile_count();
        Ok(Some(Self { race, deal_slug, deal, tiles, racers, changes: 0, is_removed: false }))
    }

    pub fn phase(&self, now: Millis) -> RacePhase {
        RacePhase::of(&self.race, now)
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

    /// Whether this player may start, end and repeat the race. If its creator is gone, any racer may.
    pub fn is_led_by(&self, player: PlayerId) -> bool {
        self.race.creator.map_or_else(|| self.racer(player).is_some(), |creator| creator == player)
    }

    /// Everyone with their place, best first. Equal results share a place.
    pub fn standings(&self) -> Vec<(usize, &Racer)> {
        let mut racers = Vec::from_iter(&self.racers);
        racers.sort_by_key(|racer| merit(racer));
        let place = |racer| racers.partition_point(|other| merit(other) < merit(racer)) + 1;
        racers.iter().map(|&racer| (place(racer), racer)).collect()
    }

    pub fn placing(&self, player: PlayerId, now: Millis) -> Option<Placing> {
        let own = merit(self.racer(player)?);
        Some(Placing {
            race: self.race.slug,
            place: self.racers.iter().filter(|other| merit(other) < own).count() + 1,
            racers: self.racers.len(),
            time_left: self.whole_time_left(now),
            time_limit: self.race.terms.time_limit,
        })
    }
}

/// Less is better: most tiles cleared, and among winners the earliest.
fn merit(racer: &Racer) -> (Reverse<usize>, Millis) {
    let won_after = racer.result.as_ref().filter(|result| result.finish == Finish::Won).map(|result| result.millis);
    (Reverse(racer.cleared), won_after.unwrap_or(Millis::MAX))
}
