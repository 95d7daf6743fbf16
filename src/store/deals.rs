//! Boards, each stored once however often it is played.

use rusqlite::Row;

use super::query::{Query, required};
use super::{Db, Result, StoreError};
pub use crate::model::DealId;
use crate::model::mode::Mode;
use crate::model::{secret, start};
use crate::tiles::board::Board;
use crate::tiles::codec::{decode_board, decode_moves, encode_board};
use crate::tiles::game::Game;

/// A board's public name. It follows from the board, so a portable link leads to the same deal.
pub fn slug_of(board: &Board) -> String {
    slug_of_encoded(&encode_board(board))
}

fn slug_of_encoded(board: &[u8]) -> String {
    secret::spell(secret::hash(board).into_iter().take(16))
}

/// `another` holds the form fields that deal another board like this one.
pub fn keep(db: &Db, board: &Board, another: Option<&str>) -> Result<DealId> {
    let encoded = encode_board(board);
    let slug = slug_of_encoded(&encoded);
    db.run("INSERT OR IGNORE INTO deals (slug, another, board) VALUES (?, ?, ?)", (&slug, another, encoded))?;
    required(db.value("SELECT id FROM deals WHERE slug = ?", [slug])?)
}

pub fn by_slug(db: &Db, slug: &str) -> Result<Option<(DealId, Board)>> {
    db.maybe("SELECT id, board FROM deals WHERE slug = ?", [slug], |row| Ok((row.get(0)?, read_board(row.get(1)?)?)))
}

pub(super) fn read_board(bytes: Vec<u8>) -> Result<Board> {
    decode_board(&mut bytes.as_slice()).map_err(StoreError::damaged)
}

/// The game in a row with a deal's `board` and `another`, and `moves`. No game on a puzzle's deal has props.
pub(super) fn read_game(row: &Row, mode: Mode) -> Result<Game> {
    let (moves, another): (Vec<u8>, Option<String>) = (row.get("moves")?, row.get("another")?);
    let game = decode_moves(read_board(row.get("board")?)?, mode.allowance(), &moves).map_err(StoreError::damaged)?;
    Ok(if start::is_puzzle(mode, another.as_deref()) { game.without_props() } else { game })
}

pub(crate) fn remove_if_unused(db: &Db, deal: DealId) -> Result<()> {
    db.run(
        "DELETE FROM deals WHERE id = ?1
         AND NOT EXISTS (SELECT 1 FROM games WHERE deal = ?1)
         AND NOT EXISTS (SELECT 1 FROM records WHERE deal = ?1)
         AND NOT EXISTS (SELECT 1 FROM races WHERE deal = ?1)
         AND NOT EXISTS (SELECT 1 FROM dailies WHERE deal = ?1 OR warm_up = ?1)",
        [deal],
    )
    .map(drop)
}
