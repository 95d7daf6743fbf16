//! Deals, each stored once however often it is played.

use rusqlite::Row;

use super::query::{Query, required};
use super::{Db, Result, StoreError};
use crate::model::deal::Deal;
use crate::model::faces::Faces;
use crate::model::mode::Mode;
use crate::model::policy::policy;
use crate::model::start::Start;
use crate::model::{DealId, DealSlug};
use crate::tiles::codec::{decode_board, decode_moves, encode_board};
use crate::tiles::game::Game;

/// What `read` needs of the table `deals`, which a query calls `d`.
pub(super) const COLUMNS: &str = "d.board, d.faces, d.is_puzzle, d.origin";

pub fn keep(db: &Db, deal: &Deal) -> Result<DealId> {
    let origin = deal.origin.as_ref().map(Start::encode);
    let faces = deal.faces.as_ref().map(Faces::to_string);
    let slugs = deal.slugs();
    let sql = "SELECT id FROM deals WHERE slug IN (?, ?) AND is_puzzle = ?";
    if let Some(id) = db.value(sql, (slugs[0], slugs[1], deal.is_puzzle))? {
        return Ok(id);
    }
    required(db.value(
        "INSERT INTO deals (slug, origin, board, faces, is_puzzle)
         VALUES (iif(EXISTS (SELECT 1 FROM deals WHERE slug = ?1), ?2, ?1), ?3, ?4, ?5, ?6) RETURNING id",
        (slugs[0], slugs[1], origin, encode_board(&deal.board), faces, deal.is_puzzle),
    )?)
}

pub(super) fn read(row: &Row) -> Result<Deal> {
    let text = |column| row.get::<_, Option<String>>(column);
    Ok(Deal {
        board: decode_board(&mut row.get::<_, Vec<u8>>("board")?.as_slice()).map_err(StoreError::damaged)?,
        faces: text("faces")?.map(|faces| faces.parse()).transpose().map_err(StoreError::damaged)?,
        is_puzzle: row.get("is_puzzle")?,
        origin: text("origin")?.and_then(|origin| origin.parse().ok()),
    })
}

/// The deal in a row, and the game that the row's `moves` make on it.
pub(super) fn read_game(row: &Row, mode: Mode) -> Result<(Deal, Game)> {
    let deal = read(row)?;
    let game = decode_moves(deal.board.clone(), policy(mode, &deal).allowance, &row.get::<_, Vec<u8>>("moves")?);
    Ok((deal, game.map_err(StoreError::damaged)?))
}

pub fn load(db: &Db, id: DealId) -> Result<Deal> {
    required(db.maybe("SELECT * FROM deals WHERE id = ?", [id], read)?)
}

pub fn slug(db: &Db, id: DealId) -> Result<DealSlug> {
    required(db.value("SELECT slug FROM deals WHERE id = ?", [id])?)
}

pub fn by_slug(db: &Db, slug: DealSlug) -> Result<Option<(DealId, Deal)>> {
    db.maybe("SELECT * FROM deals WHERE slug = ?", [slug], |row| Ok((row.get("id")?, read(row)?)))
}

pub fn remove_if_unused(db: &Db, deal: DealId) -> Result<()> {
    db.run(
        "DELETE FROM deals WHERE id = ?1
         AND NOT EXISTS (SELECT 1 FROM games WHERE deal = ?1)
         AND NOT EXISTS (SELECT 1 FROM records WHERE deal = ?1)
         AND NOT EXISTS (SELECT 1 FROM races WHERE deal = ?1)
         AND NOT EXISTS (SELECT 1 FROM daily_deals WHERE deal = ?1)",
        [deal],
    )
    .map(drop)
}
