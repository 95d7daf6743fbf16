//! Where in a replay a visitor is. Both games' viewers share it.

use crate::web::problem::Problem;
use crate::web::visit::Visit;

/// The move list shows at most this many moves, around the current one.
const LISTED_MOVES: usize = 700;

#[derive(Clone, Copy)]
pub struct Playhead {
    /// The number of moves played.
    pub step: usize,
    pub last: usize,
    pub autoplay: bool,
}

impl Playhead {
    /// A step past the end is the end. Whatever a chat app added after the digits is ignored.
    pub fn read(visit: &Visit, last: usize) -> Result<Self, Problem> {
        let query = visit.query();
        let leading_number = |text: &str| {
            let digits =
                text.split(|letter: char| !letter.is_ascii_digit()).next().filter(|digits| !digits.is_empty())?;
            Some(digits.parse().unwrap_or(usize::MAX))
        };
        let step = query.read("step", "field-not-number", leading_number)?.unwrap_or(0).min(last);
        let autoplay = query.text("play").is_some() && last > 0;
        Ok(Self { step: if autoplay && step == last { 0 } else { step }, last, autoplay })
    }

    /// The numbers of the moves to list, from 1.
    pub fn listed(&self) -> std::ops::RangeInclusive<usize> {
        let end = (self.step + LISTED_MOVES / 2).max(LISTED_MOVES).min(self.last);
        end.saturating_sub(LISTED_MOVES) + 1..=end
    }
}
