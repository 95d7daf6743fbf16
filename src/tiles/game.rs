//! A game is a board and a list of moves. `Game::play` is the only transition.

use super::board::{Board, Kind};
use super::layout::{Spot, TileId};
use super::moves::{Hint, Move, MoveLog, Prop};
use super::position::Position;
use super::undo::UndoStack;

pub const MAX_MOVES: usize = 5000;
/// A shuffle is recorded whole. With none past this length of log, any game fits a portable link.
const MAX_WORDS_TO_SHUFFLE: usize = 23_000;

/// Which props a game allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Allowance {
    /// One revive, and any number of the others.
    Casual,
    /// One of each, and no hint.
    Ranked,
    /// A puzzle's.
    NoProps,
}

impl Allowance {
    /// `None` is no limit.
    fn limit(self, prop: Prop) -> Option<u16> {
        match (self, prop) {
            (Self::NoProps, _) => Some(0),
            (_, Prop::Revive) => Some(1),
            (Self::Casual, _) => None,
            (Self::Ranked, Prop::Hint) => Some(0),
            (Self::Ranked, _) => Some(1),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Playing,
    /// A ranked game's bar is full, and the player has yet to revive or decline.
    Stuck,
    Won,
    Lost,
}

impl Status {
    pub fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Lost)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Illegal {
    #[error("the game is over")]
    Over,
    #[error("the bar is full")]
    BarFull,
    #[error("the tile is covered")]
    Covered,
    #[error("the tile is not there")]
    Gone,
    #[error("no use of the prop is left")]
    Spent,
    #[error("the prop has nothing to act on")]
    Pointless,
    #[error("the shuffle does not hold the board's own tiles")]
    ForeignShuffle,
}

/// The first move of a list that the rules refuse, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {number} is illegal: {reason}")]
pub struct IllegalMove {
    pub number: usize,
    pub reason: Illegal,
}

/// A board, and the moves that have been played on it.
///
/// ```
/// use sheepstack::tiles::campaign::warm_up;
/// use sheepstack::tiles::game::{Allowance, Game, Illegal};
/// use sheepstack::tiles::moves::Move;
///
/// let deal = warm_up(&mut rand::rng());
/// let pick = Move::Pick(deal.solution[0]);
/// let mut game = Game::new(deal.board, Allowance::Casual);
/// game.play(&pick)?;
/// assert_eq!(game.play(&pick), Err(Illegal::Gone));
/// game.play(&Move::Undo)?;
/// assert!(game.position().bar().is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    board: Board,
    allowance: Allowance,
    position: Position,
    /// The picks since the last prop that undo cannot pass.
    undoable: UndoStack,
    log: MoveLog,
    uses: [u16; Prop::ALL.len()],
    resigned: bool,
    hint: Option<Hint>,
    matched: Option<Kind>,
}

impl Game {
    pub fn new(board: Board, allowance: Allowance) -> Self {
        Self {
            position: Position::start(&board),
            board,
            allowance,
            undoable: UndoStack::default(),
            log: MoveLog::default(),
            uses: Default::default(),
            resigned: false,
            hint: None,
            matched: None,
        }
    }

    pub fn replay(
        board: Board,
        allowance: Allowance,
        moves: impl IntoIterator<Item = Move>,
    ) -> Result<Self, IllegalMove> {
        let mut game = Self::new(board, allowance);
        for (played, number) in moves.into_iter().zip(1..) {
            game.play(&played).map_err(|reason| IllegalMove { number, reason })?;
        }
        Ok(game)
    }

