//! The picks that undo can take back, each with just enough to reverse it.

use super::board::Board;
use super::moves::{WORD_BITS, grow_sparingly};
use super::position::{Picked, Position, SHELF_STACKS};

const STACK_BITS: u32 = 2;
/// In place of a stack of the shelf: the tile came from the board.
const NO_STACK: u16 = SHELF_STACKS as u16;

/// A word for each pick, since thousands of games stay in memory: the tile, where it came from, and its match's slot.
#[derive(Clone, Debug, Default)]
pub struct UndoStack {
    words: Vec<u16>,
    /// The first words are the bar as it was when the stack began. They cannot be taken back, but can be in a match.
    floor: u8,
}

impl UndoStack {
    pub fn starting_at(position: &Position) -> Self {
        Self { words: position.bar().to_vec(), floor: position.bar().len() as u8 }
    }

    pub fn last(&self) -> Option<Picked> {
        self.words[self.floor.into()..].last().map(|&word| unpack(word))
    }

    pub fn push(&mut self, picked: Picked) {
        grow_sparingly(&mut self.words);
        self.words.push(pack(picked));
    }

    /// There must be a `last` pick. The rest of its match are the latest picks of its kind.
    pub fn take_back(&mut self, board: &Board, position: &mut Position) {
        let picked = unpack(self.words.pop().expect("undo follows a pick"));
        position.unpick(board, picked, self.words.iter().rev().map(|&word| unpack(word).tile));
    }
}

fn pack(picked: Picked) -> u16 {
    let stack = picked.stack.map_or(NO_STACK, u16::from);
    let slot = picked.matched_at.map_or(0, |slot| u16::from(slot) + 1);
    (slot << STACK_BITS | stack) << WORD_BITS | picked.tile
}

fn unpack(word: u16) -> Picked {
    let stack = (word >> WORD_BITS) % (1 << STACK_BITS);
    Picked {
        tile: word % (1 << WORD_BITS),
        stack: (stack != NO_STACK).then_some(stack as u8),
        matched_at: ((word >> (WORD_BITS + STACK_BITS)) as u8).checked_sub(1),
    }
}
