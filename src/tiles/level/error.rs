//! Why a file is no level. Every part of a message is a field, so that pages can translate it.

use std::fmt;

use super::MAX_VALUES;
use crate::tiles::board::MAX_KINDS;
use crate::tiles::layout::{LayoutError, MAX_SPAN, MAX_TILE_SIZE, MAX_TILES};

/// Where in a file something is. Tiles count from 1, as a reader of the file would count them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    File,
    /// In a board file's `tiles`, or a level's one list of tiles.
    Tile {
        tile: usize,
    },
    /// In a level's `levelData`.
    LayerTile {
        layer: u32,
        tile: usize,
    },
}

impl fmt::Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::File => write!(out, "the file"),
            Self::Tile { tile } => write!(out, "tile {tile}"),
            Self::LayerTile { layer, tile } => write!(out, "layer {layer}, tile {tile}"),
        }
    }
}

/// `field` is a key as the file spells it, and `found` the start of the value that the file has there.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LevelError {
    #[error("the file is larger than 1 MB")]
    TooLarge,
    #[error("the file holds over {MAX_VALUES} values, far more than a board of at most {MAX_TILES} tiles")]
    TooManyValues,
    #[error("the file is empty")]
    Empty,
    #[error("the file is not UTF-8 text at line {line}. Save it as UTF-8")]
    Encoding { line: usize },
    #[error("the file is not valid JSON at line {line}, column {column}")]
    Syntax { line: usize, column: usize },
    #[error("the file is cut short: it ends at line {line}, column {column}")]
    CutShort { line: usize, column: usize },
    #[error("the text under data.map_data is not valid JSON at its line {line}, column {column}")]
    WrappedSyntax { line: usize, column: usize },
    #[error("the file is neither a board (with \"tiles\") nor a level (with \"levelData\")")]
    NotALevel,
    #[error("{place} has no \"{field}\"")]
    Missing { place: Place, field: String },
    #[error("in {place}, \"{field}\" is {found}, and must be a whole number from {low} to {high}")]
    Number { place: Place, field: String, found: String, low: i64, high: i64 },
    /// `example` is a piece of JSON, the same in every language.
    #[error("in {place}, \"{field}\" is {found}, and must look like {example}")]
    Shape { place: Place, field: String, found: String, example: &'static str },
    #[error("a key of \"{field}\" is {found}, and must be a whole number from {low} to {high}")]
    Key { field: &'static str, found: String, low: i64, high: i64 },
    #[error("the file has {tiles} tiles, and a board holds 1 to {MAX_TILES}")]
    TileCount { tiles: usize },
    #[error("the tiles lie {span} units apart, and may lie at most {MAX_SPAN} apart")]
    Span { span: i32 },
    #[error("{untyped} tiles have type 0, but \"blockTypeData\" gives types to {provided}")]
    PoolSize { untyped: usize, provided: usize },
    #[error("{tiles} tiles have type {tile_type}, which is no whole number of triples, so no deal can be won")]
    OddType { tile_type: usize, tiles: usize },
    #[error("no winnable deal was found around the level's preset tiles")]
    NoDeal,
    #[error("the level has {types} different types, and a board holds at most {MAX_KINDS}")]
    TypeCount { types: usize },
}

impl From<LayoutError> for LevelError {
    fn from(error: LayoutError) -> Self {
        match error {
            LayoutError::TileCount(tiles) => Self::TileCount { tiles },
            LayoutError::Span(span) => Self::Span { span },
            LayoutError::TileSize(size) => Self::Number {
                place: Place::File,
                field: "tile_size".into(),
                found: size.to_string(),
                low: 1,
                high: MAX_TILE_SIZE.into(),
            },
        }
    }
}
