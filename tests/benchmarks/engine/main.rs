//! Measures what a page asks of a game of tiles.
//!
//! `cargo bench --bench engine [-- undo blame hints]`. It fails if undo is slow.

mod careless;
mod hints;
mod losses;
mod undo;

use std::process::ExitCode;
use std::time::Instant;

/// The result, and the milliseconds that it took.
fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (work(), start.elapsed().as_secs_f64() * 1000.0)
}

/// Says yes this many times. A budget that no machine's speed changes.
fn polls(count: usize) -> impl FnMut() -> bool {
    let mut left = 0..count;
    move || left.next().is_some()
}

/// The median and the largest.
fn spread(mut values: Vec<f64>) -> (f64, f64) {
    values.sort_by(f64::total_cmp);
    (values[values.len() / 2], values[values.len() - 1])
}

fn main() -> ExitCode {
    let parts: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let wanted = |part: &str| parts.is_empty() || parts.iter().any(|named| named == part);
    if wanted("blame") {
        losses::report_blame();
    }
    if wanted("hints") {
        hints::report();
    }
    if !wanted("undo") || undo::is_cheap() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
