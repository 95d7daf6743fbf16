//! Looks through a lost game for the move at which the careful player would clearly have done better.
//!
//! Only what could be seen makes a match safer. Hidden tiles can excuse a move, by spoiling that match, but never fault it.

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::board::{Board, Kind};
use super::difficulty::bot::Bot;
use super::difficulty::rating::Rating;
use super::difficulty::table::{Survey, Table};
use super::foresight::Habits;
use super::game::Game;
use super::layout::TileId;
use super::line;
use super::moves::Move;
use super::outlook::Outlook;
use super::position::Position;

/// A match is clearly safer if it leads to this many more in sight, or if the move left none.
const CLEAR_LEAD: usize = 2;
/// Or if it leads to as many, and digs a stack that is this much taller and at least twice as tall.
const CLEARLY_TALLER: u16 = 4;
/// How many safer matches are tried at the move that lost the game. Earlier moves get one.
const TRIES: usize = 6;
/// The careful bot plays on this many times after each choice.
const GAMES: u32 = 10;
/// It must win this share after the safer match, and that much less after the move.
const SAFE_RATE: f64 = 0.7;
const CLEAR_DROP: f64 = 0.5;
/// About a tenth of a second, in the unit of `Rating::work`.
const MAX_WORK: u32 = 4_000_000;
/// What asking the solver counts as.
const SOLVER_WORK: u32 = 100_000;

/// A match that the careful player would rather have made. It is no proof, since a buried tile could have blocked it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Safer {
    /// In order. The last makes the match.
    pub picks: Vec<TileId>,
    pub kind: Kind,
    pub advantage: Advantage,
}

/// What could be seen to speak for a match, beside the same figure for the move that was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advantage {
    /// How many matches in a row were in sight.
    MoreMatches { safer: usize, played: usize },
    /// The depth of the tallest free tile that is picked.
    TallerStack { safer: u16, played: u16 },
}

/// The matches in sight that are clearly safer than the pick of a free tile, best first.
pub fn safer_matches(board: &Board, position: &Position, tile: TileId) -> Vec<Safer> {
    safer_in(&Outlook::new(board, position), tile)
}

fn safer_in(outlook: &Outlook, tile: TileId) -> Vec<Safer> {
    let Some((pick, sighting)) = outlook.free_tile(tile).filter(|_| !outlook.is_partial) else { return Vec::new() };
    let after = outlook.after(outlook.now(), pick);
    let is_match = after.bar.held(sighting.kind) == 0;
    let ahead = Habits::THOROUGH.best_lines(outlook, after).first().map_or(0, |line| line.matches);
    let played = usize::from(is_match) + ahead;
    let mut found: Vec<Safer> = Vec::new();
    for line in Habits::THOROUGH.best_lines(outlook, outlook.now()) {
        let picks = outlook.tiles(line.first);
        if picks.contains(&tile) || found.iter().any(|earlier| earlier.picks == picks) {
            continue;
        }
        let tallest = outlook.each(line.first & outlook.open).map(|free| free.depth).max().unwrap_or(0);
        let is_taller = tallest >= sighting.depth + sighting.depth.max(CLEARLY_TALLER);
        let advantage = if played == 0 || line.matches >= played + CLEAR_LEAD {
            Advantage::MoreMatches { safer: line.matches, played }
        } else if !is_match && line.matches >= played && is_taller {
            Advantage::TallerStack { safer: tallest, played: sighting.depth }
        } else {
            continue;
        };
        let kind = outlook.each(line.first).last().expect("a match has picks").kind;
        found.push(Safer { picks, kind, advantage });
    }
    found
}

/// The latest step up to `last_winnable` with a safer match that would have helped, and a win that begins with it.
///
/// It looks no further back than the last prop that changed the position.
pub(super) fn find(game: &Game, last_winnable: usize) -> Option<(usize, Safer, Vec<TileId>)> {
    let board = game.board();
    let moves: Vec<Move> = game.log().iter().take(last_winnable + 1).collect();
    let mut work = 0;
    for (step, played) in moves.iter().enumerate().rev() {
        let tile = match *played {
            Move::Pick(tile) if work < MAX_WORK => tile,
            Move::Hint(_) => continue,
            _ => return None,
        };
        let before = game.rewound(step);
        let position = before.position();
        let outlook = Outlook::new(board, position);
        let is_fatal = step == last_winnable;
        for safer in safer_in(&outlook, tile).into_iter().take(if is_fatal { TRIES } else { 1 }) {
            work += SOLVER_WORK;
            let Some(win) = line::win_after(board, position, &safer.picks, &mut || true) else { continue };
            // A move that ran out of matches and lost the game needs no more evidence.
            let is_plain = is_fatal && matches!(safer.advantage, Advantage::MoreMatches { .. });
            if is_plain || matters(board, position, &safer.picks, tile, &mut work) {
                return Some((step, safer, win));
            }
        }
        work += outlook.work() + board.kinds().len().pow(2) as u32 / 4;
    }
    None
}

/// Whether the careful bot mostly wins after the safer picks, and clearly less often after the played one.
fn matters(board: &Board, position: &Position, safer: &[TileId], played: TileId, work: &mut u32) -> bool {
    // The bots cannot use a shelf.
    if position.shelf().iter().any(|stack| !stack.is_empty()) {
        return false;
    }
    let survey = Survey::new(board);
    let rng = &mut ChaCha8Rng::seed_from_u64(0);
    let mut win_rate = |picks: &[TileId]| {
        let mut start = Table::at(&survey, position);
        picks.iter().for_each(|&tile| start.pick(tile));
        let mut rating = Rating::default();
        while rating.games < GAMES && *work + rating.work < MAX_WORK {
            rating.play(Bot::Careful, &start, rng);
        }
        *work += rating.work;
        (rating.games == GAMES).then(|| rating.win_rate())
    };
    let Some(after_safer) = win_rate(safer).filter(|&rate| rate >= SAFE_RATE) else { return false };
    win_rate(&[played]).is_some_and(|after_played| after_played + CLEAR_DROP <= after_safer)
}
