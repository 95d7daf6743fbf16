//! What a race costs: 100 racers and 200 watchers on a server with one core, against the same moves without a race.

#[path = "rig/racing.rs"]
mod racing;
#[path = "rig/mod.rs"]
mod rig;

use std::time::{Duration, Instant};

use futures_util::future::{join, join_all};
use racing::{start_pinned, start_race, status};
use rig::{Server, percentile};
use sheepstack::portable;
use sheepstack::testing::{self, GameSlug, PlayerId};
use sheepstack::tiles::game::Game;
use sheepstack::tiles::layout::TileId;
use sheepstack::tiles::solve::{Verdict, solve};
use tokio::time::{sleep, sleep_until, timeout_at};

const RACERS: u32 = 100;
const WATCHERS: u32 = 200;
/// Each racer's pace, which is quicker than people keep up.
const PICK_EVERY: Duration = Duration::from_millis(400);
const PICKS: u32 = 45;
/// A board with htmx asks for its place every 2 s.
const PICKS_PER_PLACE: u32 = 5;
const HTMX_GZIP: &str = "HX-Request: true\r\nAccept-Encoding: gzip\r\n";

/// Players, as their cookies and games, pick along `line` at an even pace. Returns how long each move took.
async fn play(server: &Server, players: &[(String, String)], line: &[TileId], race: Option<&str>) -> Vec<Duration> {
    let began = Instant::now();
    let run = async |index: u32, (cookie, game): &(String, String)| {
        let mut client = server.connect().await;
        let mut times = Vec::new();
        (client.cookie, client.headers) = (cookie.clone(), HTMX_GZIP);
        for (number, tile) in (0..PICKS).zip(line) {
            sleep_until((began + PICK_EVERY * (number + 1) + PICK_EVERY * index / RACERS).into()).await;
            let sent = Instant::now();
            assert_eq!(client.send(&format!("{game}/moves"), Some(&format!("tile={tile}"))).await.0, 200);
            times.push(sent.elapsed());
            if let Some(race) = race.filter(|_| (number + index).is_multiple_of(PICKS_PER_PLACE)) {
                assert_eq!(client.send(&format!("{race}/place"), None).await.0, 200);
            }
        }
        times
    };
    let times = join_all((0..).zip(players).map(|(index, player)| run(index, player))).await.concat();
    let sql = "SELECT sum(move_count) FROM games";
    assert_eq!(server.db().query_row(sql, [], |row| row.get(0)), Ok(RACERS * PICKS), "a move was refused");
    times
}

/// Reads the race's open page. Returns the longest wait for its clock, which comes with any change in the standings.
async fn watch(server: &Server, race: &str, index: u32, until: Instant) -> Duration {
    sleep(Duration::from_secs(1) * index / WATCHERS).await;
    let mut client = server.connect().await;
    let mut shown_at = Instant::now();
    let mut longest = Duration::ZERO;
    client.headers = crate::racing::NAVIGATION;
    client.ask(&format!("{race}?view=live"), None).await;
    while timeout_at(until.into(), client.fill()).await.is_ok() {
        if String::from_utf8_lossy(&client.buffer).contains("name=clock") {
            longest = longest.max(std::mem::replace(&mut shown_at, Instant::now()).elapsed());
        }
        client.buffer.clear();
    }
    longest.max(shown_at.elapsed())
}

async fn start_alone(server: &Server, game: &Game) -> Vec<(String, String)> {
    let mut client = server.connect().await;
    let mut players = Vec::new();
    for _ in 0..RACERS {
        client.cookie.clear();
        client.send("/games", Some(&format!("mode=shared&code={}", portable::of_game(game)))).await;
        players.push((client.cookie.clone(), client.location.clone()));
        assert_eq!(client.send(&client.location.clone(), None).await.0, 200);
    }
    players
}

#[actix_web::main]
async fn main() {
    let cores = status(std::process::id(), "Cpus_allowed_list");
    let server = start_pinned(&cores);
    let (race, racers) = start_race(&server, RACERS).await;
    let first = server.db().query_row("SELECT player, slug FROM games", [], |row| row.try_into());
    let (player, slug): (i64, String) = first.unwrap();
    let game = testing::load_game(&server.db(), PlayerId(player), GameSlug::read(&slug)).unwrap().unwrap().game;
    let Verdict::Winnable(line) = solve(game.board(), game.position(), &mut || true) else { panic!("it has no win") };

    let until = Instant::now() + PICK_EVERY * (PICKS + 2);
    let watchers = join_all((0..WATCHERS).map(|index| watch(&server, &race, index, until)));
    let (mut racing, waits) = join(play(&server, &racers, &line, Some(&race)), watchers).await;
    let peak = status(server.process.id(), "VmHWM").parse::<f64>().unwrap() * 1024.0 / 1e6;
    drop(server);

    let server = start_pinned(&cores);
    let mut alone = play(&server, &start_alone(&server, &game).await, &line, None).await;
    println!("{RACERS} players, each picking every {PICK_EVERY:?}, on one core:");
    for (name, times) in [("without a race", &mut alone), ("in a race", &mut racing)] {
        println!("  {name:<16}p50 {:>8.2?}  p99 {:>8.2?}", percentile(times, 50), percentile(times, 99));
    }
    let ratio = percentile(&mut racing, 99).div_duration_f64(percentile(&mut alone, 99));
    println!("p99 in a race with {WATCHERS} watchers: {ratio:.1} times that without (aim 3)");
    println!("a watcher's longest wait for an update: {:.2?} (aim 2 s)", waits.into_iter().max().unwrap());
    println!("resident memory at its peak: {peak:.1} MB (aim 160)");
}
