//! The original game's level: `{blockTypeData, levelData}`, and the shapes in which solvers keep it. Its servers leave
//! out fields that are zero.

use std::collections::BTreeMap;
use std::iter::repeat_n;

use serde_json::Value;

use super::Level;
use super::error::{LevelError, Place};
use super::fields::{COORDINATES, FieldReader, Object, key, key_list, number, wrong_shape};
use super::finding::{Finding, Unreadable};
use super::types::TypeTable;
use crate::tiles::board::Rules;
use crate::tiles::layout::{Layout, MAX_TILES, Spot};

const TILE_SIZE: i16 = 8;
const PILE_MOLD: u8 = 2;
const LAST_LAYER: u32 = 9999;
/// Where solvers keep all tiles in one list.
pub const LISTS: [&str; 2] = ["cards", "blocks"];
const AXES: [&str; 2] = ["rolNum", "rowNum"];
/// The original's other keys that hold a number.
const OTHER_NUMBERS: [&str; 6] = ["id", "type", "layerNum", "moldType", "metaType", "metaData"];

/// `None` if the file holds tiles in none of the shapes.
pub fn read(object: &Object) -> Result<Option<Level>, Unreadable> {
    let file = FieldReader { object, place: Place::File };
    let Some(tiles) = tiles(file)? else { return Ok(None) };
    let (spots, tile_types): (_, Vec<u32>) = tiles.iter().copied().map(read_tile).collect::<Result<_, _>>()?;
    let layout = Layout::new(TILE_SIZE, spots)?;
    check_axes(&tiles)?;
    let untyped = tile_types.iter().filter(|&&tile_type| tile_type == 0).count();
    // In a fully typed file, `blockTypeData` only repeats what the tiles say.
    let pool = if untyped == 0 { Vec::new() } else { pool(file, untyped)? };
    let types = TypeTable::of(&tile_types.iter().chain(&pool).copied().filter(|&each| each != 0).collect())?;
    Ok(Some(Level {
        rules: Rules::STANDARD,
        layout,
        presets: tile_types.into_iter().map(|tile_type| types.kind_of(tile_type)).collect(),
        pool: pool.into_iter().filter_map(|tile_type| types.kind_of(tile_type)).collect(),
        types,
        has_special_tiles: is_set(file, "goldBlockData") || tiles.iter().any(|&tile| is_set(tile, "metaType")),
    }))
}

/// Bottom first.
fn tiles(file: FieldReader<'_>) -> Result<Option<Vec<FieldReader<'_>>>, LevelError> {
    let is_layer = |(name, tiles): &(&String, &Value)| name.trim().parse::<i64>().is_ok() && !tiles.is_number();
    let mut tiles = if file.object.contains_key("levelData") {
        let data = file.require("levelData")?;
        let example = r#"{"1": […], "2": […]}"#;
        layered(data.as_object().ok_or_else(|| wrong_shape(data, Place::File, "levelData", example))?.iter())?
    } else if let Some((field, list)) = LISTS.into_iter().find_map(|field| Some((field, file.get(field)?))) {
        listed(field, list)?
    } else if file.object.iter().any(|entry| is_layer(&entry)) {
        layered(file.object.iter().filter(is_layer))?
    } else {
        return Ok(None);
    };
    tiles.sort_by_key(|&(layer, _)| layer);
    Ok(Some(tiles.into_iter().map(|(_, tile)| tile).collect()))
}

/// Each tile of `{"1": […], "2": […]}`, with its layer.
fn layered<'a>(
    layers: impl Iterator<Item = (&'a String, &'a Value)>,
) -> Result<Vec<(u32, FieldReader<'a>)>, LevelError> {
    let mut all = Vec::new();
    for (name, tiles) in layers {
        let layer = key(name, "levelData", 0..=LAST_LAYER)?;
        let tiles = match tiles {
            Value::Array(tiles) => tiles,
            Value::Null => continue,
            _ => return Err(wrong_shape(tiles, Place::File, &format!("levelData.{name}"), "[{…}, {…}]")),
        };
        for (value, tile) in tiles.iter().zip(1..) {
            all.push((layer, tile_at(Place::LayerTile { layer, tile }, "levelData", value)?));
        }
    }
    Ok(all)
}

