//! Measures a board by letting the two bots play it.

use rand::Rng;

use super::bot::Bot;
use super::table::{Survey, Table};
use crate::tiles::board::Board;

/// One bot's results on one board so far.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::tiles) struct Rating {
    pub games: u32,
    wins: u32,
    picks: u32,
    free: u32,
    guesses: u32,
    pub work: u32,
}

impl Rating {
    pub fn play(&mut self, bot: Bot, start: &Table, rng: &mut impl Rng) {
        let mut table = start.clone();
        let tally = bot.play(&mut table, rng, |_| ());
        self.games += 1;
        self.wins += u32::from(table.is_won());
        self.picks += tally.picks;
        self.free += tally.free;
        self.guesses += tally.guesses;
        self.work = self.work.saturating_add(tally.work);
    }

    pub fn win_rate(self) -> f64 {
        f64::from(self.wins) / f64::from(self.games.max(1))
    }

    /// The share of picks that belonged to a match which was already free.
    pub fn free_share(self) -> f64 {
        f64::from(self.free) / f64::from(self.picks.max(1))
    }

    /// The share of picks that were made with no match in sight.
    pub fn guess_share(self) -> f64 {
        f64::from(self.guesses) / f64::from(self.picks.max(1))
    }
}

/// The share of `games` that the hasty bot wins, from 0 to 1.
pub fn win_rate(board: &Board, games: u32, rng: &mut impl Rng) -> f64 {
    win_rate_of(Bot::Hasty, board, games, rng)
}

/// The share of `games` that the careful bot wins, from 0 to 1.
pub fn careful_win_rate(board: &Board, games: u32, rng: &mut impl Rng) -> f64 {
    win_rate_of(Bot::Careful, board, games, rng)
}

fn win_rate_of(bot: Bot, board: &Board, games: u32, rng: &mut impl Rng) -> f64 {
    let survey = Survey::new(board);
    let start = Table::new(&survey);
    let mut rating = Rating::default();
    (0..games).for_each(|_| rating.play(bot, &start, rng));
    rating.win_rate()
}
