use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use sheepstack::tiles::blame::{Advantage, Blame, Judgement, Proof, Safer, judge, safer_matches};
use sheepstack::tiles::board::{Board, Rules};
use sheepstack::tiles::difficulty::bot::Bot;
use sheepstack::tiles::difficulty::table::{Survey, Table};
use sheepstack::tiles::difficulty::{Difficulty, classic_deal};
use sheepstack::tiles::game::{Game, Status};
use sheepstack::tiles::layout::{Layout, Spot, TileId};
use sheepstack::tiles::moves::Move;
use sheepstack::tiles::recipe::Shape;
use sheepstack::tiles::review::{Review, review};

use crate::boards::*;
use crate::brute_force;

const TIGHT: Rules = Rules { slots: 3, match_size: 3 };

fn blame_after(mut game: Game, picks: &[TileId]) -> Blame {
    play_picks(&mut game, picks);
    game.play(&Move::Resign).ok();
    Blame::new(&game, &review(&game, &mut || true))
}

fn next_pick(game: &Game, rng: &mut ChaCha8Rng) -> TileId {
    let Move::Pick(tile) = random_pick(game, rng) else { unreachable!() };
    tile
}

#[test]
fn passing_over_a_free_match_for_nothing_in_sight_is_a_mistake() {
    let game = stacks(TIGHT, &[&[1, 0], &[1, 0], &[0], &[1]]);
    let proof = Proof { picks: vec![4, 3, 1], kind: 0, to_the_end: false };
    assert_eq!(blame_after(game, &[5]), Blame::Mistake { step: 0, proof });
}

#[test]
fn a_wrong_guess_is_luck_and_names_the_tiles_that_were_needed() {
    let game = stacks(TIGHT, &[&[1, 0, 0, 0], &[1], &[1]]);
    assert_eq!(blame_after(game, &[4]), Blame::Luck { step: 0, picks: vec![3, 2, 1], hidden: vec![2, 1] });
}

#[test]
fn a_match_under_cover_is_safer_but_no_proof_while_tiles_are_buried() {
    let spots = [(0, 0), (0, 0), (0, 1), (4, 0), (4, 1), (8, 0), (8, 1), (12, 0), (16, 0)];
    let layout = Layout::new(2, spots.map(|(x, y)| Spot { x, y, pile: false }).into()).unwrap();
    let game = casual(Board::new(TIGHT, layout, vec![1, 2, 2, 2, 0, 0, 0, 1, 1]).unwrap());
    let Blame::Risk { step: 0, safer, win } = blame_after(game.clone(), &[8]) else { panic!() };
    let advantage = Advantage::MoreMatches { safer: 2, played: 0 };
    assert_eq!(safer, Safer { picks: vec![6, 5, 4], kind: 0, advantage });
    assert_wins(&game, &win);
}

#[test]
fn a_safer_match_that_a_buried_tile_would_have_spoilt_is_not_held_against_the_move() {
    // Kind 0 looks easy to dig out, but a kind 1 is buried in its way. Only the far stack's hidden kinds win.
    let spots = [(0, 0), (0, 1), (0, 1), (4, 0), (8, 0)].into_iter().chain([(12, 0); 7]);
    let layout = Layout::new(2, spots.map(|(x, y)| Spot { x, y, pile: false }).collect()).unwrap();
    let game = casual(Board::new(TIGHT, layout, vec![0, 1, 0, 0, 1, 0, 0, 1, 0, 2, 2, 2]).unwrap());
    assert_eq!(safer_matches(game.board(), game.position(), 4).len(), 1);
    assert!(matches!(blame_after(game, &[4]), Blame::Luck { step: 0, .. }));
}

#[test]
fn a_hasty_loss_is_traced_back_to_the_tall_stack_that_was_passed_over() {
    let board = classic_deal(Difficulty::Hard, &mut seeded(0)).board;
    let mut traced_back = 0;
    for seed in 0..8 {
        let mut game = casual(board.clone());
        Bot::Hasty
            .play(&mut Table::new(&Survey::new(&board)), &mut seeded(seed), |tile| play_picks(&mut game, &[tile]));
        let found = review(&game, &mut || true);
        let Review::Mistake { winnable_at, .. } = found else { continue };
        let Blame::Risk { step, safer, win } = Blame::new(&game, &found) else { continue };
        assert_wins(&game.rewound(step), &win);
        traced_back += usize::from(step < winnable_at && matches!(safer.advantage, Advantage::TallerStack { .. }));
    }
    assert!(traced_back >= 2, "{traced_back}");
}

#[test]
fn with_every_tile_in_sight_even_a_match_can_be_a_mistake() {
    let game = columns(TIGHT, &[&[0, 1, 0], &[1, 0], &[1, 0], &[0, 0]]);
    let Blame::Mistake { step: 0, proof } = blame_after(game, &[8, 7, 2]) else { panic!() };
    assert_eq!(proof, Proof { picks: vec![6, 4, 2], kind: 0, to_the_end: true });
}

#[test]
fn a_covered_tile_proves_nothing_while_a_buried_one_could_lie_on_it() {
    let judged = |spots: &[(i16, i16)], kinds: &[u8]| {
        let spots = spots.iter().map(|&(x, y)| Spot { x, y, pile: false }).collect();
        let game = casual(Board::new(TIGHT, Layout::new(2, spots).unwrap(), kinds.to_vec()).unwrap());
        judge(game.board(), game.position(), 0)
    };
    assert_eq!(judged(&[(8, 0), (4, 0), (0, 0), (0, 1)], &[1, 0, 0, 0]), Judgement::ThrewAway(vec![3, 2, 1]));
    // These two look alike. The buried tile is in the way in the first alone.
    assert_eq!(judged(&[(8, 0), (4, 0), (0, 0), (0, 1), (0, 1)], &[1, 0, 0, 2, 0]), Judgement::Reasonable);
    assert_eq!(judged(&[(8, 0), (4, 0), (4, 0), (0, 0), (0, 1)], &[1, 2, 0, 0, 0]), Judgement::Reasonable);
}

