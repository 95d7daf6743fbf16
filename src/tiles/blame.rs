//! Tells error from luck. A review finds the move that lost a game; this says whether the player could have known.

use super::board::{Board, Kind};
use super::game::Game;
use super::layout::TileId;
use super::line;
use super::moves::Move;
use super::outlook::{Outlook, Picks};
use super::position::Position;
use super::review::Review;
pub use super::safer::{Advantage, Safer, safer_matches};
use super::{safer, sight};

/// What lost a game. `step` is the position before the move that lost it, which is move `step + 1`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Blame {
    /// The tiles then in sight prove the move wrong.
    Mistake { step: usize, proof: Proof },
    /// The tiles then in sight showed a clearly safer match. It may be at an earlier step, where the trouble began.
    Risk {
        step: usize,
        safer: Safer,
        /// Picks that win from `step`, beginning with that match.
        win: Vec<TileId>,
    },
    /// They did neither.
    Luck {
        step: usize,
        /// How a win went on, up to the first match that needs a tile which could not be seen. Empty after a shuffle.
        picks: Vec<TileId>,
        /// Those of `picks` that could not be seen.
        hidden: Vec<TileId>,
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
    /// Too many tiles were in sight to weigh them all.
    Unclear,
}

impl Blame {
    /// `review` must be of `game`. Its searches are bounded, and give the same answer every time.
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
            Self::Mistake { .. } | Self::Risk { .. } => "mistake",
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
        let unseen = sight::hidden(board, position);
        let mistake = |picks: Vec<TileId>, to_the_end| {
            let kind = position.kind(*picks.last()?);
            Some(Self::Mistake { step, proof: Proof { picks, kind, to_the_end } })
        };
        match played {
            Move::Shuffle(_) => return Some(Self::Luck { step, picks: vec![], hidden: vec![] }),
            // With nothing hidden, the solver knew no more than the player did.
            _ if unseen.is_empty() => return mistake(line::first_match(board, position, line), true),
            Move::Pick(tile) => match judge(board, position, tile) {
                Judgement::ThrewAway(picks) => return mistake(picks, false),
                Judgement::Unclear => return None,
                Judgement::Reasonable => {}
            },
            _ => {}
        }
        if let Some((step, safer, win)) = safer::find(game, step) {
            return Some(Self::Risk { step, safer, win });
        }
        let mut picks = Vec::new();
        let mut hidden = Vec::new();
        for group in line::by_match(board, position, line) {
            picks.extend(group);
            hidden.extend(group.iter().filter(|tile| unseen.contains(tile)));
            if !hidden.is_empty() {
                break;
            }
        }
        Some(Self::Luck { step, picks, hidden })
    }
}

/// Judges the pick of a free tile by what the player could be sure of.
pub fn judge(board: &Board, position: &Position, tile: TileId) -> Judgement {
    let outlook = Outlook::new(board, position);
    if outlook.is_partial {
        return Judgement::Unclear;
    }
    let Some((pick, _)) = outlook.free_tile(tile) else { return Judgement::Reasonable };
    let after = outlook.after(outlook.now(), pick);
    // A buried tile could lie right under any other. The page counts the tiles, so a player can tell if there is one.
    let has_buried = sight::visible(board, position).len() < position.board_tiles().count();
    let sure = if has_buried { outlook.open } else { Picks::MAX };
    let is_match = after.bar.held(position.kind(tile)) == 0;
    match outlook.all_matches(outlook.now(), sure).first() {
        Some(&picks) if !is_match && outlook.all_matches(after, sure).is_empty() => {
            Judgement::ThrewAway(outlook.tiles(picks))
        }
        _ => Judgement::Reasonable,
    }
}
