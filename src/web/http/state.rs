//! What every request shares.

use std::ops::Deref;
use std::sync::Arc;

use actix_web::HttpRequest;
use actix_web::web::Data;

use super::metrics::Metrics;
use crate::app::App;

/// Handlers take it as `app`, and pass it wherever an `&App` is wanted.
pub struct AppState {
    pub app: Arc<App>,
    pub metrics: Metrics,
}

impl AppState {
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
