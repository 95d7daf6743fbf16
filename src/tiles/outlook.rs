//! All that a player knows of a position, and the matches that it shows.
//!
//! An `Outlook` holds neither the kind nor the place of a buried tile, so nothing drawn from it can depend on them.

use std::ops::ControlFlow;

use super::board::{Board, Kind, MAX_KINDS, Rules};
use super::layout::{MAX_TILES, TileId};
use super::position::Position;
use super::sight::{Face, visible};
use super::tile_bits::TileBits;

/// Some milliseconds of search. Only long matches on a crowded board come near it.
const MAX_TRIES: usize = 200_000;

/// Tiles of an outlook, by their index there.
type Sightings = TileBits<{ MAX_TILES.div_ceil(64) }>;

#[derive(Clone)]
struct Sighting {
    tile: TileId,
    /// `None` is face down.
    kind: Option<Kind>,
    /// The tile itself, and all that visibly lie in its way.
    way: Sightings,
    /// Whether a buried tile could lie in its way too. One could be right under any tile that covers it.
    in_doubt: bool,
}

#[derive(Clone)]
pub(super) struct Outlook {
    rules: Rules,
    /// The board's visible tiles and the shelf's. Each comes before all that it blocks.
    tiles: Vec<Sighting>,
    /// Those not yet picked.
    left: Sightings,
    /// How many of each kind the bar holds.
    held: [u8; MAX_KINDS],
    /// The page counts the tiles that are left, so a player can tell.
    has_buried: bool,
}

/// How much a way to a match may take on trust.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Trust {
    /// It works whatever is hidden.
    Nothing,
    /// It works unless a buried tile lies in the way.
    Appearances,
}

/// The search for a match reached its limit.
pub(super) struct RanOut;

impl Outlook {
    pub fn new(board: &Board, position: &Position) -> Self {
        let seen = visible(board, position);
        let has_buried = seen.len() < position.board_tiles().count();
        let mut tiles: Vec<Sighting> = Vec::with_capacity(seen.len());
        for seen in seen.iter().rev() {
            let covers = tiles.iter().filter(|upper| board.layout().overlap(seen.tile, upper.tile));
            let way = covers.fold(Sightings::EMPTY.with(tiles.len()), |way, upper| way | upper.way);
            let (kind, in_doubt) = match seen.face {
                Face::Free(kind) => (Some(kind), false),
                Face::Covered(kind) => (Some(kind), has_buried),
                Face::Down => (None, has_buried),
            };
            tiles.push(Sighting { tile: seen.tile, kind, way, in_doubt });
        }
        // Every shelved tile has been seen in the bar.
        for stack in position.shelf() {
            let mut way = Sightings::EMPTY;
            for &tile in stack.iter().rev() {
                way = way.with(tiles.len());
                tiles.push(Sighting { tile, kind: Some(position.kind(tile)), way, in_doubt: false });
            }
        }
        let mut held = [0; MAX_KINDS];
        position.bar().iter().for_each(|&tile| held[usize::from(position.kind(tile))] += 1);
        Self { rules: board.rules(), left: (0..tiles.len()).collect(), tiles, held, has_buried }
    }

    /// Whether the kind of every tile shows.
    pub fn is_complete(&self) -> bool {
        !self.has_buried && self.tiles.iter().all(|sighting| sighting.kind.is_some())
    }

    /// Whether the tile's kind shows.
    pub fn shows(&self, tile: TileId) -> bool {
        self.tiles.iter().any(|sighting| sighting.tile == tile && sighting.kind.is_some())
    }

    /// What could be foreseen of picking a free tile, so without what it uncovers. `None` if it makes a match.
    pub fn after(&self, tile: TileId) -> Option<Self> {
        let index = self.tiles.iter().position(|sighting| sighting.tile == tile)?;
        let kind = usize::from(self.tiles[index].kind?);
        let mut after = self.clone();
        after.left.remove(index);
        after.held[kind] += 1;
        (after.held[kind] < self.rules.match_size).then_some(after)
    }

    /// The tiles in the order of picking. `None` if a match comes before the last, which is a shorter way of its own.
    fn picks_to_match(&self, taken: Sightings) -> Option<Vec<TileId>> {
        let mut held = self.held;
        let mut picks = Vec::new();
        for sighting in taken.iter().map(|index| &self.tiles[index]) {
            if held.contains(&self.rules.match_size) {
                return None;
            }
            held[usize::from(sighting.kind?)] += 1;
            picks.push(sighting.tile);
        }
        Some(picks)
    }

    /// Up to `count` ways to a match that do not fill the bar, as picks in order, shortest first.
    pub fn matches(&self, trust: Trust, count: usize) -> Result<Vec<Vec<TileId>>, RanOut> {
        let room = self.rules.slots.saturating_sub(self.held.iter().sum()).into();
        let mut reachable = vec![Vec::new(); MAX_KINDS];
        for index in self.left.iter() {
            let Sighting { kind: Some(kind), way, in_doubt, .. } = self.tiles[index] else { continue };
            let way = way & self.left;
            let is_trusted = trust == Trust::Appearances || !in_doubt;
            if is_trusted && way.count() <= room && way.iter().all(|upper| self.tiles[upper].kind.is_some()) {
                reachable[usize::from(kind)].push(way);
            }
        }
        let mut search = MatchSearch { outlook: self, count, length: 0, tries: 0, found: Vec::new() };
        let ended = (1..=room).try_for_each(|length| {
            search.length = length;
            let mut kinds = reachable.iter().zip(self.held);
            kinds.try_for_each(|(ways, held)| search.add(ways, (self.rules.match_size - held).into(), Sightings::EMPTY))
        });
        if ended.is_break() && search.found.is_empty() { Err(RanOut) } else { Ok(search.found) }
    }
}

struct MatchSearch<'a> {
    outlook: &'a Outlook,
    count: usize,
    /// Of the ways being looked for.
    length: usize,
    tries: usize,
    found: Vec<Vec<TileId>>,
}

impl MatchSearch<'_> {
    /// Adds `missing` more of `ways` to `taken` in every manner that comes to the wanted length.
    fn add(&mut self, ways: &[Sightings], missing: usize, taken: Sightings) -> ControlFlow<()> {
        for (index, &way) in ways.iter().enumerate() {
            self.tries += 1;
            let taken = taken | way;
            if missing > 1 && taken.count() + missing - 1 <= self.length {
                self.add(&ways[index + 1..], missing - 1, taken)?;
            } else if missing == 1 && taken.count() == self.length {
                self.found.extend(self.outlook.picks_to_match(taken));
            }
            if self.found.len() == self.count || self.tries >= MAX_TRIES {
                return ControlFlow::Break(());
            }
        }
        ControlFlow::Continue(())
    }
}
