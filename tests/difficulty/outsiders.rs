//! A second hasty player and a second careful one. They play through `Game` and `sight`, and share no code with the
//! bots that choose deals, so a deal that only suits those bots shows up here.

use std::collections::BTreeSet;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};
use sheepstack::tiles::board::{Board, Kind, MAX_KINDS};
use sheepstack::tiles::game::{Allowance, Game, Status};
use sheepstack::tiles::layout::TileId;
use sheepstack::tiles::moves::Move;
use sheepstack::tiles::sight::{Face, depths, visible};

/// How many matches the careful player tries at each level of its search.
const BRANCHES: [usize; 5] = [4, 2, 2, 2, 1];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outsider {
    /// Takes the match with the fewest picks.
    Hasty,
    /// Searches five matches deep, for a short bar at the end and many deep tiles taken.
    Careful,
}

/// The tiles that show, from the top down.
struct View {
    tiles: Vec<Shown>,
    slots: u32,
    match_size: u8,
}

struct Shown {
    id: TileId,
    kind: usize,
    /// A bit for itself, and for each tile that must go first.
    needs: u128,
    depth: f64,
}

type Held = [u8; MAX_KINDS];

fn members(set: u128) -> impl Iterator<Item = usize> {
    let without_lowest = |&rest: &u128| Some(rest & rest.wrapping_sub(1));
    std::iter::successors(Some(set), without_lowest)
        .take_while(|&rest| rest != 0)
        .map(|rest| rest.trailing_zeros() as usize)
}

impl View {
    fn of(game: &Game, depths: &[u16]) -> Self {
        let layout = game.board().layout();
        let mut tiles: Vec<Shown> = Vec::new();
        for seen in visible(game.board(), game.position()).into_iter().rev() {
            let (Face::Free(kind) | Face::Covered(kind)) = seen.face else { continue };
            let Some(bit) = 1u128.checked_shl(tiles.len() as u32) else { break };
            let covers = || tiles.iter().filter(|upper| layout.overlap(upper.id, seen.tile));
            let needs = covers().fold(bit, |needs, upper| needs | upper.needs);
            let guessed = covers().map(|upper| upper.depth - 1.0).min_by(f64::total_cmp);
            let depth = guessed.unwrap_or(depths[usize::from(seen.tile)].into());
            tiles.push(Shown { id: seen.tile, kind: kind.into(), needs, depth });
        }
        let rules = game.board().rules();
        Self { tiles, slots: rules.slots.into(), match_size: rules.match_size }
    }

    /// Every set of picks that makes a match in time, once the tiles in `gone` have left.
    fn matches(&self, gone: u128, held: &Held) -> Vec<u128> {
        let room = self.slots - u32::from(held.iter().sum::<u8>());
        // For each kind, the sets so far and how many tiles each still lacks.
        let mut begun: Vec<Vec<(u128, u8)>> = held.iter().map(|&held| vec![(0, self.match_size - held)]).collect();
        for (_, tile) in self.tiles.iter().enumerate().filter(|&(index, _)| gone >> index & 1 == 0) {
            let sets = &mut begun[tile.kind];
            for index in 0..sets.len() {
                let (set, lacking) = sets[index];
                let grown = set | tile.needs & !gone;
                if lacking > 0 && grown.count_ones() <= room {
                    sets.push((grown, lacking - 1));
                }
            }
        }
        begun.into_iter().flatten().filter(|&(_, lacking)| lacking == 0).map(|(set, _)| set).collect()
    }

    /// The best score within reach, and the match to begin with.
    fn search(&self, gone: u128, held: &Held, branches: &[usize], rng: &mut impl Rng) -> Option<(f64, u128)> {
        let (&width, deeper) = branches.split_first()?;
        let mut tried = Vec::new();
        for set in self.matches(gone, held) {
            let mut after = *held;
            let mut score = 10.0 + 0.3 * rng.random::<f64>() + f64::from(held.iter().sum::<u8>());
            for tile in members(set).map(|index| &self.tiles[index]) {
                after[tile.kind] = (after[tile.kind] + 1) % self.match_size;
                score += 0.05 * tile.depth;
            }
            tried.push((score - f64::from(after.iter().sum::<u8>()), set, after));
        }
        tried.sort_by(|a, b| b.0.total_cmp(&a.0));
        let with_rest = |(score, set, after): (f64, u128, Held)| {
            (score + self.search(gone | set, &after, deeper, rng).map_or(0.0, |(rest, _)| rest), set)
        };
        tried.into_iter().take(width).map(with_rest).max_by(|a, b| a.0.total_cmp(&b.0))
    }
}

