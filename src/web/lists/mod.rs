//! The public lists: records, rankings and flocks.

mod flock;
pub(super) mod ranking;
mod records;

use super::http::routing::{Route, in_section, page};
use super::view::Section;

pub fn routes() -> Vec<Route> {
    let routes = [
        page("/ranking", ranking::show),
        // A refused name is shown at this address, where a visitor may come back to.
        page("/flocks/{id}/join", flock::show).post(flock::join),
        page("/flocks/{id:.*}", flock::show),
    ];
    let mut routes = in_section(Section::Ranking, routes);
    routes.extend(in_section(Section::Records, [page("/records", records::show)]));
    routes
}
