//! Speed, memory, page weight and disk of the release binary, playing legal games over loopback.
//!
//! Arguments name the `SECTIONS` to run. Without any, all run.

mod backup;
mod combined;
mod costly;
mod games;
mod hogs;
mod live;
#[path = "../rig/racing.rs"]
mod racing;
#[path = "../rig/mod.rs"]
mod rig;
mod starts;

use std::time::{Duration, Instant};

use futures_util::future::{join, join_all};
use games::Player;
use hogs::{Hogs, Wants};
use rig::{Server, percentile};
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

const SECTIONS: [&str; 12] = [
    "weight",
    "live",
    "gifs",
    "speed",
    "starts",
    "hogs",
    "undos",
    "readers",
    "peak",
    "durability",
    "backup",
    "combined",
];
const CONNECTIONS: usize = 64;
const RUN: Duration = Duration::from_secs(1);
const ROUNDS: usize = 8;
/// Time for the stock of deals to fill, or for hogs to fill their queues.
const SETTLING: Duration = Duration::from_secs(2);
const PACED_RUN: Duration = Duration::from_secs(15);
const PACED_MOVES_PER_SECOND: u32 = 500;
const HTMX: &str = "HX-Request: true\r\n";
const GZIP: &str = "Accept-Encoding: gzip\r\n";
const HTMX_GZIP: &str = "HX-Request: true\r\nAccept-Encoding: gzip\r\n";

impl Server {
    /// `field` is a line of the process's status, such as `VmRSS`.
    fn report_memory(&self, field: &str, when: &str) {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.process.id())).unwrap();
        let kilobytes: f64 = status.split(field).nth(1).unwrap().split_whitespace().nth(1).unwrap().parse().unwrap();
        println!("resident memory {when}: {:.1} MB", kilobytes * 1024.0 / 1e6);
    }
}

/// With no headers, each connection asks for the fixed text instead of playing.
async fn flat_out(server: &Server, players: &mut [Player], headers: Option<&'static str>) -> Vec<Duration> {
    players.iter_mut().for_each(Player::restock);
    let until = Instant::now() + RUN;
    let run = async |player: &mut Player| {
        let mut client = player.resume(server, headers.unwrap_or_default()).await;
        let mut times = Vec::new();
        loop {
            let began = Instant::now();
            if began >= until {
                player.close_live_board();
                return times;
            } else if headers.is_some() {
                times.push(player.play(server, &mut client).await);
            } else {
                assert_eq!(client.send("/robots.txt", None).await.0, 200);
                times.push(began.elapsed());
            }
        }
    };
    join_all(players.iter_mut().map(run)).await.concat()
}

/// The routes take turns, so that a slow moment of the machine falls on all of them.
async fn report_speed(server: &Server, players: &mut [Player], has_live: bool) {
    let routes = [
        ("/robots.txt", None),
        ("htmx move", Some(HTMX)),
        ("htmx move, gzip", Some(HTMX_GZIP)),
        ("move and page, gzip", Some(GZIP)),
        ("live move", Some(games::LIVE)),
    ];
    let routes = &routes[..routes.len() - usize::from(!has_live)];
    let mut times = vec![Vec::new(); routes.len()];
    for _ in 0..ROUNDS {
        for ((_, headers), times) in routes.iter().zip(&mut times) {
            times.extend(flat_out(server, players, *headers).await);
        }
    }
    let floor = times[0].len() as f64;
    for ((name, _), times) in routes.iter().zip(&mut times) {
        let count = times.len() as f64;
        let p50 = percentile(times, 50);
        let p99 = percentile(times, 99);
        let rate = count / RUN.as_secs_f64() / ROUNDS as f64;
        println!("  {name:<20}{rate:>8.0}/s  share {:.2}  p50 {p50:>8.2?}  p99 {p99:>8.2?}", count / floor);
    }
}

