//! The shuffle prop: new kinds for the tiles on the board, such that the game can be won if any could.
//!
//! Any sequence of kinds can be laid along a legal removal order, so geometry is no obstacle: only the bar and the
//! shelf are. The solver finds a sequence as if nothing on the board were covered, and it is then stirred.

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::board::{Board, Kind, MAX_KINDS};
use super::layout::{Layout, TileId};
use super::position::Position;
use super::solve::{Verdict, solve_with_cover};

/// About 100 ms of search. Only a shelf many tiles deep comes near it.
const MAX_POLLS: usize = 400;
const STIRS: usize = 400;

/// The outcome for `Move::Shuffle`: the kinds of the tiles on the board, bottom first.
pub fn shuffle(board: &Board, position: &Position, rng: &mut impl Rng) -> Vec<Kind> {
    let Verdict::Winnable(mut line) = winning_sequence(board, position, &mut || true) else {
        let mut kinds: Vec<Kind> = position.board_tiles().map(|tile| position.kind(tile)).collect();
        kinds.shuffle(rng);
        return kinds;
    };
    for _ in 0..STIRS {
        stir(&mut line, board, position, rng);
    }
    let sequence = line.iter().filter(|&&tile| position.is_on_board(tile)).map(|&tile| position.kind(tile));
    let mut dealt: Vec<(TileId, Kind)> = removal_order(board.layout(), position, rng).zip(sequence).collect();
    dealt.sort_unstable();
    dealt.into_iter().map(|(_, kind)| kind).collect()
}

/// An order of picks that would win if nothing on the board were covered. `shuffle` can be won when this finds one.
pub(super) fn winning_sequence(board: &Board, position: &Position, go_on: &mut dyn FnMut() -> bool) -> Verdict {
    // Tiles of one kind are interchangeable here, so stacking them spares the search every other order.
    let alike = |lower, upper| position.kind(lower) == position.kind(upper);
    let mut polls = 0..MAX_POLLS;
    solve_with_cover(board, position, &alike, &mut || polls.next().is_some() && go_on())
}

/// One pass over a winning line, swapping neighbours at random wherever it still wins.
fn stir(line: &mut [TileId], board: &Board, position: &Position, rng: &mut impl Rng) {
    let rules = board.rules();
    let kind = |tile: TileId| usize::from(position.kind(tile));
    let mut held = [0; MAX_KINDS];
    position.bar().iter().for_each(|&tile| held[kind(tile)] += 1);
    let mut bar_length = position.bar().len() as u8;
    for second in 1..line.len() {
        let this = line[second - 1];
        let next = line[second];
        let fits = bar_length + 1 < rules.slots || held[kind(next)] + 1 == rules.match_size;
        let one_is_unshelved = position.is_on_board(this) || position.is_on_board(next);
        if fits && one_is_unshelved && rng.random_ratio(3, 4) {
            line.swap(second - 1, second);
        }
        let count = &mut held[kind(line[second - 1])];
        *count += 1;
        bar_length += 1;
        if *count == rules.match_size {
            bar_length -= std::mem::take(count);
        }
    }
}

/// The tiles on the board, each a random while after the last of those that cover it.
fn removal_order(layout: &Layout, position: &Position, rng: &mut impl Rng) -> impl Iterator<Item = TileId> {
    let mut timed: Vec<(u32, TileId)> = Vec::new();
    for tile in position.board_tiles().rev() {
        let freed = timed.iter().filter(|&&(_, upper)| layout.overlap(tile, upper)).map(|&(time, _)| time).max();
        timed.push((freed.unwrap_or(0) + rng.random_range(1..=1000), tile));
    }
    timed.sort_unstable();
    timed.into_iter().map(|(_, tile)| tile)
}
