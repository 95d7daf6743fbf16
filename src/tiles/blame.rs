//! Tells error from luck. A review finds the move that lost a game; this says whether the player could have known.

use super::board::{Board, Kind};
use super::game::Game;
use super::layout::TileId;
use super::line;
use super::moves::Move;
use super::outlook::{Outlook, RanOut, Trust};
use super::position::Position;
use super::review::Review;

/// What lost a game. `step` is the position before the move that lost it, which is move `step + 1`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Blame {
    /// The tiles then in sight prove the move wrong.
    Mistake { step: usize, proof: Proof },
    /// They do not.
    Luck {
        step: usize,
        /// How a win went on, up to the first match that needs a tile which could not be seen. Empty after a shuffle.
        picks: Vec<TileId>,
        /// Those of `picks` that could not be seen.
        hidden: Vec<TileId>,
        /// A winning match that showed, where the move left none. It is no proof: a buried tile could have blocked it.
        better_bet: Option<Vec<TileId>>,
    },
    /// A search ran out.
    Unclear,
    /// No move lost the game: it was won, given up while it could be won, or never winnable.
    None,
}

/// A safe match that was in sight.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    /// In order. The last makes the match.
    pub picks: Vec<TileId>,
    pub kind: Kind,
    /// Whether every tile was in sight, so that this match could be seen to lead to a win, and the move to a loss.
    /// Otherwise the match was sure, and the move left no sure one.
    pub to_the_end: bool,
}

/// What the tiles in sight say of one pick.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Judgement {
    /// These picks were sure to make a match, whatever was hidden, and after the pick none were.
    ThrewAway(Vec<TileId>),
    Reasonable,
    /// The search ran out.
    Unclear,
}

impl Blame {
    /// `review` must be of `game`. This runs no solver: it replays the game once, and its search is bounded.
    pub fn new(game: &Game, review: &Review) -> Self {
        match *review {
            Review::Won | Review::NeverWinnable | Review::Resigned { .. } => Self::None,
            Review::Mistake { winnable_at, lost_at: Some(lost_at), ref line } if lost_at == winnable_at + 1 => {
                Self::of_move(game, winnable_at, line).unwrap_or(Self::Unclear)
            }
            Review::Mistake { .. } | Review::Undecided => Self::Unclear,
        }
    }

    pub fn name(&self) -> &'static str {
        match self {
            Self::Mistake { .. } => "mistake",
            Self::Luck { .. } => "luck",
            Self::Unclear => "unclear",
            Self::None => "none",
        }
    }

    /// `line` wins from `step`, and nothing does after the next move.
    fn of_move(game: &Game, step: usize, line: &[TileId]) -> Option<Self> {
        let played = game.log().iter().nth(step)?;
        let before = game.rewound(step);
        let board = before.board();
        let position = before.position();
        line::played_out(board, position, line)?;
        let outlook = Outlook::new(board, position);
        let mistake = |picks: Vec<TileId>, to_the_end| {
            let kind = position.kind(*picks.last()?);
            Some(Self::Mistake { step, proof: Proof { picks, kind, to_the_end } })
        };
        let judgement = match played {
            Move::Shuffle(_) => return Some(Self::Luck { step, picks: vec![], hidden: vec![], better_bet: None }),
            // With nothing hidden, the solver knew no more than the player did.
            _ if outlook.is_complete() => return mistake(line::first_match(board, position, line), true),
            Move::Pick(tile) => judge_by(&outlook, tile),
            _ => Judgement::Reasonable,
        };
        match judgement {
            Judgement::ThrewAway(picks) => mistake(picks, false),
            Judgement::Unclear => None,
            Judgement::Reasonable => {
                let mut picks = Vec::new();
                let mut hidden = Vec::new();
                for group in line::by_match(board, position, line) {
                    picks.extend(group);
                    hidden.extend(group.iter().filter(|&&tile| !outlook.shows(tile)));
                    if !hidden.is_empty() {
                        break;
                    }
                }
                let better_bet = better_bet(&outlook, &played, line::first_match(board, position, line));
                Some(Self::Luck { step, picks, hidden, better_bet })
            }
        }
    }
}

/// Judges the pick of a free tile by what the player could see.
pub fn judge(board: &Board, position: &Position, tile: TileId) -> Judgement {
    judge_by(&Outlook::new(board, position), tile)
}

fn judge_by(outlook: &Outlook, tile: TileId) -> Judgement {
    let Some(after) = outlook.after(tile) else { return Judgement::Reasonable };
    match (outlook.matches(Trust::Nothing, 1), after.matches(Trust::Nothing, 1)) {
        (Ok(before), _) if before.is_empty() => Judgement::Reasonable,
        (_, Ok(left)) if !left.is_empty() => Judgement::Reasonable,
        (Ok(mut before), Ok(_)) => Judgement::ThrewAway(before.swap_remove(0)),
        (Err(RanOut), _) | (_, Err(RanOut)) => Judgement::Unclear,
    }
}

/// The winning match, if it was in sight and the move left not even the look of one.
fn better_bet(outlook: &Outlook, played: &Move, winning: Vec<TileId>) -> Option<Vec<TileId>> {
    let &Move::Pick(tile) = played else { return None };
    let is_blind = outlook.after(tile)?.matches(Trust::Appearances, 1).ok()?.is_empty();
    (is_blind && winning.iter().all(|&tile| outlook.shows(tile))).then_some(winning)
}
