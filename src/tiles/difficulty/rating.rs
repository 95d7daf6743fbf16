//! Measures a board by letting the reference bot play it.

use rand::Rng;

use super::bot::Bot;
use super::table::{Survey, Table};
use crate::tiles::board::Board;

/// The bot's results on one board so far.
#[derive(Clone, Copy, Debug, Default)]
pub struct Rating {
    pub games: u32,
    pub wins: u32,
    /// The board's intricacy, summed over every pick. The time taken is roughly in proportion.
    pub work: usize,
}

impl Rating {
    pub fn win_rate(self) -> f64 {
        f64::from(self.wins) / f64::from(self.games.max(1))
    }
}

/// Plays games until `is_enough` says so.
pub fn rate_until(board: &Board, rng: &mut impl Rng, is_enough: impl Fn(Rating) -> bool) -> Rating {
    let survey = Survey::new(board);
    let start = Table::new(&survey);
    let intricacy = survey.intricacy();
    let mut bot = Bot::default();
    let mut rating = Rating::default();
    while !is_enough(rating) {
        let mut table = start.clone();
        bot.play(&mut table, rng, |_| rating.work += intricacy);
        rating.games += 1;
        rating.wins += u32::from(table.is_won());
    }
    rating
}

/// The share of `games` that the bot wins, from 0 to 1.
pub fn win_rate(board: &Board, games: u32, rng: &mut impl Rng) -> f64 {
    rate_until(board, rng, |rating| rating.games >= games).win_rate()
}

/// How many picks the bot makes, in one game, before it first has no wholly free match.
pub fn easy_picks(board: &Board, rng: &mut impl Rng) -> usize {
    let survey = Survey::new(board);
    let mut table = Table::new(&survey);
    let mut picks = 0;
    Bot::default().play(&mut table.clone(), rng, |tile| {
        if table.has_free_match() {
            table.pick(tile);
            picks += 1;
        }
    });
    picks
}
