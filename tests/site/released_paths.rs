//! Every public item of every release, by its path then. This file passes by compiling.
#![allow(unused_imports)]

use sheepstack::cli::Cli as _;
use sheepstack::clock::{Clock as _, DAY as _, MINUTE as _, Millis as _, SECOND as _};
use sheepstack::config::{
    Config as _, DataSetting as _, LogFormat as _, PathConflict as _, PublicUrl as _, Switch as _,
};
use sheepstack::duel::arena::{Arena as _, ArenaError as _, Cell as _, Size as _};
use sheepstack::duel::bout::{Bout as _, Contender as _, Note as _, run as _};
use sheepstack::duel::codec::{DecodeError as _, from_bytes as _, to_bytes as _};
use sheepstack::duel::game::{
    Cause as _, Direction as _, Duel as _, Outcome as _, Over as _, Side as _, grows_on as _,
};
use sheepstack::duel::generate::arena as _;
use sheepstack::duel::house::HouseBot as _;
use sheepstack::duel::script::{EXAMPLE as _, MAX_SOURCE_CHARS as _, Script as _, Turn as _, check as _};
use sheepstack::duel::space::is_open as _;
use sheepstack::live::daily::{Stage as _, spoiled_day as _, stage as _};
use sheepstack::live::dealer::Order as _;
use sheepstack::live::duels::TURN_TIME as _;
use sheepstack::live::duels::matchmaking::{Rival as _, may_accept as _, waiting as _};
use sheepstack::live::duels::turns::finish_of as _;
use sheepstack::live::fair_queue::Caller as _;
use sheepstack::live::play::{Refusal as _, SeenUses as _, Wish as _};
use sheepstack::live::pool::{Busy as _, Pool as _, Pools as _, within as _};
use sheepstack::live::seats::{Hand as _, Seat as _, Seats as _};
use sheepstack::live::{Live as _, LiveError as _, Policy as _, Result as _};
use sheepstack::name::{MAX_CHARS as _, Name as _, NameError as _};
use sheepstack::portable::{
    CodeError as _, MAX_CHARS as _, Portable as _, VERSION as _, decode as _, of_duel as _, of_game as _, seal as _,
};
use sheepstack::store::bots::{
    Bot as _, BotId as _, Draft as _, LADDER_BOUTS as _, MAX_PER_PLAYER as _, count_bout as _, create as _, load as _,
    next_ladder_pair as _, of_player as _, owned as _, published as _, remove as _, update as _,
};
use sheepstack::store::dailies::{
    Daily as _, Try as _, current_streak as _, day_after as _, day_of as _, days_before as _, end_try as _,
    extend_streak as _, is_warmed_up as _, keep as _, load as _, mark_warmed_up as _, spend_try as _, tries as _,
    try_on as _,
};
use sheepstack::store::deals::{DealId as _, by_slug as _, keep as _, slug_of as _};
use sheepstack::store::duels::{
    Fighter as _, Fixture as _, Kind as _, Phase as _, in_lobby as _, in_lobby_of as _, latest_of_bot as _, load as _,
    mark_seen as _, overdue as _, prune as _, remove as _, reset_deadlines as _, save as _, trim_trials as _,
    unfinished_of as _,
};
use sheepstack::store::export::{Export as _, RECORDS_PER_EXPORT as _, of as _};
use sheepstack::store::file::{DataDir as _, Durability as _, OpenError as _};
use sheepstack::store::games::{
    Entry as _, Header as _, NewGame as _, OpenGame as _, Saved as _, go_back_from as _, journal as _, load as _,
    open as _, prune as _, put_aside_by as _, start as _, successor as _,
};
use sheepstack::store::mode::Mode as _;
use sheepstack::store::players::{
    Flock as _, Player as _, PlayerId as _, by_session as _, create as _, remove as _, remove_flock as _, rename as _,
    replace_key as _, search as _, set_flock as _, set_hidden as _, sign_in as _, sign_out as _,
};
use sheepstack::store::progress::{Tally as _, award_stars as _, stars as _, tallies as _, tally as _};
use sheepstack::store::ratings::{League as _, of as _, rate as _};
use sheepstack::store::records::{
    Filter as _, Finish as _, Record as _, Replay as _, Summary as _, add as _, best_on_deal as _, keep_review as _,
    own_best_on_deal as _, page as _, replay as _,
};
use sheepstack::store::secret::{Hash as _, hash as _, new_secret as _, new_slug as _};
use sheepstack::store::standings::{
    Chart as _, Cursor as _, Score as _, Standing as _, count as _, of as _, page as _, set as _,
};
use sheepstack::store::{Db as _, Result as _, StoreError as _};
use sheepstack::tiles::board::{
    Board as _, BoardError as _, Kind as _, MATCH_SIZES as _, MAX_KINDS as _, Rules as _, SLOTS as _,
};
use sheepstack::tiles::board_file::BoardFile as _;
use sheepstack::tiles::campaign::{LEVELS as _, Level as _, level as _, stars as _, warm_up as _};
use sheepstack::tiles::codec::{
    DecodeError as _, decode_board as _, decode_game as _, decode_moves as _, encode_board as _, encode_game as _,
    encode_moves as _,
};
use sheepstack::tiles::deal::{Deal as _, deal as _, tilted_deal as _};
use sheepstack::tiles::difficulty::bot::Bot as _;
use sheepstack::tiles::difficulty::rating::{Rating as _, rate_until as _, win_rate as _};
use sheepstack::tiles::difficulty::table::{Bar as _, Survey as _, Table as _};
use sheepstack::tiles::difficulty::{Difficulty as _, classic_deal as _, fair_deal as _};
use sheepstack::tiles::game::{Allowance as _, Game as _, Illegal as _, IllegalMove as _, MAX_MOVES as _, Status as _};
use sheepstack::tiles::layout::{
    Bounds as _, Layout as _, LayoutError as _, MAX_SPAN as _, MAX_TILE_SIZE as _, MAX_TILES as _, Spot as _,
    TileId as _,
};
use sheepstack::tiles::layouts::classic::{layout as _, nine_stacks as _};
use sheepstack::tiles::layouts::meadow::{TILE_SIZE as _, capacity as _, heap as _, layer_size as _};
use sheepstack::tiles::layouts::piles::{MAX_PILES as _, with_piles as _};
use sheepstack::tiles::layouts::pyramid::{MAX_LAYERS as _, TILE_SIZE as _, heap as _, tile_count as _};
use sheepstack::tiles::layouts::scatter::{TILE_SIZE as _, heap as _};
use sheepstack::tiles::level::{Level as _, MAX_BYTES as _, MAX_VALUES as _, read as _};
use sheepstack::tiles::moves::{Hint as _, Move as _, MoveLog as _, Prop as _};
use sheepstack::tiles::position::{Position as _, SHELF_STACKS as _};
use sheepstack::tiles::recipe::{Number as _, Plan as _, Recipe as _, RecipeError as _, Shape as _};
use sheepstack::tiles::redeal::shuffle as _;
use sheepstack::tiles::review::{Review as _, review as _};
use sheepstack::tiles::sight::{Face as _, Seen as _, pile_height as _, visible as _};
use sheepstack::tiles::solve::{Verdict as _, solve as _};
use sheepstack::web::server::{Server as _, StartError as _};
