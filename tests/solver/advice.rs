use rand::RngExt;
use sheepstack::tiles::advice::{Advice, advise};
use sheepstack::tiles::board::Rules;
use sheepstack::tiles::game::{Allowance, Game, Status};
use sheepstack::tiles::moves::{Hint, Move, Prop};
use sheepstack::tiles::redeal;

use crate::boards::*;
use crate::brute_force;

const TIGHT: Rules = Rules { slots: 3, match_size: 3 };

fn advice(game: &Game) -> Advice {
    advise(game, &mut || true)
}

fn use_prop(game: &mut Game, prop: Prop) {
    let played = match prop {
        Prop::Undo => Move::Undo,
        Prop::Shuffle => Move::Shuffle(redeal::shuffle(game.board(), game.position(), &mut seeded(0))),
        Prop::Shelve => Move::Shelve,
        Prop::Revive => Move::Revive,
        Prop::Hint => panic!("a hint rescues nothing"),
    };
    game.play(&played).unwrap();
}

#[test]
fn a_hint_stops_short_of_a_hidden_tile() {
    assert_eq!(advice(&stacks(TIGHT, &[&[0, 0, 0]])), Advice::Dig { picks: vec![2] });
    assert_eq!(advice(&columns(TIGHT, &[&[0, 0, 0]])), Advice::Match { picks: vec![2, 1, 0], kind: 0 });
}

#[test]
fn a_match_in_sight_is_preferred_if_it_keeps_the_win() {
    let game = stacks(TIGHT, &[&[2, 2, 2, 0, 0, 0], &[1], &[1], &[1]]);
    assert_eq!(advice(&game), Advice::Match { picks: vec![8, 7, 6], kind: 1 });
    let trap = stacks(TIGHT, &[&[0, 1, 1, 1, 0, 0, 0], &[0], &[0]]);
    assert_eq!(advice(&trap), Advice::Dig { picks: vec![6] });
}

#[test]
fn a_lost_position_gets_the_mildest_rescue() {
    let mut game = stacks(TIGHT, &[&[0], &[0], &[0], &[1], &[1], &[1]]);
    play_picks(&mut game, &[0, 3]);
    assert_eq!((advice(&game), advice(&game).hint()), (Advice::Rescue(vec![Prop::Undo]), Hint::NoWin));
    let mut game = stacks(TIGHT, &[&[0, 1, 1, 1, 0, 0, 0], &[0], &[0]]);
    play_picks(&mut game, &[7, 8, 6]);
    assert_eq!(advice(&game), Advice::Rescue(vec![Prop::Undo; 3]));
    assert_eq!(advice(&stacks(TIGHT, &[&[0, 1, 0, 1, 0, 1]])), Advice::Rescue(vec![Prop::Shuffle]));
}

#[test]
fn a_board_without_whole_matches_is_hopeless_and_no_budget_finds_nothing() {
    assert_eq!(advice(&stacks(TIGHT, &[&[0, 0, 1]])), Advice::Hopeless);
    assert_eq!(advise(&stacks(TIGHT, &[&[0, 0, 0]]), &mut || false), Advice::NotFound);
}

#[test]
fn all_advice_is_true_and_within_the_allowance_on_any_budget() {
    let mut ways = 0;
    let mut rescues = 0;
    let mut hopeless = 0;
    for seed in 0..3000 {
        let rng = &mut seeded(seed);
        let allowance = if seed % 2 == 0 { Allowance::Casual } else { Allowance::Ranked };
        let mut game = Game::new(small_game(21, rng).board().clone(), allowance);
        (0..rng.random_range(0..40)).for_each(|_| play_at_random(&mut game, rng));
        let budget = if seed % 5 == 0 { rng.random_range(0..8) } else { usize::MAX };
        let advice = advise(&game, &mut polls(budget));
        let was_winnable = brute_force::is_winnable(&game);
        assert!(advice == Advice::NotFound || (advice.hint() != Hint::NoWin) == was_winnable, "seed {seed}");
        match &advice {
            Advice::Match { picks, .. } | Advice::Dig { picks } => {
                assert!(!picks.is_empty(), "seed {seed}");
                assert!(picks.iter().all(|tile| !hidden(&game).contains(tile)), "seed {seed}");
                if let Advice::Match { kind, .. } = advice {
                    assert_eq!(after_match(&game, picks).matched(), Some(kind));
                }
                play_picks(&mut game, picks);
                assert!(brute_force::is_winnable(&game), "seed {seed}");
                ways += 1;
            }
            Advice::Rescue(props) => {
                props.iter().for_each(|&prop| use_prop(&mut game, prop));
                assert!(brute_force::is_winnable(&game), "seed {seed}");
                rescues += 1;
            }
            Advice::Hopeless => {
                for _ in 0..20 {
                    play_at_random(&mut game, rng);
                    assert!(!brute_force::is_winnable(&game), "seed {seed}");
                }
                hopeless += 1;
            }
            Advice::NoRescueFound => {}
            Advice::NotFound => assert!(budget < usize::MAX || game.status() == Status::Won, "seed {seed}"),
        }
    }
    assert!(ways > 300, "{ways}, {rescues}, {hopeless}");
    assert!(rescues > 300, "{ways}, {rescues}, {hopeless}");
    assert!(hopeless > 10, "{ways}, {rescues}, {hopeless}");
}
