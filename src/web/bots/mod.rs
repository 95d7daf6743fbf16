//! Players' own duel scripts.

mod editor;
mod list;

use super::http::routing::{Route, action, in_section, page};
use super::view::Section;

pub fn routes() -> Vec<Route> {
    let routes = [
        page("/bots", list::show).post(editor::create),
        page("/bots/new", editor::blank),
        page("/bots/{id}", editor::show).post(editor::save),
        action("/bots/{id}/delete", editor::delete),
    ];
    in_section(Section::Bots, routes)
}
