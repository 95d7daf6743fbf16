use rand::RngExt;
use sheepstack::tiles::board::{Board, Kind, Rules};
use sheepstack::tiles::difficulty::bot::Bot;
use sheepstack::tiles::difficulty::rating::win_rate;
use sheepstack::tiles::difficulty::table::{Survey, Table};
use sheepstack::tiles::game::{Allowance, Game, Status};
use sheepstack::tiles::layout::{Layout, Spot, TileId};
use sheepstack::tiles::moves::Move;
use sheepstack::tiles::recipe::Shape;
use sheepstack::tiles::sight::{Face, Seen, pile_height, visible};

use crate::fixtures::{seeded, standard};

fn boards() -> impl Iterator<Item = Board> {
    Shape::ALL.into_iter().flat_map(|shape| (0..5).map(move |seed| standard(shape).deal(&mut seeded(seed)).board))
}

fn picks(board: &Board) -> Vec<TileId> {
    let mut picks = Vec::new();
    Bot::default().play(&mut Table::new(&Survey::new(board)), &mut seeded(7), |tile| picks.push(tile));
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
    for board in boards() {
        let survey = Survey::new(&board);
        let mut table = Table::new(&survey);
        let mut game = Game::new(board.clone(), Allowance::Casual);
        for tile in picks(&board) {
            assert_eq!(table.seen().collect::<Vec<_>>(), visible(&board, game.position()));
            assert_eq!(table.pile_height(tile), pile_height(&board, game.position(), tile));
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
    for board in boards() {
        let original = picks(&board);
        for opening in [1, original.len() / 3, original.len()].map(|count| &original[..count]) {
            let mut kinds: Vec<Kind> = board.kinds().iter().map(|_| rng.random_range(0..12)).collect();
            for seen in seen_before_last(&board, opening) {
                if let Face::Free(kind) | Face::Covered(kind) = seen.face {
                    kinds[usize::from(seen.tile)] = kind;
                }
            }
            let changed = Board::new(board.rules(), board.layout().clone(), kinds).unwrap();
            assert!(picks(&changed).starts_with(opening));
        }
    }
}

#[test]
fn taking_away_buried_tiles_does_not_change_the_bots_choices() {
    for board in boards() {
        let original = picks(&board);
        for opening in [1, original.len() / 3].map(|count| &original[..count]) {
            let seen = seen_before_last(&board, opening);
            let spot = |tile: TileId| board.layout().spots()[usize::from(tile)];
            // Piles stay whole, since a player is told their height.
            let stays = |&tile: &TileId| spot(tile).pile || seen.iter().any(|seen| seen.tile == tile);
            let kept: Vec<TileId> = board.layout().ids().filter(stays).collect();
            let layout = Layout::new(board.layout().tile_size(), kept.iter().map(|&tile| spot(tile)).collect());
            let kinds = kept.iter().map(|&tile| board.kinds()[usize::from(tile)]).collect();
            let hollow = Board::new(board.rules(), layout.unwrap(), kinds).unwrap();
            let same_tiles: Vec<TileId> = picks(&hollow).into_iter().map(|tile| kept[usize::from(tile)]).collect();
            assert!(same_tiles.starts_with(opening));
        }
    }
}

#[test]
fn the_bot_digs_for_the_only_match_that_its_bar_has_room_for() {
    // As (x, kind). Kind 0 needs the kind 1 out of its way, and then has no slot to spare for kind 2 or 3.
    let tiles = [(0, 0), (4, 1), (16, 0), (24, 0), (32, 2), (40, 2), (48, 3)].into_iter();
    let layout = Layout::new(8, tiles.clone().map(|(x, _)| Spot { x, y: 0, pile: false }).collect()).unwrap();
    let board = Board::new(Rules { slots: 4, match_size: 3 }, layout, tiles.map(|(_, kind)| kind).collect()).unwrap();
    let mut opening = picks(&board)[..4].to_vec();
    opening.sort_unstable();
    assert_eq!(opening, [0, 1, 2, 3]);
}

#[test]
fn the_bot_wins_most_plain_meadows() {
    let rates = (0..10).map(|seed| win_rate(&standard(Shape::Meadow).deal(&mut seeded(seed)).board, 5, &mut seeded(0)));
    assert!(rates.sum::<f64>() > 8.0);
}