#[test]
fn nothing_is_blamed_when_no_move_lost_and_nobody_when_the_review_is_inexact() {
    let game = stacks(TIGHT, &[&[0], &[0], &[0]]);
    assert_eq!(blame_after(game.clone(), &[0, 1, 2]), Blame::None);
    assert_eq!(blame_after(game.clone(), &[0]), Blame::None);
    assert_eq!(blame_after(stacks(TIGHT, &[&[0, 1, 0, 1, 0, 1]]), &[5]), Blame::None);
    let between = |lost_at| Review::Mistake { winnable_at: 0, lost_at, line: vec![0, 1, 2] };
    for review in [Review::Undecided, between(None), between(Some(2)), between(Some(1))] {
        assert_eq!(Blame::new(&game, &review), Blame::Unclear);
    }
}

#[test]
fn changing_hidden_kinds_never_changes_a_judgement() {
    let mut mistakes = 0;
    for seed in 0..400 {
        let rng = &mut seeded(seed);
        let mut game = if seed < 40 { standard(Shape::ALL[seed as usize % 4], rng) } else { small_game(36, rng) };
        while game.status() == Status::Playing {
            let mut kinds = game.board().kinds().to_vec();
            hidden(&game).into_iter().for_each(|tile| kinds[usize::from(tile)] = rng.random_range(0..12));
            let board = Board::new(game.board().rules(), game.board().layout().clone(), kinds).unwrap();
            let changed = Game::replay(board, game.allowance(), game.log().iter()).unwrap();
            let tile = next_pick(&game, rng);
            let judgement = judge(game.board(), game.position(), tile);
            // The careful player is slow on large boards, so it is asked about only one of each shape.
            if seed >= 36 {
                let safer = safer_matches(game.board(), game.position(), tile);
                assert_eq!(safer, safer_matches(changed.board(), changed.position(), tile), "seed {seed}");
            }
            assert_eq!(judgement, judge(changed.board(), changed.position(), tile), "seed {seed}");
            if let Judgement::ThrewAway(picks) = judgement {
                after_match(&game, &picks);
                mistakes += 1;
            }
            play_picks(&mut game, &[tile]);
        }
    }
    assert!(mistakes > 100, "only {mistakes} mistakes");
}

/// Whether any order of picks makes a match.
fn can_match(game: &Game) -> bool {
    game.board().layout().ids().any(|tile| {
        let mut next = game.clone();
        next.play(&Move::Pick(tile)).is_ok() && (next.matched().is_some() || can_match(&next))
    })
}

#[test]
fn with_nothing_hidden_a_pick_is_faulted_exactly_when_it_leaves_no_match() {
    for seed in 0..300 {
        let rng = &mut seeded(seed);
        let kinds: Vec<u8> = (0..16).map(|_| rng.random_range(0..5)).collect();
        let mut game = columns(Rules { slots: 5, match_size: 3 }, &kinds.chunks(4).collect::<Vec<_>>());
        while game.status() == Status::Playing {
            let tile = next_pick(&game, rng);
            let had_match = can_match(&game);
            let is_faulted = judge(game.board(), game.position(), tile) != Judgement::Reasonable;
            play_picks(&mut game, &[tile]);
            assert_eq!(is_faulted, had_match && game.matched().is_none() && !can_match(&game), "seed {seed}");
        }
    }
}

#[test]
fn every_proof_is_in_sight_and_all_luck_is_hidden_whatever_props_were_used() {
    let mut mistakes = 0;
    let mut unlucky = 0;
    for seed in 0..1500 {
        let rng = &mut seeded(seed);
        let mut game = small_game(21, rng);
        (0..30).for_each(|_| play_at_random(&mut game, rng));
        match Blame::new(&game, &review(&game, &mut || true)) {
            Blame::Mistake { step, proof } => {
                let before = game.rewound(step);
                assert!(proof.picks.iter().all(|tile| !hidden(&before).contains(tile)), "seed {seed}");
                let after = after_match(&before, &proof.picks);
                assert_eq!((after.matched(), proof.to_the_end), (Some(proof.kind), hidden(&before).is_empty()));
                assert!(!proof.to_the_end || brute_force::is_winnable(&after), "seed {seed}");
                mistakes += 1;
            }
            Blame::Risk { step, safer, win } => {
                let before = game.rewound(step);
                assert!(safer.picks.iter().all(|tile| !hidden(&before).contains(tile)), "seed {seed}");
                assert_eq!(after_match(&before, &safer.picks).matched(), Some(safer.kind), "seed {seed}");
                assert!(win.starts_with(&safer.picks), "seed {seed}");
                assert_wins(&before, &win);
            }
            Blame::Luck { step, picks, hidden: needed } => {
                let mut before = game.rewound(step);
                assert!(needed.iter().all(|tile| hidden(&before).contains(tile)), "seed {seed}");
                assert_eq!(needed.is_empty(), matches!(game.log().iter().nth(step), Some(Move::Shuffle(_))));
                play_picks(&mut before, &picks);
                assert!(brute_force::is_winnable(&before), "seed {seed}");
                unlucky += 1;
            }
            Blame::Unclear => panic!("seed {seed} is unclear"),
            Blame::None => {}
        }
    }
    assert!(mistakes > 30, "{mistakes} mistakes, {unlucky} unlucky");
    assert!(unlucky > 30, "{mistakes} mistakes, {unlucky} unlucky");
}
