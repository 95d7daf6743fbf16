//! All that a player knows of a position, and the matches that it shows.
//!
//! An `Outlook` holds neither the kind nor the place of a buried tile, so nothing drawn from it can depend on them.

use std::cell::Cell;

use super::board::{Board, Kind, MAX_KINDS, Rules};
use super::layout::{Layout, TileId};
use super::position::Position;
use super::sight::{Face, Seen, depths, visible};

/// Tiles of an outlook, as one bit for each index there. From the lowest bit up, they can be picked in turn.
pub(super) type Picks = u128;

/// A tile that takes more picks than this is left out. No bar has room for a longer way.
const REACH: u32 = 12;
/// For a match, a player considers the nearest tiles of its kind: as many as it lacks, and this many more.
const SPARE: usize = 2;
/// The same for a search that should miss nothing. It bounds the work on a crowded board.
const SPARE_FOR_PROOF: usize = 8;

/// The bar, as a count of each kind.
#[derive(Clone, Copy)]
pub struct Bar {
    rules: Rules,
    held: [u8; MAX_KINDS],
    filled: u8,
}

impl Bar {
    pub(super) fn of(board: &Board, position: &Position) -> Self {
        let mut bar = Self { rules: board.rules(), held: [0; MAX_KINDS], filled: 0 };
        position.bar().iter().for_each(|&tile| bar.add(position.kind(tile)));
        bar
    }

    pub fn held(&self, kind: Kind) -> u8 {
        self.held[usize::from(kind)]
    }

    /// How many more of this kind make a match.
    pub fn lacks(&self, kind: Kind) -> u8 {
        self.rules.match_size - self.held(kind)
    }

    pub(super) fn filled(&self) -> u8 {
        self.filled
    }

    /// How many slots are empty. At zero the game is lost.
    pub fn room(&self) -> u8 {
        self.rules.slots.saturating_sub(self.filled)
    }

    pub fn add(&mut self, kind: Kind) {
        if self.lacks(kind) == 1 {
            self.filled -= std::mem::take(&mut self.held[usize::from(kind)]);
        } else {
            self.held[usize::from(kind)] += 1;
            self.filled += 1;
        }
    }
}

/// A tile whose kind shows, with no face-down tile in its way.
#[derive(Clone, Copy)]
pub(super) struct Sighting {
    pub tile: TileId,
    pub kind: Kind,
    /// The tile itself, and all that visibly lie in its way.
    way: Picks,
    /// Shown for a free tile. A covered one is taken to lie just under its lowest cover.
    pub depth: u16,
}

/// A position that a player can foresee: some picks on from the outlook, without what they uncover.
#[derive(Clone, Copy)]
pub(super) struct Foreseen {
    pub taken: Picks,
    pub bar: Bar,
}

pub(super) struct Outlook {
    /// Each comes before all that it blocks.
    tiles: Vec<Sighting>,
    of_kind: [Picks; MAX_KINDS],
    /// The tiles that no buried tile can block: the free ones and the shelf's.
    pub open: Picks,
    bar: Bar,
    /// Whether more tiles were in reach than `Picks` can hold. The lowest are left out.
    pub is_partial: bool,
    /// How many tiles and matches have been gone through.
    work: Cell<usize>,
}

impl Outlook {
    pub fn new(board: &Board, position: &Position) -> Self {
        let mut outlook = Self::bare(Bar::of(board, position));
        // Every shelved tile has been seen in the bar.
        for stack in position.shelf() {
            let mut way = 0;
            for &tile in stack.iter().rev().take(REACH as usize) {
                way |= outlook.add(Sighting { tile, kind: position.kind(tile), way, depth: 1 });
            }
            outlook.open |= way;
        }
        outlook.with_board(board.layout(), &depths(board.layout()), visible(board, position).into_iter())
    }

    pub fn bare(bar: Bar) -> Self {
        Self {
            tiles: Vec::with_capacity(64),
            of_kind: [0; MAX_KINDS],
            open: 0,
            bar,
            is_partial: false,
            work: Cell::new(0),
        }
    }

    /// Adds the board's visible tiles, which come bottom first.
    pub fn with_board(mut self, layout: &Layout, depths: &[u16], seen: impl DoubleEndedIterator<Item = Seen>) -> Self {
        let shelved = self.tiles.len();
        let mut out_of_reach: Vec<TileId> = Vec::new();
        for Seen { tile, face } in seen.rev() {
            self.work.update(|work| work + 1 + (self.tiles.len() + out_of_reach.len()) / 16);
            match face {
                Face::Free(kind) => {
                    self.open |= self.add(Sighting { tile, kind, way: 0, depth: depths[usize::from(tile)] });
                }
                Face::Covered(kind) if !out_of_reach.iter().any(|&upper| layout.overlap(tile, upper)) => {
                    let mut sighting = Sighting { tile, kind, way: 0, depth: u16::MAX };
                    for upper in self.tiles[shelved..].iter().filter(|upper| layout.overlap(tile, upper.tile)) {
                        sighting.way |= upper.way;
                        sighting.depth = sighting.depth.min(upper.depth.saturating_sub(1));
                    }
                    if sighting.way.count_ones() < REACH {
                        self.add(sighting);
                    } else {
                        out_of_reach.push(tile);
                    }
                }
                Face::Covered(_) | Face::Down => out_of_reach.push(tile),
            }
        }
        self
    }