/// Each tile of a single list, with the layer that it names.
fn listed<'a>(field: &str, list: &'a Value) -> Result<Vec<(u32, FieldReader<'a>)>, LevelError> {
    let list = list.as_array().ok_or_else(|| wrong_shape(list, Place::File, field, "[{…}, {…}]"))?;
    let read = |(value, tile)| {
        let tile = tile_at(Place::Tile { tile }, field, value)?;
        Ok((tile.number("layerNum", 0..=LAST_LAYER)?, tile))
    };
    list.iter().zip(1..).map(read).collect()
}

fn tile_at<'a>(place: Place, field: &str, value: &'a Value) -> Result<FieldReader<'a>, LevelError> {
    let example = r#"{"type": 0, "rolNum": 4, "rowNum": 8}"#;
    Ok(FieldReader { object: value.as_object().ok_or_else(|| wrong_shape(value, place, field, example))?, place })
}

fn read_tile(tile: FieldReader) -> Result<(Spot, u32), LevelError> {
    let [x, y] = AXES.map(|axis| tile.number_or_zero(axis, COORDINATES));
    let spot = Spot { x: x?, y: y?, pile: tile.number_or_zero("moldType", 0..=u8::MAX)? == PILE_MOLD };
    Ok((spot, tile.number_or_zero("type", 0..=u32::MAX)?))
}

/// An axis that no tile has may be 0 throughout. But if the tiles hold numbers under other names, it is one of those.
fn check_axes(tiles: &[FieldReader]) -> Result<(), Unreadable> {
    let Some(axis) = AXES.into_iter().find(|axis| tiles.iter().all(|tile| tile.get(axis).is_none())) else {
        return Ok(());
    };
    let holds_numbers = |value: &Value| match value {
        Value::String(text) => text.trim().parse::<f64>().is_ok(),
        _ => value.is_number() || value.is_array() || value.is_object(),
    };
    let mut strangers: BTreeMap<&String, &Value> =
        tiles.iter().flat_map(|tile| tile.object).filter(|(_, value)| holds_numbers(value)).collect();
    strangers.retain(|name, _| !AXES.contains(&name.as_str()) && !OTHER_NUMBERS.contains(&name.as_str()));
    if strangers.is_empty() {
        return Ok(());
    }
    let missing = LevelError::Missing { place: Place::File, field: axis.into() };
    Err(Finding::Axes.explains(missing, key_list(strangers.into_keys())))
}

/// Whether a field is there, and neither 0 nor empty.
fn is_set(owner: FieldReader, field: &str) -> bool {
    owner.get(field).is_some_and(|value| match value {
        Value::Object(entries) => !entries.is_empty(),
        Value::Array(items) => !items.is_empty(),
        _ => number(value, owner.place, field, 0..=0).is_err(),
    })
}

/// The types that the untyped tiles share.
fn pool(file: FieldReader, untyped: usize) -> Result<Vec<u32>, LevelError> {
    let match_size = usize::from(Rules::STANDARD.match_size);
    let data = file.require("blockTypeData")?;
    let data =
        data.as_object().ok_or_else(|| wrong_shape(data, Place::File, "blockTypeData", r#"{"1": 6, "2": 5}"#))?;
    let mut counts = BTreeMap::new();
    for (name, triples) in data.iter().filter(|(_, triples)| !triples.is_null()) {
        let field = format!("blockTypeData.{name}");
        let triples = number(triples, Place::File, &field, 0..=(MAX_TILES / match_size) as u16)?;
        if triples > 0 {
            *counts.entry(key(name, "blockTypeData", 1..=u32::MAX)?).or_default() += usize::from(triples) * match_size;
        }
    }
    match counts.values().sum() {
        provided if provided != untyped => Err(LevelError::PoolSize { untyped, provided }),
        _ => Ok(counts.into_iter().flat_map(|(tile_type, count)| repeat_n(tile_type, count)).collect()),
    }
}