async fn paced(server: &Server, players: &mut [Player]) -> Vec<Duration> {
    players.iter_mut().for_each(Player::restock);
    let began = Instant::now();
    let gap = Duration::from_secs(1) / PACED_MOVES_PER_SECOND;
    let run = async |index: u32, player: &mut Player| {
        let mut client = player.resume(server, HTMX_GZIP).await;
        let mut times = Vec::new();
        for offset in (index..).step_by(CONNECTIONS).map(|number| gap * number).take_while(|&offset| offset < PACED_RUN)
        {
            tokio::time::sleep_until((began + offset).into()).await;
            times.push(player.play(server, &mut client).await);
        }
        times
    };
    join_all((0..).zip(players).map(|(index, player)| run(index, player))).await.concat()
}

async fn paced_p99(server: &Server, players: &mut [Player]) -> Duration {
    percentile(&mut paced(server, players).await, 99)
}

async fn report_durability() {
    println!("a move at {PACED_MOVES_PER_SECOND} moves/s:");
    for durability in ["normal", "full"] {
        let server = Server::with(&["--durability", durability]);
        let mut players: Vec<Player> = (0..CONNECTIONS).map(|_| Player::default()).collect();
        tokio::time::sleep(SETTLING).await;
        let times = &mut paced(&server, &mut players).await;
        println!("  {durability:<7} p50 {:.2?}  p99 {:.2?}", percentile(times, 50), percentile(times, 99));
    }
}

async fn report_under_hogs(server: &Server, players: &mut [Player], wants: &[Wants], what: &str) {
    players.iter_mut().for_each(Player::restock);
    let hogs = Hogs::new();
    let until = Instant::now() + PACED_RUN + SETTLING;
    let moves = async {
        tokio::time::sleep(SETTLING).await;
        paced_p99(server, players).await
    };
    let (p99, _) = join(moves, hogs.run(server, wants, until)).await;
    let served = hogs.served.get();
    let trials = hogs.trials.get();
    let refused = hogs.refused.get();
    println!("  beside {what}: {p99:.2?} ({served} served, {trials} of them trials; {refused} told to wait)");
}

async fn report_first_visit(server: &Server) {
    let mut client = server.connect().await;
    let game = games::start(&mut client, &games::code(games::meadow().board)).await.unwrap();
    let page = String::from_utf8_lossy(client.send(&game, None).await.1).into_owned();
    let mut files: Vec<String> = page.split('"').filter(|text| text.starts_with("/static/")).map(Into::into).collect();
    let styles = String::from_utf8_lossy(client.send(&files[0], None).await.1).into_owned();
    files.extend(
        styles
            .split('"')
            .filter(|text| text.starts_with("animals.") && text.ends_with(".svg"))
            .map(|name| format!("/static/{name}")),
    );
    files.extend([game.clone(), "/manifest.webmanifest".into()]);
    files.sort();
    files.dedup();
    client.headers = GZIP;
    let mut first_visit = 0;
    for file in &files {
        first_visit += client.send(file, None).await.1.len();
    }
    println!("first visit to a game: {first_visit} B of gzipped bodies, in {} files", files.len());
}

async fn report_largest_move(server: &Server) {
    let mut client = server.connect().await;
    let mut fragment = 0;
    let mut page = 0;
    for deal in (0..20).map(|_| games::meadow()) {
        let game = games::start(&mut client, &games::code(deal.board)).await.unwrap();
        // The winning move also brings the links to share, which are no part of a move's weight.
        for tile in &deal.solution[..deal.solution.len() - 1] {
            client.headers = GZIP;
            page = page.max(client.send(&game, None).await.1.len());
            client.headers = HTMX_GZIP;
            fragment = fragment.max(client.send(&format!("{game}/moves"), Some(&format!("tile={tile}"))).await.1.len());
        }
        client.send(&format!("{game}/moves"), Some(&format!("tile={}", deal.solution.last().unwrap()))).await;
    }
    println!("largest gzipped move of 20 games: {fragment} B with htmx, {page} B without");
}

