//! Snake duels: choosing a rival, and playing.

mod actions;
mod duel;
mod live_duel;
mod lobby;

use super::http::routing::{Route, action, in_section, page};
use super::view::Section;

pub fn routes() -> Vec<Route> {
    let routes = [
        page("/duel", lobby::show),
        action("/duels", lobby::open),
        action("/duels/{id}/moves", actions::choose).repeatable(),
        page("/duels/{id}/live/{token}", live_duel::show).post(live_duel::choose).repeatable(),
        action("/duels/{id}/accept", actions::accept),
        action("/duels/{id}/resign", actions::resign),
        action("/duels/{id}/rematch", actions::rematch),
        page("/duels/{id:.*}", duel::show),
    ];
    in_section(Section::Duel, routes)
}
