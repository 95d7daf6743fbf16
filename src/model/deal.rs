//! A deal: a board, with all that goes with it into games, replays, races and links.

use super::faces::Faces;
use super::start::Start;
use super::{BoardHash, DealSlug, secret};
use crate::portable;
use crate::tiles::board::Board;
use crate::tiles::codec::encode_board;
use crate::tiles::game::{Allowance, Game};

#[derive(Clone, Debug)]
pub struct Deal {
    pub board: Board,
    pub faces: Option<Faces>,
    /// No game on it has props.
    pub is_puzzle: bool,
    /// What deals another like it, if anything does.
    pub origin: Option<Start>,
}

impl Deal {
    /// A board alone.
    pub fn plain(board: Board) -> Self {
        Self { board, faces: None, is_puzzle: false, origin: None }
    }

    pub fn puzzle(board: Board) -> Self {
        Self { is_puzzle: true, origin: Some(Start::NEXT_PUZZLE), ..Self::plain(board) }
    }

    /// The deal of a portable code, given the game that the code holds.
    pub fn of_code(code: &str, game: &Game) -> Self {
        let board = game.board().clone();
        let faces = Faces::in_code(code).filter(|faces| faces.cover(&board));
        let deal = if game.allowance() == Allowance::NoProps { Self::puzzle(board) } else { Self::plain(board) };
        Self { faces, ..deal }
    }

    /// What follows `/p/` in the portable link of a game on this deal.
    pub fn code(&self, game: &Game) -> String {
        portable::of_game(game) + self.faces.as_ref().map(Faces::code_suffix).unwrap_or_default().as_str()
    }

    /// The slugs that it may be stored under. Faces count towards both, so nobody can put theirs on a board that others
    /// play. The second is for a board that is stored both as a puzzle and with props.
    pub fn slugs(&self) -> [DealSlug; 2] {
        let faces = self.faces.as_ref().map(Faces::to_string).unwrap_or_default();
        let first = [&encode_board(&self.board), faces.as_bytes()].concat();
        let second = [&first, b"\n".as_slice()].concat();
        [first, second].map(|bytes| DealSlug::read(&secret::spell(secret::hash(bytes))))
    }
}

impl BoardHash {
    /// It is also the slug of the first deal that is stored with this board and no faces.
    pub fn of(board: &Board) -> Self {
        Self::read(&secret::spell(secret::hash(encode_board(board))))
    }
}
