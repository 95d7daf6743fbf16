//! Boards, each stored once however often it is played.

use rusqlite::{Row, ToSql};

use super::query::{Query, required};
use super::{Db, Result, StoreError};
pub use crate::model::DealId;
use crate::model::faces::Faces;
use crate::model::mode::Mode;
use crate::model::{secret, start};
use crate::tiles::board::Board;
use crate::tiles::codec::{decode_board, decode_moves, encode_board};
use crate::tiles::game::Game;

/// A board's public name. It follows from the board, so a portable link leads to the same deal.
pub fn slug_of(board: &Board) -> String {
    slug_with(board, None)
}

/// The same board with other faces is another deal, so that nobody can put theirs on a board that others play.
pub(crate) fn slug_with(board: &Board, faces: Option<&Faces>) -> String {
    slug_of_encoded(&encode_board(board), faces.map(Faces::to_string).as_deref())
}

fn slug_of_encoded(board: &[u8], faces: Option<&str>) -> String {
    secret::spell(secret::hash([board, faces.unwrap_or_default().as_bytes()].concat()).into_iter().take(16))
}

/// `another` holds the form fields that deal another board like this one.
pub fn keep(db: &Db, board: &Board, another: Option<&str>) -> Result<DealId> {
    keep_with(db, board, another, None)
}

pub(crate) fn keep_with(db: &Db, board: &Board, another: Option<&str>, faces: Option<&Faces>) -> Result<DealId> {
    let encoded = encode_board(board);
    let faces = faces.map(Faces::to_string);
    let slug = slug_of_encoded(&encoded, faces.as_deref());
    let sql = "INSERT OR IGNORE INTO deals (slug, another, board, faces) VALUES (?, ?, ?, ?)";
    db.run(sql, (&slug, another, encoded, faces))?;
    required(db.value("SELECT id FROM deals WHERE slug = ?", [slug])?)
}

/// What a deal keeps besides its board.
pub(crate) struct DealNotes {
    pub slug: String,
    pub another: Option<String>,
    pub faces: Option<Faces>,
}

pub(crate) fn notes(db: &Db, deal: DealId) -> Result<DealNotes> {
    required(notes_where(db, "id = ?", deal)?)
}

pub(crate) fn notes_of_game(db: &Db, slug: &str) -> Result<Option<DealNotes>> {
    notes_where(db, "id = (SELECT deal FROM games WHERE slug = ?)", slug)
}

pub(crate) fn notes_of_record(db: &Db, slug: &str) -> Result<Option<DealNotes>> {
    notes_where(db, "id = (SELECT deal FROM records WHERE slug = ?)", slug)
}

fn notes_where(db: &Db, condition: &str, value: impl ToSql) -> Result<Option<DealNotes>> {
    db.maybe(&format!("SELECT slug, another, faces FROM deals WHERE {condition}"), [value], |row| {
        let faces = row.get::<_, Option<String>>(2)?.map(|faces| faces.parse::<Faces>()).transpose();
        Ok(DealNotes { slug: row.get(0)?, another: row.get(1)?, faces: faces.map_err(StoreError::damaged)? })
    })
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
