//! What a race costs: 200 racers without scripts and a projector, for five rounds, on a server with one core. A second server
//! gets the same moves as ordinary games.

#[path = "rig/racing.rs"]
mod racing;
#[path = "rig/mod.rs"]
mod rig;

use std::cell::RefCell;
use std::io::Write;
use std::time::{Duration, Instant};

use flate2::write::GzDecoder;
use futures_util::future::{join, join_all};
use racing::{NAVIGATION, gather, start_pinned, status};
use rig::{Client, Server, percentile};
use sheepstack::portable;
use sheepstack::testing::{self, GameSlug, Millis, PlayerId};
use sheepstack::tiles::game::Game;
use sheepstack::tiles::layout::TileId;
use sheepstack::tiles::solve::{Verdict, solve};
use tokio::time::{sleep, sleep_until};

const RACERS: u32 = 200;
const ROUNDS: usize = 5;
/// Each racer's pace, which is quicker than people keep up.
const PICK_EVERY: Duration = Duration::from_millis(600);
/// Long enough for pages to go from their results to the standings.
const BETWEEN_ROUNDS: Duration = Duration::from_secs(6);
const NAVIGATION_GZIP: &str = "Sec-Fetch-Mode: navigate\r\nAccept-Encoding: gzip\r\n";

/// A response that stays open, as a browser reads it.
struct OpenPage {
    path: String,
    client: Client,
    html: GzDecoder<Vec<u8>>,
    has_ended: bool,
}

impl OpenPage {
    /// Follows redirects, and a game's page to the stream in its frame.
    async fn open(server: &Server, cookie: &str, path: &str) -> Self {
        let mut path = path.to_owned();
        loop {
            let mut client = server.connect().await;
            client.cookie = cookie.into();
            if path.starts_with("/games/") && !path.contains("/live/") {
                client.headers = NAVIGATION;
                let page = String::from_utf8_lossy(client.send(&path, None).await.1).into_owned();
                path += &format!("/live/{}", &page.split("/live/").nth(1).unwrap()[..12]);
            }
            client.buffer.clear();
            client.headers = NAVIGATION_GZIP;
            client.ask(&path, None).await;
            let head_bytes = loop {
                client.fill().await;
                if let Some(end) = client.buffer.windows(4).position(|bytes| bytes == b"\r\n\r\n") {
                    break end + 4;
                }
            };
            let head = String::from_utf8(client.buffer.drain(..head_bytes).collect()).unwrap();
            match head.lines().find_map(|line| line.strip_prefix("location: ")) {
                Some(location) => path = location.into(),
                None => return Self { path, client, html: GzDecoder::new(Vec::new()), has_ended: false },
            }
        }
    }

    /// Returns the next chunk's HTML.
    async fn read(&mut self) -> String {
        loop {
            let buffer = &mut self.client.buffer;
            if let httparse::Status::Complete((start, size)) = httparse::parse_chunk_size(buffer).unwrap()
                && let Some(chunk) = buffer.get(start..start + size as usize + 2)
            {
                self.html.write_all(&chunk[..chunk.len() - 2]).and_then(|()| self.html.flush()).unwrap();
                self.has_ended = size == 0;
                buffer.drain(..start + size as usize + 2);
                return String::from_utf8_lossy(&std::mem::take(self.html.get_mut())).into();
            }
            self.client.fill().await;
        }
    }

    async fn read_past(&mut self, text: &str) -> String {
        let mut html = String::new();
        loop {
            assert!(!self.has_ended, "{} ended without {text}", self.path);
            html += &self.read().await;
            if let Some((_, rest)) = html.split_once(text) {
                return rest.into();
            }
        }
    }

    async fn leads_to(&mut self) -> String {
        self.read_past("content=\"0; url=").await.split('"').next().unwrap().into()
    }

    /// Picks along `line` at an even pace. Returns how long each move took to show.
    async fn play(&mut self, server: &Server, line: &[TileId], first_pick: Instant) -> Vec<Duration> {
        let mut times = Vec::new();
        sleep_until(first_pick.into()).await;
        let mut client = server.connect().await;
        client.cookie.clone_from(&self.client.cookie);
        for (number, tile) in (0..).zip(line) {
            sleep_until((first_pick + PICK_EVERY * number).into()).await;
            let sent = Instant::now();
            assert_eq!(client.send(&self.path, Some(&format!("tile={tile}"))).await.0, 204);
            self.read_past("name=bar").await;
            times.push(sent.elapsed());
        }
        times
    }
}

#[derive(Clone)]
struct Round {
    starts_at: Instant,
    game: Game,
    line: Vec<TileId>,
}

impl Round {
    /// The round that has just been started.
    fn current(server: &Server) -> Self {
        let sql = "SELECT player, game, starts_at FROM racers, races";
        let first = server.db().query_row(sql, [], |row| row.try_into());
        let (player, slug, starts_at): (i64, String, Millis) = first.unwrap();
        let countdown = starts_at - jiff::Timestamp::now().as_millisecond();
        let starts_at = Instant::now() + Duration::from_millis(countdown.try_into().unwrap());
        let game = testing::load_game(&server.db(), PlayerId(player), GameSlug::read(&slug)).unwrap().unwrap().game;
        let Verdict::Winnable(line) = solve(game.board(), game.position(), &mut || true) else {
            panic!("it has no win")
        };
        Self { starts_at, game, line }
    }
}

