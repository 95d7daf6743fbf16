//! The methods that `Live` had, each handed on to its use case.

use jiff::civil::Date;

use crate::duel::arena::Size;
use crate::duel::game::Direction;
use crate::duel::house::HouseBot;
use crate::live::bots::bouts;
use crate::live::duels::matchmaking::{self, Rival};
use crate::live::duels::turns;
use crate::live::games::dealer::{self, DealSpec};
use crate::live::games::play::{self, Action, Refusal, SeenUses};
use crate::live::games::seats::Seat;
use crate::live::games::start::{self, Prepared};
use crate::live::work::fair_queue::Caller;
use crate::live::{Live, Result, accounts, daily, duels};
use crate::model::PlayerId;
use crate::store::bots::PlayerBot;
use crate::store::duels::Fixture;
use crate::store::games::{NewGame, StoredGame};
use crate::store::players::Player;
use crate::tiles::board::Board;

macro_rules! hand_on {
    ($($method:ident $(<$generic:ident>)? ($($argument:ident: $type:ty),*) -> $output:ty = $use_case:path;)+) => {$(
        pub async fn $method $(<$generic>)? (&self, $($argument: $type),*) -> Result<$output> {
            $use_case(self, $($argument),*).await
        }
    )+};
}

#[doc(hidden)]
impl Live {
    hand_on! {
        deal(caller: Caller, spec: DealSpec, seed: Option<u64>) -> Board = dealer::deal;
        go_back(seat: &Seat, slug: &str) -> Option<String> = start::go_back;
        look<T>(seat: &Seat, slug: &str, show: impl FnOnce(&StoredGame) -> T) -> Option<T> = play::look;
        play<T>(
            caller: Caller, seat: &Seat, slug: &str, action: (Action, Option<SeenUses>),
            show: impl FnOnce(&StoredGame, Option<Refusal>) -> T
        ) -> Option<T> = play::play;
        practice(day: Date) -> Option<NewGame> = daily::practice;
        forfeit_daily(seat: &Seat, day: Date) -> () = daily::forfeit;
        duel(slug: &str) -> Option<Fixture> = duels::find;
        duel_for(player: PlayerId, slug: &str, after: Option<i64>) -> Option<Fixture> = duels::watch;
        restart_clocks() -> () = duels::restart_clocks;
        tend_duels() -> () = duels::tend;
        open_duel(player: &Player, rival: Rival, size: Size) -> String = matchmaking::open;
        accept_duel(slug: &str, player: &Player) -> () = matchmaking::accept;
        cancel_duel(slug: &str, player: PlayerId) -> bool = matchmaking::cancel;
        rematch(slug: &str, player: &Player) -> Option<String> = matchmaking::rematch;
        choose(
            caller: Caller, slug: &str, player: PlayerId, turns_seen: usize, direction: Direction
        ) -> Option<(Fixture, bool)> = turns::choose;
        resign_duel(slug: &str, player: PlayerId) -> Option<(Fixture, bool)> = turns::resign;
        remove_player(player: PlayerId) -> () = accounts::delete;
        try_bot(caller: Caller, bot: PlayerBot, house: HouseBot) -> String = bouts::play_trial;
        play_ladder_bout() -> () = bouts::play_ladder;
    }

    pub async fn start(&self, seat: &Seat, new: NewGame) -> Result<String> {
        Ok(start::begin(self, seat, Prepared::Game(new.into(), Default::default())).await?.slug)
    }

    pub async fn enter_daily(&self, seat: &Seat) -> Result<(String, Option<Date>)> {
        daily::enter(self, seat).await.map(|begun| (begun.slug, begun.is_resumed.then(|| self.clock.today())))
    }
}
