//! The boards that a guest has pressed Watch on. A player's are in the database, but a guest has only a cookie.

use actix_web::HttpRequest;

use super::cookies::{self, Jar};
use crate::model::BoardHash;
use crate::tiles::board::Board;

const COOKIE: &str = "watched";
const MOST_BOARDS: usize = 8;

/// Latest first.
fn boards(request: &HttpRequest) -> Vec<BoardHash> {
    let jar = Jar::of(request);
    jar.get(COOKIE).into_iter().flat_map(|list| list.split('.')).take(MOST_BOARDS).map(BoardHash::read).collect()
}

pub fn has(request: &HttpRequest, board: &Board) -> bool {
    boards(request).contains(&BoardHash::of(board))
}

pub fn add(request: &HttpRequest, board: &Board) {
    let board = BoardHash::of(board);
    let earlier = boards(request).into_iter().filter(|earlier| *earlier != board);
    let list: Vec<String> = [board].into_iter().chain(earlier).take(MOST_BOARDS).map(|each| each.to_string()).collect();
    cookies::set(request, COOKIE, Some(&list.join(".")));
}
