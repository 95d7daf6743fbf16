//! The rules: both snakes move, then collisions are judged.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::arena::{Arena, Cell};
use crate::variants::named;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Side {
    A,
    B,
}
named!(Side);

impl Side {
    pub const BOTH: [Self; 2] = Self::ALL;

    pub fn other(self) -> Self {
        match self {
            Self::A => Self::B,
            Self::B => Self::A,
        }
    }

    /// This side's place in any pair, such as a turn's directions.
    pub fn index(self) -> usize {
        self as usize
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
}
named!(Direction);

impl Direction {
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.name() == name)
    }

    /// The change in x and y.
    pub fn offset(self) -> (i8, i8) {
        match self {
            Self::Up => (0, -1),
            Self::Right => (1, 0),
            Self::Down => (0, 1),
            Self::Left => (-1, 0),
        }
    }
}

/// Why a snake is out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Cause {
    Wall,
    /// It ran into either snake's body.
    Snake,
    /// The heads reached one cell, or swapped cells.
    HeadOn,
    Timeout,
    Resigned,
    ScriptFault,
}
named!(Cause);

impl Cause {
    /// A crash follows from the moves. The other causes are forfeits.
    pub fn is_crash(self) -> bool {
        matches!(self, Self::Wall | Self::Snake | Self::HeadOn)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// Why each side is out. At least one is.
    pub causes: [Option<Cause>; 2],
}

impl Outcome {
    /// `None` is a draw.
    pub fn winner(self) -> Option<Side> {
        Side::BOTH.into_iter().find(|side| self.causes[side.index()].is_none())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the duel is over")]
pub struct Over;

/// Snakes grow on turns 1 to 10, then on 13, 16, 19 and so on.
pub fn grows_on(turn: usize) -> bool {
    turn <= 10 || turn % 3 == 1
}

/// Growth fills the arena, so no duel lasts 200 turns.
///
/// ```
/// use sheepstack::duel::arena::{Arena, Size};
/// use sheepstack::duel::game::{Direction, Duel, Side};
///
/// // A starts at the bottom left, so going left takes it into the wall.
/// let mut duel = Duel::new(Arena::new(Size::Wide, [])?);
/// duel.play([Direction::Left, Direction::Down])?;
/// assert_eq!(duel.outcome().and_then(|outcome| outcome.winner()), Some(Side::B));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Duel {
    arena: Arena,
    turns: Vec<[Direction; 2]>,
    snakes: [Vec<Cell>; 2],
    causes: [Option<Cause>; 2],
}

impl Duel {
    pub fn new(arena: Arena) -> Self {
        let snakes = Side::BOTH.map(|side| vec![arena.start(side)]);
        Self { arena, turns: Vec::new(), snakes, causes: [None; 2] }
    }

    pub fn arena(&self) -> &Arena {
        &self.arena
    }

    pub fn turns(&self) -> &[[Direction; 2]] {
        &self.turns
    }

    /// The number of the turn being chosen, counted from 1.
    pub fn next_turn(&self) -> usize {
        self.turns.len() + 1
    }

    /// Head first, and never empty. After a crash the head lies on what it hit.
    pub fn snake(&self, side: Side) -> &[Cell] {
        &self.snakes[side.index()]
    }

    pub fn head(&self, side: Side) -> Cell {
        self.snake(side)[0]
    }

    /// The way that a snake last went. At the start it faces away from its corner.
    pub fn heading(&self, side: Side) -> Direction {
        self.turns().last().unwrap_or(&[Direction::Up, Direction::Down])[side.index()]
    }

    pub fn outcome(&self) -> Option<Outcome> {
        (self.causes != [None; 2]).then_some(Outcome { causes: self.causes })
    }

    pub fn play(&mut self, directions: [Direction; 2]) -> Result<(), Over> {
        self.ensure_playing()?;
        let grows = grows_on(self.next_turn());
        for (snake, direction) in self.snakes.iter_mut().zip(directions) {
            snake.insert(0, snake[0].step(direction));
            if !grows {
                snake.pop();
            }
        }
        self.turns.push(directions);
        self.causes = Side::BOTH.map(|side| self.crash(side));
        Ok(())
    }

    /// Ends the duel between turns, as a draw if both sides forfeit. With no cause at all, play goes on.
    /// The causes must not be crashes, which only `play` can judge.
    pub fn forfeit(&mut self, causes: [Option<Cause>; 2]) -> Result<(), Over> {
        debug_assert!(!causes.into_iter().flatten().any(Cause::is_crash), "a crash is not a forfeit");
        self.ensure_playing()?;
        self.causes = causes;
        Ok(())
    }

    /// The duel after its first `turns` turns. From the last turn on, that is the whole duel with any forfeit.
    pub fn rewound(&self, turns: usize) -> Self {
        if turns >= self.turns.len() {
            return self.clone();
        }
        let mut earlier = Self::new(self.arena.clone());
        for &directions in &self.turns[..turns] {
            earlier.play(directions).expect("only the last turn can end a duel");
        }
        earlier
    }

    fn ensure_playing(&self) -> Result<(), Over> {
        if self.outcome().is_some() { Err(Over) } else { Ok(()) }
    }

    /// Judges a snake after both have moved, so each has a neck.
    fn crash(&self, side: Side) -> Option<Cause> {
        let own = self.snake(side);
        let other = self.snake(side.other());
        let head = own[0];
        if self.arena.is_wall(head) {
            Some(Cause::Wall)
        } else if head == other[0] || (head == other[1] && other[0] == own[1]) {
            Some(Cause::HeadOn)
        } else if own[1..].contains(&head) || other.contains(&head) {
            Some(Cause::Snake)
        } else {
            None
        }
    }
}
