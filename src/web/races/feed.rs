//! What a race's held page appends: the pieces that changed, until it leads on.

use std::time::Duration;

use actix_web::web::Bytes;

use super::pieces::{RacePieces, RaceView, Role};
use crate::app::races::course;
use crate::app::races::room::RacePhase;
use crate::clock::{MINUTE, Millis, SECOND};
use crate::web::http::held::{End, Feed};
use crate::web::view::Context;

/// How long a podium waits to lead its people to the next race.
const AWAITS_NEXT_RACE: Millis = 10 * MINUTE;

/// Whether a podium should stay open, for the creator may make the next race.
pub fn awaits_next_race(view: &RaceView) -> bool {
    let race = &view.room.state().race;
    let now = view.app.clock.now();
    race.successor.is_none() && race.ended_at.is_some_and(|ended_at| now - ended_at < AWAITS_NEXT_RACE)
}

pub struct RaceFeed {
    pub view: RaceView,
    pub opened_as: Role,
    pub shown: RacePieces,
}

impl Feed for RaceFeed {
    const LOST: &str = "race-lost";

    fn context(&self) -> &Context {
        &self.view.visit.context
    }

    fn path(&self) -> String {
        self.view.live_path()
    }

    /// Moves wake no page, which would make them slower. Each page looks once a second, and a countdown on the second.
    fn pace(&self) -> Duration {
        let time_left = self.view.room.state().time_left(self.view.app.clock.now());
        let wait = if self.view.role().phase == RacePhase::Countdown { (time_left - 1) % SECOND + 1 } else { SECOND };
        Duration::from_millis(wait.unsigned_abs())
    }

    async fn look(&mut self, _: bool) -> Result<Vec<Bytes>, End> {
        let view = &mut self.view;
        course::end_if_due(&view.app, &view.room).await.map_err(|_| End::Interrupted)?;
        let role = view.role();
        let successor = view.room.state().race.successor.clone();
        if let Some(next) = successor {
            return Err(End::GoTo(format!("/races/{next}")));
        }
        let was_over = self.opened_as.phase == RacePhase::Over;
        if was_over && !awaits_next_race(view) {
            return Err(End::Finished(String::new()));
        }
        let is_removed = view.room.state().is_removed;
        if role.has_board() || role.phase == RacePhase::Over && !was_over || is_removed {
            return Err(End::GoTo(view.live_path()));
        }
        let pieces = view.draw(role, None).await.map_err(|_| End::Interrupted)?;
        let changed =
            pieces.iter().zip(&self.shown).filter(|(new, old)| new != old).map(|(new, _)| new.clone()).collect();
        self.shown = pieces;
        Ok(changed)
    }
}
