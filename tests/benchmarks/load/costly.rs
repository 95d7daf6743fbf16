//! The cases in which one visitor could take the most time or memory.

use std::time::{Duration, Instant};

use futures_util::future::{join, join_all};
use sheepstack::portable;
use sheepstack::tiles::deal::Deal;
use sheepstack::tiles::game::{Allowance, Game};
use sheepstack::tiles::moves::Move;
use sheepstack::tiles::recipe::{Number, Recipe, Shape};

use crate::rig::{Server, percentile};
use crate::{games, hogs, open_all};

const OPENINGS_PER_SECOND: u32 = 35;
const STALLED_READERS: usize = 900;
const SMALL_GAMES: usize = 70_000;
const UPLOADS: usize = 60;
const LONG_LINKS: usize = 850;

/// A game that is two picks from its win, where the next pick was then made and undone `undos` times.
fn with_undos(Deal { board, solution }: &Deal, undos: usize) -> Game {
    let way = &solution[..solution.len() - 2];
    let next = solution[solution.len() - 2];
    let dithering = (0..undos).flat_map(|_| [Move::Pick(next), Move::Undo]);
    Game::replay(board.clone(), Allowance::Casual, way.iter().copied().map(Move::Pick).chain(dithering)).unwrap()
}

/// Times the replays of one `meadow` with more and more undos, and returns the last one's address.
pub async fn report_undos(server: &Server) -> String {
    let deal = games::meadow();
    let mut client = server.connect().await;
    let mut link = String::new();
    client.headers = crate::GZIP;
    println!("a stored replay's page, median of 51:");
    for undos in [0, 1000, 2300] {
        let mut player = server.connect().await;
        let (cookie, game) = games::store(server, 1, || with_undos(&deal, undos)).remove(0);
        player.cookie = cookie;
        link = games::resign(&mut player, &game).await.unwrap();
        let mut times = Vec::new();
        for _ in 0..51 {
            let began = Instant::now();
            assert_eq!(client.send(&link, None).await.0, 200);
            times.push(began.elapsed());
        }
        println!("  with {undos} undos: {:.2?}", percentile(&mut times, 50));
    }
    link
}

/// Nothing else is asked of the server meanwhile, so the time taken is at least the CPU's.
pub async fn report_gifs(server: &Server) {
    let classic = || Recipe::standard_plan(Shape::Classic).deal(&mut rand::rng());
    let kinds: [(&str, &dyn Fn() -> Game); 3] = [
        ("classic", &|| with_undos(&classic(), 0)),
        ("meadow", &|| with_undos(&games::meadow(), 0)),
        ("meadow with 2,300 undos", &|| with_undos(&games::meadow(), 2300)),
    ];
    for (name, game) in kinds {
        let mut bytes = 0;
        let mut time = Duration::ZERO;
        for link in (0..10).map(|_| format!("/p/{}.gif", portable::of_game(&game()))) {
            // The server closes a connection that brought a long address.
            let mut client = server.connect().await;
            let began = Instant::now();
            let (status, gif) = client.send(&link, None).await;
            assert_eq!(status, 200);
            (bytes, time) = (bytes.max(gif.len()), time.max(began.elapsed()));
        }
        println!("GIF of a {name}, worst of 10: {bytes} B, {time:.2?}");
    }
}

pub async fn keep_opening(server: &Server, link: &str, time: Duration) {
    let open = async |number| {
        tokio::time::sleep(Duration::from_secs(1) * number / OPENINGS_PER_SECOND).await;
        server.connect().await.send(link, None).await;
    };
    join_all((0..OPENINGS_PER_SECOND * time.as_secs() as u32).map(open)).await;
}

/// On a server of its own, as is `report_peak`.
pub async fn report_stalled_readers() {
    let server = Server::start();
    let mut stalled = Vec::new();
    let film = format!("/p/{}?play=1", portable::of_game(&with_undos(&games::meadow(), 200)));
    for _ in 0..STALLED_READERS {
        let mut reader = server.connect().await;
        reader.ask(&film, None).await;
        reader.fill().await;
        stalled.push(reader);
    }
    let began = Instant::now();
    let mut monitor = server.connect().await;
    match tokio::time::timeout(Duration::from_secs(10), monitor.send("/healthz", None)).await {
        Ok((status, _)) => {
            println!("/healthz beside {STALLED_READERS} who never read: {status} in {:.2?}", began.elapsed())
        }
        Err(_) => println!("/healthz beside {STALLED_READERS} who never read: no answer"),
    }
    server.report_memory("VmHWM", "at its peak with them");
}

/// Fills the map with the smallest games, where overheads count the most, then sends the largest requests all at once.
pub async fn report_peak() {
    let server = Server::start();
    let small = Recipe::standard(Shape::Scatter).with(Number::Tiles, 18).with(Number::Kinds, 3).check().unwrap();
    let new_game = || Game::new(small.deal(&mut rand::rng()).board, Allowance::Casual);
    open_all(&server, &games::store(&server, SMALL_GAMES, new_game)).await;
    server.report_memory("VmRSS", &format!("after opening {SMALL_GAMES} small games"));
    let mut long = Game::new(games::meadow().board, Allowance::Casual);
    let same_kinds = Move::Shuffle(long.board().kinds().into());
    while long.play(&same_kinds).is_ok() {}
    let link = format!("/p/{}", portable::of_game(&long));
    let upload = hogs::upload();
    let send = async |path: &str, form: Option<&str>| server.connect().await.send(path, form).await.0;
    for _ in 0..3 {
        let uploads = join_all((0..UPLOADS).map(|_| send("/levels", Some(&upload))));
        let (_, statuses) = join(uploads, join_all((0..LONG_LINKS).map(|_| send(&link, None)))).await;
        assert!(statuses.contains(&200));
    }
    server.report_memory("VmHWM", &format!("at its peak, with {UPLOADS} uploads and {LONG_LINKS} long links at once"));
}
