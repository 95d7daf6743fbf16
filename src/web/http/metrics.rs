//! Prometheus metrics, served only on `--metrics-listen`.

use std::time::{Duration, UNIX_EPOCH};

use actix_web::HttpResponse;
use actix_web::http::StatusCode;
use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::ConstGauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

use crate::app::App;

pub struct Metrics {
    responses: Family<[(&'static str, u16); 1], Counter>,
    latency: Histogram,
    pub moves: Counter,
    pub games: Counter,
}

impl Default for Metrics {
    fn default() -> Self {
        let latency = Histogram::new(exponential_buckets(0.00025, 4.0, 9));
        Self { responses: Family::default(), latency, moves: Counter::default(), games: Counter::default() }
    }
}

impl Metrics {
    pub fn count(&self, status: StatusCode, took: Duration) {
        self.responses.get_or_create(&[("status", status.as_u16())]).inc();
        self.latency.observe(took.as_secs_f64());
    }
}

pub fn show(metrics: &Metrics, app: &App) -> actix_web::Result<HttpResponse> {
    let seats = &app.seats;
    let mut registry = Registry::with_prefix("sheepstack");
    registry.register("responses", "Responses by status", metrics.responses.clone());
    registry.register("response_seconds", "Time to answer", metrics.latency.clone());
    registry.register("moves", "Tile moves played", metrics.moves.clone());
    registry.register("games", "Tile games started", metrics.games.clone());
    registry.register("seats", "Players whose games are in memory", ConstGauge::new(seats.count() as i64));
    registry.register("game_memory_bytes", "Estimated size of those games", ConstGauge::new(seats.bytes() as i64));
    registry.register(
        "held_responses",
        "Pages that are open or wait for news",
        ConstGauge::new(app.notifier.listeners() as i64),
    );
    let disk = &app.hosting.disk;
    let backup = app.hosting.backups.latest();
    let backup = backup.and_then(|time| time.duration_since(UNIX_EPOCH).ok()).unwrap_or_default().as_secs();
    registry.register("disk_free_bytes", "Room on the data's disk", ConstGauge::new(disk.free_bytes() as i64));
    registry.register("disk_low", "1 with less than twice the reserve", ConstGauge::new(i64::from(disk.is_low())));
    registry.register("backup_timestamp_seconds", "Time of the latest daily backup", ConstGauge::new(backup as i64));
    let mut text = String::new();
    encode(&mut text, &registry).map_err(actix_web::error::ErrorInternalServerError)?;
    Ok(HttpResponse::Ok().content_type("application/openmetrics-text; version=1.0.0; charset=utf-8").body(text))
}
