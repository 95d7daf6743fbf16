use std::collections::HashSet;

use rand::RngExt;
use sheepstack::tiles::layout::{Layout, Spot};
use sheepstack::tiles::recipe::Number::{self, *};
use sheepstack::tiles::recipe::{Recipe, RecipeError, Shape};

use crate::fixtures::{assert_winnable, recipe, seeded, standard};

fn classic(numbers: &[(Number, usize)]) -> Recipe {
    recipe(Shape::Classic, numbers)
}

/// Layouts from random accepted numbers, and from the sparsest and most crowded ones.
fn custom_layouts() -> Vec<(Recipe, usize, Layout)> {
    let mut rng = seeded(1);
    let mut recipes = Vec::new();
    for _ in 0..600 {
        let mut draw = |number: Number| (number, rng.random_range(number.range(Shape::Classic)));
        recipes.push(classic(&[draw(Tiles), draw(Layers), draw(Piles), draw(PileSize), draw(Match), (Kinds, 1)]));
    }
    for layers in (1..=25).cycle().take(100) {
        let edges = [2 * layers, 24 * layers - 3, 24 * layers];
        recipes.extend(edges.map(|tiles| classic(&[(Tiles, tiles), (Layers, layers), (Piles, 0), (Kinds, 1)])));
    }
    let plans = recipes.into_iter().filter_map(|recipe| Some((recipe, recipe.check().ok()?)));
    let layouts: Vec<_> = plans.map(|(recipe, plan)| (recipe, plan.tiles, plan.layout(&mut rng))).collect();
    assert!(layouts.len() > 500);
    layouts
}

/// The number of tiles in the longest chain of heap tiles that lie on one another.
fn heap_height(layout: &Layout) -> usize {
    let mut heights = Vec::new();
    for tile in layout.ids().filter(|&tile| !layout.spots()[usize::from(tile)].pile) {
        heights.push(1 + layout.below(tile).map(|lower| heights[usize::from(lower)]).max().unwrap_or(0));
    }
    heights.into_iter().max().unwrap()
}

#[test]
fn every_accepted_number_is_honoured() {
    for (recipe, tiles, layout) in custom_layouts() {
        assert_eq!(layout.tile_count(), tiles, "{recipe:?}");
        let piled = layout.spots().iter().filter(|spot| spot.pile).count();
        assert_eq!(piled, recipe.get(Piles) * recipe.get(PileSize), "{recipe:?}");
        assert!(heap_height(&layout) <= recipe.get(Layers), "tiles overlap within a layer: {recipe:?}");
    }
}

#[test]
fn layouts_are_mirror_symmetric_on_a_half_tile_grid_and_fit_a_phone() {
    for (recipe, _, layout) in custom_layouts() {
        let sorted = |place: fn(&Spot) -> (i16, i16, bool)| {
            let mut places: Vec<_> = layout.spots().iter().map(place).collect();
            places.sort_unstable();
            places
        };
        assert_eq!(sorted(|s| (s.x, s.y, s.pile)), sorted(|s| (56 - s.x, s.y, s.pile)), "{recipe:?}");
        assert!(layout.spots().iter().all(|spot| spot.pile || (spot.x % 4 == 0 && spot.y % 4 == 0)));
        assert_eq!(layout.tile_size(), 8);
        assert!(layout.bounds().width <= 64, "{recipe:?}");
        assert!(layout.bounds().height <= 80, "{recipe:?}");
    }
}

#[test]
fn each_pile_stands_apart_and_opens_only_from_its_top() {
    for (recipe, _, layout) in custom_layouts() {
        let piled = layout.ids().filter(|&tile| layout.spots()[usize::from(tile)].pile);
        let under: Vec<usize> = piled.map(|tile| layout.below(tile).count()).collect();
        let expected: Vec<usize> = (0..recipe.get(Piles)).flat_map(|_| 0..recipe.get(PileSize)).collect();
        assert_eq!(under, expected, "{recipe:?}");
    }
}

#[test]
fn standard_layouts_have_tall_towers_and_rarely_look_alike() {
    let mut looks = HashSet::new();
    for seed in 0..100 {
        let layout = standard(Shape::Classic).layout(&mut seeded(seed));
        assert!(heap_height(&layout) >= 12, "seed {seed}");
        let free = layout.ids().filter(|&tile| layout.above(tile).next().is_none());
        looks.insert(free.map(|tile| layout.offset(tile)).collect::<Vec<_>>());
    }
    assert!(looks.len() >= 90, "{}", looks.len());
}

#[test]
fn impossible_numbers_are_refused() {
    let refusal = |numbers| classic(numbers).check().unwrap_err();
    assert_eq!(refusal(&[(Tiles, 51)]), RecipeError::TooFewTiles { needed: 54 });
    assert_eq!(refusal(&[(Piles, 4), (PileSize, 150)]), RecipeError::TooFewTiles { needed: 636 });
    assert_eq!(refusal(&[(Layers, 7)]), RecipeError::CrowdedLayer { layer: 1, room: 24, wanted: 25 });
    assert_eq!(refusal(&[(Layers, 0)]), RecipeError::OutOfRange { number: Layers, low: 1, high: 40 });
}

#[test]
fn a_custom_bar_gets_a_winnable_deal() {
    for (slots, match_size) in [(2, 2), (3, 3), (7, 4), (6, 6), (12, 5)] {
        let plan = classic(&[(Slots, slots), (Match, match_size)]).check().unwrap();
        assert_winnable(&plan.deal(&mut seeded(0)));
    }
}
