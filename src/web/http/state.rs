//! What every request shares.

use std::ops::Deref;
use std::sync::Arc;

use actix_web::HttpRequest;
use actix_web::web::Data;

use super::caches;
use super::connection::{self, Closer, Connections};
use super::gate::Gate;
use super::holds::Holds;
use super::limits::Limits;
use super::metrics::Metrics;
use super::once::RecentPosts;
use super::shared_pieces::SharedPieces;
use super::shares::Shares;
use crate::app::App;
use crate::config::{Config, Switch};
use crate::store;

const BODY_BYTES: usize = 8 << 20;
/// Counts each address once, though answering it takes some eight times as much.
const ADDRESS_BYTES: usize = 1 << 20;
const UNSENT_BYTES: usize = 16 << 20;

/// Handlers take it as `app`, and pass it wherever an `&App` is wanted.
pub struct AppState {
    pub app: Arc<App>,
    pub gate: Gate,
    pub holds: Holds,
    pub limits: Limits,
    pub metrics: Metrics,
    pub pieces: SharedPieces,
    pub(super) images: caches::Images,
    pub(super) posts: RecentPosts,
    pub connections: Arc<Connections>,
    /// The memory of large bodies, of long addresses, and of responses that have yet to be read.
    pub(super) bodies: Shares<Closer>,
    pub(super) addresses: Shares<Closer>,
    pub(super) unsent: Shares<Closer>,
}

impl AppState {
    pub async fn new(app: App, config: &Config) -> store::Result<Self> {
        let has_limits = config.rate_limit == Switch::On;
        Ok(Self {
            gate: Gate::new(&app, config.invite_code.as_deref()).await?,
            holds: Holds::new(connection::room_for_live_boards(config.live_boards.into()), has_limits),
            limits: Limits::new(has_limits),
            metrics: Metrics::default(),
            pieces: SharedPieces::default(),
            images: caches::images(),
            posts: RecentPosts::default(),
            connections: Connections::start(),
            bodies: Shares::new(BODY_BYTES),
            addresses: Shares::new(ADDRESS_BYTES),
            unsent: Shares::new(UNSENT_BYTES),
            app: Arc::new(app),
        })
    }

    pub fn of(request: &HttpRequest) -> &Data<Self> {
        request.app_data().expect("the server gives every request its state")
    }
}

impl Deref for AppState {
    type Target = App;

    fn deref(&self) -> &App {
        &self.app
    }
}
