//! Public paths of earlier releases, whose items have since moved or been renamed. Nothing in the crate uses them.
//!
//! Each module here is re-exported whole by the module that it is named after. A type that `store` now takes
//! from `model` is re-exported where it is imported, since a private import would hide it.

mod live_methods;

pub mod live {
    pub mod dealer {
        pub use crate::live::games::dealer::DealSpec as Order;
    }
    pub mod fair_queue {
        pub use crate::live::work::fair_queue::Caller;
    }
    pub mod play {
        pub use crate::live::games::play::{Action as Wish, Refusal, SeenUses};
    }
    pub mod pool {
        pub use crate::live::work::pool::{Busy, Pool, Pools, time_budget as within};
    }
    pub mod seats {
        pub use crate::live::games::seats::{Seat, SeatGames as Hand, Seats};
    }
}

pub mod store {
    pub mod mode {
        pub use crate::model::mode::Mode;
        use crate::model::mode::ModeName;

        impl Mode {
            pub fn names() -> Vec<&'static str> {
                ModeName::ALL.map(ModeName::name).into()
            }
        }
    }
    pub mod secret {
        pub use crate::model::secret::{Hash, hash, new_secret, new_slug};
    }
}

pub mod store_bots {
    pub use crate::live::bots::{LADDER_BOUTS, MAX_PER_PLAYER, create, remove, update};
    pub use crate::store::bots::PlayerBot as Bot;
}

pub mod store_dailies {
    use jiff::civil::Date;

    pub use crate::live::daily::ranking::end_try;
    use crate::store::dailies::Daily;

    pub fn keep(db: &crate::store::Db, day: Date, offered: Daily) -> crate::store::Result<Daily> {
        crate::live::daily::keep(db, day, offered)
    }
}

pub mod store_duels {
    pub use crate::store::duels::DuelKind as Kind;
}

pub mod store_games {
    pub use crate::live::games::prune;
    pub use crate::live::games::start::store_game as start;
    pub use crate::store::games::StoredGame as Saved;
}

pub mod store_players {
    pub use crate::live::accounts::disband as remove_flock;

    pub fn remove(db: &crate::store::Db, player: crate::model::PlayerId) -> crate::store::Result<bool> {
        crate::live::accounts::remove(db, player, jiff::Timestamp::now().as_millisecond()).map(|lost| lost.is_some())
    }
}

pub mod store_ratings {
    use crate::store::ratings::League;
    use crate::store::{Db, Result};

    pub fn rate(db: &Db, league: League, ids: [i64; 2], outcome: skillratings::Outcomes) -> Result<()> {
        crate::live::ratings::rate(db, league, ids, outcome, jiff::Timestamp::now().as_millisecond()).map(drop)
    }
}