    /// The same game after its first `moves` moves. A ranked game becomes a casual one.
    pub fn rewound(&self, moves: usize) -> Self {
        let allowance = if self.allowance == Allowance::Ranked { Allowance::Casual } else { self.allowance };
        Self::replay(self.board.clone(), allowance, self.log.iter().take(moves))
            .expect("casual rules allow every move that was once legal")
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn log(&self) -> &MoveLog {
        &self.log
    }

    pub fn allowance(&self) -> Allowance {
        self.allowance
    }

    /// The answer, if the last move was a hint.
    pub fn hint(&self) -> Option<Hint> {
        self.hint
    }

    /// The kind that the last move made vanish.
    pub fn matched(&self) -> Option<Kind> {
        self.matched
    }

    /// The pick that undo would take back.
    pub fn last_pick(&self) -> Option<TileId> {
        self.undoable.last().map(|picked| picked.tile)
    }

    /// The stack of the shelf that the last pick came from, unless it came from the board.
    pub(crate) fn last_stack(&self) -> Option<usize> {
        self.undoable.last()?.stack.map(usize::from)
    }

    pub fn uses(&self, prop: Prop) -> u16 {
        self.uses[prop as usize]
    }

    pub fn total_uses(&self) -> u16 {
        self.uses.iter().sum()
    }

    /// `None` is no limit.
    pub fn uses_left(&self, prop: Prop) -> Option<u16> {
        if prop == Prop::Shuffle && self.log.words().len() > MAX_WORDS_TO_SHUFFLE {
            return Some(0);
        }
        self.allowance.limit(prop).map(|limit| limit - self.uses(prop))
    }

    /// An estimate of the memory that the game holds beyond its own size.
    pub fn heap_bytes(&self) -> usize {
        // Each tile has a spot and a kind, and after a shuffle a second kind. Each pick is a word in two lists.
        self.board.kinds().len() * (size_of::<Spot>() + 2) + self.log.words().len() * 5 + size_of::<Position>()
    }

    pub fn status(&self) -> Status {
        if self.position.is_won() {
            Status::Won
        } else if self.is_closed() {
            Status::Lost
        } else if !self.position.is_bar_full(&self.board) {
            // Tiles of an unfair board can be left in the bar with nothing more to pick.
            let only_bar_left = self.position.remaining() == self.position.bar().len();
            if only_bar_left { Status::Lost } else { Status::Playing }
        } else if self.allowance == Allowance::Ranked && self.uses_left(Prop::Revive) != Some(0) {
            Status::Stuck
        } else {
            Status::Lost
        }
    }

    /// Whether no move at all can follow. A casual loss is not closed: undo or revive reopens it.
    fn is_closed(&self) -> bool {
        self.resigned || self.log.count() >= MAX_MOVES || self.position.is_won()
    }

    fn check_playing(&self) -> Result<(), Illegal> {
        match self.status() {
            Status::Playing => Ok(()),
            Status::Stuck => Err(Illegal::BarFull),
            Status::Won | Status::Lost => Err(Illegal::Over),
        }
    }

    /// Whether any prop may be used now. After a loss, that would reopen the game.
    pub(crate) fn has_usable_prop(&self) -> bool {
        Prop::ALL.into_iter().any(|prop| self.check_prop(prop).is_ok())
    }

    /// Whether tiles were put on the shelf at any point.
    pub(crate) fn has_used_shelf(&self) -> bool {
        self.uses(Prop::Shelve) + self.uses(Prop::Revive) > 0
    }

    pub fn check_prop(&self, prop: Prop) -> Result<(), Illegal> {
        let mends_a_loss = prop == Prop::Revive || (prop == Prop::Undo && self.allowance == Allowance::Casual);
        if self.is_closed() || !mends_a_loss {
            self.check_playing()?;
        }
        if self.uses_left(prop) == Some(0) {
            return Err(Illegal::Spent);
        }
        let has_effect = match prop {
            Prop::Undo => self.last_pick().is_some(),
            Prop::Shuffle => self.position.board_tiles().next().is_some(),
            Prop::Shelve => !self.position.bar().is_empty(),
            Prop::Revive => self.position.is_bar_full(&self.board),
            Prop::Hint => true,
        };
        if has_effect { Ok(()) } else { Err(Illegal::Pointless) }
    }

    fn check_free(&self, tile: TileId) -> Result<(), Illegal> {
        self.check_playing()?;
        let shelved = || self.position.shelf().iter().any(|stack| stack.contains(&tile));
        if self.position.is_free(&self.board, tile) {
            Ok(())
        } else if self.position.is_on_board(tile) || shelved() {
            Err(Illegal::Covered)
        } else {
            Err(Illegal::Gone)
        }
    }

    /// Plays one move. An illegal move changes nothing.
    pub fn play(&mut self, played: &Move) -> Result<(), Illegal> {
        if let Some(prop) = played.prop() {
            self.check_prop(prop)?;
        }
        let mut hint = None;
        let mut matched = None;
        match *played {
            Move::Pick(tile) => {
                self.check_free(tile)?;
                let picked = self.position.pick(&self.board, tile);
                matched = picked.matched_at.map(|_| self.position.kind(tile));
                self.undoable.push(picked);
            }
            Move::Undo => self.undoable.take_back(&self.board, &mut self.position),
            Move::Shuffle(ref kinds) => {
                if !self.position.redeal(kinds) {
                    return Err(Illegal::ForeignShuffle);
                }
                self.undoable = UndoStack::starting_at(&self.position);
            }
            Move::Shelve | Move::Revive => {
                self.position.shelve();
                self.undoable = UndoStack::starting_at(&self.position);
            }
            Move::Hint(answer) => {
                if let Hint::Tile(tile) = answer {
                    self.check_free(tile)?;
                }
                hint = Some(answer);
            }
            Move::Resign if self.is_closed() => return Err(Illegal::Over),
            Move::Resign => self.resigned = true,
        }
        if let Some(prop) = played.prop() {
            self.uses[prop as usize] += 1;
        }
        (self.hint, self.matched) = (hint, matched);
        self.log.push(played);
        Ok(())
    }
}
