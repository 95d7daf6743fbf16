//! A board as it is dealt: a layout, a kind for each tile, and the bar's rules.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::layout::Layout;

/// What is pictured on a tile, counted from 0.
pub type Kind = u8;

pub const MAX_KINDS: usize = 24;
pub const MATCH_SIZES: RangeInclusive<u8> = 2..=6;
pub const SLOTS: RangeInclusive<u8> = 2..=12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    /// The game is lost when the bar holds this many tiles after matching.
    pub slots: u8,
    /// This many of a kind vanish.
    pub match_size: u8,
}

impl Rules {
    pub const STANDARD: Self = Self { slots: 7, match_size: 3 };

    pub fn check(self) -> Result<Self, BoardError> {
        if !MATCH_SIZES.contains(&self.match_size) {
            Err(BoardError::MatchSize(self.match_size))
        } else if !SLOTS.contains(&self.slots) || self.slots < self.match_size {
            Err(BoardError::Slots(self.slots))
        } else {
            Ok(self)
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    #[error("the match size is {0}, and must be {low} to {high}", low = MATCH_SIZES.start(), high = MATCH_SIZES.end())]
    MatchSize(u8),
    #[error("the bar has {0} slots, and must have from the match size to {high}", high = SLOTS.end())]
    Slots(u8),
    #[error("there are {kinds} kinds for {tiles} tiles")]
    KindCount { kinds: usize, tiles: usize },
    #[error("tile {tile} has kind {kind}, and kinds run from 0 to {last}", last = MAX_KINDS - 1)]
    Kind { tile: usize, kind: Kind },
}

/// A kind's count need not be a multiple of the match size; such a board simply cannot be won.
///
/// ```
/// use sheepstack::tiles::board::{Board, Rules};
/// use sheepstack::tiles::drawing::Drawing;
///
/// let layout = Drawing::read("111")?.layout();
/// assert!(Board::new(Rules::STANDARD, layout.clone(), vec![0, 0, 0]).is_ok());
/// assert!(Board::new(Rules::STANDARD, layout, vec![0, 0]).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    rules: Rules,
    layout: Layout,
    kinds: Arc<[Kind]>,
}

impl Board {
    pub fn new(rules: Rules, layout: Layout, kinds: Vec<Kind>) -> Result<Self, BoardError> {
        if kinds.len() != layout.tile_count() {
            return Err(BoardError::KindCount { kinds: kinds.len(), tiles: layout.tile_count() });
        }
        if let Some(tile) = kinds.iter().position(|&kind| usize::from(kind) >= MAX_KINDS) {
            return Err(BoardError::Kind { tile, kind: kinds[tile] });
        }
        Ok(Self { rules: rules.check()?, layout, kinds: kinds.into() })
    }

    /// A board whose tiles are all of one kind, for showing a layout alone. The rules are those of a sound board.
    pub(crate) fn blank(rules: Rules, layout: Layout) -> Self {
        Self { rules, kinds: vec![0; layout.tile_count()].into(), layout }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The kinds as dealt. A shuffle changes those of the `Position`, never these.
    pub fn kinds(&self) -> &[Kind] {
        &self.kinds
    }

    pub(super) fn shared_kinds(&self) -> Arc<[Kind]> {
        self.kinds.clone()
    }
}
