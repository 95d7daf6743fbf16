//! The reference player. It clears the match that it can see a way to at least cost, and gambles when it sees none.
//!
//! It uses no props, remembers nothing, and learns of the board only through `Table`.

use rand::{Rng, RngExt};

use super::table::{Bar, Table};
use crate::tiles::board::{Kind, MAX_KINDS};
use crate::tiles::layout::{MAX_TILES, TileId};
use crate::tiles::sight::Face;

/// A set of prospects, by their index. Lower bits lie higher on the board, so bit order is an order of picks.
type Picks = u128;

/// Stands for the way to a tile that is too deep to plan for.
const OUT_OF_REACH: Picks = Picks::MAX;
/// The bot plans for no tile that takes more picks than this.
const REACH: u32 = 6;

// What a choice is worth, in empty slots of the bar. Tuned for the win rate over all four layouts.
const PICK_COST: f32 = 0.8;
/// For starting on a kind of which too few are in sight.
const STRAY_COST: f32 = 0.7;
/// Piles left for last lose games, so a tall one counts as a wide opening.
const PILE_OPENING: f32 = 1.2;
const GAMBLE_PER_HELD: f32 = 1.3;
const GAMBLE_PER_SEEN: f32 = 0.2;
/// Chance settles choices this close. Without it, the bot would win a deal either always or never.
const WHIM: f32 = 0.6;

/// A tile whose kind shows, and that the bot could soon reach.
#[derive(Clone, Copy)]
struct Prospect {
    tile: TileId,
    kind: Kind,
    /// The tile itself, and all that visibly lie in its way.
    way: Picks,
    /// How much taking it would open up the board.
    opening: f32,
}

/// Holds only scratch space, kept from move to move to save allocations.
pub struct Bot {
    prospects: Vec<Prospect>,
    of_kind: [Picks; MAX_KINDS],
    free: Picks,
    /// By tile id: the prospects that lie in its way.
    blockers: [Picks; MAX_TILES],
}

impl Default for Bot {
    fn default() -> Self {
        Self { prospects: Vec::new(), of_kind: [0; MAX_KINDS], free: 0, blockers: [0; MAX_TILES] }
    }
}

impl Bot {
    /// Plays to the end, and reports each pick. `rng` only breaks near ties.
    pub fn play(&mut self, table: &mut Table, rng: &mut impl Rng, mut on_pick: impl FnMut(TileId)) {
        while !table.is_over() {
            self.look(table);
            let picks = self.best_match(table.bar(), rng).unwrap_or_else(|| self.gamble(table.bar(), rng));
            // What a pick uncovers may change the plan, unless the whole match lies free.
            let sure = if picks & !self.free == 0 { picks.count_ones() as usize } else { 1 };
            for prospect in self.each(picks).take(sure) {
                table.pick(prospect.tile);
                on_pick(prospect.tile);
            }
        }
    }

    /// Lists the prospects, from the top of the board down.
    fn look(&mut self, table: &Table) {
        self.prospects.clear();
        (self.of_kind, self.free) = ([0; MAX_KINDS], 0);
        for seen in table.seen() {
            self.blockers[usize::from(seen.tile)] = 0;
        }
        for seen in table.seen().rev() {
            let blockers = self.blockers[usize::from(seen.tile)];
            let bit = Picks::checked_shl(1, self.prospects.len() as u32).filter(|_| blockers.count_ones() < REACH);
            let (Face::Free(kind) | Face::Covered(kind), Some(bit)) = (seen.face, bit) else {
                table.seen_below(seen.tile).for_each(|lower| self.blockers[usize::from(lower)] = OUT_OF_REACH);
                continue;
            };
            let way = blockers | bit;
            let mut covered = 0u8;
            for lower in table.seen_below(seen.tile) {
                self.blockers[usize::from(lower)] |= way;
                covered = covered.saturating_add(1);
            }
            let opening = match table.pile_height(seen.tile) {
                0 => f32::from(covered).sqrt().sqrt(),
                height => PILE_OPENING * ((height - 1) as f32).sqrt(),
            };
            self.of_kind[usize::from(kind)] |= bit;
            self.free |= if blockers == 0 { bit } else { 0 };
            self.prospects.push(Prospect { tile: seen.tile, kind, way, opening });
        }
    }

    fn each(&self, mut picks: Picks) -> impl Iterator<Item = &Prospect> {
        std::iter::from_fn(move || {
            let prospect = (picks != 0).then(|| &self.prospects[picks.trailing_zeros() as usize])?;
            picks &= picks - 1;
            Some(prospect)
        })
    }

    fn in_sight(&self, kind: Kind) -> u8 {
        self.of_kind[usize::from(kind)].count_ones() as u8
    }

    fn best_match(&self, bar: Bar, rng: &mut impl Rng) -> Option<Picks> {
        let plans = (0..MAX_KINDS as Kind).filter_map(|kind| self.shortest_match(kind, bar));
        let rated = plans.filter_map(|picks| Some((picks, self.worth(picks, bar)? + WHIM * rng.random::<f32>())));
        rated.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(picks, _)| picks)
    }

    /// Adds the nearest tile of the kind until there are enough.
    fn shortest_match(&self, kind: Kind, bar: Bar) -> Option<Picks> {
        let alike = self.of_kind[usize::from(kind)];
        let lacking = u32::from(bar.lacks(kind));
        if alike.count_ones() < lacking {
            return None;
        }
        let mut picks: Picks = 0;
        while (picks & alike).count_ones() < lacking {
            let cost = |prospect: &Prospect| (prospect.way & !picks).count_ones() as f32 - prospect.opening;
            let costs = self.each(alike & !picks).map(|prospect| (prospect.way, cost(prospect)));
            picks |= costs.min_by(|a, b| a.1.total_cmp(&b.1))?.0;
        }
        Some(picks)
    }

    /// `None` if the bar would fill on the way.
    fn worth(&self, picks: Picks, mut bar: Bar) -> Option<f32> {
        let mut worth = 0.0;
        for prospect in self.each(picks) {
            let is_stray = bar.held(prospect.kind) == 0 && self.in_sight(prospect.kind) < bar.lacks(prospect.kind);
            worth += prospect.opening - PICK_COST - if is_stray { STRAY_COST } else { 0.0 };
            bar.add(prospect.kind);
            if bar.room() == 0 {
                return None;
            }
        }
        Some(worth + f32::from(bar.room()))
    }

    /// The free tile that is nearest to a match and uncovers most.
    fn gamble(&self, bar: Bar, rng: &mut impl Rng) -> Picks {
        let rated = self.each(self.free).map(|prospect| {
            let in_sight = self.in_sight(prospect.kind).min(bar.lacks(prospect.kind));
            let promise = GAMBLE_PER_HELD * f32::from(bar.held(prospect.kind)) + GAMBLE_PER_SEEN * f32::from(in_sight);
            (prospect.way, promise + prospect.opening + WHIM * rng.random::<f32>())
        });
        rated.max_by(|a, b| a.1.total_cmp(&b.1)).expect("the topmost tile is free").0
    }
}
