//! The tile game: choosing one, starting it, and playing it.

mod campaign;
mod custom;
mod daily;
mod draw;
mod ending;
mod game;
mod grid;
mod inbox;
mod launch;
mod level_file;
mod live_board;
mod lobby;
mod made;
mod moves;
mod pieces;
mod rival;
mod start;
pub(super) mod starters;

use super::http::routing::{Route, action, in_section, page};
use super::view::Section;

/// The busiest routes of the site.
pub fn move_routes() -> Vec<Route> {
    let routes = [
        page("/games/{id}/live/{token}", live_board::show).post(live_board::play).repeatable(),
        action("/games/{id}/moves", game::play).repeatable(),
        page("/games/{id}", game::show),
    ];
    in_section(Section::Play, routes)
}

pub fn routes() -> Vec<Route> {
    let routes = [
        page("/play", lobby::show),
        action("/play/inbox/dismiss", inbox::dismiss),
        page("/play/custom", custom::show),
        page("/play/draw", draw::show).post(draw::submit),
        page("/games/{id}/share", made::share),
        page("/games/{id}/board.json", made::board_file),
        page("/play/daily", daily::show),
        action("/play/daily/forfeit", daily::forfeit),
        page("/play/campaign", campaign::show),
        action("/games/{id}/back", game::go_back).repeatable(),
        // A refused form is shown at these addresses, where a visitor may come back to.
        page("/games", lobby::go_to).post(start::start),
        page("/levels", custom::show).post(level_file::upload).upload(level_file::UPLOAD),
    ];
    in_section(Section::Play, routes)
}
