//! What a game allows and counts for. This is the one place that says so.

use super::deal::Deal;
use super::mode::Mode;
use crate::tiles::game::Allowance;

pub struct Policy {
    pub allowance: Allowance,
    /// It is the player's only try at this day's or this race's deal. It stays open when they start another day's or
    /// another race's, where any other game gives way to the next of its mode.
    pub is_only_try: bool,
    /// Its result is ranked, so playing its deal again is not the same.
    pub is_ranked: bool,
    /// The mode's boards are alike, so its quickest win means something.
    pub has_best_time: bool,
}

pub fn policy(mode: Mode, deal: &Deal) -> Policy {
    let is_only_try = matches!(mode, Mode::Daily(_) | Mode::DailyPuzzle(_) | Mode::Race(_));
    let is_ranked = is_only_try || matches!(mode, Mode::Campaign(_));
    let allowance = match mode {
        Mode::Puzzle(_) => Allowance::NoProps,
        _ if deal.is_puzzle => Allowance::NoProps,
        _ if is_ranked => Allowance::Ranked,
        Mode::SharedLimited => Allowance::Ranked,
        _ => Allowance::Casual,
    };
    let has_best_time = !matches!(mode, Mode::Campaign(_) | Mode::Custom | Mode::Puzzle(_) | Mode::DailyPuzzle(_));
    Policy { allowance, is_only_try, is_ranked, has_best_time }
}
