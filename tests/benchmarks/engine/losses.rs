//! Lost games of the two bots and of a careless player, and what their reviews blame.

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use sheepstack::tiles::blame::Blame;
use sheepstack::tiles::board::Board;
use sheepstack::tiles::difficulty::bot::Bot;
use sheepstack::tiles::difficulty::table::{Survey, Table};
use sheepstack::tiles::difficulty::{Difficulty, classic_deal};
use sheepstack::tiles::game::{Allowance, Game, Status};
use sheepstack::tiles::moves::Move;
use sheepstack::tiles::review::review;

use crate::careless::careless_pick;
use crate::{polls, spread, timed};

const LOSSES: usize = 60;
const DEALS: usize = 40;
/// About the three seconds that the site allows.
const REVIEW_POLLS: usize = 15_000;

pub type Strategy = fn(Board, &mut ChaCha8Rng) -> Game;

pub fn hasty(board: Board, rng: &mut ChaCha8Rng) -> Game {
    played_by(Bot::Hasty, board, rng)
}

fn careful(board: Board, rng: &mut ChaCha8Rng) -> Game {
    played_by(Bot::Careful, board, rng)
}

fn played_by(bot: Bot, board: Board, rng: &mut ChaCha8Rng) -> Game {
    let mut picks = Vec::new();
    bot.play(&mut Table::new(&Survey::new(&board)), rng, |tile| picks.push(Move::Pick(tile)));
    Game::replay(board, Allowance::Casual, picks).expect("the bot keeps the rules")
}

fn careless(board: Board, rng: &mut ChaCha8Rng) -> Game {
    let mut game = Game::new(board, Allowance::Casual);
    while let Some(tile) = careless_pick(&game, rng).filter(|_| game.status() == Status::Playing) {
        game.play(&Move::Pick(tile)).expect("the tile is free");
    }
    game
}

/// `normal` and `hard` deals in turn.
fn deal(seed: usize) -> Board {
    classic_deal([Difficulty::Normal, Difficulty::Hard][seed % 2], &mut ChaCha8Rng::seed_from_u64(seed as u64)).board
}

pub fn losses(play: Strategy) -> impl Iterator<Item = Game> {
    let boards: Vec<Board> = (0..DEALS).map(deal).collect();
    let game = move |seed: usize| play(boards[seed % DEALS].clone(), &mut ChaCha8Rng::seed_from_u64(seed as u64));
    (0..).map(game).filter(|game| game.status() == Status::Lost).take(LOSSES)
}

pub fn report_blame() {
    for (player, play) in
        [("a careless player", careless as Strategy), ("the hasty bot", hasty), ("the careful bot", careful)]
    {
        let judge = |game: Game| {
            let review = review(&game, &mut polls(REVIEW_POLLS));
            timed(|| match Blame::new(&game, &review) {
                Blame::Risk { .. } => "safer move",
                blame => blame.name(),
            })
        };
        let (names, milliseconds): (Vec<&str>, Vec<f64>) = losses(play).map(judge).unzip();
        let count = |name| format!("{} {name}", names.iter().filter(|&&other| other == name).count());
        let split = ["mistake", "safer move", "luck", "unclear"].map(count).join(", ");
        let (median, worst) = spread(milliseconds);
        println!("blame, {LOSSES} losses of {player}: {split}; median {median:.2} ms, worst {worst:.2} ms");
    }
}