impl Outsider {
    pub fn play(self, board: &Board, rng: &mut impl Rng) -> Game {
        let depths = depths(board.layout());
        let mut game = Game::new(board.clone(), Allowance::Casual);
        while game.status() == Status::Playing {
            let view = View::of(&game, &depths);
            let mut held = [0; MAX_KINDS];
            game.position().bar().iter().for_each(|&tile| held[usize::from(game.position().kind(tile))] += 1);
            let set = self.choose(&view, &held, rng).unwrap_or_else(|| guess(&view, &held, rng));
            for index in members(set) {
                if game.play(&Move::Pick(view.tiles[index].id)).is_err() || game.matched().is_some() {
                    break;
                }
            }
        }
        game
    }

    fn choose(self, view: &View, held: &Held, rng: &mut impl Rng) -> Option<u128> {
        if self == Self::Careful {
            return view.search(0, held, &BRANCHES, rng).map(|(_, set)| set);
        }
        let mut sets = view.matches(0, held);
        sets.shuffle(rng);
        sets.into_iter().min_by_key(|set| set.count_ones())
    }
}

/// A free tile of the kind that the bar holds most of.
fn guess(view: &View, held: &Held, rng: &mut impl Rng) -> u128 {
    let mut free: Vec<&Shown> = view.tiles.iter().filter(|tile| tile.needs.count_ones() == 1).collect();
    let most = free.iter().map(|tile| held[tile.kind]).max();
    free.retain(|tile| Some(held[tile.kind]) == most);
    free.choose(rng).expect("a tile is free").needs
}

/// How the outsiders fared on some boards. Each figure is a share, from 0 to 1.
#[derive(Debug)]
pub struct Showing {
    pub careful: f64,
    pub hasty: f64,
    /// The careful player's wins on its worst board.
    pub worst: f64,
    /// Of the picks of whichever player had more, those that belong to a match which was already free.
    pub free: f64,
}

impl Showing {
    pub fn on(boards: &[Board], games: usize, rng: &mut impl Rng) -> Self {
        let [careful, hasty] = [Outsider::Careful, Outsider::Hasty].map(|player| {
            let each_game = boards.iter().flat_map(|board| std::iter::repeat_n(board, games));
            Vec::from_iter(each_game.map(|board| player.play(board, rng)))
        });
        let wins = |games: &[Game]| {
            games.iter().filter(|game| game.status() == Status::Won).count() as f64 / games.len() as f64
        };
        let free = |games: &[Game]| {
            let picks: usize = games.iter().map(|game| game.log().count()).sum();
            games.iter().map(free_picks).sum::<usize>() as f64 / picks as f64
        };
        Self {
            careful: wins(&careful),
            hasty: wins(&hasty),
            worst: careful.chunks(games).map(wins).fold(1.0, f64::min),
            free: free(&careful).max(free(&hasty)),
        }
    }
}

/// Counts the picks of each match whose tiles were all free, or in the bar, right after the match before.
fn free_picks(game: &Game) -> usize {
    let mut replay = game.rewound(0);
    let mut before = replay.position().clone();
    let mut since: BTreeSet<(Kind, TileId)> = BTreeSet::new();
    let mut count = 0;
    for played in game.log().iter() {
        let Move::Pick(tile) = played else { continue };
        since.insert((before.kind(tile), tile));
        replay.play(&played).expect("it was played before");
        if let Some(matched) = replay.matched() {
            since.retain(|&(kind, _)| kind == matched);
            if since.iter().all(|&(_, tile)| before.is_free(game.board(), tile)) {
                count += since.len();
            }
            since.clear();
            before = replay.position().clone();
        }
    }
    count
}
