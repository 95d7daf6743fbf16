//! How long a start waits for its deal, on one core, from the moment that the server is ready.

use std::time::Instant;

use crate::racing;
use crate::rig::percentile;

const STARTS: usize = 100;
const FORMS: [&str; 10] = [
    "mode=daily",
    "mode=daily-puzzle",
    "mode=puzzle&grade=5",
    "mode=scatter",
    "mode=meadow",
    "mode=pyramid",
    "mode=classic&difficulty=easy",
    "mode=classic&difficulty=normal",
    "mode=classic&difficulty=hard",
    "mode=classic&difficulty=brutal",
];

/// Newcomers start one after another, which is faster than the stock of deals fills.
pub async fn report() {
    let cores = racing::status(std::process::id(), "Cpus_allowed_list");
    let server = racing::start_pinned(&cores);
    let mut client = server.connect().await;
    println!("a start, of {STARTS} in a row (aim: p99 300 ms):");
    for form in FORMS {
        let mut times = Vec::new();
        for _ in 0..STARTS {
            client.cookie.clear();
            let began = Instant::now();
            assert_eq!(client.send("/games", Some(form)).await.0, 303);
            times.push(began.elapsed());
        }
        println!("  {form:<32} p50 {:>8.1?}  p99 {:>8.1?}", percentile(&mut times, 50), percentile(&mut times, 99));
    }
    racing::pin_to(&cores);
}
