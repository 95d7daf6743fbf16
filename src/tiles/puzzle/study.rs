//! Plays a small board in every way, a match at a time. A match comes with just the picks that it needs.

use hashbrown::HashMap;

use crate::tiles::board::{Board, MAX_KINDS};
use crate::tiles::layout::TileId;

/// A set of tiles by id. The set that is left to pick fixes the bar, so it is the whole state.
type Tiles = u64;

/// A study gives up on a board after listing the matches of this many states.
const MAX_WORK: usize = 3000;

pub struct Study {
    slots: u32,
    match_size: u32,
    all: Tiles,
    of_kind: Vec<Tiles>,
    /// For each tile, itself and everything that must be picked before it.
    ways: Vec<Tiles>,
    winnable: HashMap<Tiles, bool>,
    greedy_wins: HashMap<Tiles, bool>,
    /// How many states have had their matches listed.
    pub work: usize,
}

/// How a careful player wins: always by the match with the fewest picks that keeps the win.
pub struct CarefulWin {
    pub picks: Vec<TileId>,
    /// At how many turns another match would have lost.
    pub losing_choices: usize,
}

impl Study {
    /// `None` if the board has more than 64 tiles, or some that no match could clear.
    pub fn new(board: &Board) -> Option<Self> {
        let layout = board.layout();
        let match_size = board.rules().match_size.into();
        let all = Tiles::MAX >> Tiles::BITS.checked_sub(layout.tile_count() as u32)?;
        let mut ways = vec![0; layout.tile_count()];
        let mut of_kind = vec![0 as Tiles; MAX_KINDS];
        for tile in layout.ids().rev() {
            ways[usize::from(tile)] = layout.above(tile).fold(1 << tile, |way, upper| way | ways[usize::from(upper)]);
            of_kind[usize::from(board.kinds()[usize::from(tile)])] |= 1 << tile;
        }
        of_kind.retain(|&tiles| tiles != 0);
        let is_whole = of_kind.iter().all(|tiles| tiles.count_ones().is_multiple_of(match_size));
        let slots = board.rules().slots.into();
        let winnable = HashMap::new();
        let greedy_wins = HashMap::new();
        is_whole.then_some(Self { slots, match_size, all, of_kind, ways, winnable, greedy_wins, work: 0 })
    }

    /// Whether always taking a match with the fewest picks can win, with the best of luck in the ties.
    pub fn greedy_can_win(&mut self) -> Option<bool> {
        self.greedy_wins_from(self.all)
    }

    /// `None` if there is none, or the study gave up.
    pub fn careful_win(&mut self) -> Option<CarefulWin> {
        let mut left = self.all;
        let mut win = CarefulWin { picks: Vec::new(), losing_choices: 0 };
        while left != 0 {
            let mut chosen = None;
            let mut can_lose = false;
            for taken in self.matches(left)? {
                if self.wins_from(left & !taken)? {
                    chosen = chosen.or(Some(taken))
                } else {
                    can_lose = true
                }
                if chosen.is_some() && can_lose {
                    break;
                }
            }
            win.picks.extend(top_first(chosen?).map(|tile| tile as TileId));
            win.losing_choices += usize::from(can_lose);
            left &= !chosen?;
        }
        Some(win)
    }

    fn greedy_wins_from(&mut self, left: Tiles) -> Option<bool> {
        if let Some(&known) = self.greedy_wins.get(&left) {
            return Some(known);
        }
        let matches = self.matches(left)?;
        let mut wins = left == 0;
        for &taken in matches.iter().take_while(|taken| taken.count_ones() == matches[0].count_ones()) {
            wins = wins || self.greedy_wins_from(left & !taken)?;
        }
        self.greedy_wins.insert(left, wins);
        Some(wins)
    }

    fn wins_from(&mut self, left: Tiles) -> Option<bool> {
        if let Some(&known) = self.winnable.get(&left) {
            return Some(known);
        }
        let mut wins = left == 0;
        for taken in self.matches(left)? {
            wins = wins || self.wins_from(left & !taken)?;
        }
        self.winnable.insert(left, wins);
        Some(wins)
    }

    /// How many of a kind the bar holds.
    fn held(&self, alike: Tiles, left: Tiles) -> u32 {
        (alike & !left).count_ones() % self.match_size
    }

    /// The tiles that each possible match takes, fewest first. `None` once the work is used up.
    fn matches(&mut self, left: Tiles) -> Option<Vec<Tiles>> {
        self.work += 1;
        let room = self.slots - self.of_kind.iter().map(|&alike| self.held(alike, left)).sum::<u32>();
        let mut matches = Vec::new();
        for &alike in &self.of_kind {
            self.complete(alike & left, self.match_size - self.held(alike, left), 0, (left, room), &mut matches);
        }
        // Where a second match is made on the way, that one is a choice of its own.
        matches.retain(|&taken| {
            let counts = self.of_kind.iter().map(|&alike| self.held(alike, left) + (alike & taken).count_ones());
            counts.map(|count| count.saturating_sub(self.match_size - 1)).sum::<u32>() == 1
        });
        matches.sort_by_key(|taken| taken.count_ones());
        (self.work <= MAX_WORK).then_some(matches)
    }

    /// Adds `missing` more of `candidates` to `taken` in every way that fits the room in the bar.
    fn complete(&self, candidates: Tiles, missing: u32, taken: Tiles, limits: (Tiles, u32), found: &mut Vec<Tiles>) {
        let (left, room) = limits;
        for tile in top_first(candidates) {
            let taken = taken | self.ways[tile] & left;
            if taken.count_ones() + missing - 1 > room {
                continue;
            }
            match missing {
                1 => found.push(taken),
                _ => self.complete(candidates & ((1 << tile) - 1), missing - 1, taken, limits, found),
            }
        }
    }
}

fn top_first(mut tiles: Tiles) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let tile = tiles.checked_ilog2()?;
        tiles ^= 1 << tile;
        Some(tile as usize)
    })
}
