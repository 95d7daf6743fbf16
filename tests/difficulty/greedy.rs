//! A player who always takes the match with the fewest picks. It tries picks one by one through `Game`, and so shares
//! nothing with the dealer of puzzles.

use std::collections::HashSet;

use rand::Rng;
use rand::seq::IndexedRandom;
use sheepstack::tiles::board::Board;
use sheepstack::tiles::game::{Allowance, Game, Status};
use sheepstack::tiles::layout::TileId;
use sheepstack::tiles::moves::Move;

pub fn greedy_wins(board: &Board, rng: &mut impl Rng) -> bool {
    let mut game = Game::new(board.clone(), Allowance::Casual);
    while let Some(next) = after_shortest_matches(&game).choose(rng) {
        game = next.clone();
    }
    game.status() == Status::Won
}

fn after_shortest_matches(game: &Game) -> Vec<Game> {
    let mut games = vec![game.clone()];
    let mut seen: HashSet<Vec<TileId>> = HashSet::new();
    while !games.is_empty() {
        games = games.iter().flat_map(after_each_pick).collect();
        games.retain(|game| seen.insert(game.position().board_tiles().collect()));
        if games.iter().any(|game| game.matched().is_some()) {
            games.retain(|game| game.matched().is_some());
            break;
        }
    }
    games
}

fn after_each_pick(game: &Game) -> impl Iterator<Item = Game> {
    let free = game.position().board_tiles().filter(|&tile| game.position().is_free(game.board(), tile));
    free.filter_map(|tile| {
        let mut next = game.clone();
        next.play(&Move::Pick(tile)).ok().map(|()| next)
    })
}
