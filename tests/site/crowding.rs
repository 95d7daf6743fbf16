//! One visitor, or a crowd, cannot spoil the site for the rest.

use std::io::{BufRead, ErrorKind, Read, Write};
use std::net::TcpStream;

use sheepstack::portable;
use sheepstack::testing::Caller;
use sheepstack::tiles::board::{Board, Rules};
use sheepstack::tiles::game::{Allowance, Game};
use sheepstack::tiles::layout::{Layout, Spot};
use sheepstack::tiles::moves::Move;
use sheepstack::tiles::recipe::{Recipe, Shape};

use crate::harness::{Browser, Site};

/// The largest board, shuffled as often as a game may be: the longest link and the largest record that there are.
pub fn longest_game() -> Game {
    let spots = (0..600).map(|tile| Spot { x: tile % 30 * 8, y: tile / 30 * 8, pile: false }).collect();
    let board = Board::new(Rules::STANDARD, Layout::new(8, spots).unwrap(), vec![0; 600]).unwrap();
    let mut game = Game::new(board, Allowance::Casual);
    while game.play(&Move::Shuffle(vec![0; 600])).is_ok() {}
    game
}

/// A link whose page has some hundreds of kilobytes.
fn long_link() -> String {
    format!("/p/{}", portable::of_game(&longest_game()))
}

/// Asks for a page, and reads only as far as its status.
fn ask_and_stall(site: &Site, path: &str) -> TcpStream {
    let mut stream = site.visitor().ask(path);
    assert_eq!(status_of(&mut stream), 200);
    stream
}

fn status_of(stream: &mut TcpStream) -> u16 {
    let mut start = [0; "HTTP/1.1 200".len()];
    stream.read_exact(&mut start).unwrap();
    str::from_utf8(&start[9..]).unwrap().parse().unwrap()
}

fn was_dropped(stream: &TcpStream) -> bool {
    stream.take_error().unwrap().is_some()
}

#[test]
fn those_who_never_read_are_dropped_oldest_first_and_others_are_served() {
    let site = Site::start();
    let link = long_link();
    let page_bytes = site.visitor().get(&link).bytes.len();
    let stalled: Vec<_> = (0..(24 << 20) / page_bytes).map(|_| ask_and_stall(&site, &link)).collect();
    assert_eq!((site.visitor().get("/healthz").status, site.visitor().get(&link).bytes.len()), (200, page_bytes));
    let held: Vec<bool> = stalled.iter().map(|stream| !was_dropped(stream)).collect();
    assert!(held.is_sorted());
    let count = held.iter().filter(|&&held| held).count();
    assert!((8 << 20..=16 << 20).contains(&(count * page_bytes)), "{count} pages of {page_bytes} bytes");
}

const BEHIND_A_PROXY: [&str; 2] = ["--trusted-proxy", "127.0.0.1"];

fn from(address: u8, visitor: &Browser) -> Browser {
    visitor.with("x-forwarded-for", &format!("192.0.2.{address}"))
}

#[test]
fn past_the_limit_race_pages_and_waiting_duels_ask_again_and_moves_go_on() {
    let site = Site::with(&["--live-boards", "4"]);
    let mut host = site.player("Host");
    let race = host.post("/races", &[("mode", "scatter")]).path + "?view=live";
    let news = host.post("/duels", &[("rival", "friend")]).attribute("#watch", "hx-get");
    let _watchers = [(); 2].map(|()| site.visitor().open(&race));
    let _waiters = [(); 2].map(|()| host.ask(&news));
    site.until_it_holds(4);
    assert!(site.visitor().navigating().get(&race).text(".race-refresh").contains("Refresh"));
    assert!(host.get(&news).body().contains("content=\"8; url="));
    assert_eq!(site.visitor().win_small_game().game_status(), "won");
}

