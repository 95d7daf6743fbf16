//! What the open pages of races share: room for them, and each drawing that is the same for many.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::time::{Duration, Instant};

use actix_web::web::Bytes;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::model::RaceId;
use crate::web::http::Problem;
use crate::web::view::Context;

/// More pages than this reload themselves instead. Each holds one of the ordinary connections, as a duel's waiting page
/// does, and the two together must leave some for moves.
const MOST_OPEN_PAGES: usize = 400;
/// However fast the moves come, a drawing serves for this long.
const FRESH_FOR: Duration = Duration::from_millis(400);

/// A race, a racer's board or else the standings, and the names of the language and the tile set, unless it has faces.
type ScreenKey = (RaceId, Option<i64>, &'static str, Option<String>);

pub struct Audience {
    room: Arc<Semaphore>,
    /// A screen lasts as long as a page holds it.
    screens: Mutex<HashMap<ScreenKey, Weak<Screen>>>,
}

impl Default for Audience {
    fn default() -> Self {
        Self { room: Arc::new(Semaphore::new(MOST_OPEN_PAGES)), screens: Mutex::default() }
    }
}

impl Audience {
    /// `None` if too many pages are open.
    pub(super) fn admit(&self) -> Option<OwnedSemaphorePermit> {
        self.room.clone().try_acquire_owned().ok()
    }

    pub(super) fn screen(&self, v: &Context, race: RaceId, racer: Option<i64>) -> Arc<Screen> {
        let key =
            (race, racer, v.language().name(), v.shown_faces().is_none().then(|| v.preferences.tiles.id().to_owned()));
        let mut screens = self.screens.lock().unwrap_or_else(PoisonError::into_inner);
        screens.get(&key).and_then(Weak::upgrade).unwrap_or_else(|| {
            screens.retain(|_, screen| screen.strong_count() > 0);
            let screen = Arc::default();
            screens.insert(key, Arc::downgrade(&screen));
            screen
        })
    }
}

/// The state that a drawing shows.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Edition {
    /// The race's version, and whether it is under way. A change here is drawn at once.
    pub frame: (i64, bool),
    /// Rises with moves.
    pub progress: u64,
}

/// The latest drawing of one thing.
#[derive(Default)]
pub(super) struct Screen(tokio::sync::Mutex<Option<(Edition, Instant, Bytes)>>);

impl Screen {
    /// Calls `draw` only if the last drawing will not do. Other pages wait for it meanwhile.
    pub async fn show(
        &self,
        now: Edition,
        draw: impl AsyncFnOnce() -> Result<String, Problem>,
    ) -> Result<Bytes, Problem> {
        let mut last = self.0.lock().await;
        match &*last {
            Some((then, at, html)) if *then == now || then.frame == now.frame && at.elapsed() < FRESH_FOR => {
                Ok(html.clone())
            }
            _ => Ok(last.insert((now, Instant::now(), draw().await?.into())).2.clone()),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    #[actix_web::test]
    async fn a_screen_is_drawn_once_for_all_who_see_the_same() {
        let screen = Screen::default();
        let drawings = Cell::new(0);
        let draw = async || Ok((drawings.replace(drawings.get() + 1) + 1).to_string());
        for (version, expected) in [(1, "1"), (1, "1"), (2, "2"), (2, "2")] {
            assert_eq!(screen.show(Edition { frame: (version, true), progress: 0 }, draw).await.unwrap(), expected);
        }
    }
}
