//! What the layers share: ids, modes, results, charts, and the description of a game to start.

pub mod charts;
pub mod faces;
pub mod fields;
pub mod mode;
pub mod results;
pub mod secret;
pub mod start;

pub type PlayerId = i64;
pub type BotId = i64;
pub type DealId = i64;
pub type RaceId = i64;
