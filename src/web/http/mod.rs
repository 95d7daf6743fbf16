//! What every handler is built from: who asks, what they sent, how fast they may, and the answer.

mod buckets;
mod client;
pub mod connection;
pub mod cookies;
mod error_page;
pub mod gate;
pub mod gzip;
pub mod image_cache;
pub mod images;
pub mod input;
pub mod limits;
pub mod metrics;
pub mod middleware;
pub mod once;
pub mod open_response;
mod origin;
mod problem;
mod reply;
pub mod routing;
mod state;
pub mod unsent;
mod visit;

pub use client::caller;
pub use input::Input;
pub use limits::Limit;
pub use problem::Problem;
pub use reply::{Reply, download, html, redirect, show_again};
pub use state::AppState;
pub use visit::{Seated, Visit};
