use std::io::{Read, Write};
use std::net::TcpStream;

use sheepstack::portable;
use sheepstack::tiles::board::{Board, Rules};
use sheepstack::tiles::codec::encode_moves;
use sheepstack::tiles::game::{Allowance, Game};
use sheepstack::tiles::layout::{Layout, Spot};

use crate::crowding::longest_game;
use crate::harness::{Browser, Page, Site};
use crate::steps::{SEVEN_KINDS, row};

fn address(index: usize) -> String {
    format!("10.0.{}.{}", index / 256, index % 256)
}

/// Asks until it is refused, which must name `what` and come only after `at_once` answers.
#[track_caller]
fn exhaust(at_once: usize, what: &str, ask: impl FnMut(usize) -> Page) {
    let (answered, refusal) = (0..at_once * 5).map(ask).enumerate().find(|(_, page)| page.status == 429).unwrap();
    assert!(answered >= at_once, "refused after {answered}");
    refusal.assert_refused(429, what);
    assert!(refusal.header("retry-after").unwrap().parse::<u32>().unwrap() > 0);
}

/// A site behind a proxy, and two players at different addresses.
fn neighbours() -> (Site, [Browser; 2]) {
    let site = Site::with(&["--trusted-proxy", "127.0.0.1"]);
    let players = [1, 2].map(|index| site.player("Dolly").with("x-forwarded-for", &address(index)));
    (site, players)
}

fn code(kinds: &[u8]) -> String {
    portable::of_game(&Game::new(row(kinds), Allowance::Casual))
}

/// Makes new players until one is refused.
fn flood(visitor: impl Fn(usize) -> Browser) -> Option<Page> {
    (0..500).map(|index| visitor(index).post_only("/me", &[("name", "Dolly")])).find(|page| page.status != 303)
}

#[test]
fn a_classroom_behind_one_address_plays_unhindered() {
    let site = Site::start();
    for _ in 0..40 {
        let mut pupil = site.visitor();
        let game = pupil.start_on(row(&SEVEN_KINDS));
        let hinted = pupil.use_prop(&game, "hint");
        let lost = pupil.pick(&hinted, 0..7);
        assert_eq!(pupil.press(&lost, "form[action$='/review'] button").status, 200);
        assert_eq!(pupil.win_small_game().game_status(), "won");
    }
}

#[test]
fn a_flood_of_new_players_is_told_when_to_come_back_whatever_address_it_claims() {
    let site = Site::start();
    let refused = flood(|index| site.visitor().with("x-forwarded-for", &address(index))).unwrap();
    refused.assert_refused(429, "new players");
    assert!(refused.header("retry-after").unwrap().parse::<u32>().unwrap() > 0);
    let unlimited = Site::with(&["--rate-limit", "off"]);
    assert!(flood(|_| unlimited.visitor()).is_none());
}

#[test]
fn behind_a_trusted_proxy_only_the_address_that_the_proxy_added_counts() {
    let site = Site::with(&["--trusted-proxy", "127.0.0.1"]);
    let from = |addresses: String| site.visitor().with("x-forwarded-for", &addresses);
    assert!(flood(|index| from(address(index))).is_none());
    assert!(flood(|index| from(format!("{}, 198.51.100.1", address(index)))).is_some());
    assert!(flood(|index| from(format!("2001:db8::{index}"))).is_some());
}

#[test]
fn an_oversized_body_is_refused_before_it_is_sent_and_a_stalled_one_is_given_up() {
    let site = Site::start();
    for (length, status) in [(10_000_000, "413"), (100, "408")] {
        let mut stream = TcpStream::connect(site.url.strip_prefix("http://").unwrap()).unwrap();
        write!(stream, "POST /games HTTP/1.1\r\nHost: site\r\nContent-Length: {length}\r\n\r\nmode=").unwrap();
        let mut answer = [0; 12];
        stream.read_exact(&mut answer).unwrap();
        assert_eq!(String::from_utf8_lossy(&answer), format!("HTTP/1.1 {status}"));
    }
}

#[test]
fn an_oversized_body_is_read_out_so_that_its_sender_gets_the_whole_refusal() {
    let site = Site::start();
    let body = "x".repeat(15 << 20);
    let declared = format!("Content-Length: {}\r\n\r\n{body}", body.len());
    let chunked = format!("Transfer-Encoding: chunked\r\n\r\n{:x}\r\n{body}\r\n0\r\n\r\n", body.len());
    for rest in [declared, chunked] {
        let mut stream = TcpStream::connect(site.url.strip_prefix("http://").unwrap()).unwrap();
        write!(stream, "POST /games HTTP/1.1\r\nHost: site\r\nConnection: close\r\n{rest}").unwrap();
        let answer = std::io::read_to_string(stream).unwrap();
        assert!(answer.starts_with("HTTP/1.1 413"));
        assert!(answer.trim_end().ends_with("</html>"));
    }
}

#[test]
fn losing_and_undoing_without_end_counts_as_new_games() {
    let site = Site::start();
    let mut player = site.visitor();
    let moves = format!("{}/moves", player.lose_small_game().address());
    let mut again = || [("prop", "undo"), ("tile", "6")].map(|field| player.post_only(&moves, &[field]));
    let [refused, _] = (0..2000).map(|_| again()).find(|[undo, _]| undo.status != 303).unwrap();
    refused.assert_refused(429, "new games");
}

#[test]
fn the_text_view_of_six_hundred_stacked_tiles_stays_small() {
    let spots = (0..600).map(|x| Spot { x, y: 0, pile: false }).collect();
    let board = Board::new(Rules::STANDARD, Layout::new(256, spots).unwrap(), vec![0; 600]).unwrap();
    let site = Site::start();
    let mut player = site.visitor();
    let game = player.start_on(board);
    let text = player.get(&format!("{}?view=text", game.path));
    assert!(text.body().contains("and 251 more"));
    assert!(text.bytes.len() < 150_000);
}

