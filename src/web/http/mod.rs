//! What every handler is built from: who asks, what they sent, how fast they may, and the answer.

mod client;
pub mod connection;
pub mod cookies;
mod error_page;
pub mod gzip;
pub mod images;
pub mod input;
pub mod limits;
pub mod metrics;
pub mod middleware;
pub mod once;
mod problem;
mod reply;
pub mod routing;
mod visit;

pub use client::caller;
pub use input::Input;
pub use limits::Limit;
pub use problem::Problem;
pub use reply::{Reply, download, html, redirect, show_again};
pub use visit::{Seated, Visit};
