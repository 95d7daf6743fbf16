//! Our own board file: `{slots, match, tile_size, tiles}`.

use serde_json::Value;

use super::Level;
use super::error::{LevelError, Place};
use super::fields::{COORDINATES, FieldReader, Object, wrong_shape};
use super::types::TypeTable;
use crate::tiles::board::{Kind, MATCH_SIZES, MAX_KINDS, Rules, SLOTS};
use crate::tiles::layout::{Layout, MAX_TILE_SIZE, Spot};

pub fn read(object: &Object) -> Result<Level, LevelError> {
    let file = FieldReader { object, place: Place::File };
    let match_size = file.number("match", MATCH_SIZES)?;
    let slots = file.number("slots", match_size..=*SLOTS.end())?;
    let tile_size = file.number("tile_size", 1..=MAX_TILE_SIZE)?;
    let tiles = file.require("tiles")?;
    let tiles = tiles.as_array().ok_or_else(|| wrong_shape(tiles, Place::File, "tiles", "[{…}, {…}]"))?;
    let has_kinds = tiles.iter().any(|tile| !tile["kind"].is_null());
    let read = |(value, tile)| read_tile(value, Place::Tile { tile }, has_kinds);
    let (spots, presets) = tiles.iter().zip(1..).map(read).collect::<Result<_, _>>()?;
    Ok(Level {
        rules: Rules { slots, match_size },
        layout: Layout::new(tile_size, spots)?,
        presets,
        pool: Vec::new(),
        types: TypeTable::default(),
        has_special_tiles: false,
    })
}

fn read_tile(value: &Value, place: Place, has_kind: bool) -> Result<(Spot, Option<Kind>), LevelError> {
    let object =
        value.as_object().ok_or_else(|| wrong_shape(value, place, "tiles", r#"{"x": 4, "y": 8, "kind": 0}"#))?;
    let tile = FieldReader { object, place };
    let pile = match tile.get("pile") {
        Some(flag) => flag.as_bool().ok_or_else(|| wrong_shape(flag, place, "pile", "true"))?,
        None => false,
    };
    let spot = Spot { x: tile.number("x", COORDINATES)?, y: tile.number("y", COORDINATES)?, pile };
    Ok((spot, has_kind.then(|| tile.number("kind", 0..=MAX_KINDS as Kind - 1)).transpose()?))
}
