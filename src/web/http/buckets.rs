//! Leaky buckets, from which what was added can be taken back. No rate-limiting crate that we know of allows that.

use std::sync::atomic::{AtomicI64, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// Keys share this many buckets, which bounds their memory. Sharing one is rare and harmless.
const COUNT: u64 = 1 << 14;

/// Times are in nanoseconds since `began`.
pub(super) struct Buckets {
    /// When each will have run dry.
    empty_at: Box<[AtomicI64]>,
    /// How long one unit takes to leak out.
    drip: i64,
    began: Instant,
}

impl Buckets {
    pub fn new(drip: Duration) -> Self {
        let empty_at = (0..COUNT).map(|_| AtomicI64::new(0)).collect();
        Self { empty_at, drip: drip.as_nanos() as i64, began: Instant::now() }
    }

    /// Adds the units if the bucket then holds no more than `most`, or else says how long until it would.
    pub fn add_within(&self, key: u64, units: i64, most: i64) -> Result<(), Duration> {
        let now = self.began.elapsed().as_nanos() as i64;
        let filled = |empty_at: i64| empty_at.max(now) + units * self.drip;
        let excess = |empty_at| (filled(empty_at) - now).saturating_sub(most.saturating_mul(self.drip));
        self.empty_at[(key % COUNT) as usize]
            .try_update(Relaxed, Relaxed, |empty_at| (excess(empty_at) <= 0).then(|| filled(empty_at)))
            .map(drop)
            .map_err(|empty_at| Duration::from_nanos(excess(empty_at).unsigned_abs()))
    }

    /// Adds the units however full the bucket is. A negative number takes them out.
    pub fn add(&self, key: u64, units: i64) {
        let _ = self.add_within(key, units, i64::MAX);
    }
}
