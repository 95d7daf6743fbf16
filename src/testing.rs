//! What this crate's tests and benchmarks need of its private parts. It is no part of the library, and changes freely.

pub use crate::app::accounts::remove as remove_player;
pub use crate::app::bots::bouts::play_ladder;
pub use crate::app::duels::tend as tend_duels;
pub use crate::app::games::add as store_game;
pub use crate::app::games::dealer::{DealSpec, stock_dailies};
pub use crate::app::races::tend as tend_races;
pub use crate::app::work::fair_queue::Caller;
pub use crate::app::work::pool::time_budget;
pub use crate::app::{App, store_of};
pub use crate::clock::{DAY, MINUTE, Millis, SECOND};
pub use crate::model::charts::{Chart, Score};
pub use crate::model::deal::Deal;
pub use crate::model::mode::Mode;
pub use crate::model::results::{Finish, Summary};
pub use crate::model::secret::{hash, new_secret};
pub use crate::model::{GameSlug, PlayerId, ReplaySlug};
pub use crate::name::Name;
pub use crate::store::Db;
pub use crate::store::deals::keep as keep_deal;
pub use crate::store::file::DataDir;
pub use crate::store::games::{NewGame, load as load_game};
pub use crate::store::players::{create as create_player, set_hidden};
pub use crate::store::progress::tally;
pub use crate::store::records::{add as add_record, replay as load_replay};
pub use crate::store::standings::set as set_standing;

/// How many responses are held open.
pub fn held_responses(app: &App) -> usize {
    app.notifier.listeners()
}

/// Has every held response look now, as it soon would by itself.
pub fn wake_held_responses(app: &App) {
    app.notifier.announce_all();
}
