//! Watching finished games of either kind, reviewing them, and challenges on their deals.

mod challenge;
mod dare;
mod duel_replay;
mod link;
mod open;
mod paste;
mod review;
mod tile_replay;
mod turning_point;

use super::http::routing::{Route, in_section, page};
use super::view::Section;

pub fn routes() -> Vec<Route> {
    let routes = [
        page("/r/{id}/review", review::show).post(review::work_out).public(),
        // Whatever a chat app ran into a link's end may hold a slash.
        page("/r/{id:.*}", open::stored).public(),
        page("/paste", paste::show).post(paste::open),
        page("/p/{code:.*}", open::portable).public(),
        // A link that was cut short at its slash, which is trimmed.
        page("/p{code:}", open::portable).public(),
    ];
    let challenges = [
        // A preview of a challenge needs its card.
        page(r"/c/{deal:[0-9A-Za-z]+\.png}", challenge::show).public(),
        page("/c/{deal:.*}", challenge::show),
    ];
    let mut routes = in_section(Section::Records, routes);
    routes.extend(in_section(Section::Play, challenges));
    routes
}
