//! What every handler is built from: who asks, what they sent, how fast they may, and the answer.

mod buckets;
mod caches;
mod client;
pub mod connection;
pub mod cookies;
mod error_page;
pub mod frame;
pub mod gate;
pub mod gzip;
pub mod held;
mod holds;
pub mod images;
pub mod input;
pub mod limits;
pub mod metrics;
pub mod middleware;
mod once;
mod origin;
mod problem;
mod reply;
pub mod routing;
pub mod shared_pieces;
mod shares;
mod state;
mod unsent;
mod visit;
pub mod watched;

pub use client::{caller, household};
pub use input::Input;
pub use limits::Limit;
pub use problem::Problem;
pub use reply::{Reply, download, html, redirect, show_again};
pub use state::AppState;
pub use visit::{Seated, Visit};
