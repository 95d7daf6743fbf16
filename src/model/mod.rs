//! What the layers share: ids, deals, modes and their policy, results, charts, and the description of a game to start.

pub mod charts;
pub mod contest;
pub mod daily;
pub mod deal;
pub mod faces;
pub mod fields;
pub mod footer;
mod ids;
pub mod language;
pub mod mode;
pub mod policy;
pub mod race_code;
pub mod results;
pub mod secret;
pub mod start;
pub mod subject;

pub use ids::*;
