//! Duels in progress. A duel changes once a turn at most, so it lives in the journal alone, and each change is
//! judged inside the transaction that writes it.

mod bouts;
pub mod matchmaking;
pub mod turns;

use std::sync::atomic::Ordering::SeqCst;
use std::time::Duration;

use tokio::sync::broadcast::error::RecvError;

use super::{Live, Result};
use crate::clock::{Millis, SECOND};
use crate::duel::game::Side;
use crate::store::duels::{self, Fixture, Phase};
use crate::store::players::PlayerId;
use crate::store::{self, Db};

pub const TURN_TIME: Millis = 30 * SECOND;
/// How long a waiting page's request is held before it is answered unchanged.
const LONGEST_WAIT: Duration = Duration::from_secs(15);
/// Beyond this many held requests, waiting pages are answered at once and ask again.
const MOST_WAITERS: usize = 256;

impl Live {
    pub async fn duel(&self, slug: &str) -> Result<Option<Fixture>> {
        let (wanted, now) = (slug.to_owned(), self.clock.now());
        match self.store.read(move |db| duels::load(db, &wanted)).await? {
            Some(fixture) if turns::is_overdue(&fixture, now) => {
                Ok(self.change_duel(slug, |_, _, _| Ok(())).await?.map(|(fixture, ())| fixture))
            }
            found => Ok(found),
        }
    }

    /// Like `duel`, and notes that a waiting host is still there. While the duel is at version `after`, it first waits
    /// a while for a change.
    pub async fn duel_for(&self, player: PlayerId, slug: &str, after: Option<i64>) -> Result<Option<Fixture>> {
        let mut changes = self.duel_changes.subscribe();
        let Some(fixture) = self.duel(slug).await? else { return Ok(None) };
        if fixture.phase == Phase::Waiting && fixture.side_of(player) == Some(Side::A) {
            let (slug, now) = (slug.to_owned(), self.clock.now());
            self.store.write(move |db| duels::mark_seen(db, &slug, now)).await?;
        }
        if after != Some(fixture.version) || self.is_stopping() || self.duel_changes.receiver_count() > MOST_WAITERS {
            return Ok(Some(fixture));
        }
        let is_another =
            |change: std::result::Result<Option<String>, RecvError>| matches!(change, Ok(Some(other)) if other != slug);
        let _ = tokio::time::timeout(LONGEST_WAIT, async { while is_another(changes.recv().await) {} }).await;
        self.duel(slug).await
    }

    /// Answers every waiting page now, and holds no more, before a shutdown.
    pub fn release_waiters(&self) {
        self.stopping.store(true, SeqCst);
        self.announce(None);
        self.notifier.announce_all();
    }

    pub fn is_stopping(&self) -> bool {
        self.stopping.load(SeqCst)
    }

    /// Gives every running turn its whole time again, so that being down times nobody out.
    pub async fn restart_clocks(&self) -> Result<()> {
        let deadline = self.clock.now() + TURN_TIME;
        Ok(self.store.write(move |db| duels::reset_deadlines(db, deadline)).await?)
    }

    /// Ends the duels whose time is up, and pairs those who wait in the lobby.
    pub async fn tend_duels(&self) -> Result<()> {
        let now = self.clock.now();
        let has_work =
            move |db: &Db| Ok(!duels::overdue(db, now)?.is_empty() || matchmaking::waiting(db, now)?.len() > 1);
        if !self.store.read(has_work).await? {
            return Ok(());
        }
        let changed = self.store.write(move |db| {
            let mut changed = matchmaking::pair_lobby(db, now)?;
            for mut fixture in duels::overdue(db, now)? {
                turns::time_out(db, &mut fixture, now)?;
                changed.push(fixture.slug);
            }
            Ok(changed)
        });
        changed.await?.into_iter().for_each(|slug| self.announce(Some(slug)));
        Ok(())
    }

    /// Runs `change` on a duel whose clock has been judged. `None` if there is no such duel.
    async fn change_duel<T: Send + 'static>(
        &self,
        slug: &str,
        change: impl FnOnce(&Db, &mut Fixture, Millis) -> store::Result<T> + Send + 'static,
    ) -> Result<Option<(Fixture, T)>> {
        let (wanted, now) = (slug.to_owned(), self.clock.now());
        let changed = self.store.write(move |db| {
            let Some(mut fixture) = duels::load(db, &wanted)? else { return Ok(None) };
            if turns::is_overdue(&fixture, now) {
                turns::time_out(db, &mut fixture, now)?;
            }
            let outcome = change(db, &mut fixture, now)?;
            Ok(Some((fixture, outcome)))
        });
        let changed = changed.await?;
        self.announce(Some(slug.to_owned()));
        Ok(changed)
    }

    fn announce(&self, slug: Option<String>) {
        // It fails only when no page is waiting.
        let _ = self.duel_changes.send(slug);
    }
}
