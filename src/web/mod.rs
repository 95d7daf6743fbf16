//! The site. Imports go one way: `server` → the features → `http` → `view` → `i18n`. No feature imports another.

mod accept;
mod account;
mod bots;
mod duels;
mod host;
mod http;
mod i18n;
mod listeners;
mod lists;
#[cfg(test)]
mod message_keys;
mod play;
mod races;
mod replays;
mod routes;
pub mod server;
mod service;
mod view;
