//! How a game went, step by step, and where it came nearest to being lost.

use super::game::{Allowance, Game};
use super::layout::TileId;
use super::line;
use super::moves::{Move, Prop};
use super::sight;

/// Looking at a position is slow beside playing a move, so only the latest of many equal peaks are looked at.
const MAX_PEAKS: usize = 16;

/// One step of a game. Step N is the position after N moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    /// How many tiles the bar holds.
    pub bar: usize,
    /// The prop that led here.
    pub prop: Option<Prop>,
    /// Whether a match led here.
    pub matched: bool,
}

/// The step at which the bar was fullest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClosestCall {
    pub step: usize,
    /// How many slots were empty. At zero only a prop could save the game.
    pub room: usize,
    pub escape: Escape,
}

/// What eased the bar. A match is described as it lay after the match or prop before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Escape {
    FreeMatch,
    /// A match that took digging, all through tiles in sight.
    CoveredMatch,
    /// A match that took a tile which could not be seen.
    HiddenMatch,
    Prop(Prop),
}

/// Every step from the start to the end, so one more than the game has moves.
pub fn course(game: &Game) -> Vec<Moment> {
    let mut replay = Game::new(game.board().clone(), Allowance::Casual);
    let mut moments = vec![Moment { bar: 0, prop: None, matched: false }];
    for played in game.log().iter() {
        replay.play(&played).expect("casual rules allow every move that was once legal");
        let bar = replay.position().bar().len();
        let matched = replay.matched().is_some();
        moments.push(Moment { bar, prop: played.prop(), matched });
    }
    moments
}

/// Of the steps with the fullest bar that a match or a prop followed, the latest with the narrowest escape.
pub fn closest_call(game: &Game) -> Option<ClosestCall> {
    let moments = course(game);
    let eases = |moment: &Moment| moment.matched || moment.prop.is_some_and(|prop| prop != Prop::Hint);
    let escapes = (1..moments.len()).filter(|&step| eases(&moments[step]));
    let fullest = escapes.clone().map(|step| moments[step - 1].bar).max()?;
    let peaks = escapes.map(|step| step - 1).filter(|&step| moments[step].bar == fullest);
    let room = usize::from(game.board().rules().slots) - fullest;
    if let Some((step, prop)) = peaks.clone().rev().find_map(|step| Some((step, moments[step + 1].prop?))) {
        return Some(ClosestCall { step, room, escape: Escape::Prop(prop) });
    }
    let peaks: Vec<usize> = peaks.collect();
    let (moves, mut replay): (Vec<Move>, _) = (game.log().iter().collect(), game.rewound(0));
    let calls = peaks[peaks.len().saturating_sub(MAX_PEAKS)..].iter().map(|&step| {
        let start = moments[..=step].iter().rposition(eases).unwrap_or(0);
        for played in &moves[replay.log().count()..start] {
            replay.play(played).expect("casual rules allow every move that was once legal");
        }
        ClosestCall { step, room, escape: escape_by(&replay, &moves[start..=step]) }
    });
    calls.max_by_key(|call| (call.escape == Escape::HiddenMatch, call.escape == Escape::CoveredMatch))
}

/// `moves` are picks and hints that lead from `game` to a match.
fn escape_by(game: &Game, moves: &[Move]) -> Escape {
    let as_pick = |played: &Move| if let Move::Pick(tile) = *played { Some(tile) } else { None };
    let picks: Vec<TileId> = moves.iter().filter_map(as_pick).collect();
    let needed = line::first_match(game.board(), game.position(), &picks);
    let hidden = sight::hidden(game.board(), game.position());
    if needed.iter().all(|&tile| game.position().is_free(game.board(), tile)) {
        Escape::FreeMatch
    } else if needed.iter().all(|tile| !hidden.contains(tile)) {
        Escape::CoveredMatch
    } else {
        Escape::HiddenMatch
    }
}
