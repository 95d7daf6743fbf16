//! Races: making one, its page, and what is done there. A racer's board is an ordinary game's.

mod actions;
mod feed;
mod page;
mod pieces;
mod setup;
mod standings_json;

use super::http::routing::{Route, action, in_section, page};
use super::view::Section;

pub fn routes() -> Vec<Route> {
    let routes = [
        page("/races", setup::show).post(setup::create),
        page("/races/{id}/place", page::place),
        // A refused name is shown at this address, where a visitor may come back to.
        page("/races/{id}/join", page::go_to).post(actions::join),
        action("/races/{id}/leave", actions::leave),
        action("/races/{id}/start", actions::start),
        action("/races/{id}/end", actions::end),
        action("/races/{id}/again", actions::again),
        page("/races/{id}.json", standings_json::show),
        page("/races/{id:.*}", page::show),
    ];
    in_section(Section::Play, routes)
}
