//! Meadow games whose winning order the client knows.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use sheepstack::portable;
use sheepstack::testing::{self, Mode, NewGame};
use sheepstack::tiles::board::Board;
use sheepstack::tiles::deal::Deal;
use sheepstack::tiles::game::{Allowance, Game};
use sheepstack::tiles::layout::TileId;
use sheepstack::tiles::moves::Move;
use sheepstack::tiles::recipe::{Recipe, Shape};

use crate::live::LiveBoard;
use crate::rig::{Client, Server};

/// The headers of a player who has chosen the live board.
pub const LIVE: &str = "Cookie: board=live\r\n";

/// Games are stored in batches, so that the server's chores never wait long for the database.
const BATCH: usize = 1000;
/// Longer than SQLite sleeps between tries for a lock.
const CHORES_TURN: Duration = Duration::from_millis(110);

pub fn meadow() -> Deal {
    Recipe::standard_plan(Shape::Meadow).deal(&mut rand::rng())
}

pub fn code(board: Board) -> String {
    portable::of_game(&Game::new(board, Allowance::Casual))
}

/// Returns the game's address, unless the server refused.
pub async fn start(client: &mut Client, code: &str) -> Option<String> {
    let (status, _) = client.send("/games", Some(&format!("mode=shared&code={code}"))).await;
    (status < 400).then(|| client.location.clone())
}

/// Returns the replay's address, unless the server refused.
pub async fn resign(client: &mut Client, game: &str) -> Option<String> {
    client.send(&format!("{game}/moves"), Some("resign=1")).await;
    replay_of(client, game).await
}

async fn replay_of(client: &mut Client, game: &str) -> Option<String> {
    let page = String::from_utf8_lossy(client.send(game, None).await.1);
    Some(page.split("id=\"replay-link\" href=\"").nth(1)?.split('"').next()?.into())
}

/// Plays game after game to the win. It keeps its place between runs, so that runs see all stages of a game.
#[derive(Default)]
pub struct Player {
    cookie: String,
    game: String,
    live: Option<LiveBoard>,
    picks_left: Vec<TileId>,
    /// Codes and solutions, dealt ahead so that dealing takes no time from the server.
    stock: Vec<(String, Vec<TileId>)>,
}

impl Player {
    /// Enough for the longest run.
    pub fn restock(&mut self) {
        let deal = |Deal { board, solution }| (code(board), solution);
        self.stock.resize_with(10, || deal(meadow()));
    }

    pub async fn resume(&self, server: &Server, headers: &'static str) -> Client {
        let mut client = server.connect().await;
        (client.cookie, client.headers) = (self.cookie.clone(), headers);
        client
    }

    /// Returns how long the move took to show: without htmx that includes the page that it redirects to, or the change
    /// on the live board.
    pub async fn play(&mut self, server: &Server, client: &mut Client) -> Duration {
        if self.picks_left.is_empty() {
            let (code, solution) = self.stock.pop().unwrap();
            self.game = start(client, &code).await.unwrap();
            self.picks_left = solution.into_iter().rev().collect();
            self.cookie.clone_from(&client.cookie);
            self.live = None;
        }
        if client.headers == LIVE && self.live.is_none() {
            self.live = Some(LiveBoard::open(server, &self.cookie, &self.game).await);
        }
        let tile = self.picks_left.pop().unwrap();
        let began = Instant::now();
        if let Some(board) = &mut self.live {
            board.pick(client, tile).await;
            return began.elapsed();
        }
        let form = format!("uses=0.0.0.0.0&tile={tile}");
        let (mut status, _) = client.send(&format!("{}/moves", self.game), Some(&form)).await;
        if status == 303 {
            status = client.send(&client.location.clone(), None).await.0;
        }
        assert_eq!(status, 200);
        began.elapsed()
    }

    pub fn close_live_board(&mut self) {
        self.live = None;
    }
}

/// Starts `meadow` games at random stages, each of its own player, as retries of games that were won. It uses only
/// documented posts, so it works on an older build too. Returns their cookies and addresses.
pub async fn start_open_games(server: &Server, count: usize) -> Vec<(String, String)> {
    const CLIENTS: usize = 50;
    let start_some = async |seed| {
        let mut rng = ChaCha8Rng::seed_from_u64(seed as u64);
        let mut client = server.connect().await;
        let Deal { board, solution } = meadow();
        let won = start(&mut client, &code(board)).await.unwrap();
        for tile in &solution {
            client.send(&format!("{won}/moves"), Some(&format!("tile={tile}"))).await;
        }
        let replay = replay_of(&mut client, &won).await.unwrap().replace("/r/", "");
        let mut games = Vec::new();
        for _ in 0..count / CLIENTS {
            client.cookie.clear();
            let form = format!("mode=retry&replay={replay}&step={}", rng.random_range(0..solution.len()));
            assert_eq!(client.send("/games", Some(&form)).await.0, 303);
            games.push((client.cookie.clone(), client.location.clone()));
        }
        games
    };
    join_all((0..CLIENTS).map(start_some)).await.concat()
}

/// Journals open `meadow` games, each at a random stage and on a deal of its own. Returns their cookies and addresses.
pub fn store_open_games(server: &Server, count: usize) -> Vec<(String, String)> {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    store(server, count, || {
        let deal = meadow();
        let picks = deal.solution.into_iter().take(rng.random_range(0..324)).map(Move::Pick);
        Game::replay(deal.board, Allowance::Casual, picks).unwrap()
    })
}

/// Journals games, each of its own player. Returns their cookies and addresses.
pub fn store(server: &Server, count: usize, mut game: impl FnMut() -> Game) -> Vec<(String, String)> {
    let db = server.db();
    let now = jiff::Timestamp::now().as_millisecond();
    let mut stored = Vec::new();
    db.execute_batch("PRAGMA cache_size = -500000; PRAGMA synchronous = OFF").unwrap();
    while stored.len() < count {
        let batch: Vec<Game> = (stored.len()..count).take(BATCH).map(|_| game()).collect();
        db.execute_batch("BEGIN IMMEDIATE").unwrap();
        for game in batch {
            let cookie = testing::new_secret();
            let mode = Mode::Standard(Shape::Meadow);
            let player = testing::create_player(&db, "Stored", testing::hash(&cookie), now).unwrap().id;
            let deal = testing::Deal::plain(game.board().clone());
            let new = NewGame { inherited: game.log().clone(), ..NewGame::new(mode, deal, true) };
            let slug = testing::store_game(&db, player, &new, now).unwrap().slug;
            stored.push((format!("sheepstack={cookie}"), format!("/games/{slug}")));
        }
        db.execute_batch("COMMIT").unwrap();
        std::thread::sleep(CHORES_TURN);
    }
    db.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)").unwrap();
    stored
}
