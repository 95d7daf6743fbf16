//! A level's types are labels. This gives each a kind.

use std::collections::BTreeSet;

use super::error::LevelError;
use crate::tiles::board::{Kind, MAX_KINDS};

/// The type that each kind stands for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TypeTable([u32; MAX_KINDS]);

impl Default for TypeTable {
    fn default() -> Self {
        Self(std::array::from_fn(|kind| kind as u32 + 1))
    }
}

impl TypeTable {
    /// Types 1 to 24 keep their pictures, and higher ones take those that are left, in order.
    pub fn of(types: &BTreeSet<u32>) -> Result<Self, LevelError> {
        if types.len() > MAX_KINDS {
            return Err(LevelError::TypeCount { types: types.len() });
        }
        let mut higher = types.range(MAX_KINDS as u32 + 1..).copied();
        Ok(Self(Self::default().0.map(|own| if types.contains(&own) { own } else { higher.next().unwrap_or(own) })))
    }

    /// `None` for type 0, which is to be dealt.
    pub fn kind_of(&self, tile_type: u32) -> Option<Kind> {
        self.0.iter().position(|&listed| listed == tile_type).map(|kind| kind as Kind)
    }

    pub fn type_of(&self, kind: usize) -> usize {
        self.0[kind] as usize
    }
}