#[test]
fn the_address_that_holds_the_most_responses_gives_way_to_another() {
    let site = Site::with(&[&BEHIND_A_PROXY[..], &["--live-boards", "4"]].concat());
    let mut player = from(2, &site.visitor());
    let race = player.post("/races", &[("mode", "scatter")]).path + "?view=live";
    let game = player.start("scatter").path;
    let [mut oldest, mut second, _third, _fourth] = [(); 4].map(|()| from(1, &site.visitor()).open(&race));
    let mut board = player.open_frame(&game);
    assert!(oldest.until_it_ends().has(".cover.now"));
    let _race = player.open(&race);
    assert!(second.until_it_ends().has(".cover.now"));
    assert!(from(1, &site.visitor()).navigating().get(&race).text(".race-refresh").contains("Refresh"));
    player.press(&board.until_it_has(".cover"), "[name=tile]");
    board.until_it_has("#bar li");
}

fn send_start(site: &Site, start: &str) -> TcpStream {
    let mut stream = TcpStream::connect(site.url.strip_prefix("http://").unwrap()).unwrap();
    stream.write_all(start.as_bytes()).unwrap();
    stream
}

/// A post from an address, of which `unsent` bytes have yet to come.
fn unfinished_post(site: &Site, address: u8, sent: usize, unsent: usize) -> TcpStream {
    let length = "text=".len() + sent + unsent;
    let head = format!("POST /levels HTTP/1.1\r\nHost: site\r\nX-Forwarded-For: 192.0.2.{address}\r\n");
    send_start(site, &format!("{head}Content-Length: {length}\r\n\r\ntext={}", "x".repeat(sent)))
}

/// A post that lacks its last byte. The server has begun on it, so it is older than any that is sent afterwards.
fn accepted_post(site: &Site, address: u8) -> TcpStream {
    let head = format!("POST /levels HTTP/1.1\r\nHost: site\r\nX-Forwarded-For: 192.0.2.{address}\r\n");
    let mut stream = send_start(site, &format!("{head}Expect: 100-continue\r\nContent-Length: 6\r\n\r\ntext="));
    let mut answer = [0; 25];
    std::io::Read::read_exact(&mut stream, &mut answer).unwrap();
    assert_eq!(&answer, b"HTTP/1.1 100 Continue\r\n\r\n");
    stream
}

/// The status, and then whatever the page says.
fn answer_to(stream: TcpStream) -> String {
    let mut answer = Vec::new();
    let mut stream = std::io::BufReader::new(stream);
    // A connection that is cut has no answer.
    while !answer.ends_with(b"</html>") && stream.read_until(b'>', &mut answer).is_ok_and(|read| read > 0) {}
    String::from_utf8_lossy(&answer).into()
}

#[test]
fn the_address_with_the_most_connections_loses_its_oldest_and_another_keeps_an_older_one() {
    let site = Site::with(&BEHIND_A_PROXY);
    let mut other = accepted_post(&site, 2);
    let oldest = accepted_post(&site, 1);
    let _newer = Vec::from_iter((0..1000).map(|_| unfinished_post(&site, 1, 0, 1)));
    assert!(!answer_to(oldest).starts_with("HTTP/1.1 408"), "it was left to time out");
    other.write_all(b"x").unwrap();
    assert!(answer_to(other).contains("JSON"));
}

#[test]
fn the_address_whose_bodies_fill_the_memory_makes_room_for_another() {
    let site = Site::with(&BEHIND_A_PROXY);
    let hog = [(); 9].map(|()| unfinished_post(&site, 1, 4000, (1 << 20) - 4005));
    hog.iter().for_each(|stream| stream.set_nonblocking(true).unwrap());
    // Eight fit, so the memory is full once one is answered.
    let mut answered = hog.iter().cycle().find(|stream| stream.peek(&mut [0]).is_ok()).unwrap().try_clone().unwrap();
    assert_eq!(status_of(&mut answered), 503);
    assert_eq!(from(2, &site.visitor()).post("/levels", &[("text", &"x".repeat(100_000))]).status, 400);
}

#[test]
fn past_a_total_half_sent_headers_are_dropped_and_a_long_link_still_opens() {
    let site = Site::start();
    let start = format!("GET /play HTTP/1.1\r\nCookie: {}", "x".repeat(100 << 10));
    let mut halves = Vec::from_iter((0..100).map(|_| send_start(&site, &start)));
    halves.iter().for_each(|stream| stream.set_nonblocking(true).unwrap());
    // The workers read them in any order, so any may be the ones to go.
    while halves.len() * start.len() > 8 << 20 {
        halves.retain(|stream| {
            let peeked = stream.peek(&mut [0]).map_err(|error| error.kind());
            assert_ne!(peeked, Ok(1), "it was left to time out");
            peeked == Err(ErrorKind::WouldBlock)
        });
        std::thread::yield_now();
    }
    assert_eq!(site.visitor().get(&long_link()).status, 200);
}

