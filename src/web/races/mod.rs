//! Races: making one, its page, and what is done there. A racer's board is an ordinary game's.

mod controls;
mod entry;
mod feed;
mod page;
mod pieces;
mod place;
mod results_csv;
mod roster;
mod setup;
mod standings;
mod standings_json;
mod view;

use super::http::routing::{Route, action, in_section, page};
use super::view::Section;

pub fn routes() -> Vec<Route> {
    let routes = [
        page("/j", setup::follow_typed_code),
        page("/j/{code}", setup::follow_code),
        page("/races", setup::show).post(setup::create),
        page("/races/{id}/place", place::show),
        page("/races/{id}/live/{token}", page::show_in_frame),
        page("/races/{id}/racers", roster::show),
        // A refused name is shown at these addresses, where a visitor may come back to.
        page("/races/{id}/join", page::go_to).post(entry::join),
        page("/races/{id}/claim", page::go_to).post(entry::claim),
        action("/races/{id}/leave", entry::leave),
        action("/races/{id}/take-over", controls::take_over),
        action("/races/{id}/start", controls::start),
        action("/races/{id}/end", controls::end_round),
        action("/races/{id}/finish", controls::end_race),
        action("/races/{id}/again", controls::again),
        action("/races/{id}/remove", controls::remove),
        action("/races/{id}/readmit", controls::readmit),
        action("/races/{id}/lock", controls::lock),
        action("/races/{id}/claims", controls::answer_claims),
        page("/races/{id}.json", standings_json::show),
        page("/races/{id}.csv", results_csv::show),
        page("/races/{id:.*}", page::show),
    ];
    in_section(Section::Play, routes)
}
