//! The searching bot: alpha-beta over whole turns, deepened until its work allowance is spent.
//!
//! It assumes that the opponent sees each move before answering it. That is cautious, and makes a game of
//! simultaneous moves searchable like any other.

use std::array;
use std::ops::Range;

use crate::duel::arena::Cell;
use crate::duel::cell_set::CellSet;
use crate::duel::game::{Direction, Duel, Side, grows_on};
use crate::duel::space::legal_moves;

/// Counting positions instead of time gives the same move on any machine.
const POSITIONS_PER_MOVE: u32 = 3_000;
const MAX_DEPTH: u32 = 24;

/// Scores are in cells of territory. A win is beyond any of them.
const WIN: i32 = 10_000;
/// Slightly worse than an even position, so that the bot plays on.
const DRAW: i32 = -10;

const OWN: usize = 0;
const FOE: usize = 1;

/// The best of `moves`; among equals, the earliest.
pub(super) fn best_move(duel: &Duel, side: Side, mut moves: Vec<Direction>) -> Option<Direction> {
    if moves.len() > 1 {
        let (mut search, position) = Search::start(duel, side);
        for depth in 1..=MAX_DEPTH {
            let Some(best) = search.best_index(position, &moves, depth) else { break };
            // Trying the favourite first lets the next round prune more.
            moves[..=best].rotate_right(1);
        }
    }
    moves.first().copied()
}

#[derive(Clone, Copy)]
struct SearchNode {
    /// Walls and snakes.
    blocked: CellSet,
    next_turn: usize,
    /// Where the snakes end in their trails. They are always equally long.
    tail: usize,
}

struct Search {
    /// Both snakes' cells from the tails at the root to the heads in the line being searched.
    trails: Vec<[Cell; 2]>,
    positions_left: u32,
}

/// The scoring methods return `None` once the allowance is spent.
impl Search {
    fn start(duel: &Duel, side: Side) -> (Self, SearchNode) {
        let cells = duel.snake(side).iter().zip(duel.snake(side.other()));
        let trails: Vec<_> = cells.rev().map(|(&own, &foe)| [own, foe]).collect();
        let blocked = duel.arena().walls() | trails.iter().flatten().copied().collect();
        let position = SearchNode { blocked, next_turn: duel.next_turn(), tail: 0 };
        (Self { trails, positions_left: POSITIONS_PER_MOVE }, position)
    }

    fn best_index(&mut self, position: SearchNode, moves: &[Direction], depth: u32) -> Option<usize> {
        let position = self.move_tails(position);
        let mut best = 0;
        let mut best_score = i32::MIN;
        for (index, &direction) in moves.iter().enumerate() {
            let score = self.score_move(position, direction, depth, best_score..i32::MAX)?;
            if score > best_score {
                (best, best_score) = (index, score);
            }
        }
        Some(best)
    }

    /// Scores outside `window` cannot change the choice at the root, so they are only bounds.
    fn score_position(&mut self, position: SearchNode, depth: u32, window: Range<i32>) -> Option<i32> {
        self.positions_left = self.positions_left.checked_sub(1)?;
        if depth == 0 {
            return Some(self.territory_lead(position));
        }
        let position = self.move_tails(position);
        let [own_can_move, foe_can_move] = self.heads().map(|head| legal_moves(position.blocked, head).count() > 0);
        if !own_can_move {
            // A later loss is better: the opponent may yet go wrong.
            return Some(if foe_can_move { -WIN - depth as i32 } else { DRAW });
        }
        let mut best = i32::MIN;
        for direction in legal_moves(position.blocked, self.heads()[OWN]) {
            best = best.max(self.score_move(position, direction, depth, window.start.max(best)..window.end)?);
            if best >= window.end {
                break;
            }
        }
        Some(best)
    }

    /// The score after the opponent's best answer. The tails have moved already.
    fn score_move(
        &mut self,
        position: SearchNode,
        direction: Direction,
        depth: u32,
        window: Range<i32>,
    ) -> Option<i32> {
        let heads = self.heads();
        let mut worst = WIN + depth as i32;
        for answer in legal_moves(position.blocked, heads[FOE]) {
            let targets = [heads[OWN].step(direction), heads[FOE].step(answer)];
            let score = if targets[OWN] == targets[FOE] {
                DRAW
            } else {
                let next = SearchNode { blocked: position.blocked | CellSet::from_iter(targets), ..position };
                self.trails.push(targets);
                let score = self.score_position(next, depth - 1, window.start..window.end.min(worst));
                self.trails.pop();
                score?
            };
            worst = worst.min(score);
            if worst <= window.start {
                break;
            }
        }
        Some(worst)
    }

    /// How many more cells this snake reaches first than the opponent does, as the tails draw back.
    fn territory_lead(&self, mut position: SearchNode) -> i32 {
        let mut fronts = self.heads().map(CellSet::of);
        let mut territories = [CellSet::default(); 2];
        while !(fronts[OWN] | fronts[FOE]).is_empty() {
            position = self.move_tails(position);
            fronts = fronts.map(|front| front.neighbours() - position.blocked);
            position.blocked = position.blocked | fronts[OWN] | fronts[FOE];
            territories = array::from_fn(|snake| territories[snake] | fronts[snake]);
        }
        territories[OWN].len() as i32 - territories[FOE].len() as i32
    }

    /// Begins a turn by freeing the cells that the tails leave in it.
    fn move_tails(&self, mut position: SearchNode) -> SearchNode {
        if !grows_on(position.next_turn)
            && let Some(tails) = self.trails.get(position.tail)
        {
            tails.iter().for_each(|&tail| position.blocked.remove(tail));
            position.tail += 1;
        }
        position.next_turn += 1;
        position
    }

    fn heads(&self) -> [Cell; 2] {
        self.trails[self.trails.len() - 1]
    }
}
