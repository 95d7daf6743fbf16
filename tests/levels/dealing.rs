use std::collections::BTreeMap;

use rand::seq::index;
use serde_json::{Value, json};
use sheepstack::tiles::board::{Board, Kind, Rules};
use sheepstack::tiles::level::{Level, LevelError, read};
use sheepstack::tiles::recipe::{Number, Recipe, Shape};

use crate::boards::*;

/// A board in the original format, a tile to a layer, with these tiles' types left to be dealt.
fn level(board: &Board, untyped: &[usize]) -> Level {
    let mut pool = BTreeMap::new();
    untyped.iter().for_each(|&tile| *pool.entry(board.kinds()[tile] + 1).or_insert(0) += 1);
    pool.values_mut().for_each(|count| *count /= 3);
    let spots = board.layout().spots();
    let size = board.layout().tile_size();
    let layer = |tile: usize| {
        let tile_type = if untyped.contains(&tile) { 0 } else { board.kinds()[tile] + 1 };
        json!([{"type": tile_type, "rolNum": spots[tile].x * 8 / size, "rowNum": spots[tile].y * 8 / size}])
    };
    let layers: BTreeMap<usize, Value> = (0..spots.len()).map(|tile| (tile + 1, layer(tile))).collect();
    read(json!({"blockTypeData": pool, "levelData": layers}).to_string().as_bytes()).unwrap()
}

fn sorted(kinds: &[Kind]) -> Vec<Kind> {
    let mut kinds = kinds.to_vec();
    kinds.sort_unstable();
    kinds
}

#[test]
fn a_dealt_level_can_be_won_and_keeps_its_presets_and_counts() {
    for (seed, untyped_triples) in (0..40).zip([4, 3, 2, 1].into_iter().cycle()) {
        let rng = &mut seeded(seed);
        let game = dealt(Recipe::standard(Shape::Pyramid), rng);
        let source = game.board();
        let mut untyped = Vec::new();
        for kind in 0..14 {
            let tiles: Vec<usize> = (0..168).filter(|&tile| source.kinds()[tile] == kind).collect();
            untyped.extend(index::sample(rng, tiles.len(), untyped_triples * 3).iter().map(|place| tiles[place]));
        }
        let board = level(source, &untyped).deal(rng, &mut polls(10_000)).unwrap();
        assert_eq!(sorted(board.kinds()), sorted(source.kinds()));
        assert!((0..168).all(|tile| untyped.contains(&tile) || board.kinds()[tile] == source.kinds()[tile]));
        assert!(is_solved(&casual(board)), "seed {seed}");
    }
}

#[test]
fn a_level_without_presets_is_dealt_without_a_search() {
    let rng = &mut seeded(1);
    let game = dealt(Recipe::standard(Shape::Pyramid).with(Number::Tiles, 600).with(Number::Kinds, 24), rng);
    let level = level(game.board(), &Vec::from_iter(0..600));
    assert!((0..20).all(|_| level.deal(rng, &mut || false).is_ok()));
}

#[test]
fn dealt_kinds_are_interleaved() {
    let kinds: Vec<Kind> = (0..180).map(|tile| tile % 12).collect();
    let level = level(stacks(Rules::STANDARD, &[&kinds]).board(), &Vec::from_iter(0..180));
    let board = level.deal(&mut seeded(1), &mut || true).unwrap();
    assert!(repeat_share(board.kinds()) < 0.4, "{:?}", board.kinds());
    assert!(is_solved(&casual(board)));
}

#[test]
fn a_typed_level_is_returned_as_it_is_even_if_it_is_lost() {
    let level = level(stacks(Rules::STANDARD, &[&[0, 1, 2, 3]]).board(), &[]);
    assert_eq!(level.deal(&mut seeded(1), &mut || true).unwrap().kinds(), [0, 1, 2, 3]);
}

#[test]
fn presets_that_make_no_whole_triples_are_named() {
    let level = level(stacks(Rules::STANDARD, &[&[0, 0, 0, 4, 4]]).board(), &[0, 1, 2]);
    assert_eq!(level.deal(&mut seeded(1), &mut || true), Err(LevelError::OddType { tile_type: 5, tiles: 2 }));
}

#[test]
fn presets_that_cannot_be_won_end_the_dealing_even_without_a_deadline() {
    let kinds: Vec<Kind> = [9; 3].into_iter().chain((0..24).map(|tile| tile % 8)).collect();
    let level = level(stacks(Rules::STANDARD, &[&kinds]).board(), &[0, 1, 2]);
    assert_eq!(level.deal(&mut seeded(1), &mut || true), Err(LevelError::NoDeal));
}
