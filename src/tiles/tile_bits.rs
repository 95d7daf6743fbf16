//! A set of tiles as a few machine words. Its size is a constant so that every loop over it unrolls.

use std::array;
use std::ops::{BitAnd, BitOr, Sub};

#[derive(Clone, Copy, Debug)]
pub struct TileBits<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> TileBits<WORDS> {
    pub const EMPTY: Self = Self([0; WORDS]);

    pub fn with(mut self, tile: usize) -> Self {
        self.0[tile / 64] |= 1 << (tile % 64);
        self
    }

    pub fn remove(&mut self, tile: usize) {
        self.0[tile / 64] &= !(1 << (tile % 64));
    }

    pub fn contains(&self, tile: usize) -> bool {
        self.0[tile / 64] >> (tile % 64) & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn count(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn hash(self) -> u64 {
        self.0.iter().fold(0, |hash, &word| {
            let product = u128::from(hash ^ word) * 0x9e37_79b9_7f4a_7c15;
            product as u64 ^ (product >> 64) as u64
        })
    }

    pub fn first(self) -> Option<usize> {
        let index = self.0.iter().position(|&word| word != 0)?;
        Some(index * 64 + self.0[index].trailing_zeros() as usize)
    }

    pub fn last(self) -> Option<usize> {
        let index = self.0.iter().rposition(|&word| word != 0)?;
        Some(index * 64 + self.0[index].ilog2() as usize)
    }

    /// In rising order.
    pub fn iter(self) -> impl Iterator<Item = usize> {
        let mut index = 0;
        let mut word = self.0[0];
        std::iter::from_fn(move || {
            while word == 0 {
                index += 1;
                word = *self.0.get(index)?;
            }
            let tile = index * 64 + word.trailing_zeros() as usize;
            word &= word - 1;
            Some(tile)
        })
    }
}

/// Deriving this would call `memcmp`, which is slower for a few words.
impl<const WORDS: usize> PartialEq for TileBits<WORDS> {
    fn eq(&self, other: &Self) -> bool {
        Self(array::from_fn(|index| self.0[index] ^ other.0[index])).is_empty()
    }
}

impl<const WORDS: usize> Eq for TileBits<WORDS> {}

impl<const WORDS: usize> FromIterator<usize> for TileBits<WORDS> {
    fn from_iter<Tiles: IntoIterator<Item = usize>>(tiles: Tiles) -> Self {
        tiles.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl<const WORDS: usize> BitAnd for TileBits<WORDS> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|index| self.0[index] & other.0[index]))
    }
}

impl<const WORDS: usize> BitOr for TileBits<WORDS> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|index| self.0[index] | other.0[index]))
    }
}

impl<const WORDS: usize> Sub for TileBits<WORDS> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(array::from_fn(|index| self.0[index] & !other.0[index]))
    }
}
