//! Sheepstack: a stacked-tile matching game and a snake duel, rendered on the server.

pub mod tiles;
