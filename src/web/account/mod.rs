//! A player's profile, settings and key.

mod invitation;
mod keys;
mod profile;
mod settings;

use super::http::routing::{Route, action, in_section, page};
use super::view::Section;

pub fn routes() -> Vec<Route> {
    let routes = [
        page("/me", profile::show).post(profile::rename),
        page("/me/settings", settings::show),
        action("/me/flock", settings::join_flock),
        action("/me/visibility", settings::set_visibility),
        page("/me/export", settings::export),
        action("/me/key", keys::replace_key),
        page("/me/sign-in", keys::ask_key).post(keys::sign_in).public(),
        page("/me/sign-out", keys::confirm_sign_out).post(keys::sign_out),
        page("/me/delete", keys::confirm_delete).post(keys::delete),
    ];
    let mut routes = in_section(Section::Me, routes);
    routes.push(action("/preferences", settings::set_preferences).public().repeatable());
    routes.push(page("/join", invitation::show).post(invitation::enter).public());
    routes
}
