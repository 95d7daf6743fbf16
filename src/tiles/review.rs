//! Finds the last moment at which a finished game could still have been won.
//!
//! A game's positions form trees: a pick leads to a child, undo back to the parent, and any other prop to a new root.
//! Within a tree a win proves every ancestor and a loss every descendant; between trees nothing follows.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::game::{Allowance, Game, Status};
use super::layout::TileId;
use super::moves::Move;
use super::position::Position;
use super::solve::{Verdict, solve};

/// A search's share in the first round, in polls of `go_on`: a few milliseconds.
const FIRST_SHARE: usize = 16;
/// A round ends once this many searches have run out, unless an edge of the doubtful stretch can still move.
const FAILURES_PER_ROUND: usize = 4;

/// Step N is the position after N moves. `line` wins from step `winnable_at`, the latest proven winnable.
///
/// ```
/// use sheepstack::tiles::game::{Allowance, Game};
/// use sheepstack::tiles::review::{Review, review};
/// use sheepstack::tiles::{campaign::warm_up, moves::Move};
///
/// let game = Game::replay(warm_up(&mut rand::rng()).board, Allowance::Casual, [Move::Resign])?;
/// assert!(matches!(review(&game, &mut || true), Review::Resigned { winnable_at: 0, .. }));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Serialize, Deserialize, Clone, Debug, PartialEq)]
#[serde(tag = "verdict")]
pub enum Review {
    #[serde(rename = "won")]
    Won,
    /// Every position of the game is proven lost.
    #[serde(rename = "never_winnable")]
    NeverWinnable,
    /// No position is proven winnable, and some are not proven lost.
    #[serde(rename = "undecided")]
    Undecided,
    /// The last position could be won. `winnable_at` is the step before the resignation, so play can go on from it.
    #[serde(rename = "resigned")]
    Resigned { winnable_at: usize, line: Vec<TileId> },
    /// Every step from `lost_at` on is proven lost. The answer is exact when that is `winnable_at + 1`.
    #[serde(rename = "mistake")]
    Mistake { winnable_at: usize, lost_at: Option<usize>, line: Vec<TileId> },
}

/// Searches until the answer is exact or `go_on` says no.
pub fn review(game: &Game, go_on: &mut dyn FnMut() -> bool) -> Review {
    if game.status() == Status::Won {
        return Review::Won;
    }
    let mut history = History::of(game);
    let mut share = FIRST_SHARE;
    let mut failed = Vec::new();
    loop {
        let doubtful = history.doubtful();
        if doubtful.is_empty() || !go_on() {
            return history.conclusion();
        }
        let Some(node) = next_to_search(&doubtful, &failed) else {
            share = share.saturating_mul(3);
            failed.clear();
            continue;
        };
        let mut polls = 0;
        let mut stopped = false;
        let verdict = solve(game.board(), &history.nodes[node].position, &mut || {
            polls += 1;
            stopped = !go_on();
            !stopped && polls < share
        });
        match verdict {
            Verdict::Winnable(line) => history.prove_winnable(node, line),
            Verdict::Lost => history.prove_lost(node),
            Verdict::Unknown if stopped => return history.conclusion(),
            Verdict::Unknown if polls < share => history.nodes[node].known = Knowledge::TooHard,
            Verdict::Unknown => failed.push(node),
        }
    }
}

/// Bisects, working in from both ends past the searches that ran out. `None` when the round is over.
fn next_to_search(doubtful: &[usize], failed: &[usize]) -> Option<usize> {
    let stretches: Vec<&[usize]> = doubtful.split(|node| failed.contains(node)).collect();
    let longest = stretches.iter().max_by_key(|stretch| stretch.len()).filter(|_| failed.len() < FAILURES_PER_ROUND);
    let stretch =
        [stretches.last(), stretches.first(), longest].into_iter().flatten().find(|nodes| !nodes.is_empty())?;
    Some(stretch[stretch.len() / 2])
}

#[derive(PartialEq)]
enum Knowledge {
    Open,
    Winnable(Vec<TileId>),
    Lost,
    /// The solver gave up by itself, so a larger share would not help.
    TooHard,
}

struct Node {
    position: Position,
    /// The earlier node, and the pick that leads here from it.
    parent: Option<(usize, TileId)>,
    known: Knowledge,
}

struct History {
    /// Parents come before their children.
    nodes: Vec<Node>,
    /// The node at each step. Resigning is not counted as one.
    steps: Vec<usize>,
}

impl History {
    fn of(game: &Game) -> Self {
        let mut replay = Game::new(game.board().clone(), Allowance::Casual);
        let mut history = Self { nodes: Vec::new(), steps: Vec::new() };
        let mut children = HashMap::new();
        let mut node = history.add(&replay, None);
        history.steps.push(node);
        for played in game.log().iter() {
            replay.play(&played).expect("casual rules allow every move that was once legal");
            node = match played {
                Move::Pick(tile) => {
                    *children.entry((node, tile)).or_insert_with(|| history.add(&replay, Some((node, tile))))
                }
                Move::Undo => history.nodes[node].parent.expect("undo follows a pick").0,
                Move::Shuffle(_) | Move::Shelve | Move::Revive => history.add(&replay, None),
                Move::Hint(_) => node,
                Move::Resign => break,
            };
            history.steps.push(node);
        }
        history
    }

    fn add(&mut self, game: &Game, parent: Option<(usize, TileId)>) -> usize {
        self.nodes.push(Node { position: game.position().clone(), parent, known: Knowledge::Open });
        self.nodes.len() - 1
    }

    fn prove_winnable(&mut self, mut node: usize, mut line: Vec<TileId>) {
        while let Some((parent, pick)) = self.nodes[node].parent {
            self.nodes[node].known = Knowledge::Winnable(line.clone());
            line.insert(0, pick);
            node = parent;
        }
        self.nodes[node].known = Knowledge::Winnable(line);
    }

    fn prove_lost(&mut self, node: usize) {
        self.nodes[node].known = Knowledge::Lost;
        for later in node + 1..self.nodes.len() {
            if self.nodes[later].parent.is_some_and(|(parent, _)| self.nodes[parent].known == Knowledge::Lost) {
                self.nodes[later].known = Knowledge::Lost;
            }
        }
    }

    fn last_winnable(&self) -> Option<(usize, &[TileId])> {
        self.steps.iter().enumerate().rev().find_map(|(step, &node)| match &self.nodes[node].known {
            Knowledge::Winnable(line) => Some((step, line.as_slice())),
            _ => None,
        })
    }

    /// The open nodes that could still change the answer, earliest first.
    fn doubtful(&self) -> Vec<usize> {
        let first = self.last_winnable().map_or(0, |(step, _)| step + 1);
        let mut nodes = self.steps[first..].to_vec();
        nodes.retain(|&node| self.nodes[node].known == Knowledge::Open);
        nodes.sort_unstable();
        nodes.dedup();
        nodes
    }

    fn conclusion(&self) -> Review {
        let lost_steps = self.steps.iter().rev().take_while(|&&node| self.nodes[node].known == Knowledge::Lost).count();
        let lost_at = (lost_steps > 0).then(|| self.steps.len() - lost_steps);
        match self.last_winnable() {
            None if lost_at == Some(0) => Review::NeverWinnable,
            None => Review::Undecided,
            Some((winnable_at, line)) if winnable_at + 1 == self.steps.len() => {
                Review::Resigned { winnable_at, line: line.to_vec() }
            }
            Some((winnable_at, line)) => Review::Mistake { winnable_at, lost_at, line: line.to_vec() },
        }
    }
}
