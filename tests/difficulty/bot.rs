use rand::RngExt;
use sheepstack::tiles::board::{Board, Kind, Rules};
use sheepstack::tiles::difficulty::bot::Bot;
use sheepstack::tiles::difficulty::rating::{careful_win_rate, win_rate};
use sheepstack::tiles::difficulty::table::{Survey, Table};
use sheepstack::tiles::game::{Allowance, Game, Status};
use sheepstack::tiles::layout::{Layout, Spot, TileId};
use sheepstack::tiles::moves::Move;
use sheepstack::tiles::puzzle::{Grade, puzzle_deal};
use sheepstack::tiles::recipe::Shape;
use sheepstack::tiles::sight::{Face, Seen, depths, visible};

use crate::fixtures::{seeded, standard};

const BOTS: [Bot; 2] = [Bot::Hasty, Bot::Careful];

fn bots_on_boards() -> impl Iterator<Item = (Bot, Board)> {
    let seeds = || BOTS.into_iter().cycle().zip(0..4);
    Shape::ALL
        .into_iter()
        .flat_map(move |shape| seeds().map(move |(bot, seed)| (bot, standard(shape).deal(&mut seeded(seed)).board)))
}

/// Tiles of size 8 in one row, as x and kind, bottom first.
fn row(slots: u8, tiles: &[(i16, Kind)]) -> Board {
    let layout = Layout::new(8, tiles.iter().map(|&(x, _)| Spot { x, y: 0, pile: false }).collect()).unwrap();
    Board::new(Rules { slots, match_size: 3 }, layout, tiles.iter().map(|&(_, kind)| kind).collect()).unwrap()
}

fn opening(bot: Bot, board: &Board, count: usize) -> Vec<TileId> {
    let mut opening = picks(bot, board)[..count].to_vec();
    opening.sort_unstable();
    opening
}

fn picks(bot: Bot, board: &Board) -> Vec<TileId> {
    let mut picks = Vec::new();
    bot.play(&mut Table::new(&Survey::new(board)), &mut seeded(7), |tile| picks.push(tile));
    picks
}

/// All that a player has seen before making the last of these picks.
fn seen_before_last(board: &Board, picks: &[TileId]) -> Vec<Seen> {
    let mut game = Game::new(board.clone(), Allowance::Casual);
    let mut seen = Vec::new();
    for &tile in picks {
        seen.extend(visible(board, game.position()));
        game.play(&Move::Pick(tile)).unwrap();
    }
    seen
}

#[test]
fn the_bots_table_agrees_with_the_real_game_after_every_pick() {
    for (bot, board) in bots_on_boards() {
        let survey = Survey::new(&board);
        let mut table = Table::new(&survey);
        let mut game = Game::new(board.clone(), Allowance::Casual);
        for tile in picks(bot, &board) {
            assert_eq!(table.seen().collect::<Vec<_>>(), visible(&board, game.position()));
            table.pick(tile);
            game.play(&Move::Pick(tile)).unwrap();
            assert_eq!(usize::from(board.rules().slots - table.bar().room()), game.position().bar().len());
        }
        assert_eq!(game.status(), if table.is_won() { Status::Won } else { Status::Lost });
    }
}

#[test]
fn changing_hidden_kinds_does_not_change_the_bots_choices() {
    let mut rng = seeded(0);
    for (bot, board) in bots_on_boards() {
        let original = picks(bot, &board);
        for opening in [1, original.len() / 3, original.len()].map(|count| &original[..count]) {
            let mut kinds: Vec<Kind> = board.kinds().iter().map(|_| rng.random_range(0..12)).collect();
            for seen in seen_before_last(&board, opening) {
                if let Face::Free(kind) | Face::Covered(kind) = seen.face {
                    kinds[usize::from(seen.tile)] = kind;
                }
            }
            let changed = Board::new(board.rules(), board.layout().clone(), kinds).unwrap();
            assert!(picks(bot, &changed).starts_with(opening));
        }
    }
}

#[test]
fn taking_away_buried_tiles_does_not_change_the_bots_choices_while_the_depths_stay() {
    let mut taken_away = 0;
    for (bot, board) in bots_on_boards() {
        let original = picks(bot, &board);
        let opening = &original[..original.len().div_ceil(3)];
        let layout = board.layout();
        let depths = depths(layout);
        let mut stays = vec![false; layout.tile_count()];
        seen_before_last(&board, opening).iter().for_each(|seen| stays[usize::from(seen.tile)] = true);
        // One tallest stack stays under each tile, since a player is told its height.
        for tile in layout.ids().rev() {
            let tallest = layout.below(tile).map(usize::from).max_by_key(|&lower| depths[lower]);
            if let Some(lower) = tallest.filter(|_| stays[usize::from(tile)]) {
                stays[lower] = true;
            }
        }
        let kept: Vec<usize> = (0..stays.len()).filter(|&tile| stays[tile]).collect();
        taken_away += stays.len() - kept.len();
        let hollow = Layout::new(layout.tile_size(), kept.iter().map(|&tile| layout.spots()[tile]).collect()).unwrap();
        let hollow = Board::new(board.rules(), hollow, kept.iter().map(|&tile| board.kinds()[tile]).collect()).unwrap();
        let same_tiles: Vec<TileId> =
            picks(bot, &hollow).into_iter().map(|tile| kept[usize::from(tile)] as TileId).collect();
        assert!(same_tiles.starts_with(opening));
    }
    assert!(taken_away > 100);
}

#[test]
fn both_bots_dig_for_the_only_match_that_the_bar_has_room_for() {
    // Kind 0 needs the kind 1 out of its way, and then has no slot to spare for kind 2 or 3.
    let board = row(4, &[(0, 0), (4, 1), (16, 0), (24, 0), (32, 2), (40, 2), (48, 3)]);
    assert_eq!(BOTS.map(|bot| opening(bot, &board, 4)), [[0, 1, 2, 3]; 2]);
}

#[test]
fn the_careful_bot_digs_a_tall_stack_where_the_hasty_one_takes_the_shortest_match() {
    // Three lone tiles of kind 0 match at once. Kind 1 takes a pick more, and one of its tiles tops a tall stack.
    let mut tiles = vec![(0, 2); 400];
    tiles.extend([(0, 1), (16, 1), (32, 1), (36, 3), (48, 0), (56, 0), (64, 0)]);
    let board = row(7, &tiles);
    let survey = Survey::new(&board);
    let digs_first = |bot: Bot, seed| {
        let mut picks = Vec::new();
        bot.play(&mut Table::new(&survey), &mut seeded(seed), |tile| picks.push(tile));
        picks[0] == 403
    };
    let [hasty, careful] = BOTS.map(|bot| (0..20).filter(|&seed| digs_first(bot, seed)).count());
    assert_eq!(hasty, 0);
    assert!(careful >= 15, "{careful}");
}

#[test]
fn only_the_careful_bot_sees_past_a_match_that_loses() {
    let puzzles = Vec::from_iter((0..5).map(|seed| puzzle_deal(Grade::ALL[0], &mut seeded(seed)).board));
    assert_eq!(puzzles.iter().map(|board| win_rate(board, 5, &mut seeded(0))).sum::<f64>(), 0.0);
    assert!(puzzles.iter().map(|board| careful_win_rate(board, 5, &mut seeded(0))).sum::<f64>() > 2.5);
}