    /// Returns the tile's bit, or none if there is no room for it.
    fn add(&mut self, sighting: Sighting) -> Picks {
        let Some(bit) = Picks::checked_shl(1, self.tiles.len() as u32) else {
            self.is_partial = true;
            return 0;
        };
        self.of_kind[usize::from(sighting.kind)] |= bit;
        self.tiles.push(Sighting { way: sighting.way | bit, ..sighting });
        bit
    }

    pub fn now(&self) -> Foreseen {
        Foreseen { taken: 0, bar: self.bar }
    }

    /// The tiles, in the order of picking.
    pub fn each(&self, picks: Picks) -> impl Iterator<Item = &Sighting> {
        singly(picks).map(|pick| &self.tiles[pick.trailing_zeros() as usize])
    }

    pub fn tiles(&self, picks: Picks) -> Vec<TileId> {
        self.each(picks).map(|sighting| sighting.tile).collect()
    }

    /// Each tile that can be picked now.
    pub fn free(&self) -> impl Iterator<Item = (Picks, &Sighting)> {
        singly(self.open).zip(self.each(self.open)).filter(|&(pick, sighting)| sighting.way == pick)
    }

    pub fn after(&self, from: Foreseen, picks: Picks) -> Foreseen {
        let mut bar = from.bar;
        self.each(picks).for_each(|sighting| bar.add(sighting.kind));
        Foreseen { taken: from.taken | picks, bar }
    }

    /// `None` if the tile is not free.
    pub fn free_tile(&self, tile: TileId) -> Option<(Picks, &Sighting)> {
        self.free().find(|(_, sighting)| sighting.tile == tile)
    }

    /// The time spent on this outlook is roughly in proportion.
    pub fn work(&self) -> u32 {
        self.work.get() as u32
    }

    /// Reports the plain ways to the next match that do not fill the bar, and where each leads.
    pub fn matches(&self, from: Foreseen, found: impl FnMut(Picks, Foreseen)) {
        self.search(from, Picks::MAX, SPARE, found);
    }

    /// Every way to the next match that uses only `trusted` tiles, shortest first.
    pub fn all_matches(&self, from: Foreseen, trusted: Picks) -> Vec<Picks> {
        let mut all = Vec::new();
        self.search(from, trusted, SPARE_FOR_PROOF, |picks, _| all.push(picks));
        all.sort_by_key(|picks| picks.count_ones());
        all
    }

    fn search(&self, from: Foreseen, trusted: Picks, spare: usize, mut found: impl FnMut(Picks, Foreseen)) {
        self.work.update(|work| work + self.tiles.len());
        let room = u32::from(from.bar.room());
        let match_size = u32::from(from.bar.rules.match_size);
        let mut ways: Vec<(u32, Picks)> = Vec::with_capacity(16);
        for (kind, &alike) in (0..).zip(&self.of_kind).filter(|&(_, &alike)| alike != 0) {
            let lacking = usize::from(from.bar.lacks(kind));
            let left = alike & trusted & !from.taken;
            if singly(left).nth(lacking - 1).is_none() {
                continue;
            }
            ways.clear();
            let each_way = self.each(left).map(|sighting| sighting.way & !from.taken);
            ways.extend(each_way.map(|way| (way.count_ones(), way)).filter(|&(length, _)| length <= room));
            ways.sort_by_key(|&(length, _)| length);
            ways.truncate(lacking + spare);
            combine(&ways, lacking, 0, room, &mut |picks| {
                self.work.update(|work| work + 4);
                let after = self.after(from, picks);
                // Picks that make a match before their last are a shorter way, which is found by itself.
                let is_one_match = u32::from(after.bar.room()) + picks.count_ones() == room + match_size;
                if is_one_match && after.bar.held(kind) == 0 {
                    found(picks, after);
                }
            });
        }
    }
}

fn singly(mut picks: Picks) -> impl Iterator<Item = Picks> {
    std::iter::from_fn(move || {
        let lowest = picks & picks.wrapping_neg();
        picks ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

/// Adds `lacking` more of `ways` to `picks` in every manner that fits in `room`.
fn combine(ways: &[(u32, Picks)], lacking: usize, picks: Picks, room: u32, found: &mut impl FnMut(Picks)) {
    if lacking == 0 {
        return found(picks);
    }
    for (index, &(_, way)) in ways.iter().enumerate().take((ways.len() + 1).saturating_sub(lacking)) {
        if (picks | way).count_ones() + lacking as u32 - 1 <= room {
            combine(&ways[index + 1..], lacking - 1, picks | way, room, found);
        }
    }
}
