//! Spends an exact number of tiles on the layers of a figure.
//!
//! Every layer is first packed full, in the order in which it would like its tiles. All those wishes are then ranked
//! together and granted until the tiles run out. Nothing is retried, so the work is bounded.

use rand::Rng;
use rand::seq::IndexedRandom;

use super::figures::Figure;
use super::grid::{AXIS, GridCell};
use super::storeys::{self, Storey};
use crate::tiles::layout::Spot;

/// A tile rules out at most 9 of the 15 × 15 positions, so a layer with no room left holds at least 25. One of
/// those may be the keystone.
pub const LAYER_ROOM: usize = 24;
/// A layer's first wish is always granted, and may be a pair.
pub const LAYER_MINIMUM: usize = 2;

/// A heap whose layers average no more tiles than this gets a small figure.
const SMALL_LAYER: usize = 9;

/// Added to the rank of a tile that would spoil the outline: only crowded custom boards get that far.
const LAST_RESORT: f32 = 1000.0;

struct TileWish {
    layer: usize,
    cell: GridCell,
    /// Lower is granted sooner.
    rank: f32,
}

/// A cell, and whether the figure hides it.
type HeapSite = (GridCell, bool);

pub fn heap(tiles: usize, layers: usize, rng: &mut impl Rng) -> Vec<Spot> {
    let figure = Figure::choose(tiles <= SMALL_LAYER * layers, rng);
    let sites = sites_around_towers(&figure, rng);
    // Pairs cannot make up an odd total, so one place on the axis is kept open in the bottom layer.
    let on_axis = sites.iter().filter(|(cell, _)| cell.column == AXIS);
    let &(keystone, _) = on_axis.min_by_key(|(_, hidden)| !hidden).expect("the grid has an axis");

    let mut wishes = Vec::new();
    for (layer, storey) in storeys::plan(layers, rng).into_iter().enumerate() {
        let reserved = (layer == 0).then_some(keystone);
        wishes.extend(pack(&figure, &sites, storey, reserved).map(|(cell, rank)| TileWish { layer, cell, rank }));
    }
    wishes.sort_by(|a, b| a.rank.total_cmp(&b.rank));

    let mut placed = Vec::with_capacity(tiles);
    for wish in wishes {
        if placed.len() + 1 >= tiles {
            break;
        }
        placed.extend(wish.cell.spots().map(|spot| (wish.layer, spot)));
    }
    if placed.len() < tiles {
        placed.extend(keystone.spots().map(|spot| (0, spot)));
    }
    placed.sort_by_key(|&(layer, spot)| (layer, spot.y, spot.x));
    placed.into_iter().map(|(_, spot)| spot).collect()
}

/// Every cell, those nearest to a few random points of the figure first. Thin layers therefore stack up as towers.
fn sites_around_towers(figure: &Figure, rng: &mut impl Rng) -> Vec<HeapSite> {
    let towers: Vec<GridCell> = figure.cells.sample(rng, 3).copied().collect();
    let mut sites: Vec<HeapSite> = GridCell::all().map(|cell| (cell, figure.hides(cell))).collect();
    sites.sort_by_cached_key(|(cell, _)| towers.iter().map(|&tower| cell.distance(tower)).min());
    sites
}

/// Fills one layer without overlaps, and ranks its cells.
fn pack(
    figure: &Figure,
    sites: &[HeapSite],
    storey: Storey,
    reserved: Option<GridCell>,
) -> impl Iterator<Item = (GridCell, f32)> {
    let pattern: Vec<GridCell> =
        figure.cells.iter().flat_map(|cell| storey.steps.iter().map(|&step| cell.moved(step))).collect();
    let in_pattern = sites.iter().filter(|(cell, hidden)| (*hidden || storey.overhangs) && pattern.contains(cell));
    let out_of_sight = sites.iter().filter(|&&(_, hidden)| hidden && !storey.overhangs);
    let welcome = in_pattern.chain(out_of_sight).map(|&(cell, _)| (cell, 0.0));
    let anywhere = sites.iter().map(|&(cell, _)| (cell, LAST_RESORT));

    let mut packed: Vec<(GridCell, f32)> = Vec::new();
    let mut tiles = 0;
    for (cell, penalty) in welcome.chain(anywhere) {
        if !packed.iter().map(|&(taken, _)| taken).chain(reserved).any(|taken| taken.overlaps(cell)) {
            packed.push((cell, if tiles == 0 { 0.0 } else { penalty + tiles as f32 / storey.share }));
            tiles += cell.tile_count();
        }
    }
    packed.into_iter()
}
