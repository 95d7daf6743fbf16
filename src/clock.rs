//! The time, and the day in the host's time zone.

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::Instant;

use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};

/// Milliseconds, as a length of time or since the Unix epoch.
pub type Millis = i64;

pub const SECOND: Millis = 1000;
pub const MINUTE: Millis = 60 * SECOND;
pub const DAY: Millis = 24 * 60 * MINUTE;

/// The time, and the zone whose midnight changes the daily.
///
/// ```
/// use std::sync::Arc;
/// use std::sync::atomic::{AtomicI64, Ordering};
///
/// let millis = Arc::new(AtomicI64::new(0));
/// let clock = sheepstack::Clock::driven_by(millis.clone(), jiff::tz::TimeZone::UTC);
/// millis.store(24 * 60 * 60 * 1000, Ordering::SeqCst);
/// assert_eq!(clock.today().to_string(), "1970-01-02");
/// ```
#[derive(Clone)]
pub struct Clock {
    zone: TimeZone,
    /// The time at `since`, or without one the time now.
    origin: Arc<AtomicI64>,
    since: Option<Instant>,
}

impl Clock {
    /// The wall clock, without its jumps. The server's chores follow those, once they have moved running games along.
    pub fn system(zone: TimeZone) -> Self {
        Self { zone, origin: Arc::new(Timestamp::now().as_millisecond().into()), since: Some(Instant::now()) }
    }

    /// A clock that shows whatever its owner stores in `time`.
    pub fn driven_by(time: Arc<AtomicI64>, zone: TimeZone) -> Self {
        Self { zone, origin: time, since: None }
    }

    pub fn now(&self) -> Millis {
        self.origin.load(Ordering::SeqCst) + self.since.map_or(0, |since| since.elapsed().as_millis() as Millis)
    }

    /// How far the wall clock has jumped ahead, as it does when it is set or the machine wakes.
    pub(crate) fn behind_wall_clock(&self) -> Millis {
        self.since.map_or(0, |_| Timestamp::now().as_millisecond() - self.now())
    }

    pub(crate) fn adjust(&self, by: Millis) {
        self.origin.fetch_add(by, Ordering::SeqCst);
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
