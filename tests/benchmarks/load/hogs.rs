//! Visitors who ask for the costliest things, without end.

use std::cell::Cell;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use rand::seq::{IndexedRandom, SliceRandom};
use sheepstack::tiles::board::Board;
use sheepstack::tiles::recipe::{Number, Recipe, Shape};

use crate::games;
use crate::rig::{Client, Server};

const HOGS: usize = 64;
/// Deep recursion over large arrays, until a limit stops it.
const GREEDY_SCRIPT: &str = "fn f(a) { let b = a; let c = a; let d = a; f(b) } f(array(3000, 1))";

#[derive(Clone, Copy)]
pub enum Wants {
    Hints,
    Reviews,
    Previews,
    Scripts,
    Uploads,
}

/// What the hogs send is made beforehand, so that making it does not slow the client that times the moves.
pub struct Hogs {
    hard_boards: Vec<String>,
    /// More than the server's cache of images holds.
    meadows: Vec<String>,
    upload: String,
    pub served: Cell<u32>,
    pub refused: Cell<u32>,
}

/// Long piles of uniformly shuffled kinds keep the solver busy.
fn hard_board() -> Board {
    let recipe =
        Recipe::standard(Shape::Classic).with(Number::Tiles, 450).with(Number::Layers, 30).with(Number::Kinds, 16);
    let board = recipe.check().unwrap().deal(&mut rand::rng()).board;
    let mut kinds = board.kinds().to_vec();
    kinds.shuffle(&mut rand::rng());
    Board::new(board.rules(), board.layout().clone(), kinds).unwrap()
}

fn any(codes: &[String]) -> &str {
    codes.choose(&mut rand::rng()).unwrap()
}

impl Hogs {
    pub fn new() -> Self {
        Self {
            hard_boards: (0..500).map(|_| games::code(hard_board())).collect(),
            meadows: (0..2000).map(|_| games::code(games::meadow().board)).collect(),
            upload: format!("text={{\"tiles\":[{}0]}}{}", "{\"\":0},".repeat(14_000), "+".repeat(900_000)),
            served: Cell::default(),
            refused: Cell::default(),
        }
    }

    pub async fn run(&self, server: &Server, wants: &[Wants], until: Instant) {
        join_all(wants.iter().cycle().take(HOGS).map(|&wants| self.hog(server, wants, until))).await;
    }

    async fn hog(&self, server: &Server, wants: Wants, until: Instant) {
        let mut client = server.connect().await;
        let moves = games::start(&mut client, any(&self.hard_boards)).await.unwrap() + "/moves";
        while Instant::now() < until {
            let status = match wants {
                Wants::Hints => client.send(&moves, Some("prop=hint")).await.0,
                Wants::Reviews => self.review(&mut client).await.unwrap_or(503),
                Wants::Previews => client.send(&format!("/p/{}.png", any(&self.meadows)), None).await.0,
                Wants::Scripts => client.send("/bots", Some(&format!("name=Hog&source={GREEDY_SCRIPT}"))).await.0,
                Wants::Uploads => server.connect().await.send("/levels", Some(&self.upload)).await.0,
            };
            let count = if status == 503 { &self.refused } else { &self.served };
            count.set(count.get() + 1);
            tokio::time::sleep(Duration::from_millis(if status == 503 { 500 } else { 10 })).await;
        }
    }

    async fn review(&self, client: &mut Client) -> Option<u16> {
        let moves = games::start(client, any(&self.hard_boards)).await? + "/moves";
        client.send(&moves, Some("resign=1")).await;
        let page = String::from_utf8_lossy(client.send(&client.location.clone(), None).await.1).into_owned();
        let replay = page.split("id=\"replay-link\" href=\"").nth(1)?.split('"').next()?;
        Some(client.send(&format!("{replay}/review"), Some("")).await.0)
    }
}
