//! Pieces that many held pages show alike, such as a race's standings. Each is drawn once for all of them.

use std::collections::HashMap;
use std::sync::{Arc, Weak};
use std::time::{Duration, Instant};

use actix_web::web::Bytes;
use parking_lot::Mutex;

use super::problem::Problem;
use crate::web::view::Context;

/// However fast the moves come, a drawing serves for this long.
const FRESH_FOR: Duration = Duration::from_millis(400);

/// A piece lasts as long as a page holds it.
#[derive(Default)]
pub struct SharedPieces(Mutex<HashMap<String, Weak<SharedPiece>>>);

impl SharedPieces {
    /// The piece of this name, for all who have the visitor's language and tiles.
    pub fn get(&self, v: &Context, name: &str) -> Arc<SharedPiece> {
        let tiles = if v.shown_faces().is_some() { "" } else { v.preferences.tiles.id() };
        let key = format!("{name} {} {tiles}", v.language().name());
        let mut pieces = self.0.lock();
        pieces.get(&key).and_then(Weak::upgrade).unwrap_or_else(|| {
            pieces.retain(|_, piece| piece.strong_count() > 0);
            let piece = Arc::default();
            pieces.insert(key, Arc::downgrade(&piece));
            piece
        })
    }
}

/// The state that a drawing shows.
#[derive(Clone, Copy, PartialEq)]
pub struct Version {
    /// A change here is drawn at once.
    pub stage: (i64, bool),
    /// Rises with moves. A change here waits for `FRESH_FOR`.
    pub progress: u64,
}

/// The latest drawing of one piece.
#[derive(Default)]
pub struct SharedPiece(tokio::sync::Mutex<Option<(Version, Instant, Bytes)>>);

impl SharedPiece {
    /// Calls `draw` only if the last drawing will not do. Other pages wait for it meanwhile.
    pub async fn show(
        &self,
        now: Version,
        draw: impl AsyncFnOnce() -> Result<String, Problem>,
    ) -> Result<Bytes, Problem> {
        let mut last = self.0.lock().await;
        match &*last {
            Some((then, at, html)) if *then == now || then.stage == now.stage && at.elapsed() < FRESH_FOR => {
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
    async fn a_piece_is_drawn_once_for_all_who_see_the_same() {
        let piece = SharedPiece::default();
        let drawings = Cell::new(0);
        let draw = async || Ok((drawings.replace(drawings.get() + 1) + 1).to_string());
        for (version, expected) in [(1, "1"), (1, "1"), (2, "2"), (2, "2")] {
            assert_eq!(piece.show(Version { stage: (version, true), progress: 0 }, draw).await.unwrap(), expected);
        }
    }
}
