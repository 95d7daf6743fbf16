//! Reads the files that players bring: our board files, and the original game's levels.

mod board_format;
mod dealing;
mod document;
mod error;
mod fields;
mod finding;
mod original_format;
mod syntax;
mod tree;
mod types;

use rand::Rng;

use self::types::TypeTable;
use super::board::{Board, Kind, Rules};
use super::difficulty::Difficulty;
use super::difficulty::drawn::Outline;
use super::layout::Layout;
pub use error::{LevelError, Place};
pub use finding::{Finding, Unreadable};

pub const MAX_BYTES: usize = 1024 * 1024;
/// Parsed JSON can take a hundred times its size. This is 50 values for each tile of the largest board.
pub const MAX_VALUES: usize = 30_000;

/// A layout whose tiles may not all have their kinds yet.
///
/// ```
/// let file = br#"{"slots": 7, "match": 3, "tile_size": 8, "tiles": [
///     {"x": 0, "y": 0, "kind": 0}, {"x": 8, "y": 0, "kind": 0}, {"x": 4, "y": 4, "kind": 0}
/// ]}"#;
/// let board = sheepstack::tiles::level::read(file)?.deal(&mut rand::rng(), &mut || true)?;
/// assert_eq!(board.kinds(), [0, 0, 0]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    rules: Rules,
    layout: Layout,
    presets: Vec<Option<Kind>>,
    /// One kind for each tile without a preset, or none at all if the file names no kinds.
    pool: Vec<Kind>,
    types: TypeTable,
    has_special_tiles: bool,
}

/// As `examine`, without what was found.
pub fn read(bytes: &[u8]) -> Result<Level, LevelError> {
    examine(bytes).map_err(|unreadable| unreadable.error)
}

pub fn examine(bytes: &[u8]) -> Result<Level, Unreadable> {
    if bytes.len() > MAX_BYTES {
        return Err(LevelError::TooLarge.into());
    }
    let file = document::parse(bytes)?;
    if file.contains_key("tiles") && !file.contains_key("levelData") {
        return Ok(board_format::read(&file)?);
    }
    let contents = || format!("{{{}}}", fields::key_list(file.keys()));
    original_format::read(&file)?.ok_or_else(|| Finding::Contents.explains(LevelError::NotALevel, contents()))
}

impl Level {
    /// The board, if every tile has its kind.
    pub fn typed_board(&self) -> Option<Board> {
        self.presets.iter().copied().collect::<Option<_>>().map(|kinds| self.board(kinds))
    }

    /// What is to be dealt like a drawing, if this is a board file without kinds.
    pub fn outline(&self) -> Option<Outline> {
        (self.pool.is_empty() && self.presets.contains(&None)).then(|| Outline::new(&self.layout, self.rules))
    }

    /// Whether it has `goldBlockData` or a `metaType`, whose rules are not played.
    pub fn has_special_tiles(&self) -> bool {
        self.has_special_tiles
    }

    /// Deals the untyped tiles so that the level can be won. A typed level is returned as it is, won or lost.
    pub fn deal(&self, rng: &mut impl Rng, go_on: &mut dyn FnMut() -> bool) -> Result<Board, LevelError> {
        if let Some(outline) = self.outline() {
            return Ok(outline.deal(Difficulty::Normal, rng).deal.board);
        }
        self.typed_board().map_or_else(|| dealing::deal(self, rng, go_on), Ok)
    }

    fn board(&self, kinds: Vec<Kind>) -> Board {
        Board::new(self.rules, self.layout.clone(), kinds).expect("reading checked the rules and the kinds")
    }
}
