//! The original game's level: `{blockTypeData, levelData}`. Its servers leave out fields that are zero.

use std::iter::repeat_n;

use serde_json::Value;

use super::Level;
use super::error::{LevelError, Place};
use super::fields::{COORDINATES, FieldReader, Object, key, number, wrong_shape};
use crate::tiles::board::{Kind, MAX_KINDS, Rules};
use crate::tiles::layout::{Layout, MAX_TILES, Spot};

const TILE_SIZE: i16 = 8;
const PILE_MOLD: u8 = 2;
const LAST_TYPE: Kind = MAX_KINDS as Kind;
const LAST_LAYER: u32 = 9999;

pub fn read(object: &Object) -> Result<Level, LevelError> {
    let file = FieldReader { object, place: Place::File };
    let (mut spots, mut presets) = (Vec::new(), Vec::new());
    for (layer, tiles) in layers(file)? {
        for (value, tile) in tiles.iter().zip(1..) {
            let (spot, preset) = read_tile(value, Place::LayerTile { layer, tile })?;
            spots.push(spot);
            presets.push(preset);
        }
    }
    let layout = Layout::new(TILE_SIZE, spots)?;
    let untyped = presets.iter().filter(|preset| preset.is_none()).count();
    // In a fully typed file, `blockTypeData` only repeats what the tiles say.
    let pool = if untyped == 0 { Vec::new() } else { pool(file, untyped)? };
    Ok(Level { rules: Rules::STANDARD, layout, presets, pool })
}

/// Bottom first.
fn layers(file: FieldReader<'_>) -> Result<Vec<(u32, &[Value])>, LevelError> {
    let data = file.require("levelData")?;
    let data =
        data.as_object().ok_or_else(|| wrong_shape(data, Place::File, "levelData", r#"{"1": […], "2": […]}"#))?;
    let mut layers = Vec::new();
    for (name, tiles) in data {
        let layer = key(name, "levelData", 0..=LAST_LAYER)?;
        match tiles {
            Value::Array(tiles) => layers.push((layer, tiles.as_slice())),
            Value::Null => {}
            _ => return Err(wrong_shape(tiles, Place::File, &format!("levelData.{name}"), "[{…}, {…}]")),
        }
    }
    layers.sort_by_key(|&(layer, _)| layer);
    Ok(layers)
}

fn read_tile(value: &Value, place: Place) -> Result<(Spot, Option<Kind>), LevelError> {
    let example = r#"{"type": 0, "rolNum": 4, "rowNum": 8}"#;
    let object = value.as_object().ok_or_else(|| wrong_shape(value, place, "levelData", example))?;
    let tile = FieldReader { object, place };
    let spot = Spot {
        x: tile.number_or_zero("rolNum", COORDINATES)?,
        y: tile.number_or_zero("rowNum", COORDINATES)?,
        pile: tile.number_or_zero("moldType", 0..=u8::MAX)? == PILE_MOLD,
    };
    Ok((spot, tile.number_or_zero("type", 0..=LAST_TYPE)?.checked_sub(1)))
}

/// The kinds that the untyped tiles share.
fn pool(file: FieldReader, untyped: usize) -> Result<Vec<Kind>, LevelError> {
    let match_size = usize::from(Rules::STANDARD.match_size);
    let data = file.require("blockTypeData")?;
    let data =
        data.as_object().ok_or_else(|| wrong_shape(data, Place::File, "blockTypeData", r#"{"1": 6, "2": 5}"#))?;
    let mut counts = [0; MAX_KINDS];
    for (name, triples) in data.iter().filter(|(_, triples)| !triples.is_null()) {
        let field = format!("blockTypeData.{name}");
        let triples = number(triples, Place::File, &field, 0..=(MAX_TILES / match_size) as u16)?;
        if triples > 0 {
            counts[usize::from(key(name, "blockTypeData", 1..=LAST_TYPE)? - 1)] += usize::from(triples) * match_size;
        }
    }
    match counts.iter().sum() {
        provided if provided != untyped => Err(LevelError::PoolSize { untyped, provided }),
        _ => Ok(counts.into_iter().zip(0..).flat_map(|(count, kind)| repeat_n(kind, count)).collect()),
    }
}
