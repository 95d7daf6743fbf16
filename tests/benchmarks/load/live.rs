//! Live boards: a response that stays open, and moves posted beside it.

use crate::games;
use crate::rig::{self, Client, Server};

/// A game's open response.
pub struct LiveBoard {
    feed: Client,
    /// Where its tiles post.
    action: String,
}

impl LiveBoard {
    pub async fn open(server: &Server, cookie: &str, game: &str) -> Self {
        let mut feed = server.connect().await;
        feed.cookie = cookie.into();
        feed.headers = crate::racing::NAVIGATION;
        let page = String::from_utf8_lossy(feed.send(game, None).await.1).into_owned();
        let token = page.split("/live/").nth(1).map(|rest| &rest[..12]);
        // An older build that is being compared has no frame, and names the address of its posts in its stream.
        let stream = token.map_or(format!("{game}?view=live"), |token| format!("{game}/live/{token}"));
        feed.ask(&stream, None).await;
        let opening = String::from_utf8_lossy(feed.read_past("class=\"cover").await).into_owned();
        let action = opening.split('"').find(|text| text.starts_with("/live/")).map_or(stream, String::from);
        Self { feed, action }
    }

    /// Posts a pick, waits for the board to show it, and returns how many bytes that appended.
    pub async fn pick(&mut self, client: &mut Client, tile: u16) -> usize {
        assert_eq!(client.send(&self.action, Some(&format!("tile={tile}"))).await.0, 204);
        self.feed.read_past("name=bar").await.len()
    }
}

impl Client {
    /// Reads an open response until `text` has come, and its chunk has ended.
    async fn read_past(&mut self, text: &str) -> &[u8] {
        self.buffer.clear();
        while !self.buffer.ends_with(b"\r\n") || !String::from_utf8_lossy(&self.buffer).contains(text) {
            self.fill().await;
        }
        &self.buffer
    }
}

/// Whether the binary has live boards, as an older build that is being compared may not.
pub fn is_built_in() -> bool {
    String::from_utf8_lossy(&rig::command().arg("--help").output().unwrap().stdout).contains("--live-boards")
}

pub async fn report_bytes(server: &Server) {
    let mut client = server.connect().await;
    let mut sizes = Vec::new();
    for deal in (0..5).map(|_| games::meadow()) {
        let game = games::start(&mut client, &games::code(deal.board)).await.unwrap();
        let mut board = LiveBoard::open(server, &client.cookie, &game).await;
        for tile in deal.solution {
            sizes.push(board.pick(&mut client, tile).await);
        }
    }
    let mut early: Vec<usize> = sizes.chunks(sizes.len() / 5).flat_map(|game| &game[..50]).copied().collect();
    let median = |sizes: &mut [usize]| *sizes.select_nth_unstable(sizes.len() / 2).1;
    println!(
        "median live move of 5 games: {} B; of their first 50 moves: {} B",
        median(&mut sizes),
        median(&mut early)
    );
}

/// On a server of its own, so that nothing else has touched its memory.
pub async fn report_memory() {
    let server = Server::start();
    let mut boards = Vec::new();
    for (cookie, game) in games::store_open_games(&server, 2000) {
        boards.push(LiveBoard::open(&server, &cookie, &game).await);
    }
    server.report_memory("VmRSS", &format!("with {} live boards open", boards.len()));
}
