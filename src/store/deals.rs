//! Boards, each stored once however often it is played.

use super::query::{Query, required};
use super::{Db, Result, StoreError};
pub use crate::model::DealId;
use crate::model::secret;
use crate::tiles::board::Board;
use crate::tiles::codec::{decode_board, encode_board};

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

pub(crate) fn remove_if_unused(db: &Db, deal: DealId) -> Result<()> {
    db.run(
        "DELETE FROM deals WHERE id = ?1
         AND NOT EXISTS (SELECT 1 FROM games WHERE deal = ?1)
         AND NOT EXISTS (SELECT 1 FROM records WHERE deal = ?1)
         AND NOT EXISTS (SELECT 1 FROM dailies WHERE deal = ?1 OR warm_up = ?1)",
        [deal],
    )
    .map(drop)
}
