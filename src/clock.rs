//! The time, and the day in the host's time zone.

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};

use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};

/// Milliseconds, as a length of time or since the Unix epoch.
pub type Millis = i64;

pub const SECOND: Millis = 1000;
pub const MINUTE: Millis = 60 * SECOND;
pub const DAY: Millis = 24 * 60 * MINUTE;

#[derive(Clone)]
pub struct Clock {
    zone: TimeZone,
    stopped_at: Option<Arc<AtomicI64>>,
}

impl Clock {
    pub fn system(zone: TimeZone) -> Self {
        Self { zone, stopped_at: None }
    }

    /// A clock that shows whatever its owner stores in `time`.
    pub fn driven_by(time: Arc<AtomicI64>, zone: TimeZone) -> Self {
        Self { zone, stopped_at: Some(time) }
    }

    pub fn now(&self) -> Millis {
        self.stopped_at.as_ref().map_or_else(|| Timestamp::now().as_millisecond(), |time| time.load(Ordering::SeqCst))
    }

    pub fn local(&self, time: Millis) -> ZonedDateTime {
        Timestamp::from_millisecond(time).unwrap_or_default().to_zoned_datetime(self.zone.clone())
    }

    pub fn today(&self) -> Date {
        self.local(self.now()).date()
    }

    pub fn zone_name(&self) -> &str {
        self.zone.iana_name().unwrap_or("UTC")
    }
}
