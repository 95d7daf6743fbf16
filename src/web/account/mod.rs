//! A player's profile, settings and key.

mod invitation;
mod keys;
mod profile;
mod settings;

use actix_web::web::{ServiceConfig, post};

use super::http::routing::{action, page};

pub fn routes(routes: &mut ServiceConfig) {
    routes
        .service(action("/preferences", settings::set_preferences))
        .service(page("/join", invitation::show).route(post().to(invitation::enter)))
        .service(page("/me", profile::show).route(post().to(profile::rename)))
        .service(page("/me/settings", settings::show))
        .service(action("/me/flock", settings::join_flock))
        .service(action("/me/visibility", settings::set_visibility))
        .service(page("/me/export", settings::export))
        .service(action("/me/key", keys::replace_key))
        .service(page("/me/sign-in", keys::ask_key).route(post().to(keys::sign_in)))
        .service(page("/me/sign-out", keys::confirm_sign_out).route(post().to(keys::sign_out)))
        .service(page("/me/delete", keys::confirm_delete).route(post().to(keys::delete)));
}
