//! The live boards that are open, so that a post can tell whether its page still shows the game.

use std::sync::{Arc, Mutex};
use std::time::Instant;

use actix_web::web::Data;
use dashmap::DashMap;

use crate::app::App;
use crate::app::work::notifier::{Listener, Topic};
use crate::model::secret::Hash;
use crate::model::{PlayerId, secret};
use crate::web::http::connection::Connection;
use crate::web::http::{Seated, Visit, open_response};
use crate::web::i18n::Phrase;
use crate::web::view::site::shared;

/// A browser has six connections to a site without HTTP/2, and needs some of them to post.
const MOST_FOR_A_PLAYER: usize = 3;

/// What a post needs to know of the board that it came from.
pub(super) struct OpenBoard {
    pub session: Option<Hash>,
    pub player: PlayerId,
    pub game: String,
    pub connection: Connection,
    opened: Instant,
    /// Why the last post changed nothing, until the response has said so.
    pub refusal: Mutex<Option<Phrase>>,
}

/// Every open board, by its token. One that is taken out ends.
pub struct OpenBoards {
    pub(super) by_token: DashMap<String, Arc<OpenBoard>>,
    most: usize,
}

impl OpenBoards {
    pub fn new(most: usize) -> Self {
        Self { by_token: DashMap::new(), most }
    }
}

/// Whether this request could show a live board.
pub(super) fn can_show(visit: &Visit) -> bool {
    open_response::suits(visit) && shared::<OpenBoards>(&visit.request).most > 0
}

/// One response's place among the open boards, which it gives up when it is dropped.
pub(super) struct Registration {
    boards: Data<OpenBoards>,
    pub token: String,
    pub board: Arc<OpenBoard>,
    pub listener: Listener,
}

impl Registration {
    /// Ends the player's oldest board if they have too many. `None` if the site has too many.
    pub fn open(Seated { visit, seat }: &Seated, app: &App, game: &str) -> Option<Self> {
        let boards = visit.request.app_data::<Data<OpenBoards>>()?.clone();
        let player = seat.player;
        let own = boards.by_token.iter().filter(|board| board.player == player);
        let mut own =
            Vec::from_iter(own.map(|board| (!board.connection.is_closed(), board.opened, board.key().clone())));
        own.sort_unstable();
        for (.., token) in &own[..own.len().saturating_sub(MOST_FOR_A_PLAYER - 1)] {
            boards.by_token.remove(token);
            app.notifier.announce(&Topic::Games(player));
        }
        let connection = Connection::of(&visit.request).filter(|_| boards.by_token.len() < boards.most)?;
        let session = visit.session;
        let game = game.into();
        let opened = Instant::now();
        let token = secret::new_slug();
        let board = Arc::new(OpenBoard { session, player, game, connection, opened, refusal: None.into() });
        boards.by_token.insert(token.clone(), board.clone());
        Some(Self { boards, token, board, listener: app.notifier.listen(Topic::Games(player)) })
    }

    pub fn is_open(&self) -> bool {
        self.boards.by_token.contains_key(&self.token)
    }
}

impl Drop for Registration {
    fn drop(&mut self) {
        self.boards.by_token.remove(&self.token);
    }
}
