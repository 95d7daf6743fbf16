//! The site: routes, identity, language and pages.

mod art;
mod assets;
mod connection;
mod fields;
mod gzip;
mod identity;
mod language;
mod limits;
mod metrics;
mod middleware;
mod pages;
mod phrase;
mod preferences;
mod preview;
mod problem;
mod raster;
mod routes;
pub mod server;
mod svg_path;
mod view;
mod visit;

use std::sync::Arc;

use crate::config::Config;
use crate::live::Live;

/// What every request shares.
struct Site {
    config: Config,
    base_path: String,
    live: Arc<Live>,
    limits: limits::Limits,
    metrics: metrics::Metrics,
    live_boards: pages::live_board::OpenBoards,
    previews: preview::Previews,
}

type Reply = Result<actix_web::HttpResponse, problem::Problem>;
