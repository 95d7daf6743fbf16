use std::io::{Read, Write};
use std::net::TcpStream;

use sheepstack::tiles::board::{Board, Rules};
use sheepstack::tiles::layout::{Layout, Spot};

use crate::harness::{Browser, Page, Site};
use crate::steps::{SEVEN_KINDS, row};

/// Makes new players until one is refused.
fn flood(visitor: impl Fn(usize) -> Browser) -> Option<Page> {
    (0..200).map(|index| visitor(index).post_only("/me", &[("name", "Dolly")])).find(|page| page.status != 303)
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
    let refused = flood(|index| site.visitor().with("x-forwarded-for", &format!("192.0.2.{index}"))).unwrap();
    refused.assert_refused(429, "new players");
    assert!(refused.header("retry-after").unwrap().parse::<u32>().unwrap() > 0);
    let unlimited = Site::with(&["--rate-limit", "off"]);
    assert!(flood(|_| unlimited.visitor()).is_none());
}

#[test]
fn behind_a_trusted_proxy_only_the_address_that_the_proxy_added_counts() {
    let site = Site::with(&["--trusted-proxy", "127.0.0.1"]);
    let from = |addresses: String| site.visitor().with("x-forwarded-for", &addresses);
    assert!(flood(|index| from(format!("192.0.2.{index}"))).is_none());
    assert!(flood(|index| from(format!("192.0.2.{index}, 198.51.100.1"))).is_some());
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
    assert!(text.body().contains("and 251 more") && text.bytes.len() < 150_000);
}
