//! Sheepstack: a stacked-tile matching game and a snake duel, rendered on the server.

pub mod clock;
pub mod config;
pub mod duel;
pub mod live;
pub mod name;
pub mod portable;
pub mod store;
pub mod tiles;