fn report_disk(server: &Server) {
    let sql = "SELECT page_count * page_size, (SELECT count(*) FROM records), (SELECT count(*) FROM records WHERE result != 'won')
               FROM pragma_page_count, pragma_page_size";
    let (bytes, finished, not_won): (i64, i64, i64) = server.db().query_row(sql, [], |row| row.try_into()).unwrap();
    assert_eq!(not_won, 0, "every move was meant to be on a winning line");
    println!("disk: {} B a finished game (the whole database over {finished} games)", bytes / finished);
}

async fn open_all(server: &Server, games: &[(String, String)]) {
    let mut client = server.connect().await;
    for (cookie, game) in games {
        client.cookie.clone_from(cookie);
        assert_eq!(client.send(game, None).await.0, 200);
    }
}

async fn report_speeds(server: &Server, players: &mut [Player], has_live: bool) {
    println!("from an empty database:");
    report_speed(server, players, has_live).await;
    report_disk(server);
    open_all(server, &games::start_open_games(server, 10_000).await).await;
    server.report_memory("VmRSS", "with 10,000 open games");
    println!("10,000 stored games:");
    report_speed(server, players, has_live).await;
    // This is more than the map holds, so from here on it is full.
    open_all(server, &games::start_open_games(server, 90_000).await[..20_000]).await;
    println!("100,000 stored games:");
    report_speed(server, players, has_live).await;
}

async fn report_hogs(server: &Server, players: &mut [Player]) {
    println!("p99 at {PACED_MOVES_PER_SECOND} moves/s:\n  alone: {:.2?}", paced_p99(server, players).await);
    let wants = [Wants::Hints, Wants::Reviews, Wants::Previews, Wants::Trials, Wants::Uploads];
    report_under_hogs(server, players, &wants[..3], "hints, reviews and previews").await;
    report_under_hogs(server, players, &wants, "those, bot trials and 1 MB uploads").await;
}

#[actix_web::main]
async fn main() {
    let asked: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    assert!(asked.iter().all(|name| SECTIONS.contains(&name.as_str())), "the sections are {SECTIONS:?}");
    let runs = |section: &str| asked.is_empty() || asked.iter().any(|name| name == section);
    // This process holds the other end of every live board.
    let maximum = getrlimit(Resource::Nofile).maximum;
    setrlimit(Resource::Nofile, Rlimit { current: maximum, maximum }).unwrap();
    let server = Server::start();
    let has_live = live::is_built_in();
    let mut players: Vec<Player> = (0..CONNECTIONS).map(|_| Player::default()).collect();
    if runs("weight") {
        report_first_visit(&server).await;
        tokio::time::sleep(SETTLING).await;
        server.report_memory("VmRSS", "idle");
        report_largest_move(&server).await;
    }
    if runs("live") && has_live {
        live::report_bytes(&server).await;
        live::report_memory().await;
    } else if runs("live") {
        println!("this build has no live board");
    }
    if runs("gifs") {
        costly::report_gifs(&server).await;
    }
    if runs("speed") {
        report_speeds(&server, &mut players, has_live).await;
    }
    if runs("hogs") {
        report_hogs(&server, &mut players).await;
    }
    if runs("undos") {
        let link = costly::report_undos(&server).await;
        let (p99, ()) = join(paced_p99(&server, &mut players), costly::keep_opening(&server, &link, PACED_RUN)).await;
        println!("  p99 of a move while the last is opened 35 times a second: {p99:.2?}");
    }
    server.report_memory("VmHWM", "at its peak");
    drop(server);
    if runs("starts") {
        starts::report().await;
    }
    if runs("readers") {
        costly::report_stalled_readers().await;
    }
    if runs("durability") {
        report_durability().await;
    }
    if runs("backup") {
        backup::report().await;
    }
    if runs("combined") {
        combined::report().await;
    }
    if runs("peak") {
        costly::report_peak().await;
    }
}
