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
/// It passes the check at saving, and then thinks hard on every turn of a trial.
const GREEDY_SCRIPT: &str = "let best = \"up\"; let most = 0; \
    for way in legal_moves() { let room = reachable(step(me[0], way)); if room > most { most = room; best = way; } } \
    let sum = 0; for i in 0..3000 { sum += i * turn; } print(sum); best";

#[derive(Clone, Copy)]
pub enum Wants {
    Hints,
    Reviews,
    Previews,
    Trials,
    Uploads,
}

/// What the hogs send is made beforehand, so that making it does not slow the client that times the moves.
pub struct Hogs {
    hard_boards: Vec<String>,
    /// More than the server's cache of images holds.
    meadows: Vec<String>,
    upload: String,
    pub served: Cell<u32>,
    /// Those of `served` that were bot trials, played to their end.
    pub trials: Cell<u32>,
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

/// A form of 1 MB, whose text is costly to parse.
pub fn upload() -> String {
    format!("text={{\"tiles\":[{}0]}}{}", "{\"\":0},".repeat(14_000), "+".repeat(900_000))
}

fn any(codes: &[String]) -> &str {
    codes.choose(&mut rand::rng()).unwrap()
}

impl Hogs {
    pub fn new() -> Self {
        Self {
            hard_boards: (0..500).map(|_| games::code(hard_board())).collect(),
            meadows: (0..2000).map(|_| games::code(games::meadow().board)).collect(),
            upload: upload(),
            served: Cell::default(),
            trials: Cell::default(),
            refused: Cell::default(),
        }
    }

    pub async fn run(&self, server: &Server, wants: &[Wants], until: Instant) {
        join_all(wants.iter().cycle().take(HOGS).map(|&wants| self.hog(server, wants, until))).await;
    }

    async fn hog(&self, server: &Server, wants: Wants, until: Instant) {
        let mut client = server.connect().await;
        let moves = games::start(&mut client, any(&self.hard_boards)).await.unwrap() + "/moves";
        let mut bot = None;
        while Instant::now() < until {
            let status = match wants {
                Wants::Hints => client.send(&moves, Some("prop=hint")).await.0,
                Wants::Reviews => self.review(&mut client).await.unwrap_or(503),
                Wants::Previews => client.send(&format!("/p/{}.png", any(&self.meadows)), None).await.0,
                Wants::Trials => self.trial(&mut client, &mut bot).await,
                Wants::Uploads => server.connect().await.send("/levels", Some(&self.upload)).await.0,
            };
            let count = if status == 503 { &self.refused } else { &self.served };
            count.set(count.get() + 1);
            tokio::time::sleep(Duration::from_millis(if status == 503 { 500 } else { 10 })).await;
        }
    }

    /// Saves the hog's bot if `address` has none yet, and else tries it.
    async fn trial(&self, client: &mut Client, address: &mut Option<String>) -> u16 {
        let source: String = form_urlencoded::byte_serialize(GREEDY_SCRIPT.as_bytes()).collect();
        let form = format!("name=Hog&source={source}{}", if address.is_some() { "&try=counting" } else { "" });
        let status = client.send(address.as_deref().unwrap_or("/bots"), Some(&form)).await.0;
        assert!(matches!(status, 303 | 503), "the script was refused with {status}");
        if status == 303 {
            self.trials.set(self.trials.get() + u32::from(client.location.starts_with("/r/")));
            address.get_or_insert_with(|| client.location.split('?').next().unwrap().into());
        }
        status
    }

    async fn review(&self, client: &mut Client) -> Option<u16> {
        let game = games::start(client, any(&self.hard_boards)).await?;
        let replay = games::resign(client, &game).await?;
        Some(client.send(&format!("{replay}/review"), Some("")).await.0)
    }
}
