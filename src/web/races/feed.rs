//! What a race's held page appends: the pieces that changed, until it leads on.

use std::time::Duration;

use actix_web::web::Bytes;

use super::view::{RaceView, Role};
use crate::app::races::room::RacePhase;
use crate::app::races::rounds;
use crate::clock::SECOND;
use crate::web::http::Problem;
use crate::web::http::held::{End, Feed};
use crate::web::view::Context;

pub struct RaceFeed {
    pub view: RaceView,
    /// The race's version and the visitor's role when the steady pieces were drawn.
    drawn_for: Option<(i64, Role)>,
    steady: Vec<Bytes>,
    moving: Vec<Bytes>,
}

/// Notes the pieces as shown, and returns those that were not.
fn update(shown: &mut Vec<Bytes>, pieces: Vec<Bytes>) -> Vec<Bytes> {
    let changed = pieces.iter().filter(|piece| !shown.contains(piece)).cloned().collect();
    *shown = pieces;
    changed
}

impl RaceFeed {
    pub fn new(view: RaceView) -> Self {
        Self { view, drawn_for: None, steady: Vec::new(), moving: Vec::new() }
    }

    /// The pieces that differ from those last returned.
    pub async fn changes(&mut self, role: Role) -> Result<Vec<Bytes>, Problem> {
        let stage = Some((self.view.room.state().race.version, role));
        let mut changed = Vec::new();
        if std::mem::replace(&mut self.drawn_for, stage) != stage {
            changed = update(&mut self.steady, self.view.draw_steady(role, None)?);
        }
        changed.extend(update(&mut self.moving, self.view.draw_moving(role).await?));
        Ok(changed)
    }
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
        let state = self.view.room.state();
        let now = self.view.app.clock.now();
        let is_countdown = state.phase(now) == RacePhase::Countdown;
        let wait = if is_countdown { (state.time_left(now) - 1) % SECOND + 1 } else { SECOND };
        Duration::from_millis(wait.unsigned_abs())
    }

    async fn look(&mut self, _: bool) -> Result<Vec<Bytes>, End> {
        let view = &self.view;
        rounds::judge(&view.app, &view.room).await;
        let role = view.role();
        let (successor, is_pruned) = {
            let state = view.room.state();
            (state.race.successor, state.is_pruned)
        };
        // Someone who has gained or lost a place may have been banned, and their own lane is marked by the page itself.
        let has_changed_place = self.drawn_for.is_some_and(|(_, before)| before.races != role.races);
        if let Some(next) = successor {
            return Err(End::GoTo(view.race_path(next)));
        } else if let Some(game) = role.turns_into() {
            return Err(End::GoTo(view.board_path(game)));
        } else if is_pruned || has_changed_place {
            return Err(End::GoTo(view.race_path(view.room.slug())));
        } else if !view.may_change(role) {
            return Err(End::Finished(String::new()));
        }
        self.changes(role).await.map_err(|_| End::Interrupted)
    }
}
