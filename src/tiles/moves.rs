//! Moves, and the compact list that games keep them in.

use serde::Deserialize;
use strum::{IntoStaticStr, VariantArray};

use super::board::Kind;
use super::layout::{MAX_TILES, TileId};
use crate::variants::named;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, serde::Serialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Prop {
    Undo,
    Shuffle,
    Shelve,
    Revive,
    Hint,
}
named!(Prop);

/// What a hint told the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    Tile(TileId),
    NoWin,
    NotFound,
}

/// Chance and search are recorded as their outcome, so replaying needs neither.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    Pick(TileId),
    Undo,
    /// The new kinds of the tiles on the board, bottom first.
    Shuffle(Vec<Kind>),
    Shelve,
    Revive,
    Hint(Hint),
    /// Gives up, or declines to revive.
    Resign,
}

impl Move {
    pub fn prop(&self) -> Option<Prop> {
        match self {
            Self::Pick(_) | Self::Resign => None,
            Self::Undo => Some(Prop::Undo),
            Self::Shuffle(_) => Some(Prop::Shuffle),
            Self::Shelve => Some(Prop::Shelve),
            Self::Revive => Some(Prop::Revive),
            Self::Hint(_) => Some(Prop::Hint),
        }
    }
}

/// A word fits in this many bits. The values are part of the stored and linked formats.
pub(super) const WORD_BITS: u32 = 10;
const KIND_BITS: u32 = 5;
const UNDO: u16 = 1000;
const SHUFFLE: u16 = 1001;
const SHELVE: u16 = 1002;
const REVIVE: u16 = 1003;
const HINT_TILE: u16 = 1004;
const HINT_NO_WIN: u16 = 1005;
const HINT_NOT_FOUND: u16 = 1006;
const RESIGN: u16 = 1007;

/// A list of moves at two bytes a pick, since thousands of games stay in memory.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MoveLog {
    words: Vec<u16>,
    count: usize,
}

impl MoveLog {
    /// Fails with the number of the first move that is not one.
    pub(super) fn from_words(words: Vec<u16>) -> Result<Self, usize> {
        let mut rest = words.as_slice();
        let mut count = 0;
        while !rest.is_empty() {
            count += 1;
            read_move(&mut rest).ok_or(count)?;
        }
        Ok(Self { words, count })
    }

    pub(super) fn words(&self) -> &[u16] {
        &self.words
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn iter(&self) -> impl Iterator<Item = Move> {
        let mut rest = self.words.as_slice();
        std::iter::from_fn(move || read_move(&mut rest))
    }

    pub(super) fn push(&mut self, played: &Move) {
        self.count += 1;
        grow_sparingly(&mut self.words);
        match played {
            Move::Pick(tile) => self.words.push(*tile),
            Move::Undo => self.words.push(UNDO),
            Move::Shuffle(kinds) => {
                self.words.extend([SHUFFLE, kinds.len() as u16]);
                let pack = |pair: &[Kind]| pair.iter().rfold(0, |word, &kind| word << KIND_BITS | u16::from(kind));
                self.words.extend(kinds.chunks(2).map(pack));
            }
            Move::Shelve => self.words.push(SHELVE),
            Move::Revive => self.words.push(REVIVE),
            Move::Hint(Hint::Tile(tile)) => self.words.extend([HINT_TILE, *tile]),
            Move::Hint(Hint::NoWin) => self.words.push(HINT_NO_WIN),
            Move::Hint(Hint::NotFound) => self.words.push(HINT_NOT_FOUND),
            Move::Resign => self.words.push(RESIGN),
        }
    }
}

/// A list that doubles would waste a quarter of its memory on average.
pub(super) fn grow_sparingly(words: &mut Vec<u16>) {
    if words.len() == words.capacity() {
        words.reserve_exact(32 + words.len() / 8);
    }
}

fn read_move(words: &mut &[u16]) -> Option<Move> {
    Some(match *words.split_off_first()? {
        UNDO => Move::Undo,
        SHUFFLE => {
            let count = usize::from(*words.split_off_first()?);
            let pairs = words.split_off(..count.div_ceil(2))?;
            let unpack = |&word: &u16| [(word % (1 << KIND_BITS)) as Kind, (word >> KIND_BITS) as Kind];
            Move::Shuffle(pairs.iter().flat_map(unpack).take(count).collect())
        }
        SHELVE => Move::Shelve,
        REVIVE => Move::Revive,
        HINT_TILE => Move::Hint(Hint::Tile(*words.split_off_first()?)),
        HINT_NO_WIN => Move::Hint(Hint::NoWin),
        HINT_NOT_FOUND => Move::Hint(Hint::NotFound),
        RESIGN => Move::Resign,
        tile if usize::from(tile) < MAX_TILES => Move::Pick(tile),
        _ => return None,
    })
}
