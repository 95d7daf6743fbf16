//! Tries every order of picks, one tile at a time. It shares no code and no shortcut with the solver.

use std::collections::HashSet;

use sheepstack::tiles::board::{Kind, MAX_KINDS, Rules};
use sheepstack::tiles::game::Game;

/// For boards of up to 64 tiles.
pub fn is_winnable(game: &Game) -> bool {
    let mut search = Search::new(game);
    !game.position().is_bar_full(game.board()) && search.wins(search.unpicked)
}

/// Whether any arrangement of the kinds on the board can be won.
pub fn can_be_redealt(game: &Game) -> bool {
    let tiles: Vec<usize> = game.position().board_tiles().map(usize::from).collect();
    Search::new(game).wins_rearranged(&tiles)
}

struct Search {
    rules: Rules,
    kinds: Vec<Kind>,
    blockers: Vec<u64>,
    unpicked: u64,
    bar: [u8; MAX_KINDS],
    seen: HashSet<u64>,
}

impl Search {
    fn new(game: &Game) -> Self {
        let layout = game.board().layout();
        let position = game.position();
        let on_board: u64 = position.board_tiles().map(|tile| 1 << tile).sum();
        let covering = |tile| layout.above(tile).map(|upper| 1 << upper).sum::<u64>() & on_board;
        let mut blockers: Vec<u64> = layout.ids().map(covering).collect();
        let mut unpicked = on_board;
        for stack in position.shelf() {
            for (height, &tile) in stack.iter().enumerate() {
                blockers[usize::from(tile)] = stack[height + 1..].iter().map(|upper| 1 << upper).sum();
                unpicked |= 1 << tile;
            }
        }
        let mut bar = [0; MAX_KINDS];
        position.bar().iter().for_each(|&tile| bar[usize::from(position.kind(tile))] += 1);
        let kinds = layout.ids().map(|tile| position.kind(tile)).collect();
        Self { rules: game.board().rules(), kinds, blockers, unpicked, bar, seen: HashSet::new() }
    }

    fn wins(&mut self, unpicked: u64) -> bool {
        let in_bar: u8 = self.bar.iter().sum();
        if unpicked == 0 || in_bar >= self.rules.slots || !self.seen.insert(unpicked) {
            return unpicked == 0 && in_bar == 0;
        }
        (0..self.kinds.len()).any(|tile| {
            if unpicked & 1 << tile == 0 || unpicked & self.blockers[tile] != 0 {
                return false;
            }
            let kind = usize::from(self.kinds[tile]);
            let held = self.bar[kind];
            self.bar[kind] = (held + 1) % self.rules.match_size;
            let won = self.wins(unpicked ^ 1 << tile);
            self.bar[kind] = held;
            won
        })
    }

    fn wins_rearranged(&mut self, tiles: &[usize]) -> bool {
        let Some((&first, rest)) = tiles.split_first() else {
            self.seen.clear();
            return self.wins(self.unpicked);
        };
        let mut tried = HashSet::new();
        tiles.iter().any(|&other| {
            self.kinds.swap(first, other);
            let won = tried.insert(self.kinds[first]) && self.wins_rearranged(rest);
            self.kinds.swap(first, other);
            won
        })
    }
}
