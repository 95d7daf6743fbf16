//! The host's page, and the reports that players send to it.

mod backup;
mod measures;
mod page;
mod reports;
mod session;
mod status;

use std::time::Duration;

use super::http::input::BodyLimit;
use super::http::routing::{Route, in_section, page};
use super::view::Section;

/// A public list of words is longer than an ordinary form.
const WORDS: BodyLimit = BodyLimit { bytes: 2 << 20, time: Duration::from_secs(30) };

pub fn routes() -> Vec<Route> {
    // A refused form is shown at its own address, so each of these can be read too.
    let routes = [
        page("/host", page::show).post(session::sign_in),
        page("/host/sign-in", page::show).post(session::sign_in),
        page("/host/sign-out", page::show).post(session::sign_out),
        page("/host/backup", page::show).post(backup::download),
        page("/host/words", page::show).post(page::save_words).upload(WORDS),
        page("/host/{kind}/{id}/{verb}", measures::ask).post(measures::take),
    ];
    // The host needs no invitation, and a stranger may be sent a replay.
    let mut routes = in_section(Section::Host, routes.map(Route::public));
    routes.push(page("/reports", reports::thank).post(reports::send).public().repeatable());
    routes
}
