//! Sheepstack: a stacked-tile matching game and a snake duel, rendered on the server.

pub mod duel;
pub mod tiles;
