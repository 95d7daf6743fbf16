//! Watching the disk, so that its last room goes to the games that are open.

use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};

use crate::app::{Rejection, Result};

pub struct Disk {
    folder: PathBuf,
    /// With less than this free, no game is started. With less than twice this, the disk is low.
    reserve: u64,
    free: AtomicU64,
}

impl Disk {
    pub(super) fn new(folder: PathBuf, reserve: u64) -> Self {
        let disk = Self { folder, reserve, free: u64::MAX.into() };
        disk.measure();
        disk
    }

    /// Logs each change of state. A disk that cannot be measured stays as it was.
    pub fn measure(&self) {
        let Ok(free) = fs4::available_space(&self.folder) else { return };
        let state = |free| (free < self.low_mark(), free < self.reserve);
        let free_mb = free >> 20;
        match state(free) {
            same if same == state(self.free.swap(free, SeqCst)) => {}
            (_, true) => tracing::warn!(free_mb, "the disk is nearly full: new games are refused until there is room"),
            (true, _) => {
                tracing::warn!(free_mb, "the disk is running low: new games will be refused at --disk-reserve")
            }
            _ => tracing::info!(free_mb, "the disk has room again"),
        }
    }

    pub fn free_bytes(&self) -> u64 {
        self.free.load(SeqCst)
    }

    pub(super) fn low_mark(&self) -> u64 {
        2 * self.reserve
    }

    pub fn is_low(&self) -> bool {
        self.free_bytes() < self.low_mark()
    }

    pub fn require_room(&self) -> Result<()> {
        if self.free_bytes() < self.reserve { Err(Rejection::DiskLow) } else { Ok(()) }
    }
}
