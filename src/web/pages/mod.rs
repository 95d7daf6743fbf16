//! A file for each page: its handlers, and the values that its template needs.

pub mod account;
pub mod bot_editor;
pub mod bots;
pub mod campaign;
pub mod challenge;
pub mod custom;
pub mod daily;
pub mod duel;
pub mod duel_lobby;
mod duel_replay;
pub mod game;
pub mod level_file;
pub mod live_board;
pub mod lobby;
pub mod profile;
pub mod ranking;
pub mod records;
pub mod replay;
pub mod review;
pub mod service;
pub mod settings;
pub mod start;
mod tile_replay;
