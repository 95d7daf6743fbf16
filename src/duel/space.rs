//! Where a snake can go on the coming turn: what house bots and scripts reason from.

use super::arena::Cell;
use super::cell_set::CellSet;
use super::game::{Direction, Duel, Side, grows_on};

/// The cells that are fatal to enter on the coming turn: walls and snakes, less the tails that are about to move.
pub(super) fn obstacles(duel: &Duel) -> CellSet {
    let vacated = usize::from(!grows_on(duel.next_turn()));
    let staying = Side::BOTH.into_iter().flat_map(|side| duel.snake(side).iter().rev().skip(vacated));
    duel.arena().walls() | staying.copied().collect()
}

/// The steps from `head` that hit no obstacle. The other snake may still choose the same cell.
pub(super) fn legal_moves(obstacles: CellSet, head: Cell) -> impl Iterator<Item = Direction> {
    Direction::ALL.into_iter().filter(move |&direction| !obstacles.contains(head.step(direction)))
}

/// Whether a step hits no wall and no snake that will still be there.
pub fn is_open(duel: &Duel, side: Side, direction: Direction) -> bool {
    legal_moves(obstacles(duel), duel.head(side)).any(|legal| legal == direction)
}