#[test]
fn only_a_browser_that_loads_a_page_is_given_a_held_one() {
    let site = Site::start();
    let race = site.player("Host").post("/races", &[("mode", "scatter")]).path + "?view=live";
    let with = |headers: &[(&str, &str)]| {
        headers.iter().fold(site.visitor(), |visitor, (name, value)| visitor.with(name, value))
    };
    let pages = ("accept", "text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8");
    let english = ("accept-language", "en");
    for program in [
        &[("user-agent", "http.rb/5.1.1 (Mastodon/4.2.0; +https://example.org/)"), ("accept", "text/html")][..],
        &[("user-agent", "Synapse (bot; +https://github.com/matrix-org/synapse)"), english],
        &[("user-agent", "Mozilla/5.0 (compatible; Discordbot/2.0)"), pages, english],
        &[("user-agent", "Mozilla/5.0 Twitterbot/1.0"), ("sec-fetch-mode", "navigate")],
        &[("user-agent", "Mozilla/5.0"), pages],
        &[("sec-fetch-mode", "cors")],
    ] {
        assert!(with(program).get(&race).body().ends_with("</html>"), "{program:?}");
    }
    let _old_safari =
        with(&[("user-agent", "Mozilla/5.0 (iPhone) Version/15.0 Safari/604.1"), pages, english]).ask(&race);
    site.until_it_holds(1);
}

#[test]
fn a_new_preview_that_many_fetch_at_once_is_drawn_once() {
    let site = Site::start();
    let board = Recipe::standard_plan(Shape::Meadow).deal(&mut rand::rng()).board;
    let image = format!("/p/{}.png", portable::of_game(&Game::new(board, Allowance::Casual)));
    // More than may be drawn for one address, or wait for the pool, which is kept busy until all have asked.
    let (release, released) = std::sync::mpsc::channel::<()>();
    site.app.pools.search.spawn(Caller::SERVER, move || released.iter().for_each(drop)).unwrap();
    let fetches = [(); 80].map(|()| site.visitor().ask(&image));
    assert_eq!(site.visitor().get("/healthz").status, 200);
    drop(release);
    let statuses = fetches.map(|mut fetch| status_of(&mut fetch));
    assert_eq!(statuses, [200; 80]);
}

#[test]
fn only_a_portable_link_may_have_a_long_path() {
    let site = Site::start();
    site.visitor().get(&format!("/races/{}/join", "a".repeat(3000))).assert_refused(414, "longer than 2 kB");
    assert_eq!(site.visitor().get(&long_link()).status, 200);
}

#[test]
fn strange_bytes_in_an_address_find_no_page() {
    let site = Site::start();
    let mut player = site.player("Dolly");
    for id in ["%00", "%0D%0Aa:%20b", "%7F", "%FF", "%E7%BE%8A"] {
        for action in ["games/{}/back", "games/{}/moves", "duels/{}/resign", "duels/{}/accept", "r/{}/review"] {
            let path = format!("/{}", action.replace("{}", id));
            assert_eq!(player.post_only(&path, &[("tile", "0")]).status, 404, "{path}");
        }
    }
}

#[test]
fn any_list_of_languages_is_read_as_far_as_it_makes_sense() {
    let site = Site::start();
    let entry = |index| if index % 3 == 0 { "fr;q=NaN".into() } else { format!("de;q=0.{}", index * 7 % 10) };
    let jumble = (0..60).map(entry).collect::<Vec<String>>().join(",");
    for (last, language) in [("zh;q=NaN", "en"), ("zh;q=inf", "en"), ("zh_CN; q=0.1", "zh-Hans")] {
        let page = site.visitor().with("accept-language", &format!("{jumble},{last}")).get("/play");
        assert_eq!(page.attribute("html", "lang"), language);
    }
}
