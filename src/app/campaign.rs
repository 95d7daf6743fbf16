//! The campaign: which levels are open to a player, and the stars that a win earns.

use super::games::dealer::DealSpec;
use super::{App, Rejection};
use crate::model::PlayerId;
use crate::model::charts::{Chart, Score};
use crate::store::{Db, Result, progress, standings};
use crate::tiles::campaign;

/// The stars of each level that a player has won. Levels are won in order.
#[derive(Default)]
pub struct Progress(Vec<u8>);

impl Progress {
    pub fn load(db: &Db, player: Option<PlayerId>) -> Result<Self> {
        player.map_or(Ok(Vec::new()), |player| progress::stars(db, player)).map(Self)
    }

    /// The first level that has not been won. It and all before it are open.
    pub fn next_level(&self) -> usize {
        self.0.len() + 1
    }

    pub fn is_open(&self, level: u8) -> bool {
        usize::from(level) <= self.next_level()
    }

    pub fn stars_of(&self, level: u8) -> u8 {
        self.0.get(usize::from(level) - 1).copied().unwrap_or(0)
    }

    pub fn total_stars(&self) -> i64 {
        self.0.iter().copied().map(i64::from).sum()
    }
}

/// What to deal for a level, if it is open to the player.
pub(super) async fn level_for(app: &App, player: Option<PlayerId>, asked: usize) -> super::Result<DealSpec> {
    let number = u8::try_from(asked).map_err(|_| Rejection::NoLevel)?;
    let level = campaign::level(number).ok_or(Rejection::NoLevel)?;
    let progress = app.read(move |db| Progress::load(db, player)).await?;
    let spec = progress.is_open(number).then_some(DealSpec::Campaign(number, level));
    spec.ok_or(Rejection::LockedPast(progress.next_level()))
}

pub(super) fn count_win(db: &Db, player: PlayerId, level: u8, props: u16) -> Result<()> {
    progress::award_stars(db, player, level, campaign::stars(props))?;
    standings::set(
        db,
        Chart::Stars,
        player.0,
        Some(player),
        Score::Count(Progress::load(db, Some(player))?.total_stars()),
    )
}
