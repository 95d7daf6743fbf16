//! Records, ranking and profile pages at 1,000 records, and at 1,000,000.

mod rig;

use std::time::{Duration, Instant};

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rig::{Server, percentile};
use sheepstack::testing::{self, Chart, Finish, Mode, Score, Summary};
use sheepstack::tiles::recipe::{Recipe, Shape};

const RECORDS_PER_PLAYER: i64 = 10;
const PAGES: [&str; 9] = [
    "/records",
    "/records?mode=pyramid&result=won",
    "/records?result=draw",
    "/records?before=500",
    "/records?who=mine",
    "/ranking",
    "/ranking?chart=stars",
    "/ranking?chart=streaks",
    "/me",
];

/// Every player is on every chart. The visitor is player 1, in last place, with a hundredth of all records.
fn fill(server: &Server, player_count: i64) {
    let db = server.db();
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let today = jiff::Timestamp::now().in_tz("UTC").unwrap().date();
    db.execute_batch("PRAGMA cache_size = -1000000; BEGIN IMMEDIATE").unwrap();
    let deal =
        testing::keep_deal(&db, &testing::Deal::plain(Recipe::standard_plan(Shape::Meadow).deal(&mut rng).board))
            .unwrap();
    for id in 1..=player_count {
        testing::create_player(&db, &format!("Player {id}"), testing::hash(id.to_string()), 0).unwrap();
        let (left, count) = if id == 1 { (300, 0) } else { (rng.random_range(0..80) * 3, rng.random_range(1..90)) };
        let daily = Score::Daily { left, props: rng.random_range(0..5), millis: rng.random_range(0..900_000) };
        for (chart, score) in
            [(Chart::Daily(today), daily), (Chart::Stars, Score::Count(count)), (Chart::Streaks, Score::Count(count))]
        {
            testing::set_standing(&db, chart, id, Some(testing::PlayerId(id)), score).unwrap();
        }
    }
    for index in 0..player_count * RECORDS_PER_PLAYER {
        let is_visitors = index % 100 == 0 || index < 30;
        let summary = Summary {
            slug: testing::ReplaySlug::random(),
            player: Some(testing::PlayerId(if is_visitors { 1 } else { rng.random_range(2..=player_count) })),
            mode: *[
                Mode::Standard(Shape::Scatter),
                Mode::Standard(Shape::Meadow),
                Mode::Standard(Shape::Pyramid),
                Mode::Daily(today),
            ]
            .choose(&mut rng)
            .unwrap(),
            finish: if rng.random_bool(0.3) { Finish::Won } else { Finish::Lost },
            moves: 324,
            cleared: rng.random_range(0..324),
            props: 0,
            millis: rng.random_range(0..900_000),
            finished_at: index,
        };
        testing::add_record(&db, &summary, Some((deal, vec![0; 405]))).unwrap();
        testing::tally(&db, &summary, true).unwrap();
    }
    db.execute_batch("COMMIT; PRAGMA wal_checkpoint(TRUNCATE)").unwrap();
}

async fn median_time(server: &Server, page: &str) -> Duration {
    let mut client = server.connect().await;
    client.cookie = "sheepstack=1".into();
    let mut times = Vec::new();
    for _ in 0..500 {
        let began = Instant::now();
        let (status, body) = client.send(page, None).await;
        times.push(began.elapsed());
        assert!(status == 200);
        assert!(String::from_utf8_lossy(body).contains("Player 1<"));
    }
    percentile(&mut times, 50)
}

#[actix_web::main]
async fn main() {
    let small = Server::start();
    let large = Server::start();
    fill(&small, 100);
    fill(&large, 100_000);
    println!("{:<36}{:>14}{:>18}{:>8}", "median of 500", "1,000 records", "1,000,000 records", "ratio");
    for page in PAGES {
        let few = median_time(&small, page).await;
        let many = median_time(&large, page).await;
        println!("{page:<36}{few:>14.0?}{many:>18.0?}{:>8.2}", many.div_duration_f64(few));
    }
}
