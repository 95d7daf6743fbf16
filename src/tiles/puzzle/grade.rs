//! How hard a puzzle is, and which a player gets next.

use std::ops::RangeInclusive;

/// From 1 to 5. A new player starts at the default, which is 1.
///
/// ```
/// use sheepstack::tiles::puzzle::{Grade, losing_choices, puzzle_deal};
///
/// let grade = Grade::default();
/// let board = puzzle_deal(grade, &mut rand::rng()).board;
/// assert!(losing_choices(&board).is_some_and(|choices| grade.band().contains(&choices)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grade {
    index: u8,
}

impl Grade {
    pub const ALL: [Self; 5] =
        [Self { index: 0 }, Self { index: 1 }, Self { index: 2 }, Self { index: 3 }, Self { index: 4 }];

    pub fn new(number: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|grade| grade.number() == number)
    }

    pub fn number(self) -> u8 {
        self.index + 1
    }

    /// How many choices can lose a puzzle of this grade, as `losing_choices` counts them.
    pub fn band(self) -> RangeInclusive<usize> {
        [1..=2, 3..=4, 5..=6, 7..=8, 9..=18][self.index()].clone()
    }

    /// The grade whose band holds this number, or else the nearest.
    pub(crate) fn with_choices(choices: usize) -> Self {
        Self::ALL.into_iter().rfind(|grade| *grade.band().start() <= choices).unwrap_or_default()
    }

    /// The next grade on a simple ladder, after a try at a puzzle of grade `played`. It moves by one, but a win below
    /// this grade or a loss above it says nothing new.
    pub fn after(self, played: Self, won: bool) -> Self {
        match won {
            true if played >= self => Self::new(self.number() + 1).unwrap_or(self),
            false if played <= self => Self::new(self.number() - 1).unwrap_or(self),
            _ => self,
        }
    }

    pub(super) fn index(self) -> usize {
        self.index.into()
    }

    pub(super) fn kinds(self) -> usize {
        [8, 10, 11, 12, 13][self.index()]
    }
}
