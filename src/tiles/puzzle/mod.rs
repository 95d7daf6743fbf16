//! Puzzles: small boards with every tile in sight, on which the obvious way loses.

mod grade;
mod shapes;
mod study;

use std::ops::RangeInclusive;

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

pub use self::grade::Grade;
use self::study::Study;
use super::board::{Board, Rules};
use super::deal::{Deal, deal};

/// In the unit of `Study::work`.
const MAX_WORK: usize = 300_000;
/// What setting a study up costs in that unit.
const SETUP_WORK: usize = 10;

/// A deal that can be won, but not by always taking a match with the fewest picks, however the ties fall.
///
/// It depends on nothing but the random generator. If its bounded work runs out, the nearest to the grade is given.
pub fn puzzle_deal(grade: Grade, rng: &mut impl Rng) -> Deal {
    puzzle_within(grade, grade.band(), rng)
}

/// The same on a shape of this grade, with its number of choices that can lose in `band`.
pub(crate) fn puzzle_within(grade: Grade, band: RangeInclusive<usize>, rng: &mut impl Rng) -> Deal {
    let mut nearest = deal(shapes::layout(grade, rng), Rules::STANDARD, grade.kinds(), rng);
    let mut least_miss = None;
    let mut work = 0;
    while least_miss != Some(0) && work < MAX_WORK {
        // Chance finds a first puzzle, and small changes then bring it to the grade.
        let mut kinds = nearest.board.kinds().to_vec();
        match least_miss {
            None => kinds.shuffle(rng),
            Some(_) => {
                let [one, other] = [(); 2].map(|()| rng.random_range(..kinds.len()));
                kinds.swap(one, other);
            }
        }
        let board = Board::new(Rules::STANDARD, nearest.board.layout().clone(), kinds).expect("only the order is new");
        let mut study = Study::new(&board).expect("shapes are small, and deals hold whole matches");
        let win = if study.greedy_can_win() == Some(false) { study.careful_win() } else { None };
        work += SETUP_WORK + study.work;
        let Some(win) = win else { continue };
        let miss = win.losing_choices.abs_diff(win.losing_choices.clamp(*band.start(), *band.end()));
        if least_miss.is_none_or(|least| miss <= least) {
            (nearest, least_miss) = (Deal { board, solution: win.picks }, Some(miss));
        }
    }
    nearest
}

/// At how many turns a match is on offer that would lose, for a player who always takes the shortest that would not.
///
/// `None` if the board cannot be won, or is too large to study: over 64 tiles, or too many ways to play.
pub fn losing_choices(board: &Board) -> Option<usize> {
    Some(Study::new(board)?.careful_win()?.losing_choices)
}
