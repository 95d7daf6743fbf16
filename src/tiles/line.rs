//! Reads a line of picks one match at a time.

use super::board::Board;
use super::layout::TileId;
use super::position::Position;
use super::solve::{Verdict, solve};

/// How long the solver may check some picks, in polls of `go_on`: some ten milliseconds.
const CHECK_SHARE: usize = 64;

/// Plays `picks` in turn. `None` if the rules refuse one.
pub(super) fn played_out(board: &Board, position: &Position, picks: &[TileId]) -> Option<Position> {
    let mut position = position.clone();
    for &tile in picks {
        if position.is_bar_full(board) || !position.is_free(board, tile) {
            return None;
        }
        position.pick(board, tile);
    }
    Some(position)
}

/// A win that begins with these picks, if they can be played and a short search finds the rest.
pub(super) fn win_after(
    board: &Board,
    position: &Position,
    picks: &[TileId],
    go_on: &mut dyn FnMut() -> bool,
) -> Option<Vec<TileId>> {
    let after = played_out(board, position, picks)?;
    let mut polls = 0..CHECK_SHARE;
    match solve(board, &after, &mut || polls.next().is_some() && go_on()) {
        Verdict::Winnable(rest) => Some([picks, &rest].concat()),
        Verdict::Lost | Verdict::Unknown => None,
    }
}

/// The picks of a legal line, split after each match.
pub(super) fn by_match<'a>(
    board: &'a Board,
    position: &Position,
    line: &'a [TileId],
) -> impl Iterator<Item = &'a [TileId]> + use<'a> {
    let mut position = position.clone();
    line.split_inclusive(move |&tile| position.pick(board, tile).matched_at.is_some())
}

/// The picks that a line's first match needs. The others can wait, so if the line wins, these keep the win.
pub(super) fn first_match(board: &Board, position: &Position, line: &[TileId]) -> Vec<TileId> {
    let picks = by_match(board, position, line).next().unwrap_or_default();
    let blocks = |upper: TileId, lower: TileId| {
        let on_board = position.is_on_board(upper) && position.is_on_board(lower);
        let in_one_stack = |stack: &Vec<TileId>| stack.contains(&upper) && stack.contains(&lower);
        on_board && board.layout().overlap(lower, upper) || position.shelf().iter().any(in_one_stack)
    };
    let mut needed: Vec<TileId> = Vec::new();
    for &tile in picks.iter().rev() {
        let is_of_the_match = needed.first().is_none_or(|&last| position.kind(last) == position.kind(tile));
        if is_of_the_match || needed.iter().any(|&later| blocks(tile, later)) {
            needed.push(tile);
        }
    }
    needed.reverse();
    needed
}
