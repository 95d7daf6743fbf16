//! A visitor who plays one deal's solution, and remembers how much of it the server has answered.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use sheepstack::testing::DealSpec;
use sheepstack::tiles::board::Board;
use sheepstack::tiles::difficulty::Difficulty;
use sheepstack::tiles::game::{Allowance, Game};
use sheepstack::tiles::layout::TileId;
use sheepstack::tiles::moves::Move;
use sheepstack::tiles::recipe::Shape;

use super::program::wait_until;
use super::server::Server;
use crate::harness::{Browser, Page};

const SEED: u64 = 7;

#[derive(Clone)]
pub struct Player {
    pub browser: Browser,
    /// The game's path.
    pub game: String,
    pub answered: usize,
    /// Games won before this one.
    pub earlier_wins: usize,
    shape: Shape,
    board: Board,
    solution: Vec<TileId>,
}

impl Player {
    pub fn join(server: &Server, shape: Shape) -> Self {
        let deal = DealSpec::Standard(shape, Difficulty::Normal).seeded(SEED);
        let browser = server.visitor();
        let board = deal.board;
        let solution = deal.solution;
        let mut player = Self { browser, game: String::new(), answered: 0, earlier_wins: 0, shape, board, solution };
        player.start_game().unwrap();
        player
    }

    pub fn move_to(&mut self, server: &Server) {
        self.browser = self.browser.at(&server.url);
    }

    pub fn has_won(&self) -> bool {
        self.answered == self.solution.len()
    }

    pub fn next_move(&self) -> String {
        format!("tile={}", self.solution[self.answered])
    }

    /// Posts the next move, and counts it if the server took it.
    pub fn try_move(&mut self) -> Result<Page, ureq::Error> {
        let page = self.browser.try_send("POST", &format!("{}/moves", self.game), self.next_move().as_bytes())?;
        // A refused move is sent back to the game with a notice in the query.
        self.answered += usize::from(page.header("location") == Some(&self.game));
        Ok(page)
    }

    #[track_caller]
    pub fn play(&mut self, moves: usize) {
        for _ in 0..moves {
            self.advance().unwrap();
        }
    }

    /// Returns the finished game's page.
    pub fn win(&mut self) -> Page {
        self.play(self.solution.len() - self.answered);
        let page = self.browser.get(&self.game);
        assert_eq!(page.attribute("#game", "data-status"), "won");
        page
    }

    pub fn journalled(&self, server: &Server) -> usize {
        let slug = self.game.trim_start_matches("/games/");
        server.db().query_row("SELECT move_count FROM games WHERE slug = ?", [slug], |row| row.get(0)).unwrap()
    }

    /// The journal and the page both hold the answered moves, and no others.
    #[track_caller]
    pub fn assert_in_step(&mut self, server: &Server) {
        assert_eq!(self.journalled(server), self.answered);
        let picks = self.solution[..self.answered].iter().copied().map(Move::Pick);
        let expected = Game::replay(self.board.clone(), Allowance::Casual, picks).unwrap();
        let position = expected.position();
        let free = position.board_tiles().filter(|&tile| position.is_free(&self.board, tile));
        let bar = position.bar().iter().map(|&tile| position.kind(tile).to_string());
        let page = self.browser.get(&self.game);
        assert_eq!(page.status, 200);
        let shown = page.attributes("button[name=tile]", "value");
        assert_eq!(BTreeSet::from_iter(shown), free.map(|tile| tile.to_string()).collect());
        assert_eq!(page.attributes("#bar [data-kind]", "data-kind"), Vec::from_iter(bar));
    }

    /// The next move, or after a win the next game. Fails only if the server gives no answer.
    fn advance(&mut self) -> Result<(), ureq::Error> {
        if self.has_won() {
            return self.start_game().map(|()| self.earlier_wins += 1);
        }
        let page = self.try_move()?;
        assert_eq!((page.status, page.header("location")), (303, Some(self.game.as_str())));
        Ok(())
    }

    fn start_game(&mut self) -> Result<(), ureq::Error> {
        let form = format!("mode={}&seed={SEED}", self.shape.name());
        let page = self.browser.try_send("POST", "/games", form.as_bytes())?;
        (self.game, self.answered) = (page.header("location").unwrap().into(), 0);
        Ok(())
    }
}

/// Short games and long ones, so that starts, moves and endings all happen.
pub fn crowd(server: &Server) -> Vec<Player> {
    [Shape::Scatter, Shape::Scatter, Shape::Pyramid, Shape::Meadow].map(|shape| Player::join(server, shape)).into()
}

/// Does `event` once the crowd has had `answers` answers. Each plays on until it is done or the server is gone.
pub fn amid_play(crowd: &mut [Player], answers: usize, event: impl FnOnce()) {
    struct Whistle<'a>(&'a AtomicBool);
    impl Drop for Whistle<'_> {
        fn drop(&mut self) {
            self.0.store(true, Ordering::SeqCst);
        }
    }

    let answered = AtomicUsize::new(0);
    let is_over = AtomicBool::new(false);
    std::thread::scope(|scope| {
        let _even_after_a_panic = Whistle(&is_over);
        for player in crowd {
            scope.spawn(|| {
                while !is_over.load(Ordering::SeqCst) && player.advance().is_ok() {
                    answered.fetch_add(1, Ordering::SeqCst);
                }
            });
        }
        wait_until("the crowd to play", || answered.load(Ordering::SeqCst) >= answers);
        event();
    });
}
