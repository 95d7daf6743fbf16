//! Decides whether a position can be won without props. It may miss an answer, but never invents one.
//!
//! The set of tiles still to be picked is the whole state, since it fixes the bar. One beam search runs from the
//! position to the empty board and another the opposite way, each wider at every attempt. A beam that dies without
//! having dropped anything has proved the loss.

mod backward;
mod beam;
mod effort;
mod forward;
mod frontier;
mod remainder;
mod step;

use strum::{IntoStaticStr, VariantNames};

use super::board::Board;
use super::layout::{MAX_TILES, TileId};
use super::position::Position;
use backward::Backward;
use beam::{Beam, BeamOutcome};
use effort::Effort;
use forward::Forward;
use remainder::Remainder;
pub(crate) use remainder::has_whole_matches;

/// What [`solve`] found. It searches for as long as its last argument returns true.
///
/// ```
/// use sheepstack::tiles::solve::{Verdict, solve};
/// use sheepstack::tiles::{campaign::warm_up, position::Position};
///
/// let board = warm_up(&mut rand::rng()).board;
/// let verdict = solve(&board, &Position::start(&board), &mut || true);
/// assert!(matches!(verdict, Verdict::Winnable(picks) if picks.len() == board.kinds().len()));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Verdict {
    /// These picks, in this order, win.
    Winnable(Vec<TileId>),
    Lost,
    /// The search was stopped, or reached its memory limit.
    Unknown,
}

impl Verdict {
    pub fn name(&self) -> &'static str {
        self.into()
    }
}

/// `go_on` is asked at the start and every few tenths of a millisecond, and `false` ends the search with `Unknown`.
pub fn solve(board: &Board, position: &Position, go_on: &mut dyn FnMut() -> bool) -> Verdict {
    solve_with_cover(board, position, &|lower, upper| board.layout().overlap(lower, upper), go_on)
}

/// As `solve`, with `covers(lower, upper)` in place of the layout. It is asked only about tiles on the board.
pub(super) fn solve_with_cover(
    board: &Board,
    position: &Position,
    covers: &impl Fn(TileId, TileId) -> bool,
    go_on: &mut dyn FnMut() -> bool,
) -> Verdict {
    if position.is_won() {
        return Verdict::Winnable(Vec::new());
    }
    if position.is_bar_full(board) || !has_whole_matches(board, position) {
        return Verdict::Lost;
    }
    let effort = &mut Effort::new(go_on);
    match (position.remaining() - position.bar().len()).div_ceil(64) {
        ..=2 => search(&Remainder::<2>::new(board, position, covers), effort),
        3 => search(&Remainder::<3>::new(board, position, covers), effort),
        4 => search(&Remainder::<4>::new(board, position, covers), effort),
        5..=6 => search(&Remainder::<6>::new(board, position, covers), effort),
        _ => search(&Remainder::<{ MAX_TILES.div_ceil(64) }>::new(board, position, covers), effort),
    }
}

/// Takes turns, since nothing tells in advance which end of a board is the hard one.
fn search<const WORDS: usize>(remainder: &Remainder<WORDS>, effort: &mut Effort) -> Verdict {
    let mut forward = Beam::new(remainder, Forward::new(remainder));
    let mut backward = Beam::new(remainder, Backward::new(remainder));
    loop {
        let outcome = match (forward.handicap(), backward.handicap()) {
            (None, None) => return Verdict::Unknown,
            (Some(ahead), Some(behind)) if behind < ahead => backward.attempt(effort),
            (Some(_), _) => forward.attempt(effort),
            (None, Some(_)) => backward.attempt(effort),
        };
        match outcome {
            BeamOutcome::Won(matches) => return Verdict::Winnable(remainder.picks(&matches)),
            BeamOutcome::Exhausted => return Verdict::Lost,
            BeamOutcome::Stopped => return Verdict::Unknown,
            BeamOutcome::TooNarrow => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::ChaCha8Rng;
    use rand::{RngExt, SeedableRng};

    use super::step::SearchDirection;
    use super::*;
    use crate::tiles::board::Rules;
    use crate::tiles::layout::{Layout, Spot};

    fn wins_alone(remainder: &Remainder<1>, direction: impl SearchDirection<1>) -> bool {
        let mut beam = Beam::new(remainder, direction);
        while beam.handicap().is_some() {
            match beam.attempt(&mut Effort::new(&mut || true)) {
                BeamOutcome::Won(_) => return true,
                BeamOutcome::Exhausted => return false,
                BeamOutcome::TooNarrow | BeamOutcome::Stopped => {}
            }
        }
        panic!("a small position was not decided");
    }

    /// `solve` takes the first answer, so from outside a fault in one direction could hide behind the other.
    #[test]
    fn each_direction_alone_reaches_the_same_verdict() {
        let rng = &mut ChaCha8Rng::seed_from_u64(1);
        let mut wins = 0;
        for _ in 0..3000 {
            let match_size = rng.random_range(2..=4);
            let rules = Rules { slots: match_size + rng.random_range(0..=4), match_size };
            let mut kinds = Vec::new();
            for _ in 0..36 / match_size {
                let kind = rng.random_range(0..7);
                (0..match_size).for_each(|_| kinds.insert(rng.random_range(..=kinds.len()), kind));
            }
            let spot = |_| Spot { x: rng.random_range(0..12), y: rng.random_range(0..3), pile: false };
            let board = Board::new(rules, Layout::new(2, (0..36).map(spot).collect()).unwrap(), kinds).unwrap();
            let mut position = Position::start(&board);
            for tile in (rng.random_range(28..=36)..36).rev() {
                position.pick(&board, tile);
                if position.is_bar_full(&board) {
                    position.shelve();
                }
            }
            let remainder = &Remainder::new(&board, &position, &|lower, upper| board.layout().overlap(lower, upper));
            let forward = wins_alone(remainder, Forward::new(remainder));
            assert_eq!(forward, wins_alone(remainder, Backward::new(remainder)), "{board:?} {position:?}");
            wins += usize::from(forward);
        }
        assert!((600..2400).contains(&wins), "{wins} wins make a lopsided sample");
    }
}