/// Everyone looks at the board for two seconds, and they do not all press at once.
fn first_pick(start: Instant, racer: u32) -> Instant {
    start + Duration::from_secs(2) + PICK_EVERY * racer / RACERS
}

/// Goes only where its pages lead. Returns how late each board came, and how long each move took.
async fn race_as(
    server: &Server,
    race: &str,
    racer: u32,
    cookie: &str,
    rounds: &RefCell<Vec<Round>>,
) -> [Vec<Duration>; 2] {
    let mut page = OpenPage::open(server, cookie, &format!("{race}?view=live")).await;
    let mut delays = Vec::new();
    let mut moves = Vec::new();
    for number in 0..ROUNDS {
        loop {
            page = OpenPage::open(server, cookie, &page.leads_to().await).await;
            if page.path.starts_with("/games/") {
                break;
            }
        }
        page.read_past("name=cover").await;
        let round = rounds.borrow()[number].clone();
        delays.push(round.starts_at.elapsed());
        moves.extend(page.play(server, &round.line, first_pick(round.starts_at, racer)).await);
    }
    [delays, moves]
}

/// Watches the projector, and starts each round a little after it shows that the last is over.
async fn organise(server: &Server, race: &str, cookie: &str, rounds: &RefCell<Vec<Round>>) {
    let mut screen = OpenPage::open(server, cookie, &format!("{race}?view=screen")).await;
    for _ in 0..ROUNDS {
        sleep(BETWEEN_ROUNDS).await;
        let mut client = server.connect().await;
        client.cookie = cookie.into();
        assert_eq!(client.send(&format!("{race}/start"), Some("")).await.0, 303);
        rounds.borrow_mut().push(Round::current(server));
        loop {
            let html = screen.read().await;
            if html.contains("data-phase=\"over\"") {
                break;
            } else if screen.has_ended {
                screen = OpenPage::open(server, cookie, &screen.path).await;
            }
        }
    }
}

/// As many players play a round's board at the same pace, each by themselves.
async fn play_alone(server: &Server, round: &Round) -> Vec<Duration> {
    let mut client = server.connect().await;
    let mut boards = Vec::new();
    for _ in 0..RACERS {
        client.send("/games", Some(&format!("mode=shared&code={}", portable::of_game(&round.game)))).await;
        let mut board = OpenPage::open(server, &std::mem::take(&mut client.cookie), &client.location).await;
        board.read_past("name=cover").await;
        boards.push(board);
    }
    let start = Instant::now();
    let games =
        (0..).zip(&mut boards).map(|(player, board)| board.play(server, &round.line, first_pick(start, player)));
    join_all(games).await.concat()
}

fn assert_all_won(server: &Server) {
    let wins = server.db().query_row("SELECT count(*) FROM records WHERE result = 'won'", [], |row| row.get(0));
    assert_eq!(wins, Ok(RACERS as usize * ROUNDS));
}

#[actix_web::main]
async fn main() {
    let cores = status(std::process::id(), "Cpus_allowed_list");
    let server = start_pinned(&cores);
    let (race, organiser, cookies) = gather(&server, &format!("rounds={ROUNDS}"), RACERS).await;
    let rounds = RefCell::new(Vec::new());
    let racers = join_all((0..).zip(&cookies).map(|(racer, cookie)| race_as(&server, &race, racer, cookie, &rounds)));
    let (times, ()) = join(racers, organise(&server, &race, &organiser, &rounds)).await;
    let latest_board = times.iter().flat_map(|[delays, _]| delays).max().unwrap();
    let mut racing = Vec::from_iter(times.iter().flat_map(|[_, moves]| moves).copied());
    let peak = status(server.process.id(), "VmHWM").parse::<f64>().unwrap() * 1024.0 / 1e6;
    assert_all_won(&server);
    drop(server);

    let server = start_pinned(&cores);
    let mut alone = Vec::new();
    for round in rounds.take() {
        alone.extend(play_alone(&server, &round).await);
    }
    assert_all_won(&server);
    println!("{RACERS} players on live boards, {ROUNDS} puzzles, each picking every {PICK_EVERY:?}, on one core:");
    for (name, times) in [("without a race", &mut alone), ("in a race", &mut racing)] {
        println!("  {name:<16}p50 {:>8.2?}  p99 {:>8.2?}", percentile(times, 50), percentile(times, 99));
    }
    let ratio = percentile(&mut racing, 99).div_duration_f64(percentile(&mut alone, 99));
    println!("p99 in a race: {ratio:.1} times that without (aim 1.5)");
    println!("the last board to show after a round's start: {latest_board:.2?} (aim 2 s)");
    println!("resident memory at its peak: {peak:.1} MB (aim 100)");
}
