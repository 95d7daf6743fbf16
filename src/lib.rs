//! Sheepstack: a stacked-tile matching game and a snake duel, rendered on the server.
//!
//! Imports go one way: `cli` → `web` → `live` → `store` → `tiles` and `duel`. See `docs/architecture.md`.

pub mod cli;
pub mod clock;
pub mod config;
pub mod duel;
pub mod live;
pub mod name;
pub mod portable;
pub mod store;
pub mod tiles;
pub mod web;
