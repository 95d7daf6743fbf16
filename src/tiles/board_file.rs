//! The JSON form in which boards are written out.

use serde::Serialize;

use super::board::{Board, Kind};

#[derive(Serialize)]
pub struct BoardFile {
    slots: u8,
    #[serde(rename = "match")]
    match_size: u8,
    tile_size: i16,
    tiles: Vec<FileTile>,
}

#[derive(Serialize)]
struct FileTile {
    x: i16,
    y: i16,
    kind: Kind,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pile: bool,
}

impl From<&Board> for BoardFile {
    fn from(board: &Board) -> Self {
        let tiles = board.layout().spots().iter().zip(board.kinds());
        Self {
            slots: board.rules().slots,
            match_size: board.rules().match_size,
            tile_size: board.layout().tile_size(),
            tiles: tiles.map(|(spot, &kind)| FileTile { x: spot.x, y: spot.y, kind, pile: spot.pile }).collect(),
        }
    }
}