#[test]
fn a_school_gets_in_and_refused_newcomers_cost_its_players_nothing() {
    let site = Site::start();
    let mut player = site.player("Early");
    let code = code(&[0; 3]);
    let start = |visitor: &mut Browser| visitor.post_only("/games", &[("mode", "shared"), ("code", &code)]);
    exhaust(399, "new players", |_| start(&mut site.visitor()));
    (0..500).for_each(|_| drop(start(&mut site.visitor())));
    assert!((0..45).all(|_| start(&mut player).status == 303));
}

#[test]
fn new_games_are_limited_for_each_address() {
    let (_site, [mut hog, mut other]) = neighbours();
    let code = code(&[0; 3]);
    let form = [("mode", "shared"), ("code", &code)];
    exhaust(450, "new games", |_| hog.post_only("/games", &form));
    assert_eq!(other.post_only("/games", &form).status, 303);
}

#[test]
fn moves_are_limited_for_each_player() {
    let site = Site::start();
    let [mut hog, mut other] = [site.visitor(), site.visitor()];
    let moves = format!("{}/moves", hog.start_on(row(&SEVEN_KINDS)).address());
    exhaust(1000, "many moves", |_| hog.post_only(&moves, &[("tile", "0")]));
    assert_eq!(other.win_small_game().game_status(), "won");
}

#[test]
fn searches_are_limited_for_each_address() {
    let (_site, players) = neighbours();
    let [mut hog, mut other] = players.map(|mut player| {
        let moves = format!("{}/moves", player.start_on(row(&[0; 3])).address());
        move || player.post_only(&moves, &[("prop", "hint")])
    });
    exhaust(300, "searches", |_| hog());
    assert_eq!(other().status, 303);
}

#[test]
fn new_images_are_limited_for_each_address_and_cached_ones_are_not() {
    let (_site, [mut hog, mut other]) = neighbours();
    let image = |index: usize| format!("/p/{}.png", code(&[(index % 24) as u8, (index / 24) as u8]));
    exhaust(60, "images", |index| hog.get(&image(index)));
    assert_eq!(other.get(&image(500)).status, 200);
    assert!((0..5).all(|_| hog.get(&image(500)).status == 200));
}

#[test]
fn replay_pages_are_limited_for_each_address() {
    let (_site, [mut hog, mut other]) = neighbours();
    let replay = other.win_small_game().replay_link() + ".json";
    exhaust(1000, "replay pages", |_| hog.get(&replay));
    assert_eq!(other.get(&replay).status, 200);
}

#[test]
fn changes_to_a_player_are_limited_for_each_address() {
    let (_site, [mut hog, mut other]) = neighbours();
    exhaust(600, "changes", |_| hog.post_only("/me", &[("name", "Polly")]));
    assert_eq!(other.post_only("/me", &[("name", "Polly")]).status, 303);
}

#[test]
fn an_address_that_has_stored_its_share_starts_nothing_new_but_finishes_its_games() {
    let (site, [mut hog, mut other]) = neighbours();
    let open = hog.start("scatter");
    let long = longest_game();
    let first = hog.start_on(long.board().clone());
    let moves = encode_moves(long.log());
    let count = long.log().count();
    let lengthen = "UPDATE records SET moves = ?, move_count = ?";
    hog.post_only(&format!("{}/moves", first.address()), &[("resign", "1"), ("confirm", "1")]);
    assert_eq!(site.db().execute(lengthen, (moves, count)), Ok(1));
    let record: String = site.db().query_row("SELECT slug FROM records", [], |row| row.get(0)).unwrap();
    let step = count.to_string();
    let size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
    let retry = [("mode", "retry"), ("replay", &record), ("step", &step)];
    exhaust(150, "has stored as much", |_| {
        let started = hog.post_only("/games", &retry);
        let Some(game) = started.header("location") else { return started };
        hog.post_only(&format!("{game}/moves"), &[("resign", "1"), ("confirm", "1")])
    });
    assert!((16_000_000..20_000_000).contains(&site.db().query_row(size, [], |row| row.get::<_, i64>(0)).unwrap()));
    assert_eq!(hog.win(&site, &open).game_status(), "won");
    assert_eq!(other.post_only("/games", &retry).status, 303);
}

#[test]
fn what_opening_a_page_stores_counts_towards_the_share() {
    let (site, [mut hog, mut other]) = neighbours();
    let swell = "CREATE TABLE ballast (bytes);
                 CREATE TRIGGER swell AFTER INSERT ON sightings BEGIN INSERT INTO ballast VALUES (zeroblob(18e6)); END";
    site.db().execute_batch(swell).unwrap();
    assert_eq!(hog.get(&format!("/p/{}?step=0", code(&[0; 3]))).status, 200);
    hog.start("scatter").assert_refused(429, "has stored as much");
    assert!(other.start("scatter").has("#game"));
}

#[test]
fn a_forwarded_address_counts_with_or_without_a_port() {
    let (site, _) = neighbours();
    let from = |hop: &str| site.player("Dolly").with("x-forwarded-for", hop).post_only("/me/sign-in", &[("key", "x")]);
    for spellings in [["203.0.113.5:4711", "203.0.113.5"], ["[2001:db8::1]:4711", "[2001:db8::2]"]] {
        let mut hog = site.visitor().with("x-forwarded-for", spellings[0]);
        exhaust(600, "changes", |_| hog.post_only("/me/sign-in", &[("key", "x")]));
        assert!((0..3).any(|_| from(spellings[1]).status == 429));
        assert_eq!(from("203.0.113.6:4711").status, 403);
    }
}
