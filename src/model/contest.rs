//! How two games on one deal compare: most tiles cleared, then fewest props, then least time.

use std::cmp::Ordering;

use strum::{IntoStaticStr, VariantArray};

use crate::clock::Millis;
use crate::tiles::game::Game;
use crate::variants::named;

/// The figures that a game is judged by.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Score {
    pub is_won: bool,
    pub cleared: usize,
    pub props: u16,
    /// A portable link holds no time.
    pub millis: Option<Millis>,
}

/// How one game stands against another.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Outcome {
    Ahead,
    Behind,
    Level,
    /// The answer was not its player's first sight of the deal.
    Unranked,
}
named!(Outcome);

/// The first figure in which two games differ, and by how much.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Margin {
    Tiles(usize),
    Props(u16),
    Time(Millis),
}

/// The better of two games, as the first one's player sees it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lead {
    pub outcome: Outcome,
    pub margin: Margin,
}

impl Lead {
    fn new(own: Ordering, margin: Margin) -> Self {
        let outcome = match own {
            Ordering::Greater => Outcome::Ahead,
            Ordering::Less => Outcome::Behind,
            Ordering::Equal => Outcome::Level,
        };
        Self { outcome, margin }
    }

    fn in_tiles(own: usize, rival: usize) -> Self {
        Self::new(own.cmp(&rival), Margin::Tiles(own.abs_diff(rival)))
    }

    fn in_props(own: u16, rival: u16) -> Self {
        Self::new(rival.cmp(&own), Margin::Props(own.abs_diff(rival)))
    }
}

impl Score {
    pub fn of(game: &Game, millis: Option<Millis>) -> Self {
        Self { is_won: game.position().is_won(), cleared: game.position().cleared(), props: game.total_uses(), millis }
    }

    /// Both games are over.
    pub fn against(self, rival: Self) -> Lead {
        if self.cleared != rival.cleared {
            return Lead::in_tiles(self.cleared, rival.cleared);
        }
        if self.props != rival.props {
            return Lead::in_props(self.props, rival.props);
        }
        let saved = rival.millis.zip(self.millis).map_or(0, |(theirs, own)| theirs - own);
        Lead::new(saved.cmp(&0), Margin::Time(saved.abs()))
    }

    /// This game is still on. The rival is taken to have cleared their tiles evenly, `match_size` at a time, which tells
    /// nothing of their picks. Against a win, props come first, since time will count only if they are equal.
    pub fn against_pace(self, rival: Self, match_size: usize) -> Lead {
        if rival.is_won && self.props != rival.props {
            return Lead::in_props(self.props, rival.props);
        }
        let whole = rival.millis.unwrap_or(0);
        let elapsed = self.millis.unwrap_or(0).max(0);
        let by_now = if elapsed < whole { (rival.cleared as i64 * elapsed / whole) as usize } else { rival.cleared };
        Lead::in_tiles(self.cleared, by_now - by_now % match_size)
    }
}

/// The running score of two players, as the first sees it.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Rivalry {
    pub won: usize,
    pub lost: usize,
}

impl Rivalry {
    pub fn games(self) -> usize {
        self.won + self.lost
    }
}
