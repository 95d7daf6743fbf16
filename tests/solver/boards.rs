//! Seeded boards and games, and ways to play them.

use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use sheepstack::tiles::board::{Board, Kind, Rules};
use sheepstack::tiles::game::{Allowance, Game, Status};
use sheepstack::tiles::layout::{Layout, Spot, TileId};
use sheepstack::tiles::moves::Move;
use sheepstack::tiles::recipe::{Recipe, Shape};
use sheepstack::tiles::sight::{Face, visible};
use sheepstack::tiles::solve::{Verdict, solve};

pub fn seeded(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

/// Says yes this many times. A budget that no machine's speed changes.
pub fn polls(count: usize) -> impl FnMut() -> bool {
    let mut left = 0..count;
    move || left.next().is_some()
}

/// Separate stacks, each bottom first.
pub fn stacks(rules: Rules, stacks: &[&[Kind]]) -> Game {
    let spots = stacks.iter().zip(0..).flat_map(|(stack, x)| stack.iter().map(move |_| Spot { x, y: 0, pile: false }));
    casual(Board::new(rules, Layout::new(1, spots.collect()).unwrap(), stacks.concat()).unwrap())
}

/// Any rules, and whole matches of random kinds heaped on a small table.
pub fn small_game(max_tiles: usize, rng: &mut ChaCha8Rng) -> Game {
    let match_size = *[2, 2, 3, 3, 3, 3, 4, 5, 6].choose(rng).unwrap();
    let rules = Rules { slots: match_size + rng.random_range(0..=4), match_size };
    let most_matches = max_tiles / usize::from(match_size);
    let kind_count = rng.random_range(2..=10);
    let matches = 0..rng.random_range(most_matches.div_ceil(2)..=most_matches);
    let mut kinds: Vec<Kind> = matches.flat_map(|_| vec![rng.random_range(0..kind_count); match_size.into()]).collect();
    kinds.shuffle(rng);
    let width = rng.random_range(2..=8);
    let spots = kinds.iter().map(|_| Spot { x: rng.random_range(0..width), y: rng.random_range(0..3), pile: false });
    casual(Board::new(rules, Layout::new(2, spots.collect()).unwrap(), kinds).unwrap())
}

pub fn dealt(recipe: Recipe, rng: &mut ChaCha8Rng) -> Game {
    casual(recipe.check().unwrap().deal(rng).board)
}

pub fn standard(shape: Shape, rng: &mut ChaCha8Rng) -> Game {
    dealt(Recipe::standard(shape), rng)
}

/// The same layout with its kinds anywhere, so that it may be lost.
pub fn scrambled(game: &Game, rng: &mut ChaCha8Rng) -> Game {
    let mut kinds = game.board().kinds().to_vec();
    kinds.shuffle(rng);
    casual(Board::new(game.board().rules(), game.board().layout().clone(), kinds).unwrap())
}

pub fn casual(board: Board) -> Game {
    Game::new(board, Allowance::Casual)
}

pub fn random_pick(game: &Game, rng: &mut ChaCha8Rng) -> Move {
    let board = game.board();
    let free: Vec<TileId> = board.layout().ids().filter(|&tile| game.position().is_free(board, tile)).collect();
    Move::Pick(*free.choose(rng).unwrap())
}

/// A pick, or now and then a prop. A prop that the rules refuse changes nothing.
pub fn play_at_random(game: &mut Game, rng: &mut ChaCha8Rng) {
    let played = match rng.random_range(0..12) {
        _ if game.status() != Status::Playing => [Move::Undo, Move::Revive].choose(rng).unwrap().clone(),
        0 | 1 => Move::Shelve,
        2 => Move::Undo,
        3 => {
            let mut kinds: Vec<Kind> = game.position().board_tiles().map(|tile| game.position().kind(tile)).collect();
            kinds.shuffle(rng);
            Move::Shuffle(kinds)
        }
        _ => random_pick(game, rng),
    };
    game.play(&played).ok();
}

pub fn play_picks(game: &mut Game, picks: &[TileId]) {
    picks.iter().for_each(|&tile| game.play(&Move::Pick(tile)).expect("every pick of a line is legal"));
}

pub fn assert_wins(game: &Game, line: &[TileId]) {
    let mut game = game.clone();
    play_picks(&mut game, line);
    assert_eq!(game.status(), Status::Won);
}

/// The solver's verdict on an ample budget. A winning line is played out before it is returned.
pub fn verdict(game: &Game) -> Verdict {
    let verdict = solve(game.board(), game.position(), &mut polls(20_000));
    if let Verdict::Winnable(line) = &verdict {
        assert_wins(game, line);
    }
    verdict
}

pub fn is_solved(game: &Game) -> bool {
    matches!(verdict(game), Verdict::Winnable(_))
}

/// The share of picks that are of the same kind as the pick before. Runs of three give two thirds.
pub fn repeat_share(kinds: &[Kind]) -> f64 {
    kinds.windows(2).filter(|pair| pair[0] == pair[1]).count() as f64 / kinds.len() as f64
}

/// Separate columns, each bottom first, in which every tile covers half of the one before.
pub fn columns(rules: Rules, columns: &[&[Kind]]) -> Game {
    let column = |(kinds, x): (&&[Kind], i16)| (0..kinds.len() as i16).map(move |y| Spot { x: 2 * x, y, pile: false });
    let spots = columns.iter().zip(0..).flat_map(column);
    casual(Board::new(rules, Layout::new(2, spots.collect()).unwrap(), columns.concat()).unwrap())
}

/// The tiles on the board whose kinds do not show.
pub fn hidden(game: &Game) -> Vec<TileId> {
    let seen = visible(game.board(), game.position());
    let shows = |tile: TileId| seen.iter().any(|seen| seen.tile == tile && seen.face != Face::Down);
    game.position().board_tiles().filter(|&tile| !shows(tile)).collect()
}

/// Plays the picks, and checks that the last of them is the first to make a match.
pub fn after_match(game: &Game, picks: &[TileId]) -> Game {
    let mut game = game.clone();
    for (index, &tile) in picks.iter().enumerate() {
        play_picks(&mut game, &[tile]);
        assert_eq!(game.matched().is_some(), index + 1 == picks.len());
    }
    game
}
