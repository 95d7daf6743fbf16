//! A hint with its reason: the way to the next match, or the props that would bring a win back.

use super::board::Kind;
use super::game::{Game, Status};
use super::layout::TileId;
use super::line;
use super::moves::{Hint, Prop};
use super::outlook::{Outlook, Picks};
use super::rescue;
use super::sight;
use super::solve::{Verdict, solve};

/// How many matches in sight are put to the solver, when its own line begins with a hidden tile.
const MAX_ALTERNATIVES: usize = 12;

/// It names no tile, and no tile's kind, that the player cannot see. Its names are part of the stored format.
///
/// ```
/// use sheepstack::tiles::game::{Allowance, Game};
/// use sheepstack::tiles::moves::{Hint, Move};
/// use sheepstack::tiles::{advice::advise, campaign::warm_up};
///
/// let mut game = Game::new(warm_up(&mut rand::rng()).board, Allowance::Casual);
/// let Hint::Tile(tile) = advise(&game, &mut || true).hint() else { unreachable!() };
/// game.play(&Move::Pick(tile))?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Advice {
    /// These picks, all in sight, make a match of this kind and keep the win.
    Match { picks: Vec<TileId>, kind: Kind },
    /// These picks keep the win. The way to the next match goes on through a tile that cannot be seen yet.
    Dig { picks: Vec<TileId> },
    /// No winning line is left. There is one after these props, used in this order.
    Rescue(Vec<Prop>),
    /// No winning line is left, and no props that the game allows can bring one back.
    Hopeless,
    /// No winning line is left. No rescue was found, and none was ruled out.
    NoRescueFound,
    /// The search ran out before it could tell whether a winning line is left.
    NotFound,
}

impl Advice {
    /// What the game records.
    pub fn hint(&self) -> Hint {
        match self {
            Self::Match { picks, .. } | Self::Dig { picks } => {
                picks.first().map_or(Hint::NotFound, |&tile| Hint::Tile(tile))
            }
            Self::Rescue(_) | Self::Hopeless | Self::NoRescueFound => Hint::NoWin,
            Self::NotFound => Hint::NotFound,
        }
    }
}

/// Searches until it has an answer or `go_on` says no. A game that is already won gets `NotFound`.
pub fn advise(game: &Game, go_on: &mut dyn FnMut() -> bool) -> Advice {
    match solve(game.board(), game.position(), go_on) {
        Verdict::Winnable(line) if game.status() == Status::Playing => explain(game, &line, go_on),
        Verdict::Winnable(_) | Verdict::Unknown => Advice::NotFound,
        Verdict::Lost => rescue::find(game, go_on),
    }
}

fn explain(game: &Game, line: &[TileId], go_on: &mut dyn FnMut() -> bool) -> Advice {
    let board = game.board();
    let position = game.position();
    let hidden = sight::hidden(board, position);
    let as_match = |picks: Vec<TileId>| Advice::Match { kind: position.kind(picks[picks.len() - 1]), picks };
    let mut picks = line::first_match(board, position, line);
    let Some(first_hidden) = picks.iter().position(|tile| hidden.contains(tile)) else { return as_match(picks) };
    let outlook = Outlook::new(board, position);
    let ways = outlook.all_matches(outlook.now(), Picks::MAX);
    let mut in_sight = ways.into_iter().take(MAX_ALTERNATIVES).map(|way| outlook.tiles(way));
    picks.truncate(first_hidden);
    in_sight
        .find(|picks| line::win_after(board, position, picks, go_on).is_some())
        .map_or(Advice::Dig { picks }, as_match)
}
