//! Small boards, random play, and a plain second reading of the rules to check the engine against.

use proptest::test_runner::{Config, RngSeed};
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use sheepstack::tiles::board::{Board, Kind, Rules};
use sheepstack::tiles::game::{Allowance, Game};
use sheepstack::tiles::layout::{Layout, Spot, TileId};
use sheepstack::tiles::moves::{Hint, Move};
use sheepstack::tiles::recipe::{Recipe, Shape};
use sheepstack::tiles::redeal;

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn rng(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

/// Tiles of size 8, as x, y, kind and whether they are in a pile.
pub fn board(tiles: &[(i16, i16, Kind, bool)]) -> Board {
    let spots = tiles.iter().map(|&(x, y, _, pile)| Spot { x, y, pile }).collect();
    Board::new(Rules::STANDARD, Layout::new(8, spots).unwrap(), tiles.iter().map(|tile| tile.2).collect()).unwrap()
}

/// Tiles side by side, all free.
pub fn row(kinds: &[Kind], allowance: Allowance) -> Game {
    let tiles: Vec<_> = kinds.iter().zip(0..).map(|(&kind, column)| (column * 8, 0, kind, false)).collect();
    Game::new(board(&tiles), allowance)
}

pub fn pick(game: &mut Game, tiles: impl IntoIterator<Item = TileId>) {
    tiles.into_iter().for_each(|tile| game.play(&Move::Pick(tile)).unwrap());
}

pub fn bar(game: &Game) -> Vec<Kind> {
    game.position().bar().iter().map(|&tile| game.position().kind(tile)).collect()
}

/// Tries random picks and props, and calls `after` with the game after each that was legal.
pub fn play_at_random(seed: u64, mut after: impl FnMut(&Game)) -> Game {
    let mut rng = rng(seed);
    let board = Recipe::standard_plan(*Shape::ALL.choose(&mut rng).unwrap()).deal(&mut rng).board;
    let mut game = Game::new(board, *[Allowance::Casual, Allowance::Ranked].choose(&mut rng).unwrap());
    for _ in 0..120 {
        let is_free = |&tile: &TileId| game.position().is_free(game.board(), tile);
        let free: Vec<TileId> = game.board().layout().ids().filter(is_free).collect();
        let Some(&tile) = free.choose(&mut rng) else { break };
        let attempt = match rng.random_range(0..30) {
            0..5 => Move::Undo,
            5..9 => Move::Shelve,
            9 => Move::Revive,
            10 => Move::Shuffle(redeal::shuffle(game.board(), game.position(), &mut rng)),
            11 => Move::Hint(*[Hint::Tile(tile), Hint::NoWin, Hint::NotFound].choose(&mut rng).unwrap()),
            12 => Move::Pick(rng.random_range(0..700)),
            _ => Move::Pick(tile),
        };
        let before = (game.position().clone(), game.log().clone());
        match game.play(&attempt) {
            Ok(()) => after(&game),
            Err(_) => assert_eq!((game.position(), game.log()), (&before.0, &before.1)),
        }
    }
    game
}

/// Shares no code with the engine. Panics on a covered pick or a full bar; returns the fullest that the bar got.
pub fn check_wins_plainly(board: &Board, order: &[TileId]) -> usize {
    let spots = board.layout().spots();
    let size = board.layout().tile_size();
    let mut present = vec![true; spots.len()];
    let mut bar = Vec::new();
    let mut fullest = 0;
    for tile in order.iter().map(|&tile| usize::from(tile)) {
        assert!(std::mem::take(&mut present[tile]));
        for later in (tile + 1..spots.len()).filter(|&later| present[later]) {
            assert!((spots[later].x - spots[tile].x).abs() >= size || (spots[later].y - spots[tile].y).abs() >= size);
        }
        let kind = board.kinds()[tile];
        bar.push(kind);
        if bar.iter().filter(|&&held| held == kind).count() == usize::from(board.rules().match_size) {
            bar.retain(|&held| held != kind);
        }
        assert!(bar.len() < usize::from(board.rules().slots));
        fullest = fullest.max(bar.len());
    }
    assert!(bar.is_empty());
    assert!(!present.contains(&true));
    fullest
}
