//! Every load at once, on one core.

use std::time::{Duration, Instant};

use futures_util::future::{join_all, join4};
use tokio::time::{sleep, sleep_until, timeout_at};

use crate::games::{self, Player};
use crate::live::LiveBoard;
use crate::racing::{self, NAVIGATION};
use crate::rig::{Server, percentile};
use crate::{HTMX_GZIP, hogs, open_all};

const OPEN_GAMES: usize = 16_000;
const RACERS: u32 = 200;
/// With a page for each racer, these fill the default cap.
const BOARDS: usize = 2000 - RACERS as usize;
const PLAYERS: u32 = 64;
const MOVES_PER_SECOND: u32 = 350;
const UPLOADS: usize = 20;
const RUN: Duration = Duration::from_secs(20);

async fn play(server: &Server, index: u32, player: &mut Player, began: Instant) -> Vec<Duration> {
    let gap = Duration::from_secs(1) / MOVES_PER_SECOND;
    let mut client = player.resume(server, HTMX_GZIP).await;
    let mut times = Vec::new();
    for offset in (index..).step_by(PLAYERS as usize).map(|number| gap * number).take_while(|&offset| offset < RUN) {
        sleep_until((began + offset).into()).await;
        times.push(player.play(server, &mut client).await);
    }
    times
}

async fn watch(server: &Server, race: &str, until: Instant) {
    let mut client = server.connect().await;
    client.headers = NAVIGATION;
    client.ask(&format!("{race}?view=live"), None).await;
    while timeout_at(until.into(), client.fill()).await.is_ok() {
        client.buffer.clear();
    }
}

/// Asks for a racer's place as often as their board would.
async fn race(server: &Server, race: &str, cookie: &str, until: Instant) {
    let mut client = server.connect().await;
    client.cookie = cookie.into();
    while Instant::now() < until {
        client.send(&format!("{race}/place"), None).await;
        sleep(Duration::from_secs(2)).await;
    }
}

async fn upload(server: &Server, form: &str, until: Instant) {
    while Instant::now() < until {
        server.connect().await.send("/levels", Some(form)).await;
        sleep(Duration::from_millis(500)).await;
    }
}

pub async fn report() {
    let cores = racing::status(std::process::id(), "Cpus_allowed_list");
    let server = &racing::start_pinned(&cores);
    let stored = games::store_open_games(server, OPEN_GAMES);
    open_all(server, &stored).await;
    server.report_memory("VmRSS", &format!("on one core, with {OPEN_GAMES} open games"));
    let mut boards = Vec::new();
    for (cookie, game) in &stored[..BOARDS] {
        boards.push(LiveBoard::open(server, cookie, game).await);
    }
    server.report_memory("VmRSS", &format!("with {BOARDS} live boards too"));
    let (path, racers) = start_race(server).await;
    let mut players = Vec::from_iter((0..PLAYERS).map(|_| Player::default()));
    players.iter_mut().for_each(Player::restock);
    let form = hogs::upload();
    let began = Instant::now();
    let until = began + RUN;
    let (times, ..) = join4(
        join_all((0..).zip(&mut players).map(|(index, player)| play(server, index, player, began))),
        join_all(racers.iter().map(|(cookie, _)| race(server, &path, cookie, until))),
        join_all((0..RACERS).map(|_| watch(server, &path, until))),
        join_all((0..UPLOADS).map(|_| upload(server, &form, until))),
    )
    .await;
    let load = format!("a full race, {MOVES_PER_SECOND} moves a second and {UPLOADS} uploads");
    server.report_memory("VmHWM", &format!("at its peak, with {load} too (aim 160)"));
    println!("  p99 of a move meanwhile: {:.2?}", percentile(&mut times.concat(), 99));
    racing::pin_to(&cores);
}

/// Returns its address, and each racer's cookie and game.
async fn start_race(server: &Server) -> (String, Vec<(String, String)>) {
    let (race, organiser, cookies) = racing::gather(server, "mode=meadow", RACERS).await;
    let mut client = server.connect().await;
    client.cookie = organiser;
    assert_eq!(client.send(&format!("{race}/start"), Some("")).await.0, 303);
    sleep(Duration::from_secs(5)).await;
    let mut client = server.connect().await;
    let mut racers = Vec::new();
    for cookie in cookies {
        client.cookie.clone_from(&cookie);
        assert_eq!(client.send(&race, None).await.0, 303);
        let game = client.location.clone();
        assert_eq!(client.send(&game, None).await.0, 200);
        racers.push((cookie, game));
    }
    (race, racers)
}
