//! The snake duel. It knows nothing of HTTP, SQL or the clock.

pub mod arena;
pub mod bout;
mod cell_set;
pub mod codec;
pub mod game;
pub mod generate;
pub mod house;
pub mod script;
pub mod space;
