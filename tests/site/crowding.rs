//! One visitor, or a crowd, cannot spoil the site for the rest.

use std::io::Read;
use std::net::TcpStream;
use std::time::Duration;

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
    let mut status = [0; 12];
    stream.read_exact(&mut status).unwrap();
    assert_eq!(&status, b"HTTP/1.1 200");
    stream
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
    assert!((8 << 20..=16 << 20).contains(&(held.iter().filter(|&&held| held).count() * page_bytes)));
}

#[cfg(target_os = "linux")]
#[test]
fn a_lone_visitor_who_never_reads_is_dropped_after_half_a_minute() {
    let site = Site::start();
    let mut stream = ask_and_stall(&site, &long_link());
    std::thread::sleep(Duration::from_secs(40));
    // The kernel drops it in silence, so the visitor hears of it only on reading again.
    let ending = stream.read_to_end(&mut Vec::new()).map_err(|error| error.kind());
    assert_eq!(ending, Err(std::io::ErrorKind::ConnectionReset));
}

#[test]
fn past_their_limits_race_pages_and_waiting_duels_ask_again_and_moves_go_on() {
    let site = Site::start();
    let mut host = site.player("Host");
    let race = host.post("/races", &[("mode", "scatter")]).path + "?view=live";
    let _watchers = [(); 400].map(|()| site.visitor().open(&race));
    assert!(site.visitor().get(&race).text(".race-title").contains("Refresh"));

    let news = host.post("/duels", &[("rival", "friend")]).attribute("#watch", "hx-get");
    let _waiters = [(); 400].map(|()| host.ask(&news));
    // The page says so once all of those are held.
    let waiting = news.split('?').next().unwrap();
    assert!((0..1000).any(|_| host.get(waiting).body().contains("content=\"8; url=")));
    assert!(host.get(&news).body().contains("content=\"8; url="));
    assert_eq!(site.visitor().win_small_game().game_status(), "won");
}

#[test]
fn a_new_preview_that_many_fetch_at_once_is_drawn_once() {
    let site = Site::start();
    let board = Recipe::standard_plan(Shape::Meadow).deal(&mut rand::rng()).board;
    let image = format!("/p/{}.png", portable::of_game(&Game::new(board, Allowance::Casual)));
    // More than may be drawn for one address, or wait for the pool, which is kept busy until all have asked.
    let nap = || std::thread::sleep(Duration::from_secs(2));
    site.app.pools.search.spawn(Caller::SERVER, nap).unwrap();
    let fetch = |mut visitor: Browser| visitor.get(&image).status;
    let statuses: Vec<u16> = std::thread::scope(|scope| {
        let fetches: Vec<_> =
            (0..80).map(|_| site.visitor()).map(|visitor| scope.spawn(move || fetch(visitor))).collect();
        fetches.into_iter().map(|fetch| fetch.join().unwrap()).collect()
    });
    assert_eq!(statuses, [200; 80]);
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
