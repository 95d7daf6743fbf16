//! Reads the files that players bring: our board files, and the original game's levels.

mod board_format;
mod dealing;
mod document;
mod error;
mod fields;
mod original_format;

use rand::Rng;

use super::board::{Board, Kind, Rules};
use super::layout::Layout;
pub use error::{LevelError, Place};

pub const MAX_BYTES: usize = 1024 * 1024;
/// Parsed JSON can take a hundred times its size. This is 50 values for each tile of the largest board.
pub const MAX_VALUES: usize = 30_000;

/// A layout whose tiles may not all have their kinds yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    rules: Rules,
    layout: Layout,
    presets: Vec<Option<Kind>>,
    /// One kind for each tile without a preset.
    pool: Vec<Kind>,
}

pub fn read(bytes: &[u8]) -> Result<Level, LevelError> {
    if bytes.len() > MAX_BYTES {
        return Err(LevelError::TooLarge);
    }
    let file = document::parse(bytes)?;
    if file.contains_key("levelData") {
        original_format::read(&file)
    } else if file.contains_key("tiles") {
        board_format::read(&file)
    } else {
        Err(LevelError::NotALevel)
    }
}

impl Level {
    /// The board, if every tile has its kind.
    pub fn typed_board(&self) -> Option<Board> {
        self.presets.iter().copied().collect::<Option<_>>().map(|kinds| self.board(kinds))
    }

    /// Deals the untyped tiles so that the level can be won. A typed level is returned as it is, won or lost.
    pub fn deal(&self, rng: &mut impl Rng, go_on: &mut dyn FnMut() -> bool) -> Result<Board, LevelError> {
        self.typed_board().map_or_else(|| dealing::deal(self, rng, go_on), Ok)
    }

    fn board(&self, kinds: Vec<Kind>) -> Board {
        Board::new(self.rules, self.layout.clone(), kinds).expect("reading checked the rules and the kinds")
    }
}
